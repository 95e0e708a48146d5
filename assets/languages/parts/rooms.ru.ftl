
## Files

a-picture = картинка
a-font = шрифт
a-list = список
a-table = таблица
a-file-of-rules = файл правил
a-theme = тема
a-settings-file = файл настроек
a-deck-file = файл колоды
a-zip = zip-архив
a-profile = профиль
a-language = языковой файл
a-stored-deck = сохранённая колода
file-not-found = такого файла или папки нет
    .hint = проверьте имя и его написание
file-unreadable = не удаётся прочитать: { $cause }
    .hint = проверьте, есть ли у вас доступ
file-is-folder = это папка, а не { $what }
    .hint = укажите файл
file-too-large = этот файл слишком велик: { $what } может занимать не больше { $limit } МБ
    .hint = проверьте, тот ли это файл, или сохраните копию поменьше
file-unwritable = не удаётся записать: { $cause }
file-read-only = файл доступен только для чтения или открыт в другой программе; закройте его или выберите папку, доступную для записи
file-disk-full = освободите место на диске
file-check-path = проверьте путь или выберите другое место
file-outside-zip = колода ссылается на этот файл, но колода из zip-архива ничего не читает за его пределами
    .hint = чтобы напечатать его, скопируйте его в папку колоды и укажите эту копию
file-format-too-new = у этого файла формат { $format }, а эта версия Roundel читает формат 1
    .hint = установите более новую версию Roundel
text-is-document = это таблица или документ, а не простой текст
    .hint = сохраните его как «CSV UTF-8» или как простой текст в UTF-8
text-not-plain = это не простой текст, или это UTF-16 без метки порядка байтов
    .hint = { text-is-document.hint }
text-encoding-guessed = этот файл не в Юникоде и прочитан как { $encoding }, получилось: { $samples }
    .hint = если буквы выглядят неверно, { text-is-document.hint }
folder-skipped = пропущено: { $names }
    .hint = символами служат файлы PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF и SVG, лежащие прямо в папке
folder-own-output = { $name } (создан самим Roundel)

## Zips

zip-damaged = не удаётся распаковать: { $cause }
    .hint = распакуйте zip-архив на компьютере и укажите папку
zip-too-many-files = в этом zip-архиве больше допустимых 5000 файлов
    .hint = распакуйте его и возьмите только нужные картинки
zip-too-large = в распакованном виде этот zip-архив больше допустимого 1 ГБ
    .hint = { zip-too-many-files.hint }
zip-unknown-code-page = в этом zip-архиве не указана кодировка имён, поэтому имена вроде «{ $name }» не читаются
    .hint = распакуйте его на компьютере, где он создан, и укажите папку
    .hint2 = или назовите файлы латинскими буквами и упакуйте их заново
zip-path-escapes = путь «{ $path }» ведёт за пределы папки колоды или слишком длинный
    .hint = возьмите zip-архив, сохранённый в Roundel
zip-empty = этот zip-архив пуст
    .hint = сохраните колоду ещё раз
zip-member-too-large = файл больше, чем указано в архиве
zip-unwritable = не удаётся упаковать эти файлы: { $cause }
    .hint = скачайте их по одному

## Models and cut-outs

models-missing = для вырезания фигур и голов нужны две модели, но { $why }
models-not-downloaded = они не скачаны
models-none-here = здесь их нет
models-altered = файл { $name } обрезан или изменён
models-not-in-folder = в этой папке нет { $name }
models-save-as = сохраните { $url } ({ $size } МБ) как ПАПКА/{ $place }
    .page = {""}
models-name-folder = затем укажите эту ПАПКУ в symbols.models; или задайте cutout = "auto"
    .page = {""}
cutout-no-face = на этой картинке не найдено лицо, поэтому она вырезана кружком
    .hint = укажите нужное обрезкой или рамкой
cutout-no-drawing = на этой картинке не найден рисунок на бумаге, поэтому она вырезана кружком
    .hint = { cutout-no-face.hint }
cutout-no-subject = модели не нашли фигуру на этой картинке, поэтому она вырезана кружком
    .hint = { cutout-no-face.hint }
cutout-unsure = модели не уверены, где здесь фигура, поэтому картинка вырезана кружком
    .hint = { cutout-no-face.hint }
cutout-no-memory = устройству не хватает памяти для вырезания фигур, поэтому картинка вырезана кружком
    .hint = сохраните колоду и откройте её на компьютере

## Language files

language-not-fluent = это не Fluent: { $cause }
    .hint = сообщение пишется как имя = текст, а его следующие строки идут с отступом
language-lacks = то, чего нет в этом файле, будет на английском: { $names }
    .hint = все сообщения есть в файле Roundel assets/languages/en.ftl
language-faulty-message = не удаётся напечатать { $name }: { $cause }
    .hint = оставьте имена между {"{"} и {"}"} такими же, как в английском файле
language-too-deep = здесь открыто слишком много скобок
    .hint = закройте каждую {"{"} скобкой {"}"}
language-too-many-references = в развёрнутом виде { $name } содержит больше допустимых 100 ссылок и переменных
    .hint = сократите текст и проверьте, что ни одно сообщение не ссылается на себя
language-message-too-long = в развёрнутом виде { $name } содержит больше допустимых 2000 знаков
    .hint = { language-too-many-references.hint }
language-file-too-long = в развёрнутом виде этот файл содержит больше допустимого миллиона знаков
    .hint = { language-too-many-references.hint }

## The size of a deck

plan-pictures =
    { $count ->
        [one] { $count } картинка
        [few] { $count } картинки
       *[other] { $count } картинок
    }
plan-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }
plan-symbols =
    { $count ->
        [one] { $count } символ
        [few] { $count } символа
       *[other] { $count } символов
    }
plan-more-pictures =
    { $count ->
        [one] ещё { $count } картинку
        [few] ещё { $count } картинки
       *[other] ещё { $count } картинок
    }
plan-more-words =
    { $count ->
        [one] ещё { $count } слово
        [few] ещё { $count } слова
       *[other] ещё { $count } слов
    }
plan-more-symbols =
    { $count ->
        [one] ещё { $count } символ
        [few] ещё { $count } символа
       *[other] ещё { $count } символов
    }
plan-twins = Близнецы
plan-trio = Трио
plan-too-few-cards = в колоде не меньше 3 карт, а не { $count }
    .hint = задайте { $cards } или больше
plan-too-few-symbols =
    для колоды нужно хотя бы { $needed }, а { $count ->
        [0] их нет
       *[other] есть только { $count }
    }
    .hint = из 3 выйдет 3 карты, из 7 — 7, из 13 — 13, а из 57 — полная игра
plan-cards-too-full = минимум для карт по { $per_card } — { $needed }, а есть { $count }
    .hint =
        если добавить { $more }, выйдет { $cards } { $cards ->
            [one] карта
            [few] карты
           *[other] карт
        } по { $per_card }, а если { $lacking } — то { $full }
plan-these-make =
    если задать { $flag }, выйдет { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }
plan-past-complete-deck = карт по { $per_card } бывает не больше { $most }, а не { $wished }
plan-past-symbols = у вас { $symbols }, поэтому карт по { $per_card } выйдет не больше { $most }, а не { $wished }
plan-ask-for-fewer = задайте { $flag } или меньше
plan-makes-up-to =
    если задать { $flag }, выйдет самое большее { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }
plan-with-more-makes-up-to =
    если добавить { $more } и задать { $flag }, выйдет самое большее { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }
plan-offer =
    если задать { $flag }, выйдет { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }, а в них { $symbols }
plan-no-such-size = в игре «{ $game }» не бывает карт по { $per_card }; возможные размеры: { $sizes }
plan-game-needs = в колоде «{ $game }» с картами по { $per_card } — { $needed }, а у вас { $count }
    .hint = добавьте { $more }
plan-choose-classic = или выберите классическую игру, для неё хватит 3
plan-no-such-count = в этой колоде «{ $game }» с картами по { $per_card } число карт может быть от { $fewest } до { $most }, а не { $count }
    .hint = задайте { $flag }
design-breaks-classic = не у всех карт ровно один общий символ
design-breaks-twins = карты нарушают правило «Близнецов»: у любых двух карт ровно два общих символа
design-breaks-trio = карты нарушают правило «Трио»: у любых трёх карт ровно один общий символ
design-run-check = `roundel check` покажет ошибки таблицы или deck.json
    .page = {""}
complete-only-classic = недостающие карты можно вычислить только для классической игры
    .hint = `roundel table --game { $game }` создаст полную колоду
    .page-hint = {""}
complete-too-many-missing = не хватает слишком многих карт, чтобы их вычислить
    .hint = впишите больше имеющихся у вас карт
complete-impossible = колоду нельзя дополнить: { $why }
    .hint = ею можно играть и так
complete-none-known = полная колода с картами по { $per_card } неизвестна
complete-too-many-symbols = символов в ней { $used }, а в полной колоде с картами по { $per_card } их { $full }
complete-part-of-none = она не входит ни в одну полную колоду

## Layout

layout-no-room =
    при поле { $margin } мм и промежутках { $gap } мм на этой карте нет места для { $count } { $count ->
        [one] символа
       *[other] символов
    }
    .hint = уменьшите { SETTING("card.margin") } или { SETTING("card.gap") } либо увеличьте карту
packer-too-many-corners = у этого контура больше допустимых 2000 вершин
    .hint = упростите его
packer-not-a-polygon = этот контур пересекает себя или не имеет площади
    .hint = задайте по порядку не меньше трёх вершин
packer-count = на карте не может быть столько контуров: { $count }
    .hint = задайте от 2 до 32
packer-out-of-range = { $name } не может равняться { $value }
    .hint = допустимо от { $low } до { $high }
packer-width = ширина карты
packer-height = высота карты
packer-corner-radius = радиус углов
packer-margin = поле
packer-gap = промежуток
packer-size-ratio = отношение размеров
packer-rotation = поворот

## Fonts

font-lacks-script = ни в одном шрифте нет { $script }, например «{ $character }», для { $texts }
font-script-han = китайских и японских знаков (иероглифов и каны)
font-script-hangul = корейского письма (хангыля)
font-script-latin = некоторых латинских букв
font-script-greek = некоторых греческих букв
font-script-cyrillic = некоторых кириллических букв
font-script-arabic = некоторых арабских букв
font-script-other = письменности { $name }
font-script-signs = некоторых знаков
font-download = скачайте бесплатный шрифт { $font } и выберите его файл в { SETTING("symbols.font") }
font-install = установите бесплатный шрифт { $font } или укажите в { SETTING("symbols.font") } шрифт, где они есть
font-no-outlines = это не контурный шрифт
    .hint = укажите файл .ttf, .otf или .ttc
font-not-installed = шрифт «{ $name }» не установлен
font-how-to-name = укажите название семейства, а насыщенность в font_weight, или путь к файлу шрифта
    .page = укажите название семейства без насыщенности или выберите файл шрифта

## Pictures

picture-empty = этот файл пуст
    .hint = скопируйте его заново или уберите
picture-unknown = это не картинка, которую Roundel умеет читать
    .hint = сохраните её как PNG, JPEG или SVG либо уберите
picture-blank = эта картинка пустая
    .hint = замените её или уберите
picture-damaged = эта картинка повреждена или обрезана: { $cause }
    .hint = скопируйте её заново из источника или пересохраните как PNG или JPEG
picture-not-supported = такие картинки не поддерживаются: { $cause }
    .hint = откройте её в другой программе и сохраните как PNG или обычный JPEG
picture-too-large = эта картинка слишком велика: { $cause }
    .hint = сохраните копию поменьше; 2000 пикселей в ширину вполне достаточно

## Why a picture is not decoded

picture-past-pixel-limit = размер { $width } × { $height } больше допустимых 250 мегапикселей
picture-past-memory = для размера { $width } × { $height } не хватает памяти
picture-parts-too-large = её части больше допустимых 250 мегапикселей
picture-row-too-long = в одной строке больше 4 миллионов отсчётов
picture-past-decoder-limit = одна из частей превышает предел декодера
picture-header-cut = её заголовок неполон
picture-wrong-size = её размер неверен
picture-no-pixels = в ней нет пикселей
picture-end-missing = у неё нет конца
picture-no-frame = в ней нет кадра
picture-frame-without-header = у её кадра нет заголовка
picture-unknown-chroma = её формат цветности недопустим
picture-unknown-subsampling = её субдискретизация цвета недопустима
picture-animation-undescribed = у её анимации нет описания
picture-animation-empty = в её анимации нет кадров
picture-larger-than-declared = она больше, чем указано в заголовке
picture-no-decoder-settings = нет параметров для декодера
picture-no-tiles = в её сетке нет плиток
picture-no-layers = в её наложении нет слоёв
picture-empty-crop = после обрезки не остаётся пикселей
picture-short-strip = полоса или плитка слишком коротка
picture-tags-cut = её список тегов неполон
picture-too-few-channels = в ней слишком мало каналов для её цветов
picture-palette-cut = её палитра неполна
picture-decoder-gave-up = декодер с ней не справился
picture-browser-cannot-read = этот браузер не может её прочитать
picture-rare-matrix = её цвета закодированы редкой матрицей { $matrix }
picture-is-format = это { $name }
picture-is-photoshop = это документ Photoshop
picture-is-gimp = это документ GIMP
picture-is-pdf = это PDF или документ Illustrator
picture-is-metafile = это метафайл Windows
picture-is-windows-icon = это значок Windows
picture-is-apple-icon = это значок Apple
picture-is-dds = это текстура DirectDraw
picture-is-raw = это RAW-файл фотоаппарата
picture-jpeg-lossless = это JPEG без потерь
picture-jpeg-hierarchical = это иерархический JPEG
picture-jpeg-arithmetic = это JPEG с арифметическим кодированием
picture-jpeg-12-bit = это 12-битный JPEG
picture-jpeg-late-height = это JPEG, высота которого указана в конце
picture-jpeg-not-cmyk = это JPEG с четырьмя каналами не в CMYK
picture-heic-depths = это HEIC с разной разрядностью яркости и цветности
picture-heic-with = это HEIC с { $tool }
picture-heif-type = это файл HEIF типа «{ $name }»
picture-heif-property = это файл HEIF со свойством «{ $name }»
picture-heif-scales = это файл HEIF, который масштабирует картинку
picture-animation-turned = это повёрнутая или отражённая анимация
picture-tiff-and = это TIFF ({ $cause })
picture-tiff-bits = это TIFF с разрядностью { $bits }
picture-tiff-signed = это TIFF из знаковых или комплексных чисел
picture-tiff-rare-layout = это TIFF с редкой схемой субдискретизации цвета
picture-tiff-other-inks = это TIFF с красками, отличными от CMYK
picture-tiff-rare-colors = это TIFF в Lab или другом редком цветовом пространстве
picture-tiff-fax = это TIFF с факсовым сжатием группы 3
picture-tiff-old-jpeg = это TIFF с устаревшим сжатием JPEG
picture-tiff-rare-compression = это TIFF с редким сжатием номер { $number }

## SVG files

svg-damaged = этот SVG повреждён или обрезан: { $cause }
    .hint = откройте его в графическом редакторе и сохраните заново
svg-gzip-damaged = этот файл SVGZ повреждён или обрезан: { $cause }
    .hint = сохраните его заново
svg-wrong-encoding = этот SVG повреждён: его текст не в заявленной кодировке { $encoding }
    .hint = сохраните его заново в UTF-8
svg-encoding-guessed = этот SVG не в UTF-8, поэтому прочитан как Windows-1252
    .hint = если буквы выглядят неверно, сохраните его заново в UTF-8
svg-too-large = этот SVG слишком велик: в распакованном виде он больше допустимых 20 МБ
    .hint = { svg-too-complex.hint }
svg-too-complex = этот SVG слишком сложен: { $why }
    .hint = упростите его или экспортируйте в PNG
svg-expands-too-far = если развернуть все `use`, в нём больше 200 000 элементов или 60 МБ
svg-elements-too-deep = его элементы вложены глубже 100 уровней
svg-references-too-deep = его ссылки вложены глубже 100 уровней
svg-nested-entities = в нём объявлены сущности XML с разметкой или другими сущностями
svg-entities-too-large = его сущности XML разворачиваются больше чем в 20 МБ
svg-too-many-dashes = в его линиях больше допустимых 100 000 штрихов
svg-too-many-matches = произведение числа его стилей и элементов больше 500 миллионов
svg-too-much-work = его фильтры, маски и узоры требуют слишком много вычислений даже при ширине 300 пикселей
svg-drawn-small =
    в нём столько фильтров, масок или узоров, что он нарисован шириной всего { $pixels } { $pixels ->
        [one] пиксель
        [few] пикселя
       *[other] пикселей
    }
    .hint = для более чёткой печати экспортируйте его в PNG
svg-font-replaced = его текст набран шрифтом DejaVu, а не { $family }
    .hint = чтобы сохранить шрифт, переведите текст в кривые в графическом редакторе
svg-no-font = ни в одном шрифте нет знака «{ $character }» из текста этого SVG
    .hint = переведите текст в кривые
svg-link-outside = этот SVG ссылается на «{ $name }» за пределами своей папки
    .hint = встройте картинку в SVG или положите её в ту же папку
svg-link-not-a-file = этот SVG ссылается на «{ $name }», но это не файл
    .hint = { svg-link-outside.hint }
svg-link-unreadable = этот SVG ссылается на «{ $name }», но { $cause }
    .hint = { svg-link-outside.hint }
svg-inner-picture = картинку внутри этого SVG нельзя использовать: { $cause }
    .hint = экспортируйте SVG в PNG
svg-too-many-pictures = их больше 64
svg-nested-twice = это SVG внутри SVG внутри SVG
svg-inner-format-in-browser = в браузере HEIC, AVIF и TIFF внутри SVG не поддерживаются
    .hint = сохраните SVG как PNG
svg-omitted-element = то, что нельзя нарисовать, пропущено: { $names }
    .hint = если вид неверный, экспортируйте его как простой SVG с текстом в кривых или как PNG
svg-replaced-element = нельзя нарисовать { $names }, поэтому взята замена из самого файла
    .hint = { svg-omitted-element.hint }
svg-omitted-style = некоторые его стили нельзя применить, и они пропущены: { $names }
    .hint = { svg-omitted-element.hint }
svg-omitted-link = он ссылается на то, чего нет в файле, и это пропущено: { $names }
    .hint = { svg-omitted-element.hint }
svg-omitted-more = другие

## Settings

spelling-quoted = может быть, «{ $meant }»?
spelling-key = может быть, { $meant }?
setting-flag = { $flag } { $value }
    .page = { $key } = { $value }
setting-from-flag = это задано в --set { $flag }
    .page = {""}
setting-cannot-be = { $key } не может иметь значение { $value }
setting-the-template = шаблон
setting-unknown = настройки { $name } не существует
setting-quote-picture = возьмите имя файла в кавычки: [pictures."cat.jpg"]
setting-run-init = `roundel init` создаст deck.toml со всеми настройками
    .page = {""}
setting-siblings = здесь возможны настройки { $names }
setting-meant-at-top = может быть, { $meant }? Это пишется до первого [раздела]
setting-meant-in-section = может быть, { $meant }? В файле это { $name } в разделе [{ $section }]
setting-not-a-section = { $name } в этом файле не раздел
    .hint = удалите эту строку
setting-wrong-type = у { $name } значение не того типа
    .hint = это ошибка в Roundel, пожалуйста, сообщите о ней
setting-names-it = он указан в { $key }
setting-names-it-in = он указан в { $key } ({ $place })
    .page = { setting-names-it }
setting-line-of-file = строка { $line } в { $file }
setting-corners-too-round = скругление { $radius } мм слишком велико для этой карты
    .hint = задайте для { SETTING("card.corner_radius") } { $most } или меньше
setting-cut-color-is-ink = контур вырубки нельзя назвать { $name }: в PDF так называется краска
    .hint = узнайте название в типографии; обычно это «CutContour»
setting-file-not-used = эти настройки не применяются к { $input }
setting-file-give-path = добавьте в него path = '{ $path }' в разделе [symbols] и запустите: roundel build { $file }
setting-file-move = перенесите файл в эту папку; или { $otherwise }
toml-damaged = это некорректный TOML: { $cause }
toml-backslash = в двойных кавычках обратная косая черта служебная; пишите путь Windows как 'C:\pictures' или с прямыми косыми чертами
toml-curly-quotes = используйте прямые кавычки ("), а не типографские из текстового редактора
toml-repeated = оставьте одно из двух
toml-syntax = строка — это [раздел] или ключ = значение, а текст пишется в кавычках: title = "Моя игра"

## What a setting takes

takes-boolean = нужно true или false, без кавычек
takes-text =
    нужна одна строка в кавычках, не длиннее { $longest } { $longest ->
        [one] знака
       *[other] знаков
    }
takes-integer-from = нужно целое число не меньше { $low }
takes-integer = нужно целое число от { $low } до { $high }
takes-number = нужно число от { $low } до { $high }
takes-length = нужна длина от { $low } до { $high } мм: число миллиметров или, например, «7.5cm» или «3in»
takes-choice = нужно одно из значений: { $choices }
takes-choices = нужен список в квадратных скобках из значений: { $choices }
takes-names = нужен список вроде ["кот", "пёс"], не больше 200 знаков в записи
takes-color = нужен непрозрачный цвет, например "#4b2e83" или "teal", либо краски в процентах, в сумме не больше 300: "cmyk(100, 60, 0, 10)"
takes-colors = нужен список не более чем из 32 цветов, например ["navy", "#c01c28"]
takes-pairs = нужен список пар, например [["кот", "cat"]]
takes-path = нужен путь в кавычках
takes-name-or-path = нужно имя или путь в кавычках
takes-choice-or-path = нужно одно из значений: { $choices }, или путь к вашему файлу
takes-paper = нужно одно из значений: { $choices }, или размер от 20 до 5080 мм, например «320x450» или «13x19in»
takes-spacing = нужно "bleed" или длина от 0 до 200 мм
takes-border = нужна длина от 0 до 5 мм либо true или false
takes-points = нужны точки от 0 до 1, не больше { $most }, например [[0.4, 0.5], [0.6, 0.9]]
takes-offset = нужны две длины от -30 до 30 мм, например [1.5, -2]
takes-crop = нужно [слева, сверху, справа, снизу] от 0 до 1, причём левый край раньше правого, а верхний раньше нижнего

## Themes

theme-not-found = по пути { $path } нет темы
    .hint = проверьте написание; путь в файле отсчитывается от папки этого файла
theme-cannot-set = тема не может задавать { $name }
    .hint = в теме бывают [front], [back], [words], symbols.font, [art] и [layer.ИМЯ]
theme-no-such-key = в теме не бывает { $name }
theme-keys-here = здесь возможны ключи { $keys }
theme-table-for-each-layer = заведите каждому слою свою таблицу, например [layer.stars]
theme-layer-without-svg = у layer.{ $name } нет svg
    .hint = добавьте его, например svg = '<circle r="5"/>'
theme-too-many-layers = слоёв в теме может быть не больше { $most }
    .hint = объедините некоторые из них
theme-or-role = или одно из значений: { $roles }
theme-not-svg = { $name } — не SVG
    .hint = нужны фигуры в кавычках, например '<circle r="5"/>'
theme-entry-count =
    в { $name } { $count } { $count ->
        [one] запись
        [few] записи
       *[other] записей
    }
    .hint = задайте от 1 до { $most }
theme-unknown-color = цвета ${ $name } не существует
    .hint = в теме есть { $roles }
theme-faulty-svg = { $cause }
    .hint = проверьте фигуры в этом svg
theme-svg-not-plain = в этом svg есть фильтр, узор или фотография
    .hint = тема рисуется простыми фигурами; картинку задайте в { SETTING("back.image") } или { SETTING("back.logo") }
theme-too-many-elements = эта тема слишком сложна: с этим слоем в ней больше допустимых 50 000 элементов
    .hint = каждый `use` считается со всем, что он рисует; возьмите меньше фигур
theme-too-many-segments = эта тема слишком сложна: с этим слоем на рубашке больше допустимых 300 000 сегментов
    .hint = возьмите меньше фигур, удлините штрихи, увеличьте spacing или уменьшите count
theme-too-many-coats = эта тема слишком сложна: с этим слоем фигуры покрывают рубашку больше допустимых 500 раз
    .hint = уменьшите фигуры, увеличьте spacing или возьмите меньше градиентов, обрезок и масок

## Lists

input-too-many-symbols = символов больше 5000, а столько Roundel не читает
    .hint = в самой большой колоде их 993, так что выберите часть
input-entry-too-long =
    в этой записи { $length } { $length ->
        [one] знак
        [few] знака
       *[other] знаков
    }, а допустимо { $limit }
    .hint = пишите по одному слову или короткой фразе в строке
list-canvas-rows = пропущено то, что Canvas сам добавляет в класс: { $names }
    .hint = если это ошибка, скопируйте имена в отдельный список
list-starts-with-ids = этот список начинается с идентификаторов, а они не годятся в символы; столбцы: { $columns }
list-has-ids = в этом списке есть идентификаторы, а они не годятся в символы; столбцы: { $columns }
list-column-counts = столбец { $number } лишь нумерует строки, поэтому не используется
    .hint = чтобы использовать его, укажите его в symbols.columns
    .page-hint = {""}
list-column-repeats = в столбце { $number } повторяются одни и те же записи, поэтому он не используется
    .hint = все символы и все вторые формы должны быть разными
list-columns-used =
    { $count ->
        [1] используется только столбец
       *[other] используются только столбцы
    } { $numbers }; все столбцы: { $columns }
list-quote-separator = если в записи есть разделитель, возьмите её в кавычки
list-column-starting = { $number } (начинается с «{ $text }»)
list-column-headed = { $number } «{ $text }»
list-choose = выберите с помощью symbols.columns
    .page = {""}
list-choose-one = выберите с помощью symbols.columns, например ["{ $name }"]
    .page = {""}
list-choose-of-two = выберите с помощью symbols.columns: ["{ $first }"] для одного, ["{ $first }", "{ $second }"] для двух форм или ["{ $first }+{ $second }"], чтобы соединить два
    .page = {""}
list-too-many-columns =
    в { SETTING("symbols.columns") } { $count } { $count ->
        [one] столбец
        [few] столбца
       *[other] столбцов
    }, а у символа не больше двух форм
    .hint = укажите один или два; «Имя+Фамилия» соединяет столбцы в один
list-no-such-column = в { SETTING("symbols.columns") } указано «{ $name }», но непустого столбца с таким названием или номером нет; столбцы: { $columns }
list-how-to-name-column = укажите заголовок столбца или его номер, считая с 1; столбец не должен быть скрыт
list-dash-pairs = почти в каждой строке есть тире, поэтому строки вроде «{ $line }» считаются парами
    .hint = чтобы оставить их целыми, уберите пробелы вокруг тире или сохраните их как книгу
list-took-as-heading = принято за заголовок, а не за символ: { $rows }
    .hint = если это ошибка, задайте symbols.header = false
    .page-hint = если это ошибка, выключите { SETTING("symbols.header") }
list-took-as-symbol = «{ $row }» принято за символ, а не за заголовок
list-set-header = если это заголовок, задайте symbols.header = true
    .page = если это заголовок, включите { SETTING("symbols.header") }
list-remove-heading = если это заголовок, удалите его
list-guess-follows-language = если задать язык колоды, кодировка подбирается по нему
list-unpaired =
    у { $names } нет второй формы, поэтому { $count ->
        [1] запись служит
       *[other] каждая запись служит
    } обеими
    .hint = заполните пустую ячейку
list-marks-left-off = номера и маркеры убраны, поэтому «{ $marked }» стало «{ $entry }»
    .hint = чтобы оставить их, задайте symbols.keep_numbers = true
    .page-hint = чтобы оставить их, включите { SETTING("symbols.keep_numbers") }
list-joined-lines = строка без табуляции продолжает определение над ней, как в экспорте Quizlet: { $lines }
    .hint = чтобы строка стала отдельным символом, поставьте в её конце табуляцию
list-too-many-cells = в этом списке больше допустимых 20 000 столбцов или миллиона ячеек
    .hint = скопируйте столбцы с символами в отдельный список
list-stray-separator = в этой строке есть запятая или точка с запятой, а в большинстве нет, поэтому она считается одним символом
    .hint = для двух форм закончите остальные строки тем же разделителем
list-open-quote = здесь открыта кавычка, которая нигде не закрыта
    .hint = закройте её или удалите
list-quotes-printed = в .txt кавычки считаются частью записи и печатаются
    .hint = если их добавил табличный редактор, дайте файлу расширение .tsv
list-commas-in-text = в большинстве строк есть запятая, но в .txt вся строка считается одним символом
    .hint = пишите каждый символ в своей строке; для двух форм символа дайте файлу расширение .csv
list-semicolons-in-text = в большинстве строк есть точка с запятой, но в .txt вся строка считается одним символом
    .hint = { list-commas-in-text.hint }

## Workbooks

workbook-in-sheet = { $problem } (лист «{ $sheet }»)
workbook-one-sheet = используется только лист «{ $sheet }», но не { $others }
    .hint = чтобы взять другой, перетащите его ярлычок в начало
workbook-damaged = эта книга повреждена или обрезана: { $cause }
    .hint = откройте её в табличном редакторе и сохраните как .xlsx или «CSV UTF-8»
workbook-cannot-follow = её структуру не удаётся разобрать
workbook-ends-in-element = она обрывается посреди элемента
workbook-is-markup = эта книга не поддерживается: это веб-страница или XML под именем книги
    .hint = { workbook-damaged.hint }
workbook-has-password = эта книга защищена паролем
    .hint = сохраните копию без пароля
workbook-too-large = в распакованном виде эта книга больше допустимых 100 МБ
    .hint = скопируйте список в отдельную книгу
workbook-too-intricate = строка или стиль в этой книге слишком сложны для чтения
    .hint = { workbook-too-large.hint }
workbook-too-many-cells = в этой книге больше допустимых 2 миллионов ячеек
    .hint = { workbook-too-large.hint }
workbook-span-too-large = листы этой книги занимают больше допустимых 4 миллионов ячеек
    .hint = { workbook-too-large.hint }
workbook-too-much-text = на этом листе больше допустимых 10 МБ текста
    .hint = скопируйте список на отдельный лист
workbook-too-wide = столбцов на этом листе больше допустимых { $limit }
    .hint = { workbook-too-much-text.hint }
workbook-failed-formula = формула в этой строке дала ошибку и показывает { $shown }
    .hint = исправьте её, иначе она может так и напечататься
workbook-date-guessed = в файле не указан формат даты в этой строке, поэтому она записана как { $shown }
    .hint = задайте ячейке нужный формат даты
workbook-hidden = используется только видимое; пропущено: { $parts }
    .hint = чтобы взять всё, покажите скрытое или снимите фильтр
workbook-hidden-rows =
    { $count } { $count ->
        [one] скрытая строка
        [few] скрытые строки
       *[other] скрытых строк
    }
workbook-hidden-columns =
    { $count } { $count ->
        [one] скрытый столбец
        [few] скрытых столбца
       *[other] скрытых столбцов
    }
workbook-no-unicode-form = для некоторых знаков в Юникоде нет верхнего или нижнего индекса, поэтому они идут после ^ или _, как в «{ $written }»
    .hint = чтобы напечатать как есть, вставьте в ячейку картинку с этой записью
workbook-xls-pictures = картинки из .xls не используются
    .hint = чтобы использовать их, сохраните книгу как .xlsx
workbook-picture-not-used =
    поэтому она не { $others ->
        [0] используется
       *[other] используется, как и ещё { $others }
    }
workbook-picture-has-no-cell = у картинки в { $cell } нет своей ячейки, { workbook-picture-not-used }
    .hint = поместите её в пустую ячейку
workbook-picture-is-link = картинка в { $cell } — лишь ссылка или имеет формат вроде EMF, { workbook-picture-not-used }
    .hint = вставьте её заново как PNG или JPEG
workbook-picture-shares-cell = картинка в { $cell } делит ячейку с другой, { workbook-picture-not-used }
    .hint = дайте каждой свою ячейку
workbook-picture-cropped = картинка в { $cell } обрезана, но в книге она хранится целиком и целиком используется
    .hint = обрежьте её заново здесь или выберите там «Сжать рисунки» и удалите обрезанные области

## Tables of cards, and rule cards

table-empty = в этой таблице нет карт
    .hint = пишите по одной карте в строке, разделяя символы пробелами
table-too-large = эта таблица больше любой колоды
    .hint = в колоде не больше 16 257 карт по 128 символов
table-took-as-heading = эта строка принята за заголовок, а не за карту
table-columns-as-cards = каждый столбец этой матрицы принят за карту
table-json-damaged = это некорректный JSON: { $cause }
    .hint = соберите колоду заново, чтобы получить целый deck.json
table-json-no-cards = в этом JSON нет списка карт
    .hint = укажите deck.json или вывод `roundel table --format json`
    .page-hint = {""}
rule-file-count =
    в этом файле { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    } с правилами, а допустимо от 1 до { $most }
    .hint = напишите заголовок, затем текст, а перед следующей картой оставьте пустую строку
rule-card-too-long = правило { $title } не помещается на эту карту читаемым шрифтом
    .hint = увеличьте карту или задайте правила покороче в { SETTING("rules.text") }

## Paper and printing

paper-too-small = карта { $width } × { $height } мм не помещается на бумагу { $paper } с отступом { $around } мм вокруг и полем { $margin } мм
paper-largest-card = самая большая карта, которая поместится, — { $width } × { $height } мм
paper-largest-diameter = наибольшее подходящее значение { SETTING("card.diameter") } — { $diameter }
paper-largest-hexagon = { paper-largest-diameter }, при { SETTING("card.corner_radius") } = { $radius }
paper-fits-without-spacing = она поместится с --set sheet.spacing=0
    .page = она поместится, если задать { SETTING("sheet.spacing") } = 0
paper-fits-with = она поместится, если задать { $flag }
paper-cricut-too-small = эта карта не помещается в область печати Cricut
    .hint = самая большая, которая поместится, — { $width } × { $height } мм
profile-damaged = это не профиль ICC, или он повреждён
    .hint = попросите у типографии её выходной профиль CMYK или не задавайте { SETTING("print.profile") }
profile-not-cmyk = этот профиль не для печатной машины CMYK
    .hint = { profile-damaged.hint }
profile-cannot-convert = с этим профилем нельзя преобразовать цвета: { $cause }
    .hint = { profile-damaged.hint }
print-no-such-card = карты { $number } нет
    .hint = в этой колоде карты с 1 по { $count }
print-no-such-page = в этой колоде нет такой рубашки или листа
    .hint = они нумеруются с 0
print-preflight-failed = этот файл для типографии не прошёл проверку: { $faults }
    .hint = это ошибка в Roundel, пожалуйста, сообщите о ней; с print.press = false получится обычный PDF
    .page-hint = это ошибка в Roundel, пожалуйста, сообщите о ней; выключите { SETTING("print.press") }, и получится обычный PDF
print-calibration-paper = для проверки принтера нужна бумага не меньше 200 × 260 мм
    .hint = задайте --paper a4 или --paper letter
    .page-hint = выберите в { SETTING("sheet.paper") } A4 или Letter
print-png-too-large = при { $dpi } dpi карта была бы больше 100 мегапикселей
    .hint = задайте для { SETTING("output.png_dpi") } { $most } или меньше
print-blurred = эта картинка напечатается с разрешением { $dpi } dpi и будет размытой
    .hint = возьмите копию покрупнее; для хорошей печати нужно не меньше 150 dpi
print-back-cropped = { $percent } % этой картинки выходит за пределы карты
    .hint = чтобы сохранить её целиком, задайте back.fit = "contain" или укажите её как back.logo
    .page-hint = чтобы сохранить её всю, выберите в { SETTING("back.fit") } «Целиком» или укажите её как { SETTING("back.logo") }
    .hint2 = если уменьшить { SETTING("back.bleed") }, тоже сохранится больше
print-thin-ring = ободок шириной { $width } мм почти исчезнет с одной стороны, если рез сместится на 1 мм
    .hint = сделайте его не уже 2 мм
print-unmarked-sets = рубашки не печатаются, поэтому комплекты ничем не отличаются
    .hint = печатайте с двух сторон или пометьте каждый комплект вручную, прежде чем их смешивать
print-small-symbols = самый маленький символ длиной { $length } мм, а символы меньше 5 мм трудно разглядеть
    .hint = задайте { $size } или уменьшите число символов на карте
print-larger-diameter = card.diameter = { $diameter }
    .page = { SETTING("card.diameter") } = { $diameter }
print-larger-rectangle = card.width = { $width } и card.height = { $height }
    .page = { SETTING("card.width") } = { $width } и { SETTING("card.height") } = { $height }
print-small-words = шрифт мельче 6 пт трудно читать, а он доходит до { $points } пт в { $words }
    .hint = сократите запись, увеличьте карту или уменьшите число символов на ней
print-small-title = шрифт мельче 6 пт трудно читать, а название на рубашке набрано в { $points } пт
    .hint = сократите его или увеличьте карту
print-empty-cards =
    { $count ->
        [1] карта { $numbers } почти пуста
       *[other] карты { $numbers } почти пусты
    }: символы занимают всего { $percent } %
    .hint = причина — длинные слова и тонкие картинки либо большие значения { SETTING("card.gap") } или { SETTING("card.margin") }
print-many-empty-cards =
    { $count } { $count ->
        [one] карта почти пуста
        [few] карты почти пусты
       *[other] карт почти пусты
    }: символы занимают всего { $percent } %
    .hint = { print-empty-cards.hint }
