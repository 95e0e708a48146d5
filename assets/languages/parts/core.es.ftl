
## Pieces of errors and warnings

literal = { $text }
quoted = «{ $text }»
list-and = { $first } y { $last }
list-more = { $count } más

## Symbols

symbol-decoder-gave-up = esta imagen no es compatible: su decodificador se rindió o se quedó sin memoria
    .hint = guárdala como un JPEG o PNG más pequeño
symbol-not-a-file = esto no es un archivo
    .hint = indica una imagen
symbol-no-faces = aquí no se encontró ninguna cara, así que la foto no se divide
    .hint = usa una foto más nítida en la que todos miren a la cámara
symbol-nothing-to-see = esta entrada no tiene nada visible
    .hint = quítala
symbol-did-you-mean = ¿querías decir { $name }?
symbol-line-names-it = la línea { $line } de { $list } la menciona
symbol-unknown = no hay ningún símbolo llamado «{ $name }»
symbol-unknown-list = escribe varios nombres como una lista: ['gato', 'perro']
symbol-unknown-use = usa el nombre de su archivo, o su entrada en la lista
symbol-vanishes = { $symbol } no se vería sobre la carta
    .hint = cambia { SETTING("front.color") }, o pon la imagen en un círculo
symbol-font-substituted = a la fuente de la baraja le faltan caracteres de { $texts }, así que se escriben con { $font }
    .hint = para tener las mismas cartas en cualquier ordenador, indica en { SETTING("symbols.font") } una fuente que los tenga
symbol-font-one-weight = esta fuente tiene un solo grosor, así que { $key } no hace nada
    .hint = indica el archivo del grosor que quieres
symbol-input-neither = esto no es ni una carpeta de imágenes ni una lista
symbol-input-save-as = guárdalo como .xlsx o «CSV UTF-8», y usa ese archivo
symbol-input-give-folder = indica la carpeta que contiene las imágenes
symbol-input-kinds = indica una carpeta de imágenes, una lista (.txt, .csv, .tsv, .xlsx, .xls, .ods), un deck.toml o un deck.json
symbol-is-the-back = esta imagen es el dorso, así que no está entre los símbolos
    .hint = para usarla como ambos, añádela de nuevo como imagen
symbol-bare-path = «{ $entry }» no tiene extensión de imagen, así que se escribe como palabra
    .hint = ¿querías decir { $meant }?
symbol-on-two-lines = { $symbol } está en las líneas { $first } y { $second }, así que solo se usa la primera
    .hint = cambia el segundo, o quítalo
symbol-listed-twice = { $symbol } aparece dos veces, así que solo se usa el primero
    .hint = cambia el segundo, o quítalo
symbol-same-thing = { $symbol } y { $other } son lo mismo
    .hint = los jugadores pueden tomarlos por una pareja; quita uno de los dos
symbol-looks-like = { $symbol } se parece mucho a { $other }
    .hint = los jugadores pueden tomarlos por una pareja; cambia uno de los dos
symbol-left-out = { $symbol } { $how ->
        [word] es la misma palabra que
        [identical] es la misma imagen que
        [edited] es otra versión de
        [colorless] se ve, sin color, igual que
       *[copy] es una copia de
    } { $other }, así que solo se usa ese
    .hint = con ambos, dos cartas tendrían dos coincidencias; cambia uno de los dos
    .hint2 = para tener los dos de todos modos, abre este y marca «{ ui-symbol-required }»

## Dealing

deal-too-many-required = hay { $required } símbolos obligatorios, pero esta baraja solo usa { $count }
    .hint = exige menos, o pon más en cada carta
deal-too-few-fillers = a la siguiente baraja completa le { $count ->
        [one] falta { $count } símbolo
       *[other] faltan { $count } símbolos
    }, pero solo hay { $spare } emojis para completarla
    .hint = añade símbolos, o pon menos en cada carta
deal-table-faulty = esta tabla incumple la regla del juego: { $report }
    .hint = corrige la tabla
deal-table-too-wide = la tabla tiene { $count } símbolos por carta, y solo se pueden dibujar { $most }
    .hint = usa una tabla más pequeña
deal-table-fixes-size = { $key } fija las cartas en { $count } símbolos cada una
    .hint = no cambies { SETTING("deck.symbols_per_card") }
deal-table-too-few-cards = { $key } solo da { $count } cartas
    .hint = pide { $count } cartas o menos
deal-table-needs-more = esta tabla necesita { $count } { $noun ->
        [picture] imágenes
        [word] palabras
       *[symbol] símbolos
    }, pero hay { $there }
    .hint = añade { $lacking }
deal-table-unknown = la tabla menciona «{ $name }», pero ningún símbolo se llama así
deal-table-add-symbol = añade una imagen o una palabra con ese nombre
deck-no-symbols-path = no hay ninguna carpeta ni lista en { $path }
    .hint = revisa cómo está escrito; una ruta en un archivo parte de la carpeta de ese archivo
deck-only-its-folder = esta es una baraja ya hecha, pero solo se indicó su carpeta
    .hint = para obtener sus cartas de nuevo, indica este archivo
deck-table-bad-size = una carta no puede tener { $count } símbolos
    .hint = elige de 2 a { $most }
deck-matrix-too-large = una matriz de { $cards } cartas por { $symbols } símbolos es demasiado grande para mostrarla
    .hint = escríbela como lista

## The stored deck

stored-too-new = este archivo tiene el formato { $format }, y este Roundel lee el formato { $known }
    .hint = instala un Roundel más reciente
stored-damaged = este archivo está dañado, o no es de Roundel: { $cause }
stored-build-way-out = indica el deck.json de una baraja anterior, o vuelve a hacerla desde las imágenes
stored-edits-way-out = restáuralo desde una copia, o apártalo para seguir sin tus cambios
stored-bad-forms = las formas de «{ $name }» no son válidas
stored-bad-size = una baraja tiene de 3 a 993 cartas, de 2 a 32 símbolos cada una
stored-bad-placement = este archivo está dañado: a un símbolo de la carta { $card } le falta un número para x, y, size o angle
stored-bad-edit = este archivo está dañado: a un símbolo de una carta editada le falta un número para x, y, size o angle
stored-picture-gone = la imagen de «{ $name }» ha desaparecido
stored-folder-gone = esta carpeta con imágenes de la baraja ha desaparecido
stored-put-it-back = devuélvela a su sitio, o mueve { $deck } al lugar donde se hizo
stored-picture-changed = esta imagen ha cambiado desde que se hizo la baraja
    .hint = sus cartas no coincidirán con las ya impresas; repón la antigua para obtenerlas
stored-dealt-anew = estos ajustes cambian las cartas, así que se disponen de nuevo
    .hint = para obtener las mismas cartas, no toques los símbolos, seed ni las claves deck, card y layout
stored-symbols-moved = hubo que mover símbolos para mantener la separación y el margen, en la carta { $cards }
    .hint = una imagen o una posición ha cambiado desde que se hizo la baraja
stored-cards-changed = ha cambiado un símbolo en la carta { $cards }, así que esas se disponen de nuevo
    .hint = cada carta conserva sus símbolos, así que reimprime solo esas
stored-idle-flag = { $key } se refiere a una carpeta o una lista, y un deck.json solo tiene los símbolos repartidos
    .hint = quítalo, o parte de la carpeta o de la lista
stored-edit-not-used = no se usa tu cambio en la carta con { $symbols }: { $why ->
        [seed] se ha vuelto a barajar, y la carta no está bloqueada
        [symbols] ya ninguna carta tiene justo esos símbolos
       *[shapes] sus símbolos ya no caben así
    }
    .hint = se conserva, y vuelve a aplicarse si deshaces el cambio
stored-card-locked = la carta { $card } está bloqueada
    .hint = desbloquéala primero
stored-no-such-place = no existe ese símbolo o esa posición en esta carta
    .hint = los puestos se cuentan desde 0
stored-no-room = los demás símbolos no tienen sitio para apartarse
    .hint = haz este más pequeño, o ponlo en otro lugar
