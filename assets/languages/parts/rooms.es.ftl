
## Files

a-picture = una imagen
a-font = una fuente
a-list = una lista
a-table = una tabla
a-file-of-rules = un archivo de reglas
a-theme = un tema
a-settings-file = un archivo de ajustes
a-deck-file = un archivo de la baraja
a-zip = un zip
a-profile = un perfil
a-language = un archivo de idioma
a-stored-deck = una baraja guardada
file-not-found = no existe ese archivo o carpeta
    .hint = comprueba el nombre y cómo se escribe
file-unreadable = no se puede leer: { $cause }
    .hint = comprueba que tienes permiso para abrirlo
file-is-folder = esto es una carpeta, no { $what }
    .hint = indica un archivo
file-too-large = este archivo supera los { $limit } MB que puede ocupar { $what }
    .hint = comprueba que es el archivo correcto, o guarda una copia más pequeña
file-unwritable = no se puede escribir: { $cause }
file-read-only = es de solo lectura o está abierto en otro programa; ciérralo, o usa una carpeta en la que puedas escribir
file-disk-full = libera espacio en el disco
file-check-path = comprueba la ruta, o elige otro lugar
file-outside-zip = la baraja menciona este archivo, pero una baraja que llegó en un zip no lee nada fuera de él
    .hint = si quieres imprimirlo, cópialo a la carpeta de la baraja e indica esa copia
file-format-too-new = este archivo tiene el formato { $format }, y este Roundel lee el formato 1
    .hint = instala un Roundel más reciente
text-is-document = esto es una hoja de cálculo o un documento, no texto sin formato
    .hint = guárdalo como «CSV UTF-8», o como texto sin formato en UTF-8
text-not-plain = esto no es texto sin formato, o es UTF-16 sin marca de orden de bytes
    .hint = { text-is-document.hint }
text-encoding-guessed = este archivo no es Unicode y se leyó como { $encoding }, lo que da: { $samples }
    .hint = si las letras se ven mal, { text-is-document.hint }
folder-skipped = se ha omitido: { $names }
    .hint = los símbolos son los archivos PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF y SVG que están directamente en la carpeta
folder-own-output = { $name } (creado por Roundel)

## Zips

zip-damaged = no se puede descomprimir: { $cause }
    .hint = descomprime el zip en tu ordenador y usa la carpeta
zip-too-many-files = este zip supera el límite de 5000 archivos
    .hint = descomprímelo y usa solo las imágenes que necesites
zip-too-large = descomprimido, este zip supera el límite de 1 GB
    .hint = { zip-too-many-files.hint }
zip-unknown-code-page = este zip no indica la codificación de sus nombres de archivo, así que no se pueden leer nombres como «{ $name }»
    .hint = descomprímelo en el ordenador que lo creó y usa la carpeta
    .hint2 = o renombra los archivos con las letras de la a a la z y vuelve a comprimirlos
zip-path-escapes = la ruta «{ $path }» sale de la carpeta de la baraja, o es demasiado larga
    .hint = usa un zip guardado por Roundel
zip-empty = este zip está vacío
    .hint = vuelve a guardar la baraja
zip-member-too-large = es más grande de lo que indica su zip
zip-unwritable = no se pueden comprimir estos archivos: { $cause }
    .hint = descárgalos uno a uno

## Models and cut-outs

models-missing = recortar figuras y cabezas requiere dos modelos, pero { $why }
models-not-downloaded = no se han descargado
models-none-here = aquí no hay ninguno
models-altered = el archivo de { $name } está incompleto o alterado
models-not-in-folder = en esta carpeta falta { $name }
models-save-as = guarda { $url } ({ $size } MB) como CARPETA/{ $place }
    .page = {""}
models-name-folder = luego indica esa CARPETA en symbols.models; o usa cutout = "auto"
    .page = {""}
cutout-no-face = no se encontró ninguna cara en esta imagen, así que es un disco
    .hint = señala lo que quieres con un recorte o un marco
cutout-no-drawing = no se encontró ningún dibujo en papel en esta imagen, así que es un disco
    .hint = { cutout-no-face.hint }
cutout-no-subject = los modelos no encontraron ninguna figura en esta imagen, así que es un disco
    .hint = { cutout-no-face.hint }
cutout-unsure = los modelos dudan de cuál es la figura de esta imagen, así que es un disco
    .hint = { cutout-no-face.hint }
cutout-no-memory = a este dispositivo le falta memoria para recortar figuras, así que es un disco
    .hint = guarda la baraja y ábrela en un ordenador

## Language files

language-not-fluent = esto no es Fluent: { $cause }
    .hint = un mensaje es nombre = texto, y sus demás líneas llevan sangría
language-lacks = lo que falta en este archivo saldrá en inglés: { $names }
    .hint = el archivo assets/languages/en.ftl de Roundel tiene todos los mensajes
language-faulty-message = no se puede imprimir { $name }: { $cause }
    .hint = deja los nombres entre {"{"} y {"}"} como están en inglés
language-too-deep = aquí hay demasiadas llaves abiertas
    .hint = cierra cada {"{"} con una {"}"}
language-too-many-references = una vez expandido, { $name } supera el límite de 100 referencias y variables
    .hint = acórtalo y comprueba que ningún mensaje remite a sí mismo
language-message-too-long = una vez expandido, { $name } supera el límite de 2000 caracteres
    .hint = { language-too-many-references.hint }
language-file-too-long = una vez expandido, este archivo supera el límite de un millón de caracteres
    .hint = { language-too-many-references.hint }

## The size of a deck

plan-pictures =
    { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    }
plan-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
plan-symbols =
    { $count ->
        [one] { $count } símbolo
       *[other] { $count } símbolos
    }
plan-more-pictures =
    { $count ->
        [one] { $count } imagen más
       *[other] { $count } imágenes más
    }
plan-more-words =
    { $count ->
        [one] { $count } palabra más
       *[other] { $count } palabras más
    }
plan-more-symbols =
    { $count ->
        [one] { $count } símbolo más
       *[other] { $count } símbolos más
    }
plan-twins = Gemelos
plan-trio = Trío
plan-too-few-cards = una baraja tiene al menos 3 cartas, no { $count }
    .hint = pon { $cards } o más
plan-too-few-symbols =
    una baraja necesita al menos { $needed }, pero { $count ->
        [0] no hay
       *[other] solo hay { $count }
    }
    .hint = con 3 salen 3 cartas, con 7 salen 7, con 13 salen 13 y con 57 el juego completo
plan-cards-too-full = las cartas de { $per_card } necesitan al menos { $needed }, pero hay { $count }
    .hint = con { $more } saldrían { $cards } cartas de { $per_card }, y con { $lacking } más, { $full }
plan-these-make = con { $flag } salen { $cards } cartas
plan-past-complete-deck = hay como mucho { $most } cartas de { $per_card }, no { $wished }
plan-past-symbols = con { $symbols } salen como mucho { $most } cartas de { $per_card }, no { $wished }
plan-ask-for-fewer = pon { $flag } o menos
plan-makes-up-to = con { $flag } salen hasta { $cards } cartas
plan-with-more-makes-up-to = con { $more } y { $flag } salen hasta { $cards } cartas
plan-offer = con { $flag } salen { $cards } cartas a partir de { $symbols }
plan-no-such-size = el juego «{ $game }» no existe con { $per_card } símbolos por carta; sus tamaños son { $sizes }
plan-game-needs = el juego «{ $game }» con { $per_card } por carta necesita { $needed }, y tienes { $count }
    .hint = añade { $more }
plan-choose-classic = o elige el juego clásico, que empieza en 3
plan-no-such-count = este juego «{ $game }» con { $per_card } por carta puede tener de { $fewest } a { $most } cartas, no { $count }
    .hint = pon { $flag }
design-breaks-classic = no todas las cartas comparten exactamente un símbolo
design-breaks-twins = las cartas incumplen la regla de Gemelos: dos cartas comparten exactamente dos símbolos
design-breaks-trio = las cartas incumplen la regla de Trío: tres cartas comparten exactamente un símbolo
design-run-check = `roundel check` indica los fallos de una tabla o de un deck.json
    .page = {""}
complete-only-classic = las cartas que faltan solo se pueden calcular en el juego clásico
    .hint = `roundel table --game { $game }` crea una baraja completa
    .page-hint = {""}
complete-too-many-missing = faltan demasiadas cartas para calcularlas
    .hint = añade más de las cartas que tienes
complete-impossible = la baraja no se puede completar: { $why }
    .hint = se puede jugar tal como está
complete-none-known = no se conoce ninguna baraja completa con { $per_card } símbolos por carta
complete-too-many-symbols = tiene { $used } símbolos, y una baraja completa de { $per_card } tiene { $full }
complete-part-of-none = no forma parte de ninguna baraja completa

## Layout

layout-no-room = un margen de { $margin } mm y espacios de { $gap } mm no dejan sitio para { $count } símbolos en esta carta
    .hint = reduce { SETTING("card.margin") } o { SETTING("card.gap") }, o agranda la carta
packer-too-many-corners = este contorno supera el límite de 2000 vértices
    .hint = simplifícalo
packer-not-a-polygon = este contorno se cruza a sí mismo, o no tiene área
    .hint = indica tres o más vértices, en orden
packer-count = una carta no admite este número de contornos: { $count }
    .hint = indica de 2 a 32
packer-out-of-range = { $name } no puede ser { $value }
    .hint = admite de { $low } a { $high }
packer-width = el ancho de la carta
packer-height = el alto de la carta
packer-corner-radius = el radio de las esquinas
packer-margin = el margen
packer-gap = el espacio
packer-size-ratio = la proporción de tamaños
packer-rotation = el giro

## Fonts

font-lacks-script = ninguna fuente tiene { $script }, como «{ $character }», para { $texts }
font-script-han = caracteres chinos y japoneses (han y kana)
font-script-hangul = la escritura coreana (hangul)
font-script-latin = ciertas letras latinas
font-script-greek = ciertas letras griegas
font-script-cyrillic = ciertas letras cirílicas
font-script-arabic = ciertas letras árabes
font-script-other = la escritura { $name }
font-script-signs = ciertos signos
font-download = descarga { $font }, que es gratuita, y elige su archivo en { SETTING("symbols.font") }
font-install = instala { $font }, que es gratuita, o indica en { SETTING("symbols.font") } una fuente que los tenga
font-no-outlines = esto no es una fuente vectorial
    .hint = usa un archivo .ttf, .otf o .ttc
font-not-installed = no hay instalada ninguna fuente llamada «{ $name }»
font-how-to-name = indica el nombre de una familia, con su grosor en font_weight, o la ruta de un archivo de fuente
    .page = indica el nombre de una familia sin su grosor, o elige un archivo de fuente

## Pictures

picture-empty = este archivo está vacío
    .hint = vuelve a copiarlo, o quítalo
picture-unknown = esto no es una imagen que Roundel pueda leer
    .hint = guárdala como PNG, JPEG o SVG, o quítala
picture-blank = esta imagen está en blanco
    .hint = sustitúyela, o quítala
picture-damaged = esta imagen está dañada o incompleta: { $cause }
    .hint = vuelve a copiarla desde su origen, o guárdala de nuevo como PNG o JPEG
picture-not-supported = este tipo de imagen no es compatible: { $cause }
    .hint = ábrela en otro programa y guárdala como PNG o como JPEG normal
picture-too-large = esta imagen es demasiado grande: { $cause }
    .hint = guarda una copia más pequeña; con 2000 píxeles de ancho sobra

## Why a picture is not decoded

picture-past-pixel-limit = { $width } × { $height } píxeles superan el límite de 250 megapíxeles
picture-past-memory = no hay memoria para { $width } × { $height } píxeles
picture-parts-too-large = sus partes superan el límite de 250 megapíxeles
picture-row-too-long = una fila tiene más de 4 millones de muestras
picture-past-decoder-limit = una parte supera el límite del decodificador
picture-header-cut = su cabecera está incompleta
picture-wrong-size = su tamaño es incorrecto
picture-no-pixels = no tiene píxeles
picture-end-missing = le falta el final
picture-no-frame = no contiene ningún fotograma
picture-frame-without-header = su fotograma no tiene cabecera
picture-unknown-chroma = su crominancia no es válida
picture-unknown-subsampling = su submuestreo de crominancia no es válido
picture-animation-undescribed = su animación no tiene descripción
picture-animation-empty = su animación no tiene fotogramas
picture-larger-than-declared = es más grande de lo que indica su cabecera
picture-no-decoder-settings = faltan los parámetros de su decodificador
picture-no-tiles = su cuadrícula no tiene mosaicos
picture-no-layers = su superposición no tiene capas
picture-empty-crop = su recorte no contiene píxeles
picture-short-strip = una tira o un mosaico es demasiado corto
picture-tags-cut = su lista de etiquetas está incompleta
picture-too-few-channels = tiene pocos canales para sus colores
picture-palette-cut = su paleta está incompleta
picture-decoder-gave-up = el decodificador no pudo con ella
picture-browser-cannot-read = este navegador no puede leerla
picture-rare-matrix = sus colores usan la matriz poco común { $matrix }
picture-is-format = es { $name }
picture-is-photoshop = es un documento de Photoshop
picture-is-gimp = es un documento de GIMP
picture-is-pdf = es un PDF o un documento de Illustrator
picture-is-metafile = es un metarchivo de Windows
picture-is-windows-icon = es un icono de Windows
picture-is-apple-icon = es un icono de Apple
picture-is-dds = es una superficie DirectDraw
picture-is-raw = es un archivo RAW de cámara
picture-jpeg-lossless = es un JPEG sin pérdida
picture-jpeg-hierarchical = es un JPEG jerárquico
picture-jpeg-arithmetic = es un JPEG con codificación aritmética
picture-jpeg-12-bit = es un JPEG de 12 bits
picture-jpeg-late-height = es un JPEG que indica su altura al final
picture-jpeg-not-cmyk = es un JPEG cuyos cuatro canales no son CMYK
picture-heic-depths = es un HEIC con distinta profundidad de luminancia y crominancia
picture-heic-with = es un HEIC con { $tool }
picture-heif-type = es un archivo HEIF de tipo «{ $name }»
picture-heif-property = es un archivo HEIF con la propiedad «{ $name }»
picture-heif-scales = es un archivo HEIF que escala su imagen
picture-animation-turned = es una animación girada o reflejada
picture-tiff-and = es un TIFF ({ $cause })
picture-tiff-bits = es un TIFF de { $bits } bits por muestra
picture-tiff-signed = es un TIFF de números con signo o complejos
picture-tiff-rare-layout = es un TIFF con crominancia submuestreada en una disposición poco común
picture-tiff-other-inks = es un TIFF con tintas distintas de CMYK
picture-tiff-rare-colors = es un TIFF en Lab u otro espacio de color poco común
picture-tiff-fax = es un TIFF con compresión de fax de grupo 3
picture-tiff-old-jpeg = es un TIFF con compresión JPEG antigua
picture-tiff-rare-compression = es un TIFF con la compresión poco común número { $number }

## SVG files

svg-damaged = este SVG está dañado o incompleto: { $cause }
    .hint = ábrelo en un programa de dibujo y vuelve a guardarlo
svg-gzip-damaged = este archivo SVGZ está dañado o incompleto: { $cause }
    .hint = vuelve a guardarlo
svg-wrong-encoding = este SVG está dañado: no es el texto { $encoding } que dice ser
    .hint = vuelve a guardarlo como UTF-8
svg-encoding-guessed = este SVG no está en UTF-8, así que se leyó como Windows-1252
    .hint = si sus letras se ven mal, vuelve a guardarlo como UTF-8
svg-too-large = este SVG es demasiado grande: descomprimido, supera el límite de 20 MB
    .hint = { svg-too-complex.hint }
svg-too-complex = este SVG es demasiado complejo: { $why }
    .hint = simplifícalo, o expórtalo como PNG
svg-expands-too-far = con cada `use` expandido, supera los 200 000 elementos o los 60 MB
svg-elements-too-deep = sus elementos se anidan en más de 100 niveles
svg-references-too-deep = sus referencias se anidan en más de 100 niveles
svg-nested-entities = declara entidades XML que contienen marcado u otras entidades
svg-entities-too-large = sus entidades XML superan los 20 MB al expandirse
svg-too-many-dashes = sus líneas superan el límite de 100 000 trazos
svg-too-many-matches = sus reglas de estilo por sus elementos superan los 500 millones
svg-too-much-work = sus filtros, máscaras y tramas exigen demasiado cálculo, incluso con 300 píxeles de ancho
svg-drawn-small = tiene tantos filtros, máscaras o tramas que se dibuja con solo { $pixels } píxeles de ancho
    .hint = para una impresión más nítida, expórtalo como PNG
svg-font-replaced = su texto se dibuja en DejaVu, no en { $family }
    .hint = para conservar la fuente, convierte el texto en trazados en tu programa de dibujo
svg-no-font = ninguna fuente tiene el carácter «{ $character }» del texto de este SVG
    .hint = convierte el texto en trazados
svg-link-outside = este SVG enlaza con «{ $name }», que está fuera de su carpeta
    .hint = incrusta la imagen en el SVG, o ponla en la misma carpeta
svg-link-not-a-file = este SVG enlaza con «{ $name }», que no es un archivo
    .hint = { svg-link-outside.hint }
svg-link-unreadable = este SVG enlaza con «{ $name }», pero { $cause }
    .hint = { svg-link-outside.hint }
svg-inner-picture = no se puede usar una imagen de este SVG: { $cause }
    .hint = exporta el SVG como PNG
svg-too-many-pictures = hay más de 64
svg-nested-twice = es un SVG dentro de un SVG dentro de un SVG
svg-inner-format-in-browser = en el navegador no se admite un HEIC, AVIF o TIFF dentro de un SVG
    .hint = guarda el SVG como PNG
svg-omitted-element = se omite lo que no se puede dibujar: { $names }
    .hint = si se ve mal, expórtalo como SVG simple con el texto en trazados, o como PNG
svg-replaced-element = no se puede dibujar { $names }, así que se usa el sustituto del propio archivo
    .hint = { svg-omitted-element.hint }
svg-omitted-style = algunos de sus estilos no se pueden usar y se omiten: { $names }
    .hint = { svg-omitted-element.hint }
svg-omitted-link = remite a elementos que no están en el archivo, y se omiten: { $names }
    .hint = { svg-omitted-element.hint }
svg-omitted-more = otros

## Settings

spelling-quoted = ¿querías decir «{ $meant }»?
spelling-key = ¿querías decir { $meant }?
setting-flag = { $flag } { $value }
    .page = { $key } en { $value }
setting-from-flag = esto viene de --set { $flag }
    .page = {""}
setting-cannot-be = { $key } no puede ser { $value }
setting-the-template = la plantilla
setting-unknown = no hay ningún ajuste llamado { $name }
setting-quote-picture = pon el nombre del archivo entre comillas: [pictures."cat.jpg"]
setting-run-init = `roundel init` escribe un deck.toml con todos los ajustes
    .page = {""}
setting-siblings = los ajustes posibles aquí son { $names }
setting-meant-at-top = ¿querías decir { $meant }? Va antes de la primera [sección]
setting-meant-in-section = ¿querías decir { $meant }? En un archivo, es { $name } bajo [{ $section }]
setting-not-a-section = { $name } no es una sección en este archivo
    .hint = quita esa línea
setting-wrong-type = { $name } tiene un valor de tipo incorrecto
    .hint = es un fallo de Roundel; por favor, avísanos
setting-names-it = se indica en { $key }
setting-names-it-in = se indica en { $key } ({ $place })
    .page = { setting-names-it }
setting-line-of-file = línea { $line } de { $file }
setting-corners-too-round = unas esquinas de { $radius } mm no caben en esta carta
    .hint = pon { SETTING("card.corner_radius") } en { $most } o menos
setting-cut-color-is-ink = la línea de troquel no puede llamarse { $name }, que en PDF designa una tinta
    .hint = pregunta el nombre a la imprenta; lo habitual es «CutContour»
setting-file-not-used = estos ajustes no se usan para { $input }
setting-file-give-path = añádele path = '{ $path }' bajo [symbols] y ejecuta: roundel build { $file }
setting-file-move = mueve el archivo a esa carpeta; o { $otherwise }
toml-damaged = esto no es TOML válido: { $cause }
toml-backslash = entre comillas dobles la barra invertida es especial; escribe una ruta de Windows como 'C:\pictures', o con barras normales
toml-curly-quotes = usa comillas rectas ("), no las tipográficas de un procesador de textos
toml-repeated = deja solo uno de los dos
toml-syntax = una línea es [sección] o clave = valor, y el texto va entre comillas: title = "Mi juego"

## What a setting takes

takes-boolean = admite true o false, sin comillas
takes-text = admite una línea de texto entre comillas, de { $longest } caracteres como mucho
takes-integer-from = admite un número entero, { $low } o más
takes-integer = admite un número entero de { $low } a { $high }
takes-number = admite un número de { $low } a { $high }
takes-length = admite una longitud de { $low } a { $high } mm: un número de mm, o por ejemplo «7.5cm» o «3in»
takes-choice = admite uno de estos valores: { $choices }
takes-choices = admite una lista entre corchetes con cualquiera de estos valores: { $choices }
takes-names = admite una lista como ["gato", "perro"], con 200 caracteres como mucho por entrada
takes-color = admite un color opaco, como "#4b2e83" o "teal", o tintas en porcentaje, 300 como mucho en total: "cmyk(100, 60, 0, 10)"
takes-colors = admite una lista de hasta 32 colores, como ["navy", "#c01c28"]
takes-pairs = admite una lista de parejas, como [["gato", "cat"]]
takes-path = admite una ruta entre comillas
takes-name-or-path = admite un nombre o una ruta, entre comillas
takes-choice-or-path = admite uno de estos valores: { $choices }, o la ruta de un archivo tuyo
takes-paper = admite uno de estos valores: { $choices }, o un tamaño de 20 a 5080 mm como «320x450» o «13x19in»
takes-spacing = admite "bleed", o una longitud de 0 a 200 mm
takes-border = admite una longitud de 0 a 5 mm, o true o false
takes-points = admite hasta { $most } puntos de 0 a 1, como [[0.4, 0.5], [0.6, 0.9]]
takes-offset = admite dos longitudes de -30 a 30 mm, como [1.5, -2]
takes-crop = admite [izquierda, arriba, derecha, abajo] de 0 a 1, con izquierda antes que derecha y arriba antes que abajo

## Themes

theme-not-found = no hay ningún tema en { $path }
    .hint = comprueba cómo se escribe; en un archivo, una ruta parte de la carpeta de ese archivo
theme-cannot-set = un tema no puede definir { $name }
    .hint = un tema tiene [front], [back], [words], symbols.font, [art] y [layer.NOMBRE]
theme-no-such-key = un tema no tiene { $name }
theme-keys-here = las claves posibles aquí son { $keys }
theme-table-for-each-layer = da a cada capa su propia tabla, como [layer.stars]
theme-layer-without-svg = layer.{ $name } no tiene svg
    .hint = añade uno, como svg = '<circle r="5"/>'
theme-too-many-layers = un tema tiene como mucho { $most } capas
    .hint = une algunas
theme-or-role = o uno de estos valores: { $roles }
theme-not-svg = { $name } no es SVG
    .hint = admite formas entre comillas, como '<circle r="5"/>'
theme-entry-count = { $name } tiene { $count } entradas
    .hint = pon de 1 a { $most }
theme-unknown-color = no hay ningún color llamado ${ $name }
    .hint = un tema tiene { $roles }
theme-faulty-svg = { $cause }
    .hint = revisa las formas de este svg
theme-svg-not-plain = este svg tiene un filtro, una trama o una foto
    .hint = un tema se dibuja con formas simples; una imagen va en { SETTING("back.image") } o { SETTING("back.logo") }
theme-too-many-elements = este tema es demasiado complejo: con esta capa, supera el límite de 50 000 elementos
    .hint = cada `use` cuenta con todo lo que dibuja; usa menos formas
theme-too-many-segments = este tema es demasiado complejo: con esta capa, su dorso supera el límite de 300 000 segmentos
    .hint = usa menos formas, trazos más largos, un spacing mayor o un count menor
theme-too-many-coats = este tema es demasiado complejo: con esta capa, sus formas cubren el dorso más de las 500 veces permitidas
    .hint = usa formas más pequeñas, un spacing mayor, o menos degradados, recortes y máscaras

## Lists

input-too-many-symbols = hay más de los 5000 símbolos que Roundel puede leer
    .hint = la baraja más grande usa 993, así que elige algunos
input-entry-too-long = esta entrada tiene { $length } caracteres, y el límite es { $limit }
    .hint = pon una palabra o frase corta en cada línea
list-canvas-rows = se ha omitido lo que Canvas añade a una clase: { $names }
    .hint = si es un error, copia los nombres a una lista aparte
list-starts-with-ids = esta lista empieza con identificadores, que no sirven de símbolos; las columnas son { $columns }
list-has-ids = esta lista tiene identificadores, que no sirven de símbolos; las columnas son { $columns }
list-column-counts = la columna { $number } solo numera las filas, así que no se usa
    .hint = para usarla, indícala en symbols.columns
    .page-hint = {""}
list-column-repeats = la columna { $number } repite una y otra vez las mismas entradas, así que no se usa
    .hint = cada símbolo, y cada segunda forma, debe ser distinto
list-columns-used =
    solo se { $count ->
        [1] usa la columna
       *[other] usan las columnas
    } { $numbers }; las columnas son { $columns }
list-quote-separator = si una entrada contiene el separador, ponla entre comillas
list-column-starting = { $number } (empieza por «{ $text }»)
list-column-headed = { $number } «{ $text }»
list-choose = elige con symbols.columns
    .page = {""}
list-choose-one = elige con symbols.columns, por ejemplo ["{ $name }"]
    .page = {""}
list-choose-of-two = elige con symbols.columns: ["{ $first }"] para una, ["{ $first }", "{ $second }"] para dos formas, o ["{ $first }+{ $second }"] para unir dos
    .page = {""}
list-too-many-columns = { SETTING("symbols.columns") } indica { $count } columnas, pero un símbolo tiene como mucho dos formas
    .hint = indica una o dos; «Nombre+Apellido» une columnas en una sola
list-no-such-column = { SETTING("symbols.columns") } indica «{ $name }», pero ninguna columna con ese nombre o número contiene nada; las columnas son { $columns }
list-how-to-name-column = indica el encabezado de una columna, o su número desde 1; no debe estar oculta
list-dash-pairs = casi todas las líneas tienen un guion, así que las que son como «{ $line }» son parejas
    .hint = para dejarlas enteras, quita los espacios junto al guion, o guárdalas en un libro
list-took-as-heading = se tomó como encabezado, no como símbolo: { $rows }
    .hint = si es un error, pon symbols.header = false
    .page-hint = si es un error, desactiva { SETTING("symbols.header") }
list-took-as-symbol = «{ $row }» se tomó como símbolo, no como encabezado
list-set-header = si lo es, pon symbols.header = true
    .page = si lo es, activa { SETTING("symbols.header") }
list-remove-heading = si lo es, quítalo
list-guess-follows-language = la suposición sigue el idioma de la baraja, una vez elegido
list-unpaired =
    { $names } { $count ->
        [1] no tiene segunda forma, así que vale
       *[other] no tienen segunda forma, así que valen
    } por las dos
    .hint = rellena la celda vacía
list-marks-left-off = se quitan los números o las viñetas, así que «{ $marked }» queda en «{ $entry }»
    .hint = para conservarlos, pon symbols.keep_numbers = true
    .page-hint = para conservarlos, activa { SETTING("symbols.keep_numbers") }
list-joined-lines = una línea sin tabulador continúa la definición anterior, como en las exportaciones de Quizlet: { $lines }
    .hint = para que una línea sea un símbolo aparte, termínala con un tabulador
list-too-many-cells = esta lista supera el límite de 20 000 columnas, o de un millón de celdas
    .hint = copia las columnas de los símbolos a una lista aparte
list-stray-separator = esta línea tiene una coma o un punto y coma, pero la mayoría no, así que es un solo símbolo
    .hint = para dos formas, termina las demás líneas con el mismo separador
list-open-quote = aquí se abren unas comillas que nunca se cierran
    .hint = ciérralas, o quítalas
list-quotes-printed = en un .txt, las comillas forman parte de la entrada y se imprimen
    .hint = si las añadió una hoja de cálculo, termina el nombre del archivo en .tsv
list-commas-in-text = casi todas las líneas tienen una coma, pero en un .txt cada línea entera es un símbolo
    .hint = pon cada símbolo en su línea; para dos formas de un símbolo, termina el nombre del archivo en .csv
list-semicolons-in-text = casi todas las líneas tienen un punto y coma, pero en un .txt cada línea entera es un símbolo
    .hint = { list-commas-in-text.hint }

## Workbooks

workbook-in-sheet = { $problem } (hoja «{ $sheet }»)
workbook-one-sheet = solo se usa la hoja «{ $sheet }», y no { $others }
    .hint = para usar otra, arrastra su pestaña al principio
workbook-damaged = este libro está dañado o incompleto: { $cause }
    .hint = ábrelo en un programa de hojas de cálculo y guárdalo como .xlsx o «CSV UTF-8»
workbook-cannot-follow = su estructura es ilegible
workbook-ends-in-element = termina en mitad de un elemento
workbook-is-markup = este libro no es compatible: es una página web o XML con nombre de libro
    .hint = { workbook-damaged.hint }
workbook-has-password = este libro tiene contraseña
    .hint = guarda una copia sin ella
workbook-too-large = descomprimido, este libro supera el límite de 100 MB
    .hint = copia la lista a un libro aparte
workbook-too-intricate = una fila o un estilo de este libro es demasiado complejo para leerlo
    .hint = { workbook-too-large.hint }
workbook-too-many-cells = este libro supera el límite de 2 millones de celdas
    .hint = { workbook-too-large.hint }
workbook-span-too-large = las hojas de este libro superan el límite de 4 millones de celdas
    .hint = { workbook-too-large.hint }
workbook-too-much-text = esta hoja supera el límite de 10 MB de texto
    .hint = copia la lista a una hoja aparte
workbook-too-wide = esta hoja supera el límite de { $limit } columnas
    .hint = { workbook-too-much-text.hint }
workbook-failed-formula = una fórmula de esta fila da error y muestra { $shown }
    .hint = corrígela, o podría imprimirse así
workbook-date-guessed = el archivo no indica el formato de la fecha de esta fila, así que se escribe { $shown }
    .hint = da a la celda el formato de fecha que prefieras
workbook-hidden = solo se usa lo visible, lo que deja fuera { $parts }
    .hint = para usarlo todo, muéstralo o quita el filtro
workbook-hidden-rows =
    { $count } { $count ->
        [one] fila oculta
       *[other] filas ocultas
    }
workbook-hidden-columns =
    { $count } { $count ->
        [one] columna oculta
       *[other] columnas ocultas
    }
workbook-no-unicode-form = Unicode no tiene superíndice o subíndice de algunos caracteres, así que van tras ^ o _, como en «{ $written }»
    .hint = para imprimirlo tal como se ve, pon una imagen suya en la celda
workbook-xls-pictures = las imágenes de un .xls no se usan
    .hint = para usarlas, guarda el libro como .xlsx
workbook-picture-not-used =
    así que no se { $others ->
        [0] usa
       *[other] usa, igual que { $others } más
    }
workbook-picture-has-no-cell = la imagen de { $cell } no tiene celda propia, { workbook-picture-not-used }
    .hint = ajústala a una celda vacía
workbook-picture-is-link = la imagen de { $cell } es solo un enlace, o tiene un formato como EMF, { workbook-picture-not-used }
    .hint = vuelve a insertarla como PNG o JPEG
workbook-picture-shares-cell = la imagen de { $cell } comparte celda con otra, { workbook-picture-not-used }
    .hint = da a cada una su celda
workbook-picture-cropped = la imagen de { $cell } está recortada, pero el libro la contiene entera, y se usa entera
    .hint = vuelve a recortarla aquí, o elige allí Comprimir imágenes y elimina las áreas recortadas

## Tables of cards, and rule cards

table-empty = en esta tabla no hay cartas
    .hint = escribe una carta por línea, con espacios entre sus símbolos
table-too-large = esta tabla es más grande que cualquier baraja
    .hint = una baraja tiene como mucho 16 257 cartas de 128 símbolos
table-took-as-heading = esta línea se tomó como encabezado, no como carta
table-columns-as-cards = cada columna de esta matriz se tomó como una carta
table-json-damaged = esto no es JSON válido: { $cause }
    .hint = vuelve a crear la baraja para obtener un deck.json completo
table-json-no-cards = este JSON no contiene ninguna lista de cartas
    .hint = usa un deck.json, o la salida de `roundel table --format json`
    .page-hint = {""}
rule-file-count = este archivo tiene { $count } cartas de reglas, y puede tener de 1 a { $most }
    .hint = escribe un título, luego su texto y una línea en blanco antes de la siguiente carta
rule-card-too-long = la regla { $title } no cabe en esta carta con letra legible
    .hint = usa una carta más grande, o pon reglas más cortas en { SETTING("rules.text") }

## Paper and printing

paper-too-small = una carta de { $width } × { $height } mm no cabe en papel { $paper }, con { $around } mm alrededor y un margen de { $margin } mm
paper-largest-card = la carta más grande que cabe mide { $width } × { $height } mm
paper-largest-diameter = el mayor valor de { SETTING("card.diameter") } que cabe es { $diameter }
paper-largest-hexagon = { paper-largest-diameter }, con { SETTING("card.corner_radius") } en { $radius }
paper-fits-without-spacing = cabe con --set sheet.spacing=0
    .page = cabe con { SETTING("sheet.spacing") } en 0
paper-fits-with = cabe con { $flag }
paper-cricut-too-small = esta carta no cabe en el área imprimible de una Cricut
    .hint = la más grande que cabe mide { $width } × { $height } mm
profile-damaged = esto no es un perfil ICC, o está dañado
    .hint = pide a la imprenta su perfil de salida CMYK, o deja vacío { SETTING("print.profile") }
profile-not-cmyk = este perfil no es para una prensa CMYK
    .hint = { profile-damaged.hint }
profile-cannot-convert = no se pueden convertir los colores con este perfil: { $cause }
    .hint = { profile-damaged.hint }
print-no-such-card = no existe la carta { $number }
    .hint = esta baraja tiene las cartas 1 a { $count }
print-no-such-page = esta baraja no tiene ese dorso u hoja
    .hint = se cuentan desde 0
print-preflight-failed = este archivo de imprenta no pasó la comprobación: { $faults }
    .hint = es un fallo de Roundel; por favor, avísanos; print.press = false crea un PDF normal
    .page-hint = es un fallo de Roundel; por favor, avísanos; desactiva { SETTING("print.press") } para un PDF normal
print-calibration-paper = la prueba de impresora necesita papel de al menos 200 × 260 mm
    .hint = usa --paper a4 o --paper letter
    .page-hint = pon { SETTING("sheet.paper") } en A4 o Letter
print-png-too-large = a { $dpi } ppp, una carta superaría los 100 megapíxeles
    .hint = pon { SETTING("output.png_dpi") } en { $most } o menos
print-blurred = esta imagen se imprimiría a { $dpi } ppp y se vería borrosa
    .hint = usa una copia más grande; hacen falta al menos 150 ppp para que se imprima bien
print-back-cropped = el { $percent } % de esta imagen queda fuera de la carta
    .hint = para conservarla entera, pon back.fit = "contain", o úsala como back.logo
    .page-hint = para conservarla entera, pon { SETTING("back.fit") } en «Queda entera», o úsala como { SETTING("back.logo") }
    .hint2 = reducir { SETTING("back.bleed") } también conserva más
print-thin-ring = un anillo de { $width } mm casi desaparece por un lado si el corte se desvía 1 mm
    .hint = hazlo de 2 mm o más
print-unmarked-sets = no se imprimen dorsos, así que nada distingue un juego de otro
    .hint = imprime a doble cara, o marca cada juego a mano antes de mezclarlos
print-small-symbols = el símbolo más pequeño mide { $length } mm, y por debajo de 5 mm cuesta verlos
    .hint = se arregla con { $size }, o con menos símbolos por carta
print-larger-diameter = card.diameter = { $diameter }
    .page = { SETTING("card.diameter") } en { $diameter }
print-larger-rectangle = card.width = { $width } y card.height = { $height }
    .page = { SETTING("card.width") } en { $width } y { SETTING("card.height") } en { $height }
print-small-words = la letra de menos de 6 pt se lee mal, y baja hasta { $points } pt en { $words }
    .hint = acorta la entrada, o usa una carta más grande o menos símbolos en cada una
print-small-title = la letra de menos de 6 pt se lee mal, y el título del dorso tiene { $points } pt
    .hint = acórtalo, o usa una carta más grande
print-empty-cards =
    { $count ->
        [1] la carta { $numbers } está casi vacía
       *[other] las cartas { $numbers } están casi vacías
    }: los símbolos llegan a cubrir solo el { $percent } %
    .hint = se debe a palabras largas e imágenes finas, o a un valor grande de { SETTING("card.gap") } o { SETTING("card.margin") }
print-many-empty-cards = { $count } cartas están casi vacías: los símbolos llegan a cubrir solo el { $percent } %
    .hint = { print-empty-cards.hint }
