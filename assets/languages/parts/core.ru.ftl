
## Pieces of errors and warnings

literal = { $text }
quoted = «{ $text }»
list-and = { $first } и { $last }
list-more = ещё { $count }

## Symbols

symbol-decoder-gave-up = эта картинка не поддерживается: декодер не справился или ему не хватило памяти
    .hint = сохраните её как JPEG или PNG поменьше
symbol-not-a-file = это не файл
    .hint = укажите картинку
symbol-no-faces = здесь не найдено ни одного лица, поэтому фото не разделено
    .hint = возьмите более чёткое фото, где все смотрят в камеру
symbol-nothing-to-see = в этой записи нет ничего видимого
    .hint = удалите её
symbol-did-you-mean = может быть, { $name }?
symbol-line-names-it = она названа в строке { $line } файла { $list }
symbol-unknown = нет символа с именем «{ $name }»
symbol-unknown-list = несколько имён пишутся списком: ['кот', 'пёс']
symbol-unknown-use = укажите имя его файла или его запись в списке
symbol-vanishes = { $symbol } сольётся с картой
    .hint = измените { SETTING("front.color") } или поместите картинку в круг
    .page-hint = измените { SETTING("front.color") } или поместите картинку в круг
symbol-font-substituted = в шрифте колоды нет некоторых знаков из { $texts }, поэтому они набраны шрифтом { $font }
    .hint = чтобы карты были одинаковыми на любом компьютере, укажите в { SETTING("symbols.font") } шрифт, где они есть
symbol-font-one-weight = у этого шрифта одно начертание, поэтому { $key } ничего не меняет
    .hint = укажите файл нужного начертания
symbol-input-neither = это не папка с картинками и не список
symbol-input-save-as = сохраните его как .xlsx или «CSV UTF-8» и укажите этот файл
symbol-input-give-folder = укажите папку, в которой лежат картинки
symbol-input-kinds = укажите папку с картинками, список (.txt, .csv, .tsv, .xlsx, .xls, .ods), deck.toml или deck.json
symbol-is-the-back = эта картинка служит рубашкой, поэтому её нет среди символов
    .hint = чтобы она была и там, и там, добавьте её ещё раз как картинку
    .page-hint = чтобы она была и там, и там, добавьте её ещё раз как картинку
symbol-bare-path = у «{ $entry }» нет расширения картинки, поэтому это набрано как слово
    .hint = может быть, { $meant }?
symbol-on-two-lines = { $symbol } стоит в строках { $first } и { $second }, поэтому взята только первая
    .hint = замените или удалите вторую запись
symbol-listed-twice = { $symbol } встречается дважды, поэтому взята только первая запись
    .hint = замените или удалите вторую запись
symbol-same-thing = { $symbol } и { $other } — одно и то же
    .hint = игроки могут принять их за совпадение; уберите один из них
symbol-looks-like = { $symbol } очень похож на { $other }
    .hint = игроки могут принять их за совпадение; замените один из них
symbol-left-out = { $symbol } { $how ->
        [word] — то же слово, что и
        [identical] — та же картинка, что и
        [edited] — другая версия
        [colorless] без цвета выглядит так же, как
       *[copy] — копия
    } { $other }, поэтому в колоде только один из них
    .hint = с обоими у двух карт было бы два совпадения; замените один из них
    .hint2 = чтобы всё же оставить оба, откройте этот и отметьте «{ ui-symbol-required }»
    .page-hint2 = чтобы всё же оставить оба, откройте этот и отметьте «{ ui-symbol-required }»

## Dealing

deal-too-many-required = обязательных символов: { $required }, а в этой колоде их всего { $count }
    .hint = сделайте обязательными меньше или поместите больше на карту
    .page-hint = сделайте обязательными меньше или поместите больше на карту
deal-too-few-fillers = до следующей полной колоды не хватает символов: { $count }, а эмодзи для дополнения всего { $spare }
    .hint = добавьте символы или поместите меньше на карту
deal-table-faulty = эта таблица нарушает правило игры: { $report }
    .hint = исправьте таблицу
deal-table-too-wide = символов на карте в таблице: { $count }, а нарисовать можно не больше { $most }
    .hint = возьмите таблицу поменьше
deal-table-fixes-size = { $key } задаёт число символов на карте: { $count }
    .hint = не меняйте { SETTING("deck.symbols_per_card") }
    .page-hint = не меняйте { SETTING("deck.symbols_per_card") }
deal-table-too-few-cards = { $key } даёт карт всего { $count }
    .hint = запросите не больше { $count }
    .page-hint = запросите не больше { $count }
deal-table-needs-more = этой таблице нужно { $noun ->
        [picture] картинок
        [word] слов
       *[symbol] символов
    }: { $count }, а есть { $there }
    .hint = добавьте ещё { $lacking }
deal-table-unknown = в таблице есть «{ $name }», но символа с таким именем нет
deal-table-add-symbol = добавьте картинку или слово с таким именем
deck-no-symbols-path = по пути { $path } нет ни папки, ни списка
    .hint = проверьте написание; путь в файле отсчитывается от папки этого файла
deck-only-its-folder = это готовая колода, но указана только её папка
    .hint = чтобы снова получить её карты, укажите этот файл
deck-table-bad-size = на карте не может быть столько символов: { $count }
    .hint = выберите от 2 до { $most }
deck-matrix-too-large = матрица { $cards } на { $symbols } слишком велика для показа
    .hint = запишите её списком

## The stored deck

stored-too-new = у этого файла формат { $format }, а этот Roundel читает формат { $known }
    .hint = установите более новый Roundel
stored-damaged = этот файл повреждён или создан не в Roundel: { $cause }
stored-build-way-out = укажите deck.json прежней сборки или соберите колоду из картинок заново
stored-edits-way-out = восстановите его из копии или уберите, чтобы продолжить без ваших правок
stored-bad-forms = формы символа «{ $name }» неверны
stored-bad-size = в колоде от 3 до 993 карт, по 2–32 символа на каждой
stored-bad-placement = этот файл повреждён: у символа на карте { $card } нет числа для x, y, size или angle
stored-bad-edit = этот файл повреждён: у символа на изменённой карте нет числа для x, y, size или angle
stored-picture-gone = картинка символа «{ $name }» пропала
stored-folder-gone = эта папка с картинками колоды пропала
stored-put-it-back = верните её или перенесите { $deck } туда, где он был собран
stored-picture-changed = эта картинка изменилась после сборки колоды
    .hint = её карты не совпадут с уже напечатанными; верните прежнюю, чтобы получить их
stored-dealt-anew = эти настройки меняют карты, поэтому они разложены заново
    .hint = чтобы получить те же карты, не трогайте символы, seed и ключи deck, card и layout
stored-symbols-moved = символы пришлось сдвинуть ради зазора и поля, карты: { $cards }
    .hint = картинка или её положение изменились после сборки колоды
stored-cards-changed = символ изменился на картах { $cards }, поэтому они разложены заново
    .hint = символы на всех картах прежние, так что перепечатайте только эти
stored-idle-flag = { $key } относится к папке или списку, а в deck.json есть только розданные символы
    .hint = уберите его или соберите колоду из папки или списка
stored-edit-not-used = ваша правка карты с { $symbols } не применена: { $why ->
        [seed] колода перемешана, а карта не закреплена
        [symbols] карты ровно с этими символами больше нет
       *[shapes] её символы так больше не помещаются
    }
    .hint = правка сохранена и вернётся, если отменить изменение
stored-card-locked = карта { $card } закреплена
    .hint = сначала открепите её
stored-no-such-place = на этой карте нет такого символа или места
    .hint = места считаются с 0
stored-no-room = другим символам некуда подвинуться
    .hint = уменьшите этот или поставьте его в другое место
## Features that a build may lack

feature-heif = для HEIC и AVIF нужна возможность «heif», которой нет в этой сборке Roundel
    .hint = сохраните картинку как PNG или JPEG либо соберите программу с этой возможностью
feature-models = чтобы вырезать объект или голову, нужна возможность «models», которой нет в этой сборке Roundel
    .hint = укажите cutout = "auto" либо соберите программу с этой возможностью
feature-press = для типографских файлов нужна возможность «press», которой нет в этой сборке Roundel
    .hint = укажите print.press = false либо соберите программу с этой возможностью
feature-workbooks = для электронных таблиц нужна возможность «workbooks», которой нет в этой сборке Roundel
    .hint = сохраните список как «CSV UTF-8» либо соберите программу с этой возможностью

## The models' download, after models-missing

host-offline = они не скачаны, и задана переменная HF_HUB_OFFLINE
host-no-ciphers = этот процессор не поддерживает шифры, нужные для связи с { $hub }
host-not-downloaded = не удаётся скачать { $name } ({ $why }); можно попробовать ещё раз
host-cut-short = скачивание { $name } оборвалось после { $size } МБ ({ $why }); можно попробовать ещё раз
host-altered = файл { $name } изменился по пути и потому не используется; можно попробовать ещё раз
host-not-saved = не удаётся сохранить { $name } как { $path } ({ $why }); можно попробовать ещё раз
host-hub-busy = у сервера слишком много запросов
host-hub-silent = сервер не отвечает
host-hub-ended = сервер перестал передавать данные
host-hub-status = сервер отвечает { $status }
