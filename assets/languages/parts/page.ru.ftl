
## Problems of the studio

session-changed-meanwhile = колода тем временем изменилась, поэтому действие не выполнено
    .hint = посмотрите, какая она теперь, и повторите попытку
session-undo-overtaken = с тех пор то же самое изменила другая программа
    .hint = этот шаг останется как есть; остальные можно отменить или вернуть
session-name-taken = теперь это имя занято другим файлом
    .hint = добавьте картинку ещё раз
session-list-too-large = этот файл больше 10 МБ, допустимых для списка
    .hint = сохраните список покороче
session-not-picture-or-list = это не картинка и не список
    .hint = скопируйте слова и вставьте их сюда или сохраните файл как .xlsx или CSV
session-no-such-picture = в колоде нет картинки «{ $name }»
    .hint = перетащите картинки заранее или вместе со списком
session-no-such-file = у этой колоды нет такого файла
session-zip-many-files = в этой колоде больше 5000 файлов или 12 уровней папок, и такой архив потом не открылся бы
session-zip-large-file = в этой колоде есть файл больше 256 МБ, и такой архив потом не открылся бы
session-zip-large = эта колода больше 1 ГБ, и такой архив потом не открылся бы
session-zip-advice = удалите или исключите часть картинок и сохраните снова
session-not-set-this-way = { $key } так не задаётся
    .hint = вместо этого добавьте слова, эмодзи или картинки
session-empty-word = слово не может быть пустым
    .hint = введите текст или удалите слово
session-word-taken = в колоде уже есть «{ $text }»
    .hint = введите другое слово или удалите это
session-outside-folder = это находится вне папки колоды, а студия работает только в ней
    .hint = скопируйте это в папку
session-symbols-in-request = сеанс держит символы в своём хранилище, а не в запросе
    .hint = импортируйте картинки, а слова добавьте через изменение
session-finished-build = deck.json — это готовая сборка, и студия её не меняет
    .hint = укажите папку, список или deck.toml, из которых она собрана
session-input-is-zip = сеанс не может сохранять в архив
    .hint = распакуйте его через Bundle и укажите папку
session-other-deck-beside-list = deck.toml рядом с этим списком относится к другим символам
    .hint = перенесите список в отдельную папку

## The page's labels. Each is text with variables, or one choice by the plural of $count.

ui-motto = Ваши фото или слова — в карточной игре: на любых двух картах ровно один общий символ.
ui-start-new = Перетащите фото сюда
ui-start-more = Перетащите сюда ещё
ui-start-files = Выбрать файлы
ui-start-folder = Выбрать папку
ui-plan-sample = Из 13 выйдет маленькая игра, из 57 — полная. Подойдут также папка, zip-архив или список слов. Ничего не покидает это устройство.
ui-plan-none = Колоды пока нет.
ui-plan-symbols = { $count ->
    [one] У вас { $count } символ.
    [few] У вас { $count } символа.
   *[other] У вас { $count } символов.
}
ui-plan-deck = { $count ->
    [one] В колоде { $count } карта по { $perCard }.
    [few] В колоде { $count } карты по { $perCard }.
   *[other] В колоде { $count } карт по { $perCard }.
}
ui-plan-unused = Не попало на карты: { $count }.
ui-plan-fillers = Добавлено эмодзи: { $count }.
ui-plan-next = Добавьте ещё { $count }, и карт станет { $cards }.
ui-plan-fill = Добавить { $count } эмодзи

ui-automatic = Автоматически
ui-cancel = Отмена
ui-close = Закрыть
ui-dismiss = Скрыть
ui-done = Готово
ui-remove = Убрать
ui-reset = Сбросить
ui-quoted = «{ $text }»
ui-length = { $value } мм
ui-unit-mm = мм
ui-unit-cm = см
ui-unit-in = дюйм
ui-stopped = Студия остановлена.
ui-stopped-hint = Всё сохранено. Запустите студию снова, чтобы продолжить.
ui-forbidden = Откройте адрес, который вывела студия, целиком, вместе с токеном.
ui-failed = На этом шаге в Roundel произошёл сбой.
ui-busy = Идёт работа…
ui-busy-jobs = Готово { $done } из { $all }
ui-busy-reading = Чтение файлов: { $done } из { $all }
ui-busy-models = Загрузка: { $done } из { $all } МБ

ui-undo = Отменить
ui-redo = Вернуть
ui-undo-done = Отменено: { $what }
ui-redo-done = Возвращено: { $what }
ui-undo-none = Отменять нечего.
ui-redo-none = Возвращать нечего.
ui-did-add = { $count ->
    [one] добавление { $count } символа
    [few] добавление { $count } символов
   *[other] добавление { $count } символов
}
ui-did-symbol = изменение: { $name }
ui-did-correct = исправление: { $name }
ui-did-remove = удаление: { $name }
ui-did-exclude = исключение: { $name }
ui-did-unexclude = возврат: { $name }
ui-did-require = изменение: { $name }
ui-did-move = сдвиг символа на карте { $card }
ui-did-shuffle = перемешивание карты { $card }
ui-did-lock = закрепление карты { $card }
ui-did-unlock = открепление карты { $card }
ui-did-reset = сброс карты { $card }
ui-did-forget = удаление правок
ui-did-forget-all = удаление правок
ui-did-other = исправление настроек

ui-lose-title = Потерять правки?
ui-lose-text = После этого изменённые или закреплённые карты не сохранятся. Таких карт: { $count }.
ui-lose-no = Оставить правки
ui-lose-yes = Всё равно изменить
ui-models-title = Загрузить инструменты для вырезания?
ui-models-text = Чтобы вырезать головы и фигуры, нужно один раз загрузить { $size } МБ с Hugging Face. Ваши фото останутся на этом устройстве.
ui-models-no = Не сейчас
ui-models-yes = Загрузить
ui-models-lacking = Нет инструментов для вырезания голов и фигур.
ui-models-unasked = Они ещё не скачаны.
ui-models-unreachable = Их не удаётся скачать.
ui-models-cut-short = Загрузка оборвалась.
ui-models-altered = Скачанный файл был изменён по пути.
ui-models-discs = Использовать кружки

ui-problem-line = строка { $line }
ui-stale = Изменённых карт, которые не подходят к этой колоде: { $count }. Они сохранены на всякий случай.
ui-doubts = Символов, которые могут плохо выйти: { $count }.
ui-doubts-show = Показать
ui-fix-set = Сбросить «{ $name }»
ui-fix-remove = Исключить: { $name }
ui-fix-tidy = Продолжить без него
ui-fix-strike = Пропустить эту строку
ui-fix-forget = Удалить лишние правки
ui-fix-forget-all = Удалить все правки

ui-import-title = О ваших файлах
ui-import-added = Добавлено картинок: { $count }
ui-import-nothing = Там не было ни картинок, ни списков.
ui-import-renamed = { $name } сохранён как { $other }.
ui-import-repeated = { $name } — та же картинка, что и { $other }, поэтому она не добавлена.
ui-import-again = { $name } уже есть.
ui-import-too-large = Этот файл больше 256 МБ. Возьмите копию поменьше или сначала распакуйте его.
ui-import-unreadable = Не удаётся прочитать файл. Сначала скопируйте его на это устройство.

ui-words-title = Добавить слова
ui-words-help = Введите или вставьте по одному слову или фразе в строке. Два столбца из таблицы дают пары.
ui-words-encoding = Если буквы выглядят неверно, выберите другую кодировку
ui-words-first = Столбец
ui-words-joined = За ним
ui-words-second = В паре с
ui-words-no-column = Ничего
ui-words-understood = Что удалось понять
ui-words-add = { $count ->
    [one] Добавить { $count } слово
    [few] Добавить { $count } слова
   *[other] Добавить { $count } слов
}
ui-words-add-pairs = { $count ->
    [one] Добавить { $count } пару
    [few] Добавить { $count } пары
   *[other] Добавить { $count } пар
}
ui-emoji-title = Выбрать эмодзи
ui-emoji-search = Поиск по-английски
ui-emoji-none = Эмодзи с таким названием нет.
ui-emoji-add = Добавить { $count } эмодзи

ui-deck = Колода
ui-tabs = Вид
ui-tab-cards = Карты
ui-tab-symbols = Символы
ui-tab-sheets = Листы
ui-tab-play = Играть
ui-cards-help = Выберите карту, чтобы подвинуть её символы.
ui-cards-shuffle = Перемешать все
ui-card = Карта { $number }
ui-card-edited = Карта { $number }, изменена
ui-card-locked = Карта { $number }, закреплена
ui-back = Рубашка
ui-back-second = Вторая рубашка
ui-rules = Правила { $number }
ui-sheet = Лист { $number }
ui-sheet-front = Лист { $number }, лицо
ui-sheet-back = Лист { $number }, оборот
ui-sheets-help = Розовый пунктир показывает линии реза и не печатается.

ui-editor-left = Повернуть влево
ui-editor-right = Повернуть вправо
ui-editor-smaller = Меньше
ui-editor-larger = Больше
ui-editor-shuffle = Перемешать
ui-editor-lock = Закрепить
ui-editor-help = Перетащите символ, чтобы сдвинуть его. Поворот и размер — двумя пальцами или за круглую ручку. Клавиши: Tab выбирает, стрелки двигают, [ и ] поворачивают, + и − меняют размер.

ui-symbols-help = Каждый показан в самом мелком печатном размере. Выберите символ, чтобы изменить его.
ui-symbol-doubtful = Проверьте вырезку
ui-symbol-excluded = Исключён
ui-symbol-unused = Нет на картах
ui-symbol-filler = Дополняет колоду
ui-symbol-previous = Предыдущий символ
ui-symbol-next = Следующий символ
ui-symbol-name = Название
ui-symbol-text = Слово
ui-symbol-second = В паре с
ui-symbol-cutout = Вырезка
ui-symbol-for-all = Вырезать так все
ui-symbol-reset = Убрать рамку и метки
ui-symbol-included = Использовать
ui-symbol-required = Обязательно на картах
ui-photo = Картинка с вырезаемой частью
ui-photo-zoom = Масштаб
ui-photo-tools = Что делает касание
ui-photo-frame = Двигать рамку
ui-photo-keep = Оставить часть
ui-photo-drop = Убрать часть
ui-photo-help = Перетащите рамку; масштаб — двумя пальцами или колесом. Клавиши: стрелки двигают, + и − меняют масштаб, Shift со стрелками меняет форму, Enter ставит метку.
ui-group-split = Разделить на лица
ui-group-names = Подписать лица
ui-group-title = Кто есть кто?
ui-group-name = Имя для лица { $number }
ui-group-join = Снова сделать одним фото
ui-group-none = На этом фото лиц не найдено.

ui-play-start = Начать раунд
ui-play-help = Найдите общее на картах. Сколько раз успеете за 45 секунд?
ui-play-find-classic = Выберите символ, который есть на обеих картах.
ui-play-find-twins = Выберите два символа, которые есть на обеих картах.
ui-play-find-trio = Выберите символ, который есть на всех трёх картах.
ui-play-half = Да: { $name }. Теперь второй.
ui-play-wrong = Не { $name }. Посмотрите ещё.
ui-play-right = Да: { $name }. Уже { $count }.
ui-play-seconds = { $seconds } с
ui-play-score = Найдено совпадений: { $count }.
ui-play-hardest = Труднее всего найти:
ui-play-mend = Поправить: { $name } ({ $seconds } с)

ui-print-home = Напечатать дома
ui-print-shop = Для типографии
ui-print-home-main = Скачать PDF
ui-print-shop-main = Скачать заказ
ui-print-home-how = Печатайте в реальном размере (100 %) на самой плотной бумаге, какую берёт принтер. Вырежьте карты с лицевой стороны и играйте.
ui-print-shop-how = Отправьте этот архив в типографию. Остальное сказано в бланке заказа. Сначала попросите пробный лист.
ui-print-cards = { $count ->
    [one] { $count } карта, { $size }
    [few] { $count } карты, { $size }
   *[other] { $count } карт, { $size }
}
ui-print-across = { $size } в поперечнике
ui-print-sheets = { $count ->
    [one] { $count } лист { $paper }
    [few] { $count } листа { $paper }
   *[other] { $count } листов { $paper }
}
ui-print-sides-long-edge = С двух сторон, переворот по длинному краю
ui-print-sides-short-edge = С двух сторон, переворот по короткому краю
ui-print-sides-none = С одной стороны
ui-print-shop-paper = Обычная для типографии
ui-print-refused = «{ $name }» не сохранено и не попадёт в печать.
ui-print-without = Оставить прежнее значение
ui-print-more = Другие файлы: плоттеры, картинки, коробка
ui-print-zip = Скачать всё одним архивом
ui-print-tabletop-folder = Распакуйте архив в { $folder }, чтобы «{ $stem }» лежала прямо в этой папке. Затем скопируйте object.json в папку игры Saves/Saved Objects.
ui-print-tabletop-cache = Распакуйте архив. Скопируйте object.json в папку игры Saves/Saved Objects, а картинки рядом с ним — в Mods/Images.
ui-print-tabletop-hosted = Загрузите картинки по своему адресу и скопируйте object.json в папку игры Saves/Saved Objects.
ui-file-choose = Выбрать файл…
ui-file-sheets-pdf = Листы для печати и вырезания.
ui-file-fronts-pdf = Только лицевые стороны. Печатайте их первыми.
ui-file-backs-pdf = Только рубашки, для тех же листов с оборота.
ui-file-job-pdf = Бланк заказа с указаниями для типографии.
ui-file-cards-pdf = По карте на странице — для типографий, которые сами делают спуск.
ui-file-box-pdf = Коробка: вырезать и сложить.
ui-file-label-pdf = Круглая наклейка для банки.
ui-file-legend-pdf = Все символы с названиями.
ui-file-preview-png = Вся колода на одной картинке.
ui-file-cards-csv = Какие символы на какой карте — для таблицы.
ui-file-deck-json = Запись именно этих карт, чтобы допечатать их потом.
ui-file-cards-folder = Каждая карта в SVG, для графических редакторов.
ui-file-png-folder = Каждая карта в PNG, для печати по требованию.
ui-file-cut-folder = Линии реза в SVG и DXF, для плоттеров.
ui-file-cricut-folder = Прозрачные листы для Cricut Print Then Cut.
ui-file-tabletop-folder = Колода для Tabletop Simulator и каждая карта в PNG с прозрачным фоном.
ui-file-folders-folder = Папка для каждой карты с её картинками.

ui-calibrate-open = Рубашки смещены? Проверьте принтер
ui-calibrate-title = Совместить рубашки
ui-calibrate-print = Напечатайте этот тест с двух сторон одного листа в реальном размере.
ui-calibrate-page = Скачать тест
ui-calibrate-file = тест-принтера.pdf
ui-calibrate-read = Посмотрите лист на просвет, шкалами к себе. Одна длинная линия пересекает шкалу A, другая — шкалу B, а в одном из двух колец видна точка.
ui-calibrate-type = Введите оба числа со знаком.
ui-calibrate-ring = Кольцо с точкой
ui-calibrate-save = Сохранить
ui-calibrate-saved = Сохранено. Теперь рубашки будут сдвинуты как нужно.

ui-settings = Настройки
ui-settings-more = Другие настройки
ui-settings-search = Найти настройку
ui-settings-none = Других настроек с такими словами нет.
ui-saved-in = Изменения сохраняются в { $folder }
ui-side-look = Оформление
ui-side-size = Размер
ui-paper-custom = Другой размер…
ui-paper-size = Ширина × высота
ui-theme-own = Своя тема…
ui-colors-add = Добавить цвет
ui-colors-one = Цвет { $number }
ui-colors-typed = Цвет текстом или в красках
ui-offset-right = Вправо
ui-offset-down = Вниз

ui-group-deck = Игра
ui-group-symbols = Фото и слова
ui-group-words = Цвета слов
ui-group-card = Поля
ui-group-layout = Расположение
ui-group-front = Лицевая сторона
ui-group-back = Рубашка
ui-group-sheet = Печать и резка
ui-group-print = Краски и типография
ui-group-rules = Карты с правилами
ui-group-box = Упаковка
ui-group-output = Другие файлы

ui-setting-title = Название
ui-setting-seed = Номер перемешивания
ui-setting-template = Шаблон
ui-setting-symbols-path = Где лежат символы
ui-setting-symbols-extra = Добавленные слова
ui-setting-symbols-pairs = Добавленные пары
ui-setting-symbols-require = Обязательные символы
ui-setting-symbols-exclude = Исключённые символы
ui-setting-symbols-models = Папка инструментов для вырезания
ui-setting-symbols-bundled = Готовые символы
ui-setting-symbols-cutout = Вырезать все картинки как
ui-setting-symbols-enhance = Осветлять тёмные фото
ui-setting-symbols-outline = Кайма, как у наклейки
ui-setting-symbols-outline_color = Цвет каймы и ободков
ui-setting-symbols-bold_rims = Толстые цветные ободки
ui-setting-symbols-captions = Подписи под картинками
ui-setting-symbols-fill = Дополнять эмодзи
ui-setting-symbols-forms = Как раздавать пары
ui-setting-symbols-header = Первая строка — заголовок
ui-setting-symbols-columns = Столбцы списка
ui-setting-symbols-keep_numbers = Оставить номера и маркеры
ui-setting-symbols-font = Шрифт
ui-setting-deck-symbols_per_card = Символов на карте
ui-setting-deck-cards = Число карт
ui-setting-deck-table = Своя таблица карт
ui-setting-card-shape = Форма
ui-setting-card-diameter = Диаметр
ui-setting-card-width = Ширина
ui-setting-card-height = Высота
ui-setting-card-corner_radius = Скругление углов
ui-setting-card-margin = Отступ от края
ui-setting-card-gap = Зазор между символами
ui-setting-layout-center = Один символ в центре
ui-setting-layout-size_ratio = Разница в размерах
ui-setting-layout-rotation = Поворот в градусах
ui-setting-layout-effort = Тщательность раскладки
ui-setting-front-color = Цвет лицевой стороны
ui-setting-front-bleed = Вылет лицевой стороны
ui-setting-back-color = Цвет
ui-setting-back-design = Заливка рубашки
ui-setting-back-image = Своя картинка на рубашке
ui-setting-back-bleed = Вылет рубашки
ui-setting-sheet-paper = Бумага
ui-setting-sheet-margin = Поля бумаги
ui-setting-sheet-spacing = Зазор между картами
ui-setting-sheet-duplex = Двусторонняя печать
ui-setting-sheet-back_offset = Сдвиг рубашек
ui-setting-sheet-marks = Какие метки печатать
ui-setting-sheet-ruler = Линейка для проверки размера
ui-setting-print-press = Всегда делать файлы для типографии (PDF/X-4)
ui-setting-print-profile = Цветовой профиль типографии
ui-setting-print-cut_color = Название контура вырубки
ui-setting-rules-cards = Добавить карты с правилами
ui-setting-rules-text = Свои правила
ui-setting-box-net = Коробка
ui-setting-box-card_thickness = Толщина карты
ui-setting-box-label = Наклейка для банки такого диаметра
ui-setting-output-separate = Лицо и оборот в двух файлах
ui-setting-output-cut_files = Файлы резки (SVG и DXF)
ui-setting-output-cricut = Листы для Cricut
ui-setting-output-png_dpi = PNG каждой карты с таким dpi
ui-setting-output-folders = Папка для каждой карты
ui-setting-difficulty = Сложность
ui-setting-theme = Тема
ui-setting-language = Язык на картах
ui-setting-symbols-font_weight = Насыщенность шрифта
ui-setting-words-colors = Цвет слова
ui-setting-words-palette = Какие цвета брать
ui-setting-deck-game = Игра
ui-setting-deck-likeness = Символы на одной карте
ui-setting-layout-contrast = Только крупные и мелкие символы
ui-setting-front-ring = Ободок такой ширины
ui-setting-front-ring_color = Цвет ободка
ui-setting-front-image = Картинка под символами
ui-setting-front-image_opacity = Яркость этой картинки
ui-setting-front-numbers = Нумеровать карты
ui-setting-back-fit = Как вписать картинку
ui-setting-back-logo = Логотип
ui-setting-back-show_title = Показывать название
ui-setting-back-subtitle = Подзаголовок
ui-setting-back-font = Шрифт названия
ui-setting-back-font_weight = Насыщенность названия
ui-setting-sheet-copies = Сколько комплектов
ui-setting-print-ink = Краска
ui-setting-rules-deck_fonts = Шрифты колоды
ui-setting-output-tabletop = Колода для игры онлайн
ui-setting-output-tabletop_url = Где будут лежать её картинки
ui-help-symbols-font = Название установленного шрифта или файл.
ui-help-symbols-font_weight = 400 — обычный, 700 — жирный.
ui-help-front-bleed = Насколько цвет заходит за линию реза.
ui-help-back-bleed = Насколько рубашка заходит за линию реза.
ui-help-template = Ваши собственные настройки останутся.
ui-help-deck-symbols_per_card = Чем меньше, тем проще игра.
ui-help-rules-text = Текстовый файл с заголовком и текстом для каждой карты, через пустую строку.

ui-choice-true = Да
ui-choice-false = Нет
ui-choice-classic = Классика
ui-choice-junior = Для малышей
ui-choice-words = Первые слова
ui-choice-home = Меньше краски и бумаги
ui-choice-print-shop = Типография
ui-choice-nim = Ним
ui-choice-emoji = Эмодзи
ui-choice-auto = Автоматически
ui-choice-face = Лицо
ui-choice-head = Голова
ui-choice-subject = Вся фигура
ui-choice-drawing = Рисунок
ui-choice-background = Без фона
ui-choice-rounded = Скруглённое фото
ui-choice-symbols-cutout-circle = Кружок
ui-choice-symbols-cutout-none = Как есть
ui-choice-mixed = Вперемешку на каждой карте
ui-choice-split = Две полуколоды
ui-choice-first = Только первое из пары
ui-choice-second = Только второе из пары
ui-choice-circle = Круг
ui-choice-rectangle = Прямоугольник
ui-choice-hexagon = Шестиугольник
ui-choice-draft = Быстро
ui-choice-normal = Обычно
ui-choice-best = Лучше всего, но долго
ui-choice-full = Сплошной цвет
ui-choice-light = Светлая, для экономии
ui-choice-plain = Однотонная
ui-choice-long-edge = По длинному краю
ui-choice-short-edge = По короткому краю
ui-choice-sheet-duplex-none = Без рубашек
ui-choice-outline = Контуры
ui-choice-crop = Метки реза
ui-choice-center = Центры
ui-choice-registration = Приводочные метки
ui-choice-slug = Сведения о листе
ui-choice-toddler = Малыш
ui-choice-easy = Легко
ui-choice-hard = Сложно
ui-choice-expert = Эксперт
ui-choice-modern = Современная
ui-choice-birthday = Праздник
ui-choice-wedding = Свадьба
ui-choice-winter = Зима
ui-choice-classroom = Школа
ui-choice-en = English
ui-choice-fr = Français
ui-choice-de = Deutsch
ui-choice-es = Español
ui-choice-ru = Русский
ui-choice-animals = Животные
ui-choice-food = Еда
ui-choice-vehicles = Транспорт
ui-choice-varied = Меняется от карты к карте
ui-choice-fixed = Не меняется
ui-choice-twins = Близнецы: у двух карт два общих
ui-choice-trio = Трио: у трёх карт один общий
ui-choice-deck-likeness-least = Как можно более разные
ui-choice-deck-likeness-low = Разные
ui-choice-deck-likeness-mixed = Вперемешку
ui-choice-deck-likeness-color = Похожие по цвету
ui-choice-deck-likeness-color-and-shape = Похожие по цвету и форме
ui-choice-cover = На всю карту
ui-choice-contain = Целиком
ui-choice-color = Цветная
ui-choice-gray = Серая, для копира
ui-choice-print-ink-outline = Раскраска

ui-shelf = Мои колоды
ui-shelf-save-holds = В архиве ваши настройки, слова и правки. Картинок: { $count }. Размер: { $megabytes } МБ.
ui-shelf-save-originals = Картинки — это оригиналы целиком, с местом и датой съёмки. Чтобы поделиться только тем, что на картах, отправьте PDF.
ui-shelf-save-left-out = Исключённых картинок, которых в нём нет: { $count }.
ui-shelf-save-download = Скачать zip
ui-shelf-new = Новая колода
ui-shelf-open = Открыть сохранённую
ui-shelf-save = Сохранить
ui-shelf-delete = Удалить
ui-shelf-delete-sure = Удалить навсегда?
ui-shelf-kept = Колоды хранятся в этом браузере. «Сохранить» даёт копию в zip.
ui-shelf-may-go = Колоды хранятся в этом браузере, и он может стереть их при нехватке места. «Сохранить» даёт надёжную копию.
ui-shelf-refused = Этот браузер ничего не хранит для этой страницы. Нажмите «Сохранить», прежде чем закрыть её.
ui-page-full = Хранилище браузера заполнено, поэтому изменение не внесено.
ui-page-full-hint = Сохраните колоду и удалите ту, что больше не нужна.
ui-page-unreachable = Не удалось загрузить часть Roundel.
ui-page-unreachable-hint = Подключитесь к интернету и попробуйте снова.
ui-page-trapped = Roundel не справился — возможно, не хватило памяти.
ui-page-trapped-hint = Колода не изменилась. Попробуйте взять меньше картинок или картинки поменьше.
