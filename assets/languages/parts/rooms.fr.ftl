
## Files

a-picture = une image
a-font = une police
a-list = une liste
a-table = un tableau
a-file-of-rules = un fichier de règles
a-theme = un thème
a-settings-file = un fichier de réglages
a-deck-file = un fichier du jeu
a-zip = un zip
a-profile = un profil
a-language = un fichier de langue
a-stored-deck = un jeu enregistré
file-not-found = ce fichier ou ce dossier n’existe pas
    .hint = vérifiez le nom et son orthographe
file-unreadable = lecture impossible : { $cause }
    .hint = vérifiez que vous avez le droit de l’ouvrir
file-is-folder = c’est un dossier, pas { $what }
    .hint = indiquez un fichier
file-too-large = ce fichier dépasse les { $limit } Mo permis pour { $what }
    .hint = vérifiez que c’est le bon fichier, ou enregistrez une copie plus petite
file-unwritable = écriture impossible : { $cause }
file-read-only = il est en lecture seule ou ouvert dans un autre programme ; fermez-le, ou prenez un dossier où vous pouvez écrire
file-disk-full = libérez de la place sur le disque
file-check-path = vérifiez le chemin, ou choisissez un autre emplacement
file-outside-zip = le jeu cite ce fichier, mais un jeu venu d’un zip ne lit rien en dehors
    .hint = pour l’imprimer, copiez-le dans le dossier du jeu, et indiquez cette copie
file-format-too-new = ce fichier est au format { $format }, et ce Roundel lit le format 1
    .hint = installez un Roundel plus récent
text-is-document = c’est un classeur ou un document, pas du texte brut
    .hint = enregistrez-le en « CSV UTF-8 », ou en texte brut UTF-8
text-not-plain = ce n’est pas du texte brut, ou c’est de l’UTF-16 sans marque d’ordre des octets
    .hint = { text-is-document.hint }
text-encoding-guessed = ce fichier n’est pas en Unicode et a été lu en { $encoding }, ce qui donne : { $samples }
    .hint = si les lettres sont fausses, { text-is-document.hint }
folder-skipped = non pris en compte : { $names }
    .hint = les symboles sont les fichiers PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF et SVG placés directement dans le dossier
folder-own-output = { $name } (produit par Roundel)

## Zips

zip-damaged = décompression impossible : { $cause }
    .hint = décompressez le zip sur votre ordinateur, et donnez le dossier
zip-too-many-files = ce zip dépasse la limite de 5 000 fichiers
    .hint = décompressez-le, et ne donnez que les images utiles
zip-too-large = décompressé, ce zip dépasse la limite de 1 Go
    .hint = { zip-too-many-files.hint }
zip-unknown-code-page = ce zip n’indique pas l’encodage de ses noms de fichiers ; des noms comme « { $name } » sont donc illisibles
    .hint = décompressez-le sur l’ordinateur qui l’a créé, et donnez le dossier
    .hint2 = ou renommez les fichiers avec les lettres de a à z, et refaites le zip
zip-path-escapes = le chemin « { $path } » sort du dossier du jeu, ou est trop long
    .hint = utilisez un zip enregistré par Roundel
zip-empty = ce zip est vide
    .hint = enregistrez de nouveau le jeu
zip-member-too-large = il est plus gros que ne l’indique son zip
zip-unwritable = ces fichiers ne peuvent pas être mis dans un zip : { $cause }
    .hint = téléchargez-les un par un

## Models and cut-outs

models-missing = le détourage des sujets et des têtes demande deux modèles, mais { $why }
models-not-downloaded = ils n’ont pas été téléchargés
models-none-here = il n’y en a pas ici
models-altered = le fichier de { $name } est tronqué ou modifié
models-not-in-folder = il manque { $name } dans ce dossier
models-save-as = enregistrez { $url } ({ $size } Mo) sous DOSSIER/{ $place }
    .page = {""}
models-name-folder = puis indiquez ce DOSSIER dans symbols.models ; ou utilisez cutout = "auto"
    .page = {""}
cutout-no-face = aucun visage n’a été trouvé dans cette image ; elle est donc en disque
    .hint = montrez ce que vous voulez, avec un recadrage ou un cadre
cutout-no-drawing = aucun dessin sur papier n’a été trouvé dans cette image ; elle est donc en disque
    .hint = { cutout-no-face.hint }
cutout-no-subject = les modèles n’ont trouvé aucun sujet dans cette image ; elle est donc en disque
    .hint = { cutout-no-face.hint }
cutout-unsure = les modèles hésitent sur le sujet de cette image ; elle est donc en disque
    .hint = { cutout-no-face.hint }
cutout-no-memory = cet appareil manque de mémoire pour détourer les sujets ; l’image est donc en disque
    .hint = enregistrez le jeu, et ouvrez-le sur un ordinateur

## Language files

language-not-fluent = ce n’est pas du Fluent : { $cause }
    .hint = un message s’écrit nom = texte, et ses lignes suivantes sont en retrait
language-lacks = ce qui manque dans ce fichier sera en anglais : { $names }
    .hint = le fichier assets/languages/en.ftl de Roundel contient tous les messages
language-faulty-message = impossible d’imprimer { $name } : { $cause }
    .hint = gardez les noms entre {"{"} et {"}"} tels qu’ils sont en anglais
language-too-deep = trop d’accolades sont ouvertes ici
    .hint = fermez chaque {"{"} par une {"}"}
language-too-many-references = une fois développé, { $name } dépasse la limite de 100 références et variables
    .hint = raccourcissez-le, et vérifiez qu’aucun message ne renvoie à lui-même
language-message-too-long = une fois développé, { $name } dépasse la limite de 2 000 caractères
    .hint = { language-too-many-references.hint }
language-file-too-long = une fois développé, ce fichier dépasse la limite d’un million de caractères
    .hint = { language-too-many-references.hint }

## The size of a deck

plan-pictures =
    { $count ->
        [one] { $count } image
       *[other] { $count } images
    }
plan-words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
plan-symbols =
    { $count ->
        [one] { $count } symbole
       *[other] { $count } symboles
    }
plan-more-pictures =
    { $count ->
        [one] { $count } image de plus
       *[other] { $count } images de plus
    }
plan-more-words =
    { $count ->
        [one] { $count } mot de plus
       *[other] { $count } mots de plus
    }
plan-more-symbols =
    { $count ->
        [one] { $count } symbole de plus
       *[other] { $count } symboles de plus
    }
plan-twins = Jumeaux
plan-trio = Trio
plan-too-few-cards = un jeu compte au moins 3 cartes, pas { $count }
    .hint = mettez { $cards } ou plus
plan-too-few-symbols =
    un jeu demande au moins { $needed }, mais il n’y en a { $count ->
        [0] pas
       *[other] que { $count }
    }
    .hint = 3 donnent 3 cartes, 7 en donnent 7, 13 en donnent 13, et 57 le jeu complet
plan-cards-too-full = des cartes de { $per_card } demandent au moins { $needed }, mais il y en a { $count }
    .hint = avec { $more }, vous auriez { $cards } cartes de { $per_card }, et avec { $lacking } de plus, { $full }
plan-these-make = avec { $flag }, cela donne { $cards } cartes
plan-past-complete-deck = il existe au plus { $most } cartes de { $per_card }, pas { $wished }
plan-past-symbols = { $symbols } donnent au plus { $most } cartes de { $per_card }, pas { $wished }
plan-ask-for-fewer = mettez { $flag } ou moins
plan-makes-up-to = { $flag } donne jusqu’à { $cards } cartes
plan-with-more-makes-up-to = avec { $more }, { $flag } donne jusqu’à { $cards } cartes
plan-offer = { $flag } donne { $cards } cartes avec { $symbols }
plan-no-such-size = le jeu « { $game } » n’existe pas avec { $per_card } symboles par carte ; ses tailles sont { $sizes }
plan-game-needs = le jeu « { $game } » à { $per_card } par carte demande { $needed }, et vous en avez { $count }
    .hint = ajoutez { $more }
plan-choose-classic = ou choisissez le jeu classique, qui commence à 3
plan-no-such-count = ce jeu « { $game } » à { $per_card } par carte peut compter de { $fewest } à { $most } cartes, pas { $count }
    .hint = mettez { $flag }
design-breaks-classic = les cartes n’ont pas toutes exactement un symbole en commun
design-breaks-twins = les cartes enfreignent la règle des Jumeaux : deux cartes partagent exactement deux symboles
design-breaks-trio = les cartes enfreignent la règle du Trio : trois cartes partagent exactement un symbole
design-run-check = `roundel check` indique les défauts d’un tableau ou d’un deck.json
    .page = {""}
complete-only-classic = les cartes manquantes ne se calculent que pour le jeu classique
    .hint = `roundel table --game { $game }` crée un jeu complet
    .page-hint = {""}
complete-too-many-missing = il manque trop de cartes pour les calculer
    .hint = ajoutez d’autres cartes parmi celles que vous avez
complete-impossible = le jeu ne peut pas être complété : { $why }
    .hint = on peut y jouer tel quel
complete-none-known = on ne connaît aucun jeu complet à { $per_card } symboles par carte
complete-too-many-symbols = il a { $used } symboles, et un jeu complet de { $per_card } en a { $full }
complete-part-of-none = il ne fait partie d’aucun jeu complet

## Layout

layout-no-room = une marge de { $margin } mm et des espaces de { $gap } mm ne laissent pas de place pour { $count } symboles sur cette carte
    .hint = réduisez { SETTING("card.margin") } ou { SETTING("card.gap") }, ou agrandissez la carte
packer-too-many-corners = ce contour dépasse la limite de 2 000 sommets
    .hint = simplifiez-le
packer-not-a-polygon = ce contour se croise, ou n’a pas de surface
    .hint = donnez au moins trois sommets, dans l’ordre
packer-count = une carte ne peut pas porter ce nombre de contours : { $count }
    .hint = donnez-en de 2 à 32
packer-out-of-range = { $name } ne peut pas valoir { $value }
    .hint = il faut de { $low } à { $high }
packer-width = la largeur de la carte
packer-height = la hauteur de la carte
packer-corner-radius = le rayon des coins
packer-margin = la marge
packer-gap = l’espace
packer-size-ratio = le rapport des tailles
packer-rotation = la rotation

## Fonts

font-lacks-script = aucune police ne contient { $script }, comme « { $character } », pour { $texts }
font-script-han = les caractères chinois et japonais (han et kana)
font-script-hangul = l’écriture coréenne (hangul)
font-script-latin = certaines lettres latines
font-script-greek = certaines lettres grecques
font-script-cyrillic = certaines lettres cyrilliques
font-script-arabic = certaines lettres arabes
font-script-other = l’écriture { $name }
font-script-signs = certains signes
font-download = téléchargez { $font }, qui est gratuite, et choisissez son fichier dans { SETTING("symbols.font") }
font-install = installez { $font }, qui est gratuite, ou indiquez dans { SETTING("symbols.font") } une police qui les contient
font-no-outlines = ce n’est pas une police vectorielle
    .hint = donnez un fichier .ttf, .otf ou .ttc
font-not-installed = aucune police nommée « { $name } » n’est installée
font-how-to-name = donnez le nom d’une famille, avec sa graisse dans font_weight, ou le chemin d’un fichier de police
    .page = donnez le nom d’une famille sans sa graisse, ou choisissez un fichier de police

## Pictures

picture-empty = ce fichier est vide
    .hint = copiez-le de nouveau, ou retirez-le
picture-unknown = ce n’est pas une image que Roundel sait lire
    .hint = enregistrez-la en PNG, JPEG ou SVG, ou retirez-la
picture-blank = cette image est vide
    .hint = remplacez-la, ou retirez-la
picture-damaged = cette image est endommagée ou tronquée : { $cause }
    .hint = recopiez-la depuis sa source, ou réenregistrez-la en PNG ou JPEG
picture-not-supported = ce type d’image n’est pas pris en charge : { $cause }
    .hint = ouvrez-la dans un autre programme, et enregistrez-la en PNG ou en JPEG ordinaire
picture-too-large = cette image est trop grande : { $cause }
    .hint = enregistrez une copie plus petite ; 2 000 pixels de large suffisent largement

## Why a picture is not decoded

picture-past-pixel-limit = { $width } × { $height } pixels dépassent la limite de 250 mégapixels
picture-past-memory = la mémoire ne suffit pas pour { $width } × { $height } pixels
picture-parts-too-large = ses parties dépassent la limite de 250 mégapixels
picture-row-too-long = une ligne compte plus de 4 millions d’échantillons
picture-past-decoder-limit = une partie dépasse la limite du décodeur
picture-header-cut = son en-tête est incomplet
picture-wrong-size = sa taille est fausse
picture-no-pixels = elle n’a aucun pixel
picture-end-missing = sa fin manque
picture-no-frame = elle ne contient aucune trame
picture-frame-without-header = sa trame n’a pas d’en-tête
picture-unknown-chroma = sa chrominance est invalide
picture-unknown-subsampling = son sous-échantillonnage de chrominance est invalide
picture-animation-undescribed = son animation n’a pas de description
picture-animation-empty = son animation n’a aucune trame
picture-larger-than-declared = elle est plus grande que ne l’indique son en-tête
picture-no-decoder-settings = les paramètres de son décodeur manquent
picture-no-tiles = sa grille n’a aucune tuile
picture-no-layers = sa superposition n’a aucun calque
picture-empty-crop = son recadrage ne contient aucun pixel
picture-short-strip = une bande ou une tuile est trop courte
picture-tags-cut = sa liste de balises est incomplète
picture-too-few-channels = elle a trop peu de canaux pour ses couleurs
picture-palette-cut = sa palette est incomplète
picture-decoder-gave-up = le décodeur a abandonné
picture-browser-cannot-read = ce navigateur ne sait pas la lire
picture-rare-matrix = ses couleurs sont codées avec la matrice rare { $matrix }
picture-is-format = c’est du { $name }
picture-is-photoshop = c’est un document Photoshop
picture-is-gimp = c’est un document GIMP
picture-is-pdf = c’est un PDF ou un document Illustrator
picture-is-metafile = c’est un métafichier Windows
picture-is-windows-icon = c’est une icône Windows
picture-is-apple-icon = c’est une icône Apple
picture-is-dds = c’est une surface DirectDraw
picture-is-raw = c’est un fichier RAW d’appareil photo
picture-jpeg-lossless = c’est un JPEG sans perte
picture-jpeg-hierarchical = c’est un JPEG hiérarchique
picture-jpeg-arithmetic = c’est un JPEG à codage arithmétique
picture-jpeg-12-bit = c’est un JPEG 12 bits
picture-jpeg-late-height = c’est un JPEG qui donne sa hauteur à la fin
picture-jpeg-not-cmyk = c’est un JPEG dont les quatre canaux ne sont pas en CMJN
picture-heic-depths = c’est un HEIC dont la luminance et la chrominance diffèrent en profondeur
picture-heic-with = c’est un HEIC avec { $tool }
picture-heif-type = c’est un fichier HEIF de type « { $name } »
picture-heif-property = c’est un fichier HEIF avec la propriété « { $name } »
picture-heif-scales = c’est un fichier HEIF qui redimensionne son image
picture-animation-turned = c’est une animation pivotée ou en miroir
picture-tiff-and = c’est un TIFF ({ $cause })
picture-tiff-bits = c’est un TIFF à { $bits } bits par échantillon
picture-tiff-signed = c’est un TIFF de nombres signés ou complexes
picture-tiff-rare-layout = c’est un TIFF à chrominance sous-échantillonnée dans une disposition rare
picture-tiff-other-inks = c’est un TIFF avec d’autres encres que le CMJN
picture-tiff-rare-colors = c’est un TIFF en Lab ou dans un autre espace de couleurs rare
picture-tiff-fax = c’est un TIFF à compression fax groupe 3
picture-tiff-old-jpeg = c’est un TIFF à compression JPEG ancienne
picture-tiff-rare-compression = c’est un TIFF avec la compression rare numéro { $number }

## SVG files

svg-damaged = ce SVG est endommagé ou tronqué : { $cause }
    .hint = ouvrez-le dans un logiciel de dessin et réenregistrez-le
svg-gzip-damaged = ce fichier SVGZ est endommagé ou tronqué : { $cause }
    .hint = réenregistrez-le
svg-wrong-encoding = ce SVG est endommagé : ce n’est pas le texte { $encoding } qu’il annonce
    .hint = réenregistrez-le en UTF-8
svg-encoding-guessed = ce SVG n’est pas en UTF-8 ; il a donc été lu en Windows-1252
    .hint = si ses lettres sont fausses, réenregistrez-le en UTF-8
svg-too-large = ce SVG est trop gros : décompressé, il dépasse la limite de 20 Mo
    .hint = { svg-too-complex.hint }
svg-too-complex = ce SVG est trop complexe : { $why }
    .hint = simplifiez-le, ou exportez-le en PNG
svg-expands-too-far = chaque `use` développé, il dépasse 200 000 éléments ou 60 Mo
svg-elements-too-deep = ses éléments sont imbriqués sur plus de 100 niveaux
svg-references-too-deep = ses références sont imbriquées sur plus de 100 niveaux
svg-nested-entities = il déclare des entités XML qui contiennent des balises ou d’autres entités
svg-entities-too-large = ses entités XML développées dépassent 20 Mo
svg-too-many-dashes = ses lignes dépassent la limite de 100 000 tirets
svg-too-many-matches = le produit de ses règles de style par ses éléments dépasse 500 millions
svg-too-much-work = ses filtres, masques et motifs demandent trop de calcul, même sur 300 pixels de large
svg-drawn-small = il a tant de filtres, de masques ou de motifs qu’il n’est dessiné que sur { $pixels } pixels de large
    .hint = pour une impression plus nette, exportez-le en PNG
svg-font-replaced = son texte est dessiné en DejaVu, et non en { $family }
    .hint = pour garder la police, vectorisez le texte dans votre logiciel de dessin
svg-no-font = aucune police ne contient le caractère « { $character } » du texte de ce SVG
    .hint = vectorisez le texte
svg-link-outside = ce SVG renvoie à « { $name } », qui est hors de son dossier
    .hint = incorporez l’image au SVG, ou mettez-la dans le même dossier
svg-link-not-a-file = ce SVG renvoie à « { $name } », qui n’est pas un fichier
    .hint = { svg-link-outside.hint }
svg-link-unreadable = ce SVG renvoie à « { $name } », mais { $cause }
    .hint = { svg-link-outside.hint }
svg-inner-picture = une image contenue dans ce SVG est inutilisable : { $cause }
    .hint = exportez le SVG en PNG
svg-too-many-pictures = il y en a plus de 64
svg-nested-twice = c’est un SVG dans un SVG dans un SVG
svg-inner-format-in-browser = dans le navigateur, un HEIC, AVIF ou TIFF dans un SVG n’est pas pris en charge
    .hint = enregistrez le SVG en PNG
svg-omitted-element = ce qui ne peut pas être dessiné est omis : { $names }
    .hint = si le rendu est faux, exportez-le en SVG simple avec le texte vectorisé, ou en PNG
svg-replaced-element = impossible de dessiner { $names } ; le substitut prévu par le fichier est utilisé
    .hint = { svg-omitted-element.hint }
svg-omitted-style = certains de ses styles sont inutilisables et sont omis : { $names }
    .hint = { svg-omitted-element.hint }
svg-omitted-link = il renvoie à des éléments absents du fichier, qui sont omis : { $names }
    .hint = { svg-omitted-element.hint }
svg-omitted-more = d’autres

## Settings

spelling-quoted = vouliez-vous dire « { $meant } » ?
spelling-key = vouliez-vous dire { $meant } ?
setting-flag = { $flag } { $value }
    .page = { $key } à { $value }
setting-from-flag = cela vient de --set { $flag }
    .page = {""}
setting-cannot-be = { $key } ne peut pas valoir { $value }
setting-the-template = le modèle
setting-unknown = aucun réglage ne s’appelle { $name }
setting-quote-picture = mettez le nom du fichier entre guillemets : [pictures."cat.jpg"]
setting-run-init = `roundel init` écrit un deck.toml qui montre tous les réglages
    .page = {""}
setting-siblings = les réglages possibles ici sont { $names }
setting-meant-at-top = vouliez-vous dire { $meant } ? Sa place est avant la première [section]
setting-meant-in-section = vouliez-vous dire { $meant } ? Dans un fichier, c’est { $name } sous [{ $section }]
setting-not-a-section = { $name } n’est pas une section dans ce fichier
    .hint = supprimez cette ligne
setting-wrong-type = { $name } a une valeur du mauvais type
    .hint = c’est un défaut de Roundel, merci de le signaler
setting-names-it = il est indiqué dans { $key }
setting-names-it-in = il est indiqué dans { $key } ({ $place })
    .page = { setting-names-it }
setting-line-of-file = ligne { $line } de { $file }
setting-corners-too-round = des coins de { $radius } mm ne tiennent pas sur cette carte
    .hint = mettez { SETTING("card.corner_radius") } à { $most } ou moins
setting-cut-color-is-ink = le tracé de découpe ne peut pas s’appeler { $name }, qui désigne une encre en PDF
    .hint = demandez son nom à l’imprimeur ; « CutContour » est courant
setting-file-not-used = ces réglages ne servent pas pour { $input }
setting-file-give-path = ajoutez-y path = '{ $path }' sous [symbols], et lancez : roundel build { $file }
setting-file-move = déplacez le fichier dans ce dossier ; ou { $otherwise }
toml-damaged = ce n’est pas du TOML valide : { $cause }
toml-backslash = entre guillemets doubles, la barre oblique inverse est spéciale ; écrivez un chemin Windows ainsi : 'C:\pictures', ou avec des barres obliques
toml-curly-quotes = utilisez des guillemets droits ("), pas ceux d’un traitement de texte
toml-repeated = gardez l’un des deux
toml-syntax = une ligne s’écrit [section] ou clé = valeur, et le texte va entre guillemets : title = "Mon jeu"

## What a setting takes

takes-boolean = il faut true ou false, sans guillemets
takes-text = il faut une ligne de texte entre guillemets, de { $longest } caractères au plus
takes-integer-from = il faut un nombre entier, { $low } ou plus
takes-integer = il faut un nombre entier de { $low } à { $high }
takes-number = il faut un nombre de { $low } à { $high }
takes-length = il faut une longueur de { $low } à { $high } mm : un nombre de mm, ou par exemple « 7.5cm » ou « 3in »
takes-choice = il faut une valeur parmi { $choices }
takes-choices = il faut une liste entre crochets, de valeurs parmi { $choices }
takes-names = il faut une liste comme ["chat", "chien"], de 200 caractères au plus par entrée
takes-color = il faut une couleur opaque, comme "#4b2e83" ou "teal", ou des encres en pourcentage, 300 au plus en tout : "cmyk(100, 60, 0, 10)"
takes-colors = il faut une liste de 32 couleurs au plus, comme ["navy", "#c01c28"]
takes-pairs = il faut une liste de paires, comme [["chat", "cat"]]
takes-path = il faut un chemin entre guillemets
takes-name-or-path = il faut un nom ou un chemin, entre guillemets
takes-choice-or-path = il faut une valeur parmi { $choices }, ou le chemin d’un fichier à vous
takes-paper = il faut une valeur parmi { $choices }, ou un format de 20 à 5080 mm comme « 320x450 » ou « 13x19in »
takes-spacing = il faut "bleed", ou une longueur de 0 à 200 mm
takes-border = il faut une longueur de 0 à 5 mm, ou true ou false
takes-points = il faut au plus { $most } points de 0 à 1, comme [[0.4, 0.5], [0.6, 0.9]]
takes-offset = il faut deux longueurs de -30 à 30 mm, comme [1.5, -2]
takes-crop = il faut [gauche, haut, droite, bas] de 0 à 1, la gauche avant la droite et le haut avant le bas

## Themes

theme-not-found = il n’y a pas de thème à l’emplacement { $path }
    .hint = vérifiez l’orthographe ; dans un fichier, un chemin part du dossier de ce fichier
theme-cannot-set = un thème ne peut pas définir { $name }
    .hint = un thème contient [front], [back], [words], symbols.font, [art] et [layer.NOM]
theme-no-such-key = un thème n’a pas de { $name }
theme-keys-here = les clés possibles ici sont { $keys }
theme-table-for-each-layer = donnez à chaque calque sa propre table, comme [layer.stars]
theme-layer-without-svg = layer.{ $name } n’a pas de svg
    .hint = ajoutez-en un, comme svg = '<circle r="5"/>'
theme-too-many-layers = un thème a au plus { $most } calques
    .hint = fusionnez-en quelques-uns
theme-or-role = ou une valeur parmi { $roles }
theme-not-svg = { $name } n’est pas du SVG
    .hint = il faut des formes entre guillemets, comme '<circle r="5"/>'
theme-entry-count =
    { $name } a { $count } { $count ->
        [one] entrée
       *[other] entrées
    }
    .hint = mettez-en de 1 à { $most }
theme-unknown-color = aucune couleur ne s’appelle ${ $name }
    .hint = un thème a { $roles }
theme-faulty-svg = { $cause }
    .hint = vérifiez les formes de ce svg
theme-svg-not-plain = ce svg contient un filtre, un motif ou une photo
    .hint = un thème se dessine en formes simples ; une image va dans { SETTING("back.image") } ou { SETTING("back.logo") }
theme-too-many-elements = ce thème est trop complexe : avec ce calque, il dépasse la limite de 50 000 éléments
    .hint = chaque `use` compte avec tout ce qu’il dessine ; utilisez moins de formes
theme-too-many-segments = ce thème est trop complexe : avec ce calque, son dos dépasse la limite de 300 000 segments
    .hint = utilisez moins de formes, des tirets plus longs, un spacing plus grand ou un count plus petit
theme-too-many-coats = ce thème est trop complexe : avec ce calque, ses formes couvrent le dos plus de 500 fois, ce qui est la limite
    .hint = utilisez des formes plus petites, un spacing plus grand, ou moins de dégradés, de découpes et de masques

## Lists

input-too-many-symbols = il y a plus que les 5 000 symboles que Roundel peut lire
    .hint = le plus grand jeu en utilise 993 ; faites un choix
input-entry-too-long = cette entrée compte { $length } caractères, et la limite est de { $limit }
    .hint = mettez un mot ou une courte expression par ligne
list-canvas-rows = ce que Canvas ajoute à une classe a été écarté : { $names }
    .hint = si c’est une erreur, copiez les noms dans une liste à part
list-starts-with-ids = cette liste commence par des identifiants, qui ne font pas des symboles ; les colonnes sont { $columns }
list-has-ids = cette liste contient des identifiants, qui ne font pas des symboles ; les colonnes sont { $columns }
list-column-counts = la colonne { $number } ne fait que numéroter les lignes ; elle n’est donc pas utilisée
    .hint = pour l’utiliser, indiquez-la dans symbols.columns
    .page-hint = {""}
list-column-repeats = la colonne { $number } répète sans cesse les mêmes entrées ; elle n’est donc pas utilisée
    .hint = chaque symbole, et chaque seconde forme, doit être différent
list-columns-used =
    { $count ->
        [1] seule la colonne { $numbers } est utilisée
       *[other] seules les colonnes { $numbers } sont utilisées
    } ; les colonnes sont { $columns }
list-quote-separator = si une entrée contient le séparateur, mettez-la entre guillemets
list-column-starting = { $number } (qui commence par « { $text } »)
list-column-headed = { $number } « { $text } »
list-choose = choisissez avec symbols.columns
    .page = {""}
list-choose-one = choisissez avec symbols.columns, par exemple ["{ $name }"]
    .page = {""}
list-choose-of-two = choisissez avec symbols.columns : ["{ $first }"] pour une, ["{ $first }", "{ $second }"] pour deux formes, ou ["{ $first }+{ $second }"] pour en réunir deux
    .page = {""}
list-too-many-columns = { SETTING("symbols.columns") } indique { $count } colonnes, mais un symbole a au plus deux formes
    .hint = indiquez-en une ou deux ; « Prénom+Nom » réunit des colonnes en une seule
list-no-such-column = { SETTING("symbols.columns") } indique « { $name } », mais aucune colonne de ce nom ou numéro n’a de contenu ; les colonnes sont { $columns }
list-how-to-name-column = donnez l’en-tête d’une colonne, ou son numéro à partir de 1 ; elle ne doit pas être masquée
list-dash-pairs = presque chaque ligne a un tiret ; celles comme « { $line } » sont donc des paires
    .hint = pour les garder entières, ôtez les espaces autour du tiret, ou enregistrez-les dans un classeur
list-took-as-heading = lu comme un en-tête, et non comme un symbole : { $rows }
    .hint = si c’est une erreur, mettez symbols.header = false
    .page-hint = si c’est une erreur, désactivez { SETTING("symbols.header") }
list-took-as-symbol = « { $row } » a été lu comme un symbole, et non comme un en-tête
list-set-header = si c’en est un, mettez symbols.header = true
    .page = si c’en est un, activez { SETTING("symbols.header") }
list-remove-heading = si c’en est un, retirez-le
list-guess-follows-language = cette supposition suit la langue du jeu, une fois celle-ci choisie
list-unpaired =
    { $names } { $count ->
        [1] n’a pas de seconde forme et sert
       *[other] n’ont pas de seconde forme et servent
    } donc pour les deux
    .hint = remplissez la cellule vide
list-marks-left-off = les numéros ou les puces sont retirés ; « { $marked } » devient donc « { $entry } »
    .hint = pour les garder, mettez symbols.keep_numbers = true
    .page-hint = pour les garder, activez { SETTING("symbols.keep_numbers") }
list-joined-lines = une ligne sans tabulation prolonge la définition du dessus, comme dans les exports de Quizlet : { $lines }
    .hint = pour faire d’une ligne un symbole à part, terminez-la par une tabulation
list-too-many-cells = cette liste dépasse la limite de 20 000 colonnes, ou d’un million de cellules
    .hint = copiez les colonnes des symboles dans une liste à part
list-stray-separator = cette ligne contient une virgule ou un point-virgule, contrairement à la plupart ; elle forme donc un seul symbole
    .hint = pour deux formes, terminez les autres lignes par le même séparateur
list-open-quote = un guillemet s’ouvre ici et n’est jamais fermé
    .hint = fermez-le, ou retirez-le
list-quotes-printed = dans un .txt, les guillemets font partie de l’entrée et sont imprimés
    .hint = si un tableur les a ajoutés, terminez le nom du fichier par .tsv
list-commas-in-text = la plupart des lignes ont une virgule, mais dans un .txt chaque ligne entière est un symbole
    .hint = mettez chaque symbole sur sa ligne ; pour deux formes d’un symbole, terminez le nom du fichier par .csv
list-semicolons-in-text = la plupart des lignes ont un point-virgule, mais dans un .txt chaque ligne entière est un symbole
    .hint = { list-commas-in-text.hint }

## Workbooks

workbook-in-sheet = { $problem } (feuille « { $sheet } »)
workbook-one-sheet = seule la feuille « { $sheet } » est utilisée, et non { $others }
    .hint = pour en utiliser une autre, faites glisser son onglet en premier
workbook-damaged = ce classeur est endommagé ou tronqué : { $cause }
    .hint = ouvrez-le dans un tableur, et enregistrez-le en .xlsx ou « CSV UTF-8 »
workbook-cannot-follow = sa structure est illisible
workbook-ends-in-element = il s’arrête au milieu d’un élément
workbook-is-markup = ce classeur n’est pas pris en charge : c’est une page web ou du XML sous un nom de classeur
    .hint = { workbook-damaged.hint }
workbook-has-password = ce classeur a un mot de passe
    .hint = enregistrez une copie sans mot de passe
workbook-too-large = décompressé, ce classeur dépasse la limite de 100 Mo
    .hint = copiez la liste dans un classeur à part
workbook-too-intricate = une ligne ou un style de ce classeur est trop complexe à lire
    .hint = { workbook-too-large.hint }
workbook-too-many-cells = ce classeur dépasse la limite de 2 millions de cellules
    .hint = { workbook-too-large.hint }
workbook-span-too-large = les feuilles de ce classeur dépassent la limite de 4 millions de cellules
    .hint = { workbook-too-large.hint }
workbook-too-much-text = cette feuille dépasse la limite de 10 Mo de texte
    .hint = copiez la liste dans une feuille à part
workbook-too-wide = cette feuille dépasse la limite de { $limit } colonnes
    .hint = { workbook-too-much-text.hint }
workbook-failed-formula = une formule de cette ligne est en erreur, et affiche { $shown }
    .hint = corrigez-la, sinon elle risque d’être imprimée ainsi
workbook-date-guessed = le fichier n’indique pas le format de la date de cette ligne ; elle s’écrit donc { $shown }
    .hint = donnez à la cellule le format de date de votre choix
workbook-hidden = seul ce qui est visible est utilisé, ce qui écarte { $parts }
    .hint = pour tout utiliser, réaffichez le reste ou effacez le filtre
workbook-hidden-rows =
    { $count } { $count ->
        [one] ligne masquée
       *[other] lignes masquées
    }
workbook-hidden-columns =
    { $count } { $count ->
        [one] colonne masquée
       *[other] colonnes masquées
    }
workbook-no-unicode-form = Unicode n’a pas d’exposant ou d’indice pour certains caractères ; ils suivent donc ^ ou _, comme dans « { $written } »
    .hint = pour l’imprimer tel quel, mettez-en une image dans la cellule
workbook-xls-pictures = les images d’un .xls ne sont pas utilisées
    .hint = pour les utiliser, enregistrez le classeur en .xlsx
workbook-picture-not-used =
    elle n’est donc pas { $others ->
        [0] utilisée
        [1] utilisée, comme 1 autre
       *[other] utilisée, comme { $others } autres
    }
workbook-picture-has-no-cell = l’image en { $cell } n’a pas sa propre cellule ; { workbook-picture-not-used }
    .hint = ajustez-la à une cellule vide
workbook-picture-is-link = l’image en { $cell } n’est qu’un lien, ou est dans un format comme EMF ; { workbook-picture-not-used }
    .hint = insérez-la de nouveau en PNG ou en JPEG
workbook-picture-shares-cell = l’image en { $cell } partage sa cellule avec une autre ; { workbook-picture-not-used }
    .hint = donnez à chacune sa cellule
workbook-picture-cropped = l’image en { $cell } est rognée, mais le classeur la contient en entier, et tout est utilisé
    .hint = recadrez-la de nouveau ici, ou choisissez là-bas Compresser les images et supprimez les zones rognées

## Tables of cards, and rule cards

table-empty = ce tableau ne contient aucune carte
    .hint = écrivez une carte par ligne, avec des espaces entre ses symboles
table-too-large = ce tableau est plus grand que n’importe quel jeu
    .hint = un jeu compte au plus 16 257 cartes de 128 symboles
table-took-as-heading = cette ligne a été lue comme un en-tête, et non comme une carte
table-columns-as-cards = chaque colonne de cette matrice a été lue comme une carte
table-json-damaged = ce n’est pas du JSON valide : { $cause }
    .hint = refaites le jeu pour obtenir un deck.json complet
table-json-no-cards = ce JSON ne contient aucune liste de cartes
    .hint = donnez un deck.json, ou la sortie de `roundel table --format json`
    .page-hint = {""}
rule-file-count =
    ce fichier contient { $count } { $count ->
        [one] carte
       *[other] cartes
    } de règles, et peut en avoir de 1 à { $most }
    .hint = écrivez un titre, puis son texte, puis une ligne vide avant la carte suivante
rule-card-too-long = la règle { $title } ne tient pas sur cette carte en caractères lisibles
    .hint = prenez une carte plus grande, ou donnez des règles plus courtes dans { SETTING("rules.text") }

## Paper and printing

paper-too-small = une carte de { $width } × { $height } mm ne tient pas sur du papier { $paper }, avec { $around } mm autour d’elle et une marge de { $margin } mm
paper-largest-card = la plus grande carte qui tienne mesure { $width } × { $height } mm
paper-largest-diameter = la plus grande valeur de { SETTING("card.diameter") } qui tienne est { $diameter }
paper-largest-hexagon = { paper-largest-diameter }, avec { SETTING("card.corner_radius") } à { $radius }
paper-fits-without-spacing = elle tient avec --set sheet.spacing=0
    .page = elle tient avec { SETTING("sheet.spacing") } à 0
paper-fits-with = elle tient avec { $flag }
paper-cricut-too-small = cette carte ne tient pas dans la zone imprimable d’une Cricut
    .hint = la plus grande qui tienne mesure { $width } × { $height } mm
profile-damaged = ce n’est pas un profil ICC, ou il est endommagé
    .hint = demandez à l’imprimeur son profil de sortie CMJN, ou laissez { SETTING("print.profile") } vide
profile-not-cmyk = ce profil n’est pas destiné à une presse CMJN
    .hint = { profile-damaged.hint }
profile-cannot-convert = les couleurs ne peuvent pas être converties avec ce profil : { $cause }
    .hint = { profile-damaged.hint }
print-no-such-card = il n’y a pas de carte { $number }
    .hint = ce jeu a les cartes 1 à { $count }
print-no-such-page = ce jeu n’a pas ce dos ou cette feuille
    .hint = ils se comptent à partir de 0
print-preflight-failed = ce fichier d’impression a échoué au contrôle : { $faults }
    .hint = c’est un défaut de Roundel, merci de le signaler ; print.press = false donne un PDF ordinaire
    .page-hint = c’est un défaut de Roundel, merci de le signaler ; désactivez { SETTING("print.press") } pour un PDF ordinaire
print-calibration-paper = le test d’imprimante demande du papier d’au moins 200 × 260 mm
    .hint = utilisez --paper a4 ou --paper letter
    .page-hint = mettez { SETTING("sheet.paper") } sur A4 ou Letter
print-png-too-large = à { $dpi } ppp, une carte dépasserait 100 mégapixels
    .hint = mettez { SETTING("output.png_dpi") } à { $most } ou moins
print-blurred = cette image serait imprimée à { $dpi } ppp, et paraîtrait floue
    .hint = prenez-en une copie plus grande ; il faut au moins 150 ppp pour une bonne impression
print-back-cropped = { $percent } % de cette image se trouvent hors de la carte
    .hint = pour la garder entière, mettez back.fit = "contain", ou donnez-la comme back.logo
    .page-hint = pour la garder entière, mettez { SETTING("back.fit") } sur « Reste entière », ou donnez-la comme { SETTING("back.logo") }
    .hint2 = réduire { SETTING("back.bleed") } en garde aussi davantage
print-thin-ring = un anneau de { $width } mm disparaît presque d’un côté si la coupe dévie de 1 mm
    .hint = donnez-lui 2 mm ou plus
print-unmarked-sets = aucun dos n’est imprimé ; rien ne distingue donc un exemplaire d’un autre
    .hint = imprimez en recto verso, ou marquez chaque exemplaire à la main avant de les mélanger
print-small-symbols = le plus petit symbole mesure { $length } mm, et sous 5 mm les symboles se voient mal
    .hint = on y remédie avec { $size }, ou avec moins de symboles par carte
print-larger-diameter = card.diameter = { $diameter }
    .page = { SETTING("card.diameter") } à { $diameter }
print-larger-rectangle = card.width = { $width } et card.height = { $height }
    .page = { SETTING("card.width") } à { $width } et { SETTING("card.height") } à { $height }
print-small-words = sous 6 pt, le texte se lit mal, et il descend à { $points } pt dans { $words }
    .hint = raccourcissez l’entrée, ou prenez une carte plus grande ou moins de symboles par carte
print-small-title = sous 6 pt, le texte se lit mal, et le titre au dos fait { $points } pt
    .hint = raccourcissez-le, ou prenez une carte plus grande
print-empty-cards =
    { $count ->
        [1] la carte { $numbers } est presque vide
       *[other] les cartes { $numbers } sont presque vides
    } : les symboles n’en couvrent parfois que { $percent } %
    .hint = cela vient de mots longs et d’images fines, ou d’une grande valeur de { SETTING("card.gap") } ou de { SETTING("card.margin") }
print-many-empty-cards = { $count } cartes sont presque vides : les symboles n’en couvrent parfois que { $percent } %
    .hint = { print-empty-cards.hint }
