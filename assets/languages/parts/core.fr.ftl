
## Pieces of errors and warnings

literal = { $text }
quoted = « { $text } »
list-and = { $first } et { $last }
list-more = { $count } de plus

## Symbols

symbol-decoder-gave-up = cette image n’est pas prise en charge : son décodeur a abandonné, ou a manqué de mémoire
    .hint = enregistrez-la en JPEG ou en PNG plus petit
symbol-not-a-file = ceci n’est pas un fichier
    .hint = indiquez une image
symbol-no-faces = aucun visage n’a été trouvé ici, la photo n’est donc pas découpée
    .hint = prenez une photo plus nette, où chacun regarde l’objectif
symbol-nothing-to-see = cette entrée n’a rien de visible
    .hint = retirez-la
symbol-did-you-mean = vouliez-vous dire { $name } ?
symbol-line-names-it = la ligne { $line } de { $list } la mentionne
symbol-unknown = aucun symbole ne s’appelle « { $name } »
symbol-unknown-list = écrivez plusieurs noms sous forme de liste : ['chat', 'chien']
symbol-unknown-use = utilisez le nom de son fichier, ou son entrée dans la liste
symbol-vanishes = { $symbol } disparaîtrait sur la carte
    .hint = changez { SETTING("front.color") }, ou mettez l’image dans un disque
symbol-font-substituted = la police du jeu n’a pas certains caractères de { $texts }, ils sont donc écrits en { $font }
    .hint = pour avoir les mêmes cartes sur tout ordinateur, indiquez une police qui les contient dans { SETTING("symbols.font") }
symbol-font-one-weight = cette police n’a qu’une graisse, { $key } est donc sans effet
    .hint = indiquez le fichier de la graisse voulue
symbol-input-neither = ceci n’est ni un dossier d’images ni une liste
symbol-input-save-as = enregistrez-le en .xlsx ou en « CSV UTF-8 », et donnez ce fichier
symbol-input-give-folder = donnez le dossier qui contient les images
symbol-input-kinds = donnez un dossier d’images, une liste (.txt, .csv, .tsv, .xlsx, .xls, .ods), un deck.toml ou un deck.json
symbol-is-the-back = cette image est le dos, elle n’est donc pas parmi les symboles
    .hint = pour qu’elle serve aux deux, ajoutez-la de nouveau comme image
symbol-bare-path = « { $entry } » n’a pas d’extension d’image, et s’affiche donc comme un mot
    .hint = vouliez-vous dire { $meant } ?
symbol-on-two-lines = { $symbol } figure aux lignes { $first } et { $second }, seule la première compte
    .hint = remplacez le second, ou retirez-le
symbol-listed-twice = { $symbol } figure deux fois, seul le premier compte
    .hint = remplacez le second, ou retirez-le
symbol-same-thing = { $symbol } et { $other } sont la même chose
    .hint = les joueurs risquent d’y voir une paire ; retirez l’un des deux
symbol-looks-like = { $symbol } ressemble beaucoup à { $other }
    .hint = les joueurs risquent d’y voir une paire ; remplacez l’un des deux
symbol-left-out = { $symbol } { $how ->
        [word] est le même mot que
        [identical] est la même image que
        [edited] est une autre version de
        [colorless] a, sans couleur, le même aspect que
       *[copy] est une copie de
    } { $other }, qui seul est gardé
    .hint = avec les deux, deux cartes auraient deux symboles communs ; remplacez l’un des deux
    .hint2 = pour garder quand même les deux, ouvrez celui-ci et cochez « { ui-symbol-required } »

## Dealing

deal-too-many-required = { $required } symboles sont obligatoires, mais ce jeu n’en utilise que { $count }
    .hint = exigez-en moins, ou mettez-en plus par carte
deal-too-few-fillers = il manque { $count } { $count ->
        [one] symbole
       *[other] symboles
    } au prochain jeu complet, mais il n’y a que { $spare } émojis pour le compléter
    .hint = ajoutez des symboles, ou mettez-en moins par carte
deal-table-faulty = cette table enfreint la règle du jeu : { $report }
    .hint = corrigez la table
deal-table-too-wide = la table a { $count } symboles par carte, et on ne peut en dessiner que { $most }
    .hint = prenez une table plus petite
deal-table-fixes-size = { $key } impose { $count } symboles par carte
    .hint = ne changez pas { SETTING("deck.symbols_per_card") }
deal-table-too-few-cards = { $key } ne donne que { $count } cartes
    .hint = demandez { $count } cartes au plus
deal-table-needs-more = cette table demande { $count } { $noun ->
        [picture] images
        [word] mots
       *[symbol] symboles
    }, mais il y en a { $there }
    .hint = ajoutez-en { $lacking }
deal-table-unknown = la table cite « { $name } », mais aucun symbole ne s’appelle ainsi
deal-table-add-symbol = ajoutez une image ou un mot de ce nom
deck-no-symbols-path = il n’y a ni dossier ni liste à { $path }
    .hint = vérifiez l’orthographe ; un chemin écrit dans un fichier part du dossier de ce fichier
deck-only-its-folder = ceci est un jeu déjà fabriqué, mais seul son dossier a été indiqué
    .hint = pour retrouver ses cartes, indiquez ce fichier
deck-table-bad-size = une carte ne peut pas avoir { $count } symboles
    .hint = choisissez de 2 à { $most }
deck-matrix-too-large = une matrice de { $cards } cartes sur { $symbols } symboles est trop grande pour être montrée
    .hint = écrivez-la sous forme de liste

## The stored deck

stored-too-new = ce fichier est au format { $format }, et ce Roundel lit le format { $known }
    .hint = installez un Roundel plus récent
stored-damaged = ce fichier est endommagé, ou ne vient pas de Roundel : { $cause }
stored-build-way-out = donnez le deck.json d’un jeu déjà fabriqué, ou repartez des images
stored-edits-way-out = restaurez-le à partir d’une copie, ou écartez-le pour continuer sans vos retouches
stored-bad-forms = les formes de « { $name } » ne sont pas valides
stored-bad-size = un jeu a de 3 à 993 cartes, de 2 à 32 symboles chacune
stored-bad-placement = ce fichier est endommagé : il manque un nombre pour x, y, size ou angle à un symbole de la carte { $card }
stored-bad-edit = ce fichier est endommagé : il manque un nombre pour x, y, size ou angle à un symbole d’une carte retouchée
stored-picture-gone = l’image de « { $name } » a disparu
stored-folder-gone = ce dossier des images du jeu a disparu
stored-put-it-back = remettez-la en place, ou déplacez { $deck } là où il a été fabriqué
stored-picture-changed = cette image a changé depuis la fabrication du jeu
    .hint = ses cartes ne correspondront pas à celles déjà imprimées ; remettez l’ancienne pour les retrouver
stored-dealt-anew = ces réglages changent les cartes, qui sont donc disposées de nouveau
    .hint = pour avoir les mêmes cartes, ne touchez ni aux symboles, ni à seed, ni aux clés deck, card et layout
stored-symbols-moved = des symboles ont dû bouger pour garder l’écart et la marge, sur la carte { $cards }
    .hint = une image ou une position a changé depuis la fabrication du jeu
stored-cards-changed = un symbole a changé sur la carte { $cards }, celles-ci sont donc disposées de nouveau
    .hint = chaque carte garde ses symboles : ne réimprimez que celles-là
stored-idle-flag = { $key } concerne un dossier ou une liste, et un deck.json n’a que les symboles distribués
    .hint = retirez-le, ou partez du dossier ou de la liste
stored-edit-not-used = votre retouche de la carte avec { $symbols } n’est pas utilisée : { $why ->
        [seed] le jeu a été rebattu, et la carte n’est pas verrouillée
        [symbols] aucune carte n’a plus exactement ces symboles
       *[shapes] ses symboles ne tiennent plus ainsi
    }
    .hint = elle est conservée, et s’applique de nouveau si vous annulez le changement
stored-card-locked = la carte { $card } est verrouillée
    .hint = déverrouillez-la d’abord
stored-no-such-place = ce symbole ou cette position n’existe pas sur cette carte
    .hint = les places se comptent à partir de 0
stored-no-room = les autres symboles n’ont pas la place de s’écarter
    .hint = réduisez celui-ci, ou placez-le ailleurs
