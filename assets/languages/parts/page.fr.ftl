
## Problems of the studio

session-changed-meanwhile = le jeu a changé entre-temps, donc rien n’a été fait
    .hint = regardez-le tel qu’il est maintenant, puis réessayez
session-undo-overtaken = un autre programme a modifié la même chose depuis
    .hint = cette étape reste telle quelle ; les autres peuvent encore être annulées ou rétablies
session-name-taken = un autre fichier porte maintenant ce nom
    .hint = ajoutez de nouveau l’image
session-list-too-large = ce fichier dépasse les 10 Mo permis pour une liste
    .hint = enregistrez une liste plus courte
session-not-picture-or-list = ce n’est ni une image ni une liste
    .hint = copiez ses mots et collez-les ici, ou enregistrez-le en .xlsx ou en CSV
session-no-such-picture = le jeu n’a pas d’image « { $name } »
    .hint = déposez les images d’abord, ou en même temps que la liste
session-no-such-file = ce jeu n’a pas de tel fichier
session-zip-many-files = ce jeu a plus de 5 000 fichiers, ou 12 niveaux de dossiers, et un tel zip ne pourrait pas être rouvert
session-zip-large-file = ce jeu a un fichier de plus de 256 Mo, et un tel zip ne pourrait pas être rouvert
session-zip-large = ce jeu dépasse 1 Go, et un tel zip ne pourrait pas être rouvert
session-zip-advice = supprimez ou écartez des images, puis enregistrez de nouveau
session-not-set-this-way = { $key } ne se règle pas ainsi
    .hint = ajoutez plutôt des mots, des emoji ou des images
session-empty-word = un mot ne peut pas être vide
    .hint = saisissez son texte, ou supprimez-le
session-word-taken = le jeu a déjà « { $text } »
    .hint = saisissez un autre mot, ou supprimez celui-ci
session-outside-folder = ceci est hors du dossier du jeu, dont le studio ne sort pas
    .hint = copiez-le dans le dossier
session-symbols-in-request = une session garde ses symboles dans son stockage, pas dans la requête
    .hint = importez les images, et ajoutez les mots par une modification
session-finished-build = un deck.json est un jeu terminé, que le studio ne modifie pas
    .hint = indiquez le dossier, la liste ou le deck.toml dont il est issu
session-input-is-zip = une session ne peut pas enregistrer dans un zip
    .hint = décompressez-le avec Bundle, et indiquez le dossier
session-other-deck-beside-list = le deck.toml à côté de cette liste concerne d’autres symboles
    .hint = placez la liste dans un dossier à part

## The page's labels. Each is text with variables, or one choice by the plural of $count.

ui-motto = Vos photos ou vos mots en jeu de cartes : deux cartes ont toujours un seul symbole en commun.
ui-start-new = Déposez vos photos ici
ui-start-more = Déposez-en d’autres ici
ui-start-files = Choisir des fichiers
ui-start-folder = Choisir un dossier
ui-plan-sample = 13 font un petit jeu, 57 un jeu complet. Un dossier, un zip ou une liste de mots conviennent aussi. Rien ne quitte cet appareil.
ui-plan-none = Il n’y a pas encore de jeu.
ui-plan-symbols = { $count ->
    [one] Vous avez { $count } symbole.
   *[other] Vous avez { $count } symboles.
}
ui-plan-deck = { $count ->
    [one] Le jeu a { $count } carte de { $perCard } symboles.
   *[other] Le jeu a { $count } cartes de { $perCard } symboles.
}
ui-plan-unused = { $count ->
    [one] { $count } n’est sur aucune carte.
   *[other] { $count } ne sont sur aucune carte.
}
ui-plan-fillers = { $count ->
    [one] { $count } émoji le complète.
   *[other] { $count } émojis le complètent.
}
ui-plan-next = Avec { $count } de plus, vous aurez { $cards } cartes.
ui-plan-fill = { $count ->
    [one] Compléter avec { $count } émoji
   *[other] Compléter avec { $count } émojis
}

ui-automatic = Automatique
ui-cancel = Annuler
ui-close = Fermer
ui-dismiss = Masquer
ui-done = Terminé
ui-remove = Retirer
ui-reset = Réinitialiser
ui-quoted = « { $text } »
ui-length = { $value } mm
ui-unit-mm = mm
ui-unit-cm = cm
ui-unit-in = po
ui-stopped = Le studio s’est arrêté.
ui-stopped-hint = Tout est enregistré. Relancez le studio pour continuer.
ui-forbidden = Ouvrez l’adresse entière que le studio a affichée, jeton compris.
ui-failed = Roundel a échoué à cette étape.
ui-busy = En cours…
ui-busy-jobs = En cours : { $done } sur { $all }
ui-busy-reading = Lecture des fichiers : { $done } sur { $all }
ui-busy-models = Téléchargement : { $done } sur { $all } Mo

ui-undo = Défaire
ui-redo = Refaire
ui-undo-done = Défait : { $what }
ui-redo-done = Refait : { $what }
ui-undo-none = Il n’y a rien à défaire.
ui-redo-none = Il n’y a rien à refaire.
ui-did-add = { $count ->
    [one] ajout de { $count } symbole
   *[other] ajout de { $count } symboles
}
ui-did-symbol = modification de { $name }
ui-did-correct = correction de { $name }
ui-did-remove = retrait de { $name }
ui-did-exclude = mise à l’écart de { $name }
ui-did-unexclude = retour de { $name }
ui-did-require = modification de { $name }
ui-did-move = déplacement d’un symbole sur la carte { $card }
ui-did-shuffle = mélange de la carte { $card }
ui-did-lock = verrouillage de la carte { $card }
ui-did-unlock = déverrouillage de la carte { $card }
ui-did-reset = réinitialisation de la carte { $card }
ui-did-forget = oubli des retouches
ui-did-forget-all = oubli des retouches
ui-did-other = réparation des réglages

ui-lose-title = Perdre vos retouches ?
ui-lose-text = { $count ->
    [one] Après ce changement, { $count } carte retouchée ou verrouillée ne pourra pas rester telle quelle.
   *[other] Après ce changement, { $count } cartes retouchées ou verrouillées ne pourront pas rester telles quelles.
}
ui-lose-no = Garder mes retouches
ui-lose-yes = Faire le changement
ui-models-title = Télécharger les outils de détourage ?
ui-models-text = Détourer les têtes et les sujets entiers demande un téléchargement unique de { $size } Mo depuis Hugging Face. Vos photos restent sur cet appareil.
ui-models-no = Pas maintenant
ui-models-yes = Télécharger
ui-models-lacking = Les outils qui détourent les têtes et les sujets manquent.
ui-models-unasked = Ils n’ont pas été téléchargés.
ui-models-unreachable = Ils ne peuvent pas être téléchargés.
ui-models-cut-short = Le téléchargement a été interrompu.
ui-models-altered = Le téléchargement a été altéré en chemin.
ui-models-discs = Utiliser des disques

ui-problem-line = ligne { $line }
ui-stale = { $count ->
    [one] { $count } carte retouchée ne convient pas à ce jeu. Elle est gardée, au cas où.
   *[other] { $count } cartes retouchées ne conviennent pas à ce jeu. Elles sont gardées, au cas où.
}
ui-doubts = { $count ->
    [one] { $count } symbole risque de mal se jouer ou s’imprimer.
   *[other] { $count } symboles risquent de mal se jouer ou s’imprimer.
}
ui-doubts-show = Les afficher
ui-fix-set = Réinitialiser « { $name } »
ui-fix-remove = Écarter { $name }
ui-fix-tidy = Continuer sans
ui-fix-strike = Ignorer cette ligne
ui-fix-forget = Oublier les retouches inutilisées
ui-fix-forget-all = Oublier toutes les retouches

ui-import-title = À propos de vos fichiers
ui-import-added = { $count ->
    [one] { $count } image ajoutée
   *[other] { $count } images ajoutées
}
ui-import-nothing = Il n’y avait là ni image ni liste.
ui-import-renamed = { $name } a été enregistré sous { $other }.
ui-import-repeated = { $name } est la même image que { $other }, et n’a donc pas été ajouté.
ui-import-again = { $name } était déjà là.
ui-import-too-large = Ce fichier dépasse 256 Mo. Prenez une copie plus petite, ou décompressez-le d’abord.
ui-import-unreadable = Ce fichier est illisible. Copiez-le d’abord sur cet appareil.

ui-words-title = Ajouter des mots
ui-words-help = Tapez ou collez un mot ou une expression par ligne. Deux colonnes d’un tableur font des paires.
ui-words-encoding = Si les lettres semblent fausses, choisissez un autre encodage
ui-words-first = Colonne
ui-words-joined = Suivie de
ui-words-second = Va avec
ui-words-no-column = Rien
ui-words-understood = Ce qui a été compris
ui-words-add = { $count ->
    [one] Ajouter { $count } mot
   *[other] Ajouter { $count } mots
}
ui-words-add-pairs = { $count ->
    [one] Ajouter { $count } paire
   *[other] Ajouter { $count } paires
}
ui-emoji-title = Choisir des émojis
ui-emoji-search = Rechercher, en anglais
ui-emoji-none = Aucun émoji ne porte ce nom.
ui-emoji-add = { $count ->
    [one] Ajouter { $count } émoji
   *[other] Ajouter { $count } émojis
}

ui-deck = Le jeu
ui-tabs = Affichage
ui-tab-cards = Cartes
ui-tab-symbols = Symboles
ui-tab-sheets = Feuilles
ui-tab-play = Jouer
ui-cards-help = Choisissez une carte pour déplacer ses symboles.
ui-cards-shuffle = Tout mélanger
ui-card = Carte { $number }
ui-card-edited = Carte { $number }, retouchée
ui-card-locked = Carte { $number }, verrouillée
ui-back = Dos
ui-back-second = Second dos
ui-rules = Règles { $number }
ui-sheet = Feuille { $number }
ui-sheet-front = Feuille { $number }, recto
ui-sheet-back = Feuille { $number }, verso
ui-sheets-help = Les pointillés roses montrent la découpe, et ne sont pas imprimés.

ui-editor-left = Tourner à gauche
ui-editor-right = Tourner à droite
ui-editor-smaller = Plus petit
ui-editor-larger = Plus grand
ui-editor-shuffle = Mélanger
ui-editor-lock = Verrouiller
ui-editor-help = Faites glisser un symbole pour le déplacer. Pincez, ou tirez la poignée ronde, pour le tourner et le redimensionner. Clavier : Tab choisit, les flèches déplacent, [ et ] tournent, + et − redimensionnent.

ui-symbols-help = Chacun est montré à sa plus petite taille imprimée. Choisissez-en un pour le modifier.
ui-symbol-doubtful = Détourage à vérifier
ui-symbol-excluded = Écarté
ui-symbol-unused = Sur aucune carte
ui-symbol-filler = Complète le jeu
ui-symbol-previous = Symbole précédent
ui-symbol-next = Symbole suivant
ui-symbol-name = Nom
ui-symbol-text = Mot
ui-symbol-second = Va avec
ui-symbol-cutout = Détourage
ui-symbol-for-all = Tout détourer ainsi
ui-symbol-reset = Effacer le cadre et les repères
ui-symbol-included = L’utiliser
ui-symbol-required = Doit être sur les cartes
ui-photo = L’image, avec la partie détourée
ui-photo-zoom = Zoom
ui-photo-tools = Effet d’un appui
ui-photo-frame = Déplacer le cadre
ui-photo-keep = Garder une partie
ui-photo-drop = Enlever une partie
ui-photo-help = Faites glisser le cadre, et pincez ou faites défiler pour zoomer. Clavier : les flèches déplacent, + et − zooment, Maj et les flèches déforment, Entrée pose un repère.
ui-group-split = Séparer les visages
ui-group-names = Nommer les visages
ui-group-title = Qui est qui ?
ui-group-name = Nom du visage { $number }
ui-group-join = Refaire une seule photo
ui-group-none = Aucun visage n’a été trouvé sur cette photo.

ui-play-start = Lancer une manche
ui-play-help = Trouvez ce que les cartes ont en commun. Combien de fois en 45 secondes ?
ui-play-find-classic = Choisissez le symbole qui est sur les deux cartes.
ui-play-find-twins = Choisissez les deux symboles qui sont sur les deux cartes.
ui-play-find-trio = Choisissez le symbole qui est sur les trois cartes.
ui-play-half = Oui : { $name }. Et maintenant l’autre.
ui-play-wrong = Pas { $name }. Regardez encore.
ui-play-right = Oui : { $name }. Cela fait { $count }.
ui-play-seconds = { $seconds } s
ui-play-score = Vous avez trouvé { $count } fois.
ui-play-hardest = Les plus durs à trouver :
ui-play-mend = Améliorer { $name } ({ $seconds } s)

ui-print-home = Imprimer chez soi
ui-print-shop = Pour un imprimeur
ui-print-home-main = Télécharger le PDF
ui-print-shop-main = Télécharger la commande
ui-print-home-how = Imprimez en taille réelle (100 %), sur le papier le plus épais qu’accepte votre imprimante. Découpez les cartes côté face, et jouez.
ui-print-shop-how = Envoyez ce zip à l’imprimeur. Sa fiche de travail lui dit le reste. Demandez une épreuve d’une feuille avant le tirage.
ui-print-cards = { $count ->
    [one] { $count } carte, { $size }
   *[other] { $count } cartes, { $size }
}
ui-print-across = { $size } de large
ui-print-sheets = { $count ->
    [one] { $count } feuille { $paper }
   *[other] { $count } feuilles { $paper }
}
ui-print-sides-long-edge = Recto verso, retourné sur le bord long
ui-print-sides-short-edge = Recto verso, retourné sur le bord court
ui-print-sides-none = Recto seul
ui-print-shop-paper = Celui de l’imprimeur
ui-print-refused = « { $name } » n’a pas été enregistré, et ne serait donc pas imprimé.
ui-print-without = Garder la valeur précédente
ui-print-more = Autres fichiers : machines de découpe, images, boîte
ui-print-zip = Tout télécharger en un zip
ui-print-tabletop-folder = Décompressez-le dans { $folder }, pour que « { $stem } » soit directement dans ce dossier. Copiez ensuite object.json dans le dossier Saves/Saved Objects du jeu.
ui-print-tabletop-cache = Décompressez-le. Copiez object.json dans le dossier Saves/Saved Objects du jeu, et les images voisines dans Mods/Images.
ui-print-tabletop-hosted = Déposez les images à votre adresse, et copiez object.json dans le dossier Saves/Saved Objects du jeu.
ui-file-choose = Choisir un fichier…
ui-file-sheets-pdf = Les feuilles à imprimer et à découper.
ui-file-fronts-pdf = Les faces seules. Imprimez-les d’abord.
ui-file-backs-pdf = Les dos seuls, pour les mêmes feuilles retournées.
ui-file-job-pdf = La fiche de travail, qui dit à l’imprimeur quoi faire.
ui-file-cards-pdf = Une carte par page, pour les imprimeurs qui font leur imposition.
ui-file-box-pdf = Une boîte à découper et à plier.
ui-file-label-pdf = Une étiquette ronde pour une boîte en métal.
ui-file-legend-pdf = Chaque symbole avec son nom.
ui-file-preview-png = Tout le jeu en une image, à partager.
ui-file-cards-csv = Quels symboles sont sur quelle carte, pour un tableur.
ui-file-deck-json = La trace de ces cartes, pour les réimprimer plus tard.
ui-file-cards-folder = Chaque carte en SVG, pour les logiciels de dessin.
ui-file-png-folder = Chaque carte en PNG, pour l’impression à la demande.
ui-file-cut-folder = Les tracés de découpe en SVG et DXF.
ui-file-cricut-folder = Des feuilles transparentes pour Print Then Cut de Cricut.
ui-file-tabletop-folder = Un jeu pour Tabletop Simulator, et chaque carte en PNG détouré.
ui-file-folders-folder = Un dossier par carte, avec ses images.

ui-calibrate-open = Dos décalés ? Testez votre imprimante
ui-calibrate-title = Aligner les dos
ui-calibrate-print = Imprimez ce test recto verso sur une feuille, en taille réelle.
ui-calibrate-page = Télécharger le test
ui-calibrate-file = test-imprimante.pdf
ui-calibrate-read = Tenez-la devant une lumière, les échelles vers vous. Un long trait croise l’échelle A, un autre l’échelle B, et un point paraît dans l’un des deux anneaux.
ui-calibrate-type = Tapez les deux nombres, avec leur signe.
ui-calibrate-ring = L’anneau avec le point
ui-calibrate-save = Enregistrer
ui-calibrate-saved = Enregistré. Les dos seront décalés en conséquence.

ui-settings = Réglages
ui-settings-more = Plus de réglages
ui-settings-search = Chercher un réglage
ui-settings-none = Aucun autre réglage ne contient ces mots.
ui-saved-in = Les changements sont enregistrés dans { $folder }
ui-side-look = Apparence
ui-side-size = Taille
ui-paper-custom = Autre format…
ui-paper-size = Largeur × hauteur
ui-theme-own = Votre propre thème…
ui-colors-add = Ajouter une couleur
ui-colors-one = Couleur { $number }
ui-colors-typed = La couleur en texte, ou en encres
ui-offset-right = Vers la droite
ui-offset-down = Vers le bas

ui-group-deck = Le jeu
ui-group-symbols = Photos et mots
ui-group-words = Couleurs des mots
ui-group-card = Marges
ui-group-layout = Disposition
ui-group-front = La face
ui-group-back = Le dos
ui-group-sheet = Impression et découpe
ui-group-print = Encres et presses
ui-group-rules = Cartes de règles
ui-group-box = Emballage
ui-group-output = Autres fichiers

ui-setting-title = Titre
ui-setting-seed = Numéro de mélange
ui-setting-template = Partir de
ui-setting-symbols-path = Emplacement des symboles
ui-setting-symbols-extra = Mots ajoutés
ui-setting-symbols-pairs = Paires ajoutées
ui-setting-symbols-require = Symboles obligatoires
ui-setting-symbols-exclude = Symboles écartés
ui-setting-symbols-models = Dossier des outils de détourage
ui-setting-symbols-bundled = Symboles d’exemple
ui-setting-symbols-cutout = Détourer toutes les images en
ui-setting-symbols-enhance = Éclaircir les photos sombres
ui-setting-symbols-outline = Bordure d’autocollant
ui-setting-symbols-outline_color = Couleur des bordures
ui-setting-symbols-bold_rims = Cercles épais et colorés
ui-setting-symbols-captions = Noms sous les images
ui-setting-symbols-fill = Compléter avec des émojis
ui-setting-symbols-forms = Répartition des paires
ui-setting-symbols-header = La première ligne est un en-tête
ui-setting-symbols-columns = Colonnes de la liste
ui-setting-symbols-keep_numbers = Garder les numéros et les puces
ui-setting-symbols-font = Police
ui-setting-deck-symbols_per_card = Symboles par carte
ui-setting-deck-cards = Nombre de cartes
ui-setting-deck-table = Votre propre table de cartes
ui-setting-card-shape = Forme
ui-setting-card-diameter = Diamètre
ui-setting-card-width = Largeur
ui-setting-card-height = Hauteur
ui-setting-card-corner_radius = Arrondi des coins
ui-setting-card-margin = Espace au bord
ui-setting-card-gap = Espace entre les symboles
ui-setting-layout-center = Un symbole au milieu
ui-setting-layout-size_ratio = Écart entre les tailles
ui-setting-layout-rotation = Rotation, en degrés
ui-setting-layout-effort = Soin de la disposition
ui-setting-front-color = Couleur de la face
ui-setting-front-bleed = Fond perdu de la face
ui-setting-back-color = Couleur
ui-setting-back-design = Encre au dos
ui-setting-back-image = Votre image au dos
ui-setting-back-bleed = Fond perdu du dos
ui-setting-sheet-paper = Papier
ui-setting-sheet-margin = Marge du papier
ui-setting-sheet-spacing = Espace entre les cartes
ui-setting-sheet-duplex = Impression recto verso
ui-setting-sheet-back_offset = Décalage des dos
ui-setting-sheet-marks = Repères à imprimer
ui-setting-sheet-ruler = Une règle pour vérifier la taille
ui-setting-print-press = Toujours des fichiers d’imprimerie (PDF/X-4)
ui-setting-print-profile = Profil de couleur de l’imprimeur
ui-setting-print-cut_color = Nom du tracé de découpe
ui-setting-rules-cards = Ajouter des cartes de règles
ui-setting-rules-text = Vos propres règles
ui-setting-box-net = Une boîte
ui-setting-box-card_thickness = Épaisseur d’une carte
ui-setting-box-label = Une étiquette ronde, de ce diamètre
ui-setting-output-separate = Faces et dos en deux fichiers
ui-setting-output-cut_files = Fichiers de découpe (SVG et DXF)
ui-setting-output-cricut = Feuilles Cricut
ui-setting-output-png_dpi = Un PNG par carte, à cette résolution (ppp)
ui-setting-output-folders = Un dossier par carte
ui-setting-difficulty = Difficulté
ui-setting-theme = Thème
ui-setting-language = Langue des cartes
ui-setting-symbols-font_weight = Graisse de la police
ui-setting-words-colors = Couleur d’un mot
ui-setting-words-palette = Couleurs à utiliser
ui-setting-deck-game = Jeu
ui-setting-deck-likeness = Symboles d’une même carte
ui-setting-layout-contrast = Seulement de grands et de petits symboles
ui-setting-front-ring = Un anneau, de cette largeur
ui-setting-front-ring_color = Couleur de l’anneau
ui-setting-front-image = Une image derrière les symboles
ui-setting-front-image_opacity = Intensité de cette image
ui-setting-front-numbers = Numéroter les cartes
ui-setting-back-fit = Cadrage de cette image
ui-setting-back-logo = Logo
ui-setting-back-show_title = Afficher le titre
ui-setting-back-subtitle = Sous-titre
ui-setting-back-font = Police du titre
ui-setting-back-font_weight = Graisse du titre
ui-setting-sheet-copies = Exemplaires à imprimer
ui-setting-print-ink = Encre
ui-setting-rules-deck_fonts = Utiliser les polices du jeu
ui-setting-output-tabletop = Un jeu pour jouer en ligne
ui-setting-output-tabletop_url = Adresse où ses images seront hébergées
ui-help-symbols-font = Le nom d’une police installée, ou un fichier.
ui-help-symbols-font_weight = 400 est normal, 700 gras.
ui-help-front-bleed = De combien la couleur dépasse la découpe.
ui-help-back-bleed = De combien le dos dépasse la découpe.
ui-help-template = Vos propres réglages restent.
ui-help-deck-symbols_per_card = Moins de symboles, c’est plus facile.
ui-help-rules-text = Un fichier texte avec un titre et un texte par carte, entre des lignes vides.

ui-choice-true = Oui
ui-choice-false = Non
ui-choice-classic = Classique
ui-choice-junior = Pour les petits
ui-choice-words = Premiers mots
ui-choice-home = Moins d’encre et de papier
ui-choice-print-shop = Imprimeur
ui-choice-nim = Nim
ui-choice-emoji = Émojis
ui-choice-auto = Automatique
ui-choice-face = Visage
ui-choice-head = Tête
ui-choice-subject = Sujet entier
ui-choice-drawing = Dessin
ui-choice-background = Sans fond
ui-choice-rounded = Photo arrondie
ui-choice-symbols-cutout-circle = Disque
ui-choice-symbols-cutout-none = Telle quelle
ui-choice-mixed = Mêlées sur chaque carte
ui-choice-split = Deux demi-jeux
ui-choice-first = Seulement le premier de chaque paire
ui-choice-second = Seulement le second de chaque paire
ui-choice-circle = Ronde
ui-choice-rectangle = Rectangle
ui-choice-hexagon = Hexagone
ui-choice-draft = Rapide
ui-choice-normal = Normal
ui-choice-best = Optimal, mais lent
ui-choice-full = Pleine couleur
ui-choice-light = Léger, pour économiser l’encre
ui-choice-plain = Uni
ui-choice-long-edge = Bord long
ui-choice-short-edge = Bord court
ui-choice-sheet-duplex-none = Sans dos
ui-choice-outline = Contours
ui-choice-crop = Traits de coupe
ui-choice-center = Centres
ui-choice-registration = Repères de calage
ui-choice-slug = Informations sur la feuille
ui-choice-toddler = Tout-petit
ui-choice-easy = Facile
ui-choice-hard = Difficile
ui-choice-expert = Expert
ui-choice-modern = Moderne
ui-choice-birthday = Anniversaire
ui-choice-wedding = Mariage
ui-choice-winter = Hiver
ui-choice-classroom = École
ui-choice-en = English
ui-choice-fr = Français
ui-choice-de = Deutsch
ui-choice-es = Español
ui-choice-ru = Русский
ui-choice-animals = Animaux
ui-choice-food = Nourriture
ui-choice-vehicles = Véhicules
ui-choice-varied = Change d’une carte à l’autre
ui-choice-fixed = Reste la même
ui-choice-twins = Jumeaux : deux cartes en partagent deux
ui-choice-trio = Trio : trois cartes en partagent un
ui-choice-deck-likeness-least = Aussi différents que possible
ui-choice-deck-likeness-low = Différents
ui-choice-deck-likeness-mixed = Mélangés
ui-choice-deck-likeness-color = De couleur proche
ui-choice-deck-likeness-color-and-shape = De couleur et de forme proches
ui-choice-cover = Remplit la carte
ui-choice-contain = Reste entière
ui-choice-color = Couleur
ui-choice-gray = Gris, pour une photocopieuse
ui-choice-print-ink-outline = Traits à colorier

ui-shelf = Mes jeux
ui-shelf-save-holds = Le zip contient vos réglages, vos mots et vos retouches. Images : { $count }. Taille : { $megabytes } Mo.
ui-shelf-save-originals = Les images sont les originaux entiers, avec le lieu et la date qu’ils portent. Pour ne partager que ce qui est sur les cartes, envoyez le PDF.
ui-shelf-save-left-out = Images que vous avez écartées, et qui n’y sont pas : { $count }.
ui-shelf-save-download = Télécharger le zip
ui-shelf-new = Nouveau jeu
ui-shelf-open = Ouvrir un jeu enregistré
ui-shelf-save = Enregistrer
ui-shelf-delete = Supprimer
ui-shelf-delete-sure = Supprimer pour de bon ?
ui-shelf-kept = Vos jeux sont gardés dans ce navigateur. Enregistrer en donne une copie en zip.
ui-shelf-may-go = Vos jeux sont gardés dans ce navigateur, qui peut les effacer s’il manque de place. Enregistrer en donne une copie durable.
ui-shelf-refused = Ce navigateur ne garde rien pour cette page. Appuyez sur Enregistrer avant de la fermer.
ui-page-full = Le stockage du navigateur est plein : le changement n’a pas été fait.
ui-page-full-hint = Enregistrez le jeu, et supprimez-en un qui ne vous sert plus.
ui-page-unreachable = Une partie de Roundel n’a pas pu être chargée.
ui-page-unreachable-hint = Connectez-vous à Internet, et réessayez.
ui-page-trapped = Roundel a abandonné, peut-être faute de mémoire.
ui-page-trapped-hint = Votre jeu est intact. Réessayez avec des images moins nombreuses ou plus petites.
