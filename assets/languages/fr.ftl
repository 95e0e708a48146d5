# French. A model's translation of en.ftl, which no native speaker has reviewed.

## Rule cards

rule-magpie-title = La pie
rule-magpie-text =
    Prenez une carte chacun. Empilez le reste au centre, face visible. Nommez le symbole commun à
    votre carte et à celle de la pile, puis prenez-la : c’est votre nouvelle carte.

    Qui a le plus de cartes gagne.
rule-clear-out-title = Table rase
rule-clear-out-text =
    Posez une carte au centre et distribuez le reste en piles, face visible. Nommez le symbole
    commun à votre carte et à celle du centre, puis posez la vôtre dessus.

    Qui n’a plus de cartes gagne.
rule-not-mine-title = Pas à moi !
rule-not-mine-text =
    Prenez une carte chacun et montrez-les en même temps. Nommez le symbole commun à votre carte et
    à celle d’un autre joueur, puis donnez-lui toutes vos cartes.

    Qui finit avec toutes les cartes perd la manche.
rule-daisy-title = Marguerite
rule-daisy-text =
    Posez des cartes en cercle, face visible, puis retournez-en une au centre. Nommez le symbole
    qu’elle partage avec une carte du cercle et prenez celle-ci. Recommencez jusqu’à la fin du
    paquet.

    Qui a le plus de cartes gagne.
rule-after-you-title = Après vous
rule-after-you-text =
    Prenez une carte chacun. Empilez le reste au centre, face visible. Nommez le symbole commun à la
    carte de la pile et à celle d’un autre joueur, puis posez-la sur la sienne.

    Qui a le moins de cartes gagne.
rule-twins-title = Jumeaux
rule-twins-text =
    Deux cartes ont toujours deux symboles en commun. Prenez-en une chacun et empilez le reste, face
    visible. Nommez les deux symboles communs à votre carte et à celle de la pile, puis prenez-la :
    c’est votre nouvelle carte.

    Qui a le plus de cartes gagne.
rule-trio-title = Trio
rule-trio-text =
    Posez trois cartes face visible. Nommez le symbole présent sur les trois et marquez un point.
    Glissez la plus ancienne sous la pile et posez-en une autre. Mélangez de temps en temps.

    Le premier à dix points gagne.
rule-nim-title = Nim
rule-nim-text =
    Formez trois tas d’allumettes. À tour de rôle, prenez-en autant que vous voulez dans un tas. Qui
    prend la dernière gagne.

    Pour gagner, laissez toujours les tas d’une carte, ou deux tas égaux.

    Avec 5, 6 et 4, cherchez la carte qui a 6 et 4. Elle a un 2 : laissez 2-6-4. 5-1-4 et 5-6-3
    gagnent aussi.

## The deck

words-title = Premiers mots
cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
symbols =
    { $count ->
        [one] { $count } symbole
       *[other] { $count } symboles
    }
rules = Règles
credit =
    Émojis : Twemoji, de Twitter, Inc. et d’autres contributeurs, sous licence CC BY 4.0
    (creativecommons.org/licenses/by/4.0)
decimal-mark = ,

## Sheets

sheet-front = feuille { $number } sur { $count } · recto
sheet-back = feuille { $number } sur { $count } · verso

## The box and the label

print-on = Imprimez en taille réelle sur du papier de { $width } × { $height } mm.
box-note =
    Découpez le long du trait plein, pliez sur les pointillés et collez la languette à l’intérieur.
    La boîte mesure { $width } × { $height } × { $depth } mm.
box-glue = colle
label-note = Découpez juste à l’intérieur du trait, pour une étiquette de { $width } mm.

## The calibration page

calibration-title = Test d’impression
calibration-front =
    Imprimez les deux pages sur une même feuille, en taille réelle, avec le papier et le réglage
    recto verso prévus pour les cartes. Lisez ensuite l’autre face.
calibration-hold = Tenez cette face vers vous, à l’endroit, devant une lumière.
calibration-long-edge = Bord long
calibration-short-edge = Bord court
calibration-dot =
    1. Le point noir apparaît dans l’un des deux cercles. Notez le nom de ce cercle.
calibration-upright =
    2. La longue ligne verticale passe par un trait de l’échelle A. Notez son nombre, avec son
    signe.
calibration-level =
    3. Faites de même avec la longue ligne horizontale et l’échelle B. Entre deux traits, prenez la
    moyenne.
calibration-enter = 4. Reportez vos notes dans le studio, ou dans le deck.toml de votre jeu :

## Emoji whose names in Unicode's data are too long for a first lesson, or missing

emoji-1f34e = pomme
emoji-1f319 = lune
emoji-1f333 = arbre
emoji-26f5 = bateau
emoji-1f4d5 = livre
emoji-26bd = ballon
emoji-1f3a9 = chapeau
emoji-1f45f = chaussure
emoji-1f370 = gâteau
emoji-270b = main
emoji-1f941 = tambour
emoji-1fabb = jacinthe
emoji-1fadf = tache
emoji-1fadb = petits pois
emoji-1faae = peigne
emoji-1fabc = méduse
