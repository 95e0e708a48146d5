
## Problems of the studio

session-changed-meanwhile = la baraja ha cambiado entretanto, así que esto no se ha hecho
    .hint = mira cómo está ahora y vuelve a intentarlo
session-undo-overtaken = otro programa ha cambiado lo mismo desde entonces
    .hint = ese paso se queda como está; los demás aún se pueden deshacer o rehacer
session-name-taken = otro archivo tiene ahora este nombre
    .hint = añade la imagen de nuevo
session-list-too-large = este archivo supera los 10 MB que puede tener una lista
    .hint = guarda una lista más corta
session-not-picture-or-list = esto no es una imagen ni una lista
    .hint = copia sus palabras y pégalas aquí, o guárdalo como .xlsx o CSV
session-no-such-picture = la baraja no tiene ninguna imagen «{ $name }»
    .hint = suelta primero las imágenes, o junto con la lista
session-no-such-file = esta baraja no tiene ese archivo
session-zip-many-files = esta baraja tiene más de 5000 archivos, o 12 niveles de carpetas, y un zip así no se podría volver a abrir
session-zip-large-file = esta baraja tiene un archivo de más de 256 MB, y un zip así no se podría volver a abrir
session-zip-large = esta baraja ocupa más de 1 GB, y un zip así no se podría volver a abrir
session-zip-advice = quita o excluye algunas imágenes y vuelve a guardar
session-not-set-this-way = { $key } no se ajusta así
    .hint = añade palabras, emojis o imágenes
session-empty-word = una palabra no puede estar vacía
    .hint = escribe su texto o quítala
session-word-taken = la baraja ya tiene «{ $text }»
    .hint = escribe otra palabra o quita esta
session-outside-folder = esto está fuera de la carpeta de la baraja, y el estudio no sale de ella
    .hint = cópialo en la carpeta
session-symbols-in-request = una sesión guarda sus símbolos en su almacén, no en la petición
    .hint = importa las imágenes y añade las palabras con un cambio
session-finished-build = un deck.json es una baraja terminada, que el estudio no modifica
    .hint = indica la carpeta, la lista o el deck.toml de donde salió
session-input-is-zip = una sesión no puede guardar en un zip
    .hint = descomprímelo con Bundle e indica la carpeta
session-other-deck-beside-list = el deck.toml junto a esta lista es para otros símbolos
    .hint = mueve la lista a una carpeta propia

## The page's labels. Each is text with variables, or one choice by the plural of $count.

ui-motto = Tus fotos o palabras en un juego de cartas: dos cartas siempre comparten un único símbolo.
ui-start-new = Suelta aquí tus fotos
ui-start-more = Suelta más aquí
ui-start-files = Elegir archivos
ui-start-folder = Elegir una carpeta
ui-plan-sample = Con 13 sale un juego pequeño, y con 57, uno completo. También sirve una carpeta, un zip o una lista de palabras. Nada sale de este dispositivo.
ui-plan-none = Aún no hay baraja.
ui-plan-symbols = { $count ->
    [one] Tienes { $count } símbolo.
   *[other] Tienes { $count } símbolos.
}
ui-plan-deck = { $count ->
    [one] La baraja tiene { $count } carta de { $perCard } símbolos.
   *[other] La baraja tiene { $count } cartas de { $perCard } símbolos.
}
ui-plan-unused = { $count ->
    [one] { $count } no está en ninguna carta.
   *[other] { $count } no están en ninguna carta.
}
ui-plan-fillers = { $count ->
    [one] { $count } emoji la completa.
   *[other] { $count } emojis la completan.
}
ui-plan-next = Con { $count } más tendrás { $cards } cartas.
ui-plan-fill = { $count ->
    [one] Completar con { $count } emoji
   *[other] Completar con { $count } emojis
}

ui-automatic = Automático
ui-cancel = Cancelar
ui-close = Cerrar
ui-dismiss = Ocultar
ui-done = Listo
ui-remove = Quitar
ui-reset = Restablecer
ui-quoted = «{ $text }»
ui-length = { $value } mm
ui-unit-mm = mm
ui-unit-cm = cm
ui-unit-in = pulg
ui-stopped = El estudio se ha detenido.
ui-stopped-hint = Todo está guardado. Vuelve a iniciar el estudio para seguir.
ui-forbidden = Abre la dirección completa que mostró el estudio, con el token incluido.
ui-failed = Roundel ha fallado en este paso.
ui-busy = Trabajando…
ui-busy-jobs = Trabajando: { $done } de { $all }
ui-busy-reading = Leyendo archivos: { $done } de { $all }
ui-busy-models = Descargando: { $done } de { $all } MB

ui-undo = Deshacer
ui-redo = Rehacer
ui-undo-done = Deshecho: { $what }
ui-redo-done = Rehecho: { $what }
ui-undo-none = No hay nada que deshacer.
ui-redo-none = No hay nada que rehacer.
ui-did-add = { $count ->
    [one] añadir { $count } símbolo
   *[other] añadir { $count } símbolos
}
ui-did-symbol = un cambio en { $name }
ui-did-correct = corregir { $name }
ui-did-remove = quitar { $name }
ui-did-exclude = dejar fuera { $name }
ui-did-unexclude = recuperar { $name }
ui-did-require = un cambio en { $name }
ui-did-move = mover un símbolo en la carta { $card }
ui-did-shuffle = mezclar la carta { $card }
ui-did-lock = bloquear la carta { $card }
ui-did-unlock = desbloquear la carta { $card }
ui-did-reset = restablecer la carta { $card }
ui-did-forget = olvidar los retoques
ui-did-forget-all = olvidar los retoques
ui-did-other = una reparación de los ajustes

ui-lose-title = ¿Perder tus retoques?
ui-lose-text = { $count ->
    [one] Tras este cambio, { $count } carta retocada o bloqueada no podrá quedar como está.
   *[other] Tras este cambio, { $count } cartas retocadas o bloqueadas no podrán quedar como están.
}
ui-lose-no = Conservar mis retoques
ui-lose-yes = Hacer el cambio
ui-models-title = ¿Descargar las herramientas de recorte?
ui-models-text = Para recortar cabezas y figuras enteras hay que descargar { $size } MB de Hugging Face, una sola vez. Tus fotos no salen de este dispositivo.
ui-models-no = Ahora no
ui-models-yes = Descargar
ui-models-lacking = Faltan las herramientas que recortan cabezas y figuras.
ui-models-unasked = No se han descargado.
ui-models-unreachable = No se pueden descargar.
ui-models-cut-short = La descarga se ha interrumpido.
ui-models-altered = La descarga se ha alterado por el camino.
ui-models-discs = Usar discos

ui-problem-line = línea { $line }
ui-stale = { $count ->
    [one] { $count } carta retocada no encaja en esta baraja. Se conserva por si vuelves atrás.
   *[other] { $count } cartas retocadas no encajan en esta baraja. Se conservan por si vuelves atrás.
}
ui-doubts = { $count ->
    [one] { $count } símbolo podría verse o imprimirse mal.
   *[other] { $count } símbolos podrían verse o imprimirse mal.
}
ui-doubts-show = Mostrarlos
ui-fix-set = Restablecer «{ $name }»
ui-fix-remove = Dejar fuera { $name }
ui-fix-tidy = Seguir sin él
ui-fix-strike = Omitir esa línea
ui-fix-forget = Olvidar los retoques sin usar
ui-fix-forget-all = Olvidar todos los retoques

ui-import-title = Sobre tus archivos
ui-import-added = { $count ->
    [one] { $count } imagen añadida
   *[other] { $count } imágenes añadidas
}
ui-import-nothing = Ahí no había imágenes ni listas.
ui-import-renamed = { $name } se guardó como { $other }.
ui-import-repeated = { $name } es la misma imagen que { $other }, así que no se añadió otra vez.
ui-import-again = { $name } ya estaba aquí.
ui-import-too-large = Este archivo supera los 256 MB. Usa una copia más pequeña o descomprímelo antes.
ui-import-unreadable = No se puede leer este archivo. Cópialo antes a este dispositivo.

ui-words-title = Añadir palabras
ui-words-help = Escribe o pega una palabra o frase por línea. Dos columnas de una hoja de cálculo forman parejas.
ui-words-encoding = Si las letras se ven mal, elige otra codificación
ui-words-first = Columna
ui-words-joined = Seguida de
ui-words-second = Se empareja con
ui-words-no-column = Nada
ui-words-understood = Lo que se ha entendido
ui-words-add = { $count ->
    [one] Añadir { $count } palabra
   *[other] Añadir { $count } palabras
}
ui-words-add-pairs = { $count ->
    [one] Añadir { $count } pareja
   *[other] Añadir { $count } parejas
}
ui-emoji-title = Elegir emojis
ui-emoji-search = Buscar, en inglés
ui-emoji-none = Ningún emoji se llama así.
ui-emoji-add = { $count ->
    [one] Añadir { $count } emoji
   *[other] Añadir { $count } emojis
}

ui-deck = La baraja
ui-tabs = Vista
ui-tab-cards = Cartas
ui-tab-symbols = Símbolos
ui-tab-sheets = Hojas
ui-tab-play = Jugar
ui-cards-help = Elige una carta para mover sus símbolos.
ui-cards-shuffle = Mezclar todo
ui-card = Carta { $number }
ui-card-edited = Carta { $number }, retocada
ui-card-locked = Carta { $number }, bloqueada
ui-back = Dorso
ui-back-second = Segundo dorso
ui-rules = Reglas { $number }
ui-sheet = Hoja { $number }
ui-sheet-front = Hoja { $number }, anverso
ui-sheet-back = Hoja { $number }, reverso
ui-sheets-help = Las líneas rosas discontinuas indican los cortes y no se imprimen.

ui-editor-left = Girar a la izquierda
ui-editor-right = Girar a la derecha
ui-editor-smaller = Más pequeño
ui-editor-larger = Más grande
ui-editor-shuffle = Mezclar
ui-editor-lock = Bloquear
ui-editor-help = Arrastra un símbolo para moverlo. Pellizca, o arrastra el tirador redondo, para girarlo y cambiar su tamaño. Teclas: Tab elige, las flechas mueven, [ y ] giran, + y − cambian el tamaño.

ui-symbols-help = Cada uno se muestra en su menor tamaño impreso. Elige uno para cambiarlo.
ui-symbol-doubtful = Revisa este recorte
ui-symbol-excluded = Excluido
ui-symbol-unused = En ninguna carta
ui-symbol-filler = Completa la baraja
ui-symbol-previous = Símbolo anterior
ui-symbol-next = Símbolo siguiente
ui-symbol-name = Nombre
ui-symbol-text = Palabra
ui-symbol-second = Se empareja con
ui-symbol-cutout = Recorte
ui-symbol-for-all = Recortar todo así
ui-symbol-reset = Borrar marco y marcas
ui-symbol-included = Usarlo
ui-symbol-required = Debe estar en las cartas
ui-photo = La imagen, con la parte que se recorta
ui-photo-zoom = Zoom
ui-photo-tools = Qué hace un toque
ui-photo-frame = Mover el marco
ui-photo-keep = Conservar una parte
ui-photo-drop = Quitar una parte
ui-photo-help = Arrastra el marco, y pellizca o usa la rueda para acercar. Teclas: las flechas mueven, + y − acercan, Mayús con flechas cambia la forma, Intro pone una marca.
ui-group-split = Separar las caras
ui-group-names = Poner nombre a las caras
ui-group-title = ¿Quién es quién?
ui-group-name = Nombre de la cara { $number }
ui-group-join = Volver a una sola foto
ui-group-none = No se encontró ninguna cara en esta foto.

ui-play-start = Empezar una ronda
ui-play-help = Encuentra lo que las cartas tienen en común. ¿Cuántas veces en 45 segundos?
ui-play-find-classic = Elige el símbolo que está en las dos cartas.
ui-play-find-twins = Elige los dos símbolos que están en las dos cartas.
ui-play-find-trio = Elige el símbolo que está en las tres cartas.
ui-play-half = Sí: { $name }. Ahora el otro.
ui-play-wrong = No es { $name }. Mira otra vez.
ui-play-right = Sí: { $name }. Llevas { $count }.
ui-play-seconds = { $seconds } s
ui-play-score = { $count ->
    [one] Has acertado { $count } vez.
   *[other] Has acertado { $count } veces.
}
ui-play-hardest = Los más difíciles de encontrar:
ui-play-mend = Mejorar { $name } ({ $seconds } s)

ui-print-home = Imprimir en casa
ui-print-shop = Para una imprenta
ui-print-home-main = Descargar el PDF
ui-print-shop-main = Descargar el pedido
ui-print-home-how = Imprime a tamaño real (100 %) en el papel más grueso que admita tu impresora. Recorta las cartas por el anverso, y a jugar.
ui-print-shop-how = Envía este zip a la imprenta. Su hoja de trabajo explica el resto. Pide una prueba de una hoja antes de imprimirlas todas.
ui-print-cards = { $count ->
    [one] { $count } carta, { $size }
   *[other] { $count } cartas, { $size }
}
ui-print-across = { $size } de ancho
ui-print-sheets = { $count ->
    [one] { $count } hoja { $paper }
   *[other] { $count } hojas { $paper }
}
ui-print-sides-long-edge = A doble cara, girando por el borde largo
ui-print-sides-short-edge = A doble cara, girando por el borde corto
ui-print-sides-none = A una cara
ui-print-shop-paper = El habitual de la imprenta
ui-print-refused = «{ $name }» no se guardó, así que no se imprimiría.
ui-print-without = Conservar el valor anterior
ui-print-more = Más archivos: máquinas de corte, imágenes, caja
ui-print-zip = Descargar todo en un zip
ui-print-tabletop-folder = Descomprímelo en { $folder }, de modo que «{ $stem }» quede directamente en esa carpeta. Luego copia object.json en Saves/Saved Objects del juego.
ui-print-tabletop-cache = Descomprímelo. Copia object.json en Saves/Saved Objects del juego, y las imágenes que lo acompañan en Mods/Images.
ui-print-tabletop-hosted = Sube las imágenes a tu dirección y copia object.json en Saves/Saved Objects del juego.
ui-file-choose = Elegir un archivo…
ui-file-sheets-pdf = Las hojas para imprimir y recortar.
ui-file-fronts-pdf = Solo los anversos. Imprímelos primero.
ui-file-backs-pdf = Solo los dorsos, para las mismas hojas vueltas.
ui-file-job-pdf = La hoja de trabajo, que dice a la imprenta qué hacer.
ui-file-cards-pdf = Una carta por página, para imprentas que montan sus pliegos.
ui-file-box-pdf = Una caja para recortar y doblar.
ui-file-label-pdf = Una etiqueta redonda para una lata.
ui-file-legend-pdf = Cada símbolo con su nombre.
ui-file-preview-png = Toda la baraja en una imagen, para compartir.
ui-file-cards-csv = Qué símbolos hay en cada carta, para una hoja de cálculo.
ui-file-deck-json = Un registro de estas cartas, para reimprimirlas.
ui-file-cards-folder = Cada carta en SVG, para programas de dibujo.
ui-file-png-folder = Cada carta en PNG, para impresión bajo demanda.
ui-file-cut-folder = Líneas de corte en SVG y DXF, para máquinas de corte.
ui-file-cricut-folder = Hojas transparentes para Print Then Cut de Cricut.
ui-file-tabletop-folder = Una baraja para Tabletop Simulator y cada carta en PNG recortado.
ui-file-folders-folder = Una carpeta por carta, con sus imágenes.

ui-calibrate-open = ¿Dorsos desalineados? Prueba tu impresora
ui-calibrate-title = Alinear los dorsos
ui-calibrate-print = Imprime esta prueba por las dos caras de una hoja, a tamaño real.
ui-calibrate-page = Descargar la prueba
ui-calibrate-file = prueba-impresora.pdf
ui-calibrate-read = Mírala al trasluz, con las escalas hacia ti. Una línea larga cruza la escala A, otra la B, y aparece un punto en uno de dos anillos.
ui-calibrate-type = Escribe los dos números, con su signo.
ui-calibrate-ring = El anillo con el punto
ui-calibrate-save = Guardar
ui-calibrate-saved = Guardado. Los dorsos se desplazarán para coincidir.

ui-settings = Ajustes
ui-settings-more = Más ajustes
ui-settings-search = Buscar un ajuste
ui-settings-none = Ningún otro ajuste contiene esas palabras.
ui-saved-in = Los cambios se guardan en { $folder }
ui-side-look = Aspecto
ui-side-size = Tamaño
ui-paper-custom = Otro tamaño…
ui-paper-size = Ancho × alto
ui-theme-own = Tu propio tema…
ui-colors-add = Añadir un color
ui-colors-one = Color { $number }
ui-colors-typed = El color como texto o como tintas
ui-offset-right = A la derecha
ui-offset-down = Hacia abajo

ui-group-deck = El juego
ui-group-symbols = Fotos y palabras
ui-group-words = Colores de las palabras
ui-group-card = Márgenes
ui-group-layout = Disposición
ui-group-front = El anverso
ui-group-back = El dorso
ui-group-sheet = Impresión y corte
ui-group-print = Tintas e imprenta
ui-group-rules = Cartas de reglas
ui-group-box = Embalaje
ui-group-output = Más archivos

ui-setting-title = Título
ui-setting-seed = Número de mezcla
ui-setting-template = Partir de
ui-setting-symbols-path = Dónde están los símbolos
ui-setting-symbols-extra = Palabras añadidas
ui-setting-symbols-pairs = Parejas añadidas
ui-setting-symbols-require = Símbolos obligatorios
ui-setting-symbols-exclude = Símbolos excluidos
ui-setting-symbols-models = Carpeta de las herramientas de recorte
ui-setting-symbols-bundled = Símbolos de ejemplo
ui-setting-symbols-cutout = Recortar todas las imágenes como
ui-setting-symbols-enhance = Aclarar las fotos oscuras
ui-setting-symbols-outline = Borde de pegatina
ui-setting-symbols-outline_color = Color de los bordes
ui-setting-symbols-bold_rims = Aros gruesos de color
ui-setting-symbols-captions = Nombres bajo las imágenes
ui-setting-symbols-fill = Completar con emojis
ui-setting-symbols-forms = Reparto de las parejas
ui-setting-symbols-header = La primera fila es un encabezado
ui-setting-symbols-columns = Columnas de la lista
ui-setting-symbols-keep_numbers = Conservar números y viñetas
ui-setting-symbols-font = Fuente
ui-setting-deck-symbols_per_card = Símbolos por carta
ui-setting-deck-cards = Número de cartas
ui-setting-deck-table = Tu propia tabla de cartas
ui-setting-card-shape = Forma
ui-setting-card-diameter = Diámetro
ui-setting-card-width = Ancho
ui-setting-card-height = Alto
ui-setting-card-corner_radius = Redondeo de las esquinas
ui-setting-card-margin = Espacio en el borde
ui-setting-card-gap = Espacio entre símbolos
ui-setting-layout-center = Un símbolo en el centro
ui-setting-layout-size_ratio = Diferencia de tamaños
ui-setting-layout-rotation = Giro, en grados
ui-setting-layout-effort = Esmero en la disposición
ui-setting-front-color = Color del anverso
ui-setting-front-bleed = Sangrado del anverso
ui-setting-back-color = Color
ui-setting-back-design = Tinta en el dorso
ui-setting-back-image = Tu imagen en el dorso
ui-setting-back-bleed = Sangrado del dorso
ui-setting-sheet-paper = Papel
ui-setting-sheet-margin = Margen del papel
ui-setting-sheet-spacing = Espacio entre cartas
ui-setting-sheet-duplex = Impresión a doble cara
ui-setting-sheet-back_offset = Desplazamiento de los dorsos
ui-setting-sheet-marks = Marcas que se imprimen
ui-setting-sheet-ruler = Una regla para comprobar el tamaño
ui-setting-print-press = Crear siempre archivos de imprenta (PDF/X-4)
ui-setting-print-profile = Perfil de color de la imprenta
ui-setting-print-cut_color = Nombre de la línea de troquel
ui-setting-rules-cards = Añadir cartas con las reglas
ui-setting-rules-text = Tus propias reglas
ui-setting-box-net = Una caja
ui-setting-box-card_thickness = Grosor de una carta
ui-setting-box-label = Una etiqueta para lata, de este ancho
ui-setting-output-separate = Anversos y dorsos en dos archivos
ui-setting-output-cut_files = Archivos de corte (SVG y DXF)
ui-setting-output-cricut = Hojas para Cricut
ui-setting-output-png_dpi = Un PNG por carta, con estos ppp
ui-setting-output-folders = Una carpeta por carta
ui-setting-difficulty = Dificultad
ui-setting-theme = Tema
ui-setting-language = Idioma de las cartas
ui-setting-symbols-font_weight = Grosor de la fuente
ui-setting-words-colors = Color de una palabra
ui-setting-words-palette = Colores que se usan
ui-setting-deck-game = Juego
ui-setting-deck-likeness = Símbolos de una misma carta
ui-setting-layout-contrast = Solo símbolos grandes y pequeños
ui-setting-front-ring = Un anillo, de este ancho
ui-setting-front-ring_color = Color del anillo
ui-setting-front-image = Una imagen tras los símbolos
ui-setting-front-image_opacity = Intensidad de esa imagen
ui-setting-front-numbers = Numerar las cartas
ui-setting-back-fit = Ajuste de esa imagen
ui-setting-back-logo = Logotipo
ui-setting-back-show_title = Mostrar el título
ui-setting-back-subtitle = Subtítulo
ui-setting-back-font = Fuente del título
ui-setting-back-font_weight = Grosor del título
ui-setting-sheet-copies = Juegos que se imprimen
ui-setting-print-ink = Tinta
ui-setting-rules-deck_fonts = Usar las fuentes de la baraja
ui-setting-output-tabletop = Una baraja para jugar en línea
ui-setting-output-tabletop_url = Dónde se alojarán sus imágenes
ui-help-symbols-font = El nombre de una fuente instalada, o un archivo.
ui-help-symbols-font_weight = 400 es normal y 700, negrita.
ui-help-front-bleed = Cuánto rebasa el color el corte.
ui-help-back-bleed = Cuánto rebasa el dorso el corte.
ui-help-template = Tus propios ajustes se mantienen.
ui-help-deck-symbols_per_card = Con menos, el juego es más fácil.
ui-help-rules-text = Un archivo de texto con un título y un texto por carta, entre líneas en blanco.

ui-choice-true = Sí
ui-choice-false = No
ui-choice-classic = Clásico
ui-choice-junior = Para niños pequeños
ui-choice-words = Primeras palabras
ui-choice-home = Menos tinta y papel
ui-choice-print-shop = Imprenta
ui-choice-nim = Nim
ui-choice-emoji = Emojis
ui-choice-auto = Automático
ui-choice-face = Cara
ui-choice-head = Cabeza
ui-choice-subject = Figura entera
ui-choice-drawing = Dibujo
ui-choice-background = Sin fondo
ui-choice-rounded = Foto redondeada
ui-choice-symbols-cutout-circle = Disco
ui-choice-symbols-cutout-none = Tal cual
ui-choice-mixed = Mezcladas en cada carta
ui-choice-split = Dos medias barajas
ui-choice-first = Solo el primero de cada una
ui-choice-second = Solo el segundo de cada una
ui-choice-circle = Redonda
ui-choice-rectangle = Rectángulo
ui-choice-hexagon = Hexágono
ui-choice-draft = Rápido
ui-choice-normal = Normal
ui-choice-best = Óptimo, pero lento
ui-choice-full = A todo color
ui-choice-light = Claro, para ahorrar tinta
ui-choice-plain = Liso
ui-choice-long-edge = Borde largo
ui-choice-short-edge = Borde corto
ui-choice-sheet-duplex-none = Sin dorsos
ui-choice-outline = Contornos
ui-choice-crop = Marcas de corte
ui-choice-center = Centros
ui-choice-registration = Marcas de registro
ui-choice-slug = Información de la hoja
ui-choice-toddler = Peques
ui-choice-easy = Fácil
ui-choice-hard = Difícil
ui-choice-expert = Experto
ui-choice-modern = Moderno
ui-choice-birthday = Cumpleaños
ui-choice-wedding = Boda
ui-choice-winter = Invierno
ui-choice-classroom = Aula
ui-choice-en = English
ui-choice-fr = Français
ui-choice-de = Deutsch
ui-choice-es = Español
ui-choice-ru = Русский
ui-choice-animals = Animales
ui-choice-food = Comida
ui-choice-vehicles = Vehículos
ui-choice-varied = Cambia de una carta a otra
ui-choice-fixed = No cambia
ui-choice-twins = Gemelos: dos cartas comparten dos
ui-choice-trio = Trío: tres cartas comparten uno
ui-choice-deck-likeness-least = Lo más distintos posible
ui-choice-deck-likeness-low = Distintos
ui-choice-deck-likeness-mixed = Mezclados
ui-choice-deck-likeness-color = De color parecido
ui-choice-deck-likeness-color-and-shape = De color y forma parecidos
ui-choice-cover = Llena la carta
ui-choice-contain = Queda entera
ui-choice-color = Color
ui-choice-gray = Gris, para fotocopiadora
ui-choice-print-ink-outline = Líneas para colorear

ui-shelf = Mis barajas
ui-shelf-save-holds = El zip contiene tus ajustes, palabras y cambios. Imágenes: { $count }. Tamaño: { $megabytes } MB.
ui-shelf-save-originals = Las imágenes son los originales enteros, con el lugar y la fecha que lleven. Para compartir solo lo que hay en las cartas, envía el PDF.
ui-shelf-save-left-out = Imágenes que dejaste fuera, y que no van en él: { $count }.
ui-shelf-save-download = Descargar el zip
ui-shelf-new = Nueva baraja
ui-shelf-open = Abrir una baraja guardada
ui-shelf-save = Guardar
ui-shelf-delete = Eliminar
ui-shelf-delete-sure = ¿Eliminar para siempre?
ui-shelf-kept = Tus barajas se guardan en este navegador. Guardar da una copia en zip.
ui-shelf-may-go = Tus barajas se guardan en este navegador, que puede borrarlas si le falta espacio. Guardar da una copia duradera.
ui-shelf-refused = Este navegador no guarda nada de esta página. Pulsa Guardar antes de cerrarla.
ui-page-full = El almacenamiento del navegador está lleno, así que no se hizo el cambio.
ui-page-full-hint = Guarda la baraja y elimina alguna que ya no necesites.
ui-page-unreachable = No se pudo cargar una parte de Roundel.
ui-page-unreachable-hint = Conéctate a internet y vuelve a intentarlo.
ui-page-trapped = Roundel no pudo con esto, quizá por falta de memoria.
ui-page-trapped-hint = Tu baraja sigue igual. Prueba con menos imágenes o más pequeñas.
