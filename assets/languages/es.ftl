# Spanish. A model's translation of en.ftl, which no native speaker has reviewed.

## Rule cards

rule-magpie-title = La urraca
rule-magpie-text =
    Cada uno toma una carta. El resto va al centro, en un mazo boca arriba. Di el símbolo que tu
    carta comparte con la del mazo y llévatela: ahora juegas con ella.

    Gana quien tenga más cartas.
rule-clear-out-title = Sin cartas
rule-clear-out-text =
    Pon una carta en el centro y reparte el resto en montones boca arriba. Di el símbolo que tu
    carta comparte con la del centro y pon la tuya encima.

    Gana quien se quede sin cartas.
rule-not-mine-title = ¡No es mía!
rule-not-mine-text =
    Cada uno toma una carta y todos la muestran a la vez. Di el símbolo que tu carta comparte con la
    de otro jugador y pásale todas las tuyas.

    Quien acabe con todas pierde la ronda.
rule-daisy-title = Margarita
rule-daisy-text =
    Pon un corro de cartas boca arriba y destapa una en el centro. Di el símbolo que comparte con
    una carta del corro y llévate esa. Haz más corros hasta agotar el mazo.

    Gana quien tenga más cartas.
rule-after-you-title = Tú primero
rule-after-you-text =
    Cada uno toma una carta. El resto va al centro, en un mazo boca arriba. Di el símbolo que la
    carta del mazo comparte con la de otro jugador y ponla sobre la suya.

    Gana quien tenga menos cartas.
rule-twins-title = Gemelos
rule-twins-text =
    Dos cartas siempre comparten dos símbolos. Cada uno toma una; el resto forma un mazo boca
    arriba. Di los dos símbolos que tu carta comparte con la del mazo y llévatela: ahora juegas con
    ella.

    Gana quien tenga más cartas.
rule-trio-title = Trío
rule-trio-text =
    Pon tres cartas boca arriba. Di el símbolo que está en las tres y gana un punto. Pon la más
    antigua bajo el mazo y saca otra. Baraja de vez en cuando.

    Gana quien llegue antes a diez puntos.
rule-nim-title = Nim
rule-nim-text =
    Haz tres montones de cerillas. Por turnos, cada uno quita las que quiera de un montón. Gana
    quien quite la última.

    Para ganar, deja siempre los montones de una carta, o dos iguales.

    Con 5, 6 y 4, busca la carta con 6 y 4. Tiene un 2, así que deja 2-6-4. También ganan 5-1-4 y
    5-6-3.

## The deck

words-title = Primeras palabras
cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
symbols =
    { $count ->
        [one] { $count } símbolo
       *[other] { $count } símbolos
    }
rules = Reglas
credit =
    Emojis: Twemoji, de Twitter, Inc. y otros colaboradores, con licencia CC BY 4.0
    (creativecommons.org/licenses/by/4.0)
decimal-mark = ,

## Sheets

sheet-front = hoja { $number } de { $count } · anverso
sheet-back = hoja { $number } de { $count } · reverso

## The box and the label

print-on = Imprime a tamaño real en papel de { $width } × { $height } mm.
box-note =
    Corta por la línea continua, dobla por las discontinuas y pega la pestaña por dentro. La caja
    mide { $width } × { $height } × { $depth } mm.
box-glue = pegar
label-note = Corta justo por dentro de la línea, para una etiqueta de { $width } mm.

## The calibration page

calibration-title = Prueba de impresión
calibration-front =
    Imprime las dos páginas en una hoja, a tamaño real, con el papel y el ajuste de doble cara que
    usarás para las cartas. Luego lee la otra cara.
calibration-hold = Sostén esta cara hacia ti, derecha y a contraluz.
calibration-long-edge = Borde largo
calibration-short-edge = Borde corto
calibration-dot =
    1. El punto negro se ve a través de uno de los dos círculos. Anota el nombre de ese círculo.
calibration-upright =
    2. La línea vertical larga pasa por una raya de la escala A. Anota su número, con su signo.
calibration-level =
    3. Haz lo mismo con la línea horizontal larga y la escala B. Entre dos rayas, toma el valor
    medio.
calibration-enter = 4. Escribe lo anotado en el estudio, o en el deck.toml de tu baraja:

## Emoji whose names in Unicode's data are too long for a first lesson, or missing

emoji-1f34e = manzana
emoji-2b50 = estrella
emoji-1f333 = árbol
emoji-26f5 = barco
emoji-1f4d5 = libro
emoji-26bd = pelota
emoji-1f3a9 = sombrero
emoji-1f45f = zapato
emoji-1f370 = tarta
emoji-270b = mano
emoji-1fabb = jacinto
emoji-1fadf = mancha
emoji-1fadb = guisantes
emoji-1faae = peine
emoji-1fabc = medusa
