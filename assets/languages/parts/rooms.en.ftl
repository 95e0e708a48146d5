
## Files

a-picture = a picture
a-font = a font
a-list = a list
a-table = a table
a-file-of-rules = a file of rules
a-theme = a theme
a-settings-file = a settings file
a-deck-file = a deck's file
a-zip = a zip
a-profile = a profile
a-language = a language
a-stored-deck = a stored deck
file-not-found = there is no such file or folder
    .hint = check the name and its spelling
file-unreadable = this cannot be read: { $cause }
    .hint = check that you may open it
file-is-folder = this is a folder, not { $what }
    .hint = name a file
file-too-large = this file is larger than the { $limit } MB that { $what } may be
    .hint = check that it is the right file, or save a smaller copy
file-unwritable = this cannot be written: { $cause }
file-read-only = it is read-only or open in another program; close it, or use a folder that you may write to
file-disk-full = free some space on the disk
file-check-path = check the path, or choose another place
file-outside-zip = the deck names this file, but a deck that came in a zip reads nothing outside it
    .hint = if you want it printed, copy it into the deck's folder, and name it there
file-format-too-new = this file has format { $format }, and this Roundel reads format 1
    .hint = install a newer Roundel
text-is-document = this is a spreadsheet or a document, not plain text
    .hint = save it as "CSV UTF-8", or as plain text in UTF-8
text-not-plain = this is not plain text, or it is UTF-16 with no byte order mark
    .hint = { text-is-document.hint }
text-encoding-guessed = this file is not Unicode, and was read as { $encoding }, which gives: { $samples }
    .hint = if the letters look wrong, { text-is-document.hint }
folder-skipped = skipped { $names }
    .hint = symbols are the PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF and SVG files directly in the folder
folder-own-output = { $name } (Roundel's own output)

## Zips

zip-damaged = this cannot be unzipped: { $cause }
    .hint = unzip it on your computer, and give the folder
zip-too-many-files = this zip holds more than the limit of 5,000 files
    .hint = unzip it, and give only the pictures that you need
zip-too-large = this zip is larger than the limit of 1 GB, unzipped
    .hint = { zip-too-many-files.hint }
zip-unknown-code-page = this zip does not say which encoding its file names are in, so names such as "{ $name }" cannot be read
    .hint = unzip it on the computer that made it, and give the folder
    .hint2 = or rename the files to the letters a to z, and zip them again
zip-path-escapes = the path "{ $path }" leads out of the deck's folder, or is too long
    .hint = use a zip that Roundel has saved
zip-empty = this zip is empty
    .hint = save the deck again
zip-member-too-large = it is larger than its zip says
zip-unwritable = these files cannot be zipped: { $cause }
    .hint = download them one by one

## Models and cut-outs

models-missing = subject and head cut-outs need two models, but { $why }
models-not-downloaded = they have not been downloaded
models-none-here = there are none here
models-altered = the file of { $name } is cut short or altered
models-not-in-folder = this folder lacks { $name }
models-save-as = save { $url } ({ $size } MB) as FOLDER/{ $place }
    .page = {""}
models-name-folder = then set symbols.models to that FOLDER; or use cutout = "auto"
    .page = {""}
cutout-no-face = no face was found in this picture, so it is a disc
    .hint = point at what you mean, with a crop or a box
cutout-no-drawing = no drawing on paper was found in this picture, so it is a disc
    .hint = { cutout-no-face.hint }
cutout-no-subject = the models found no subject in this picture, so it is a disc
    .hint = { cutout-no-face.hint }
cutout-unsure = the models are unsure of this picture's subject, so it is a disc
    .hint = { cutout-no-face.hint }
cutout-no-memory = this device lacks the memory to cut out subjects, so this is a disc
    .hint = save the deck, and open it on a computer

## Language files

language-not-fluent = this is not Fluent: { $cause }
    .hint = a message is name = text, and its further lines are indented
language-lacks = { $names } will be in English, as this file lacks them
    .hint = Roundel's assets/languages/en.ftl has every message
language-faulty-message = { $name } cannot be printed: { $cause }
    .hint = keep the names between {"{"} and {"}"} as they are in English
language-too-deep = too many brackets are open here
    .hint = close each {"{"} with a {"}"}
language-too-many-references = with its references written out, { $name } has more than the limit of 100 references and variables
    .hint = shorten it, and see that no message refers to itself
language-message-too-long = with its references written out, { $name } has more than the limit of 2,000 characters
    .hint = { language-too-many-references.hint }
language-file-too-long = with its references written out, this file has more than the limit of a million characters
    .hint = { language-too-many-references.hint }

## The size of a deck

plan-pictures =
    { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    }
plan-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
plan-symbols =
    { $count ->
        [one] { $count } symbol
       *[other] { $count } symbols
    }
plan-more-pictures =
    { $count ->
        [one] { $count } more picture
       *[other] { $count } more pictures
    }
plan-more-words =
    { $count ->
        [one] { $count } more word
       *[other] { $count } more words
    }
plan-more-symbols =
    { $count ->
        [one] { $count } more symbol
       *[other] { $count } more symbols
    }
plan-twins = twins
plan-trio = trio
plan-too-few-cards = a deck has at least 3 cards, not { $count }
    .hint = ask for { $cards } or more
plan-too-few-symbols =
    a deck needs at least { $needed }, but there { $count ->
        [0] are none
        [1] is only 1
       *[other] are only { $count }
    }
    .hint = 3 make 3 cards, 7 make 7, 13 make 13, and 57 make the full game
plan-cards-too-full = cards of { $per_card } need at least { $needed }, but there are { $count }
    .hint = { $more } would make { $cards } cards of { $per_card }, and { $lacking } more would make { $full }
plan-these-make = with { $flag } these make { $cards } cards
plan-past-complete-deck = there are at most { $most } cards of { $per_card }, not { $wished }
plan-past-symbols = { $symbols } make at most { $most } cards of { $per_card }, not { $wished }
plan-ask-for-fewer = ask for { $flag } or fewer
plan-makes-up-to = { $flag } makes up to { $cards } cards
plan-with-more-makes-up-to = with { $more }, { $flag } makes up to { $cards } cards
plan-offer = { $flag } makes { $cards } cards from { $symbols }
plan-no-such-size = there is no { $game } deck with { $per_card } symbols a card; its sizes are { $sizes }
plan-game-needs = the { $game } deck of { $per_card } a card needs { $needed }, and you have { $count }
    .hint = add { $more }
plan-choose-classic = or choose the classic game, which starts at 3
plan-no-such-count = this { $game } deck of { $per_card } a card can have { $fewest } to { $most } cards, not { $count }
    .hint = ask for { $flag }
design-breaks-classic = the cards do not all share exactly one symbol
design-breaks-twins = the cards break the rule of twins: any two cards share exactly two
design-breaks-trio = the cards break the rule of trio: any three cards share exactly one
design-run-check = `roundel check` names the faults of a table or a deck.json
    .page = {""}
complete-only-classic = missing cards can be worked out for the classic game only
    .hint = `roundel table --game { $game }` makes a complete deck
    .page-hint = {""}
complete-too-many-missing = too many cards are missing to work them out
    .hint = add more of the cards that you have
complete-impossible = the deck cannot be completed: { $why }
    .hint = it can be played as it is
complete-none-known = no complete deck with { $per_card } symbols a card is known
complete-too-many-symbols = it has { $used } symbols, and a complete deck of { $per_card } has { $full }
complete-part-of-none = it is not part of any complete deck

## Layout

layout-no-room = a margin of { $margin } mm and gaps of { $gap } mm leave no room for { $count } symbols on this card
    .hint = make { SETTING("card.margin") } or { SETTING("card.gap") } smaller, or the card larger
packer-too-many-corners = this contour has more than the limit of 2,000 corners
    .hint = simplify it
packer-not-a-polygon = this contour crosses itself, or has no area
    .hint = give three or more corners, in order
packer-count = a card cannot hold { $count } contours
    .hint = give 2 to 32
packer-out-of-range = { $name } cannot be { $value }
    .hint = it takes { $low } to { $high }
packer-width = the card's width
packer-height = the card's height
packer-corner-radius = the corner radius
packer-margin = the margin
packer-gap = the gap
packer-size-ratio = the size ratio
packer-rotation = the rotation

## Fonts

font-lacks-script = no font has { $script }, such as "{ $character }", for { $texts }
font-script-han = Chinese and Japanese characters (Han and kana)
font-script-hangul = the Korean script (Hangul)
font-script-latin = some Latin letters
font-script-greek = some Greek letters
font-script-cyrillic = some Cyrillic letters
font-script-arabic = some Arabic letters
font-script-other = the { $name } script
font-script-signs = some signs
font-download = download { $font }, which is free, and choose its file as { SETTING("symbols.font") }
font-install = install { $font }, which is free, or name a font that has them in { SETTING("symbols.font") }
font-no-outlines = this is not a font with outlines
    .hint = give a .ttf, .otf or .ttc file
font-not-installed = no font called "{ $name }" is installed
font-how-to-name = give a family's name, with its weight in font_weight, or a font file's path
    .page = give a family's name without its weight, or choose a font's file

## Pictures

picture-empty = this file is empty
    .hint = copy it again, or remove it
picture-unknown = this is not a picture that Roundel can read
    .hint = save it as PNG, JPEG or SVG, or remove it
picture-blank = this picture is blank
    .hint = replace it, or remove it
picture-damaged = this picture is damaged or cut short: { $cause }
    .hint = copy it again from where it came, or save it anew as PNG or JPEG
picture-not-supported = this kind of picture is not supported: { $cause }
    .hint = open it in another program, and save it as PNG or as an ordinary JPEG
picture-too-large = this picture is too large: { $cause }
    .hint = save a smaller copy; 2,000 pixels across is plenty

## Why a picture is not decoded

picture-past-pixel-limit = { $width } × { $height } pixels is more than the limit of 250 megapixels
picture-past-memory = { $width } × { $height } pixels is more than there is memory for
picture-parts-too-large = its parts are more than the limit of 250 megapixels
picture-row-too-long = a row of it has more than 4 million samples
picture-past-decoder-limit = a part of it is more than the decoder's limit
picture-header-cut = its header is not whole
picture-wrong-size = its size is wrong
picture-no-pixels = it has no pixels
picture-end-missing = its end is missing
picture-no-frame = it holds no frame
picture-frame-without-header = its frame has no header
picture-unknown-chroma = its chroma is of no kind
picture-unknown-subsampling = its chroma subsampling is of no kind
picture-animation-undescribed = its animation has no description
picture-animation-empty = its animation has no frames
picture-larger-than-declared = it is larger than its header says
picture-no-decoder-settings = the settings for its decoder are missing
picture-no-tiles = its grid has no tiles
picture-no-layers = its overlay has no layers
picture-empty-crop = its crop holds no pixels
picture-short-strip = a strip or a tile is too short
picture-tags-cut = its list of tags is not whole
picture-too-few-channels = it has too few channels for its colours
picture-palette-cut = its palette is not whole
picture-decoder-gave-up = the decoder gave up on it
picture-browser-cannot-read = this browser cannot read it
picture-rare-matrix = its colours are coded with the rare matrix { $matrix }
picture-is-format = it is { $name }
picture-is-photoshop = it is a Photoshop document
picture-is-gimp = it is a GIMP document
picture-is-pdf = it is a PDF or an Illustrator document
picture-is-metafile = it is a Windows metafile
picture-is-windows-icon = it is a Windows icon
picture-is-apple-icon = it is an Apple icon
picture-is-dds = it is a DirectDraw surface
picture-is-raw = it is a camera's raw file
picture-jpeg-lossless = it is a lossless JPEG
picture-jpeg-hierarchical = it is a hierarchical JPEG
picture-jpeg-arithmetic = it is a JPEG with arithmetic coding
picture-jpeg-12-bit = it is a 12-bit JPEG
picture-jpeg-late-height = it is a JPEG that gives its height at its end
picture-jpeg-not-cmyk = it is a JPEG whose four channels are not CMYK
picture-heic-depths = it is a HEIC whose luma and chroma differ in depth
picture-heic-with = it is a HEIC with { $tool }
picture-heif-type = it is a HEIF file of the type "{ $name }"
picture-heif-property = it is a HEIF file with the property "{ $name }"
picture-heif-scales = it is a HEIF file that scales its picture
picture-animation-turned = it is an animation that is turned or mirrored
picture-tiff-and = it is a TIFF, and { $cause }
picture-tiff-bits = it is a TIFF with { $bits } bits a sample
picture-tiff-signed = it is a TIFF of signed or complex numbers
picture-tiff-rare-layout = it is a TIFF with subsampled chroma in a rare layout
picture-tiff-other-inks = it is a TIFF with other inks than CMYK
picture-tiff-rare-colors = it is a TIFF in Lab or another rare colour space
picture-tiff-fax = it is a TIFF with Group 3 fax compression
picture-tiff-old-jpeg = it is a TIFF with old-style JPEG compression
picture-tiff-rare-compression = it is a TIFF with the rare compression number { $number }

## SVG files

svg-damaged = this SVG is damaged or cut short: { $cause }
    .hint = open it in a drawing program and save it again
svg-gzip-damaged = this SVGZ file is damaged or cut short: { $cause }
    .hint = save it again
svg-wrong-encoding = this SVG is damaged: it is not the { $encoding } text that it claims to be
    .hint = save it again, as UTF-8
svg-encoding-guessed = this SVG is not in UTF-8, so it was read as Windows-1252
    .hint = if its letters look wrong, save it again as UTF-8
svg-too-large = this SVG is too large: it is more than the limit of 20 MB, unzipped
    .hint = { svg-too-complex.hint }
svg-too-complex = this SVG is too complex: { $why }
    .hint = simplify it, or export it as a PNG
svg-expands-too-far = with every `use` expanded, it is more than 200,000 elements or 60 MB
svg-elements-too-deep = its elements are nested more than 100 deep
svg-references-too-deep = its references are nested more than 100 deep
svg-nested-entities = it declares XML entities that hold markup or other entities
svg-entities-too-large = its XML entities expand past 20 MB
svg-too-many-dashes = its lines have more than the limit of 100,000 dashes
svg-too-many-matches = its style rules times its elements are more than 500 million
svg-too-much-work = its filters, masks and patterns are past the limit on work, even at 300 pixels across
svg-drawn-small = it has so many filters, masks or patterns that it is drawn only { $pixels } pixels across
    .hint = for a sharper print, export it as a PNG
svg-font-replaced = its text is drawn in DejaVu, not in { $family }
    .hint = to keep the font, convert the text to paths in your drawing program
svg-no-font = no font has the character "{ $character }" of this SVG's text
    .hint = convert the text to paths
svg-link-outside = this SVG links to "{ $name }", which is outside its own folder
    .hint = embed the picture in the SVG, or put it in the same folder
svg-link-not-a-file = this SVG links to "{ $name }", which is not a file
    .hint = { svg-link-outside.hint }
svg-link-unreadable = this SVG links to "{ $name }", but { $cause }
    .hint = { svg-link-outside.hint }
svg-inner-picture = a picture inside this SVG cannot be used: { $cause }
    .hint = export the SVG as a PNG
svg-too-many-pictures = there are more than 64
svg-nested-twice = it is an SVG inside an SVG inside an SVG
svg-inner-format-in-browser = in the browser, a HEIC, AVIF or TIFF inside an SVG is not supported
    .hint = save the SVG as a PNG
svg-omitted-element = its { $names } cannot be drawn, and is left out
    .hint = if it looks wrong, export it as a plain SVG with its text as paths, or as a PNG
svg-replaced-element = its { $names } cannot be drawn, so the file's own stand-in for it is used
    .hint = { svg-omitted-element.hint }
svg-omitted-style = some of its styles cannot be used, and are left out: { $names }
    .hint = { svg-omitted-element.hint }
svg-omitted-link = it refers to what is not in the file, which is left out: { $names }
    .hint = { svg-omitted-element.hint }
svg-omitted-more = more

## Settings

spelling-quoted = did you mean "{ $meant }"?
spelling-key = did you mean { $meant }?
setting-flag = { $flag } { $value }
    .page = { $key } at { $value }
setting-from-flag = this comes from --set { $flag }
    .page = {""}
setting-cannot-be = { $key } cannot be { $value }
setting-the-template = the template
setting-unknown = there is no setting called { $name }
setting-quote-picture = put the file's name in quotes: [pictures."cat.jpg"]
setting-run-init = `roundel init` writes a deck.toml that shows every setting
    .page = {""}
setting-siblings = the settings here are { $names }
setting-meant-at-top = did you mean { $meant }? It belongs above the first [section]
setting-meant-in-section = did you mean { $meant }? In a file, that is { $name } under [{ $section }]
setting-not-a-section = { $name } is not a section in this file
    .hint = remove that line
setting-wrong-type = { $name } has a value of the wrong type
    .hint = this is a fault in Roundel, so please report it
setting-names-it = { $key } names it
setting-names-it-in = { $key } names it, in { $place }
    .page = { setting-names-it }
setting-line-of-file = line { $line } of { $file }
setting-corners-too-round = corners of { $radius } mm do not fit this card
    .hint = set { SETTING("card.corner_radius") } to { $most } or less
setting-cut-color-is-ink = the die line cannot be called { $name }, which means a printing ink in PDF
    .hint = ask the shop for its name; "CutContour" is usual
setting-file-not-used = these settings are not used for { $input }
setting-file-give-path = give it path = '{ $path }' under [symbols], and run: roundel build { $file }
setting-file-move = move the file into that folder; or { $otherwise }
toml-damaged = this is not valid TOML: { $cause }
toml-backslash = in double quotes a backslash is special; write a Windows path as 'C:\pictures', or with forward slashes
toml-curly-quotes = use straight quotes ("), not the curly ones of a word processor
toml-repeated = keep one of the two
toml-syntax = a line is [section] or key = value, and text goes in quotes: title = "My game"

## What a setting takes

takes-boolean = it takes true or false, without quotes
takes-text = it takes one line of text in quotes, of at most { $longest } characters
takes-integer-from = it takes a whole number, { $low } or more
takes-integer = it takes a whole number from { $low } to { $high }
takes-number = it takes a number from { $low } to { $high }
takes-length = it takes a length from { $low } to { $high } mm: a number of mm, or such as "7.5cm" or "3in"
takes-choice = it takes one of { $choices }
takes-choices = it takes a list in square brackets, with any of { $choices }
takes-names = it takes a list such as ["cat", "dog"], with at most 200 characters an entry
takes-color = it takes an opaque colour, such as "#4b2e83" or "teal", or inks in percent, 300 at most in all: "cmyk(100, 60, 0, 10)"
takes-colors = it takes a list of up to 32 colours, such as ["navy", "#c01c28"]
takes-pairs = it takes a list of pairs, such as [["cat", "chat"]]
takes-path = it takes a path in quotes
takes-name-or-path = it takes a name or a path, in quotes
takes-choice-or-path = it takes one of { $choices }, or the path of a file of your own
takes-paper = it takes one of { $choices }, or a size from 20 to 5080 mm such as "320x450" or "13x19in"
takes-spacing = it takes "bleed", or a length from 0 to 200 mm
takes-border = it takes a length from 0 to 5 mm, or true or false
takes-points = it takes up to { $most } points from 0 to 1, such as [[0.4, 0.5], [0.6, 0.9]]
takes-offset = it takes two lengths from -30 to 30 mm, such as [1.5, -2]
takes-crop = it takes [left, top, right, bottom] from 0 to 1, with left before right and top before bottom

## Themes

theme-not-found = there is no theme at { $path }
    .hint = check its spelling; a path in a file starts from that file's folder
theme-cannot-set = a theme cannot set { $name }
    .hint = a theme has [front], [back], [words], symbols.font, [art] and [layer.NAME]
theme-no-such-key = a theme has no { $name }
theme-keys-here = the keys here are { $keys }
theme-table-for-each-layer = give each layer a table of its own, such as [layer.stars]
theme-layer-without-svg = layer.{ $name } has no svg
    .hint = add one, such as svg = '<circle r="5"/>'
theme-too-many-layers = a theme has at most { $most } layers
    .hint = join some of them
theme-or-role = or one of { $roles }
theme-not-svg = { $name } is not SVG
    .hint = it takes shapes in quotes, such as '<circle r="5"/>'
theme-entry-count = { $name } has { $count } entries
    .hint = give it 1 to { $most }
theme-unknown-color = there is no colour called ${ $name }
    .hint = a theme has { $roles }
theme-faulty-svg = { $cause }
    .hint = check the shapes in this svg
theme-svg-not-plain = this svg has a filter, a pattern or a photo
    .hint = a theme is drawn in plain shapes; a picture goes in { SETTING("back.image") } or { SETTING("back.logo") }
theme-too-many-elements = this theme is too complex: with this layer, it has more than the limit of 50,000 elements
    .hint = each `use` counts with all that it draws; use fewer shapes
theme-too-many-segments = this theme is too complex: with this layer, its back has more than the limit of 300,000 path segments
    .hint = use fewer shapes, longer dashes, a wider spacing or a lower count
theme-too-many-coats = this theme is too complex: with this layer, its shapes cover the back more than the limit of 500 times
    .hint = use smaller shapes, a wider spacing, or fewer gradients, clips and masks

## Lists

input-too-many-symbols = there are more than the 5,000 symbols that Roundel reads
    .hint = the largest deck uses 993, so choose some
input-entry-too-long = this entry has { $length } characters, and the limit is { $limit }
    .hint = put one word or short phrase on each line
list-canvas-rows = left out { $names }, which Canvas adds to a class
    .hint = if that is wrong, copy the names into a list of their own
list-starts-with-ids = this list starts with ID numbers, which make no symbols; the columns are { $columns }
list-has-ids = this list has ID numbers, which make no symbols; the columns are { $columns }
list-column-counts = column { $number } only numbers the rows, so it is not used
    .hint = to use it, name it in symbols.columns
    .page-hint = {""}
list-column-repeats = column { $number } holds the same few entries again and again, so it is not used
    .hint = each symbol, and each second form, must be different
list-columns-used =
    only { $count ->
        [1] column { $numbers } is
       *[other] columns { $numbers } are
    } used; the columns are { $columns }
list-quote-separator = if an entry holds the separator, put quotes around it
list-column-starting = { $number } (starting "{ $text }")
list-column-headed = { $number } "{ $text }"
list-choose = choose with symbols.columns
    .page = {""}
list-choose-one = choose with symbols.columns, such as ["{ $name }"]
    .page = {""}
list-choose-of-two = choose with symbols.columns: ["{ $first }"] for one, ["{ $first }", "{ $second }"] for two forms, or ["{ $first }+{ $second }"] to join two
    .page = {""}
list-too-many-columns = { SETTING("symbols.columns") } names { $count } columns, but a symbol has at most two forms
    .hint = name one or two; "First Name+Last Name" joins columns into one
list-no-such-column = { SETTING("symbols.columns") } names "{ $name }", but no column of that name or number holds anything; the columns are { $columns }
list-how-to-name-column = give a column's heading, or its number from 1; it must not be hidden
list-dash-pairs = nearly every line has a dash, so those like "{ $line }" are pairs
    .hint = to keep them whole, take out the spaces around the dash, or save them as a workbook
list-took-as-heading = took { $rows } as a heading, not as a symbol
    .hint = if that is wrong, set symbols.header = false
    .page-hint = if that is wrong, turn { SETTING("symbols.header") } off
list-took-as-symbol = took "{ $row }" as a symbol, not as a heading
list-set-header = if it is one, set symbols.header = true
    .page = if it is one, turn { SETTING("symbols.header") } on
list-remove-heading = if it is one, remove it
list-guess-follows-language = the guess follows the deck's language, once that is set
list-unpaired =
    { $names } { $count ->
        [1] has no second form, so it stands
       *[other] have no second form, so each stands
    } for both
    .hint = fill in the empty cell
list-marks-left-off = the numbers or bullets are left off, so "{ $marked }" is "{ $entry }"
    .hint = to keep them, set symbols.keep_numbers = true
    .page-hint = to keep them, turn { SETTING("symbols.keep_numbers") } on
list-joined-lines = a line with no tab continues the definition above it, as in Quizlet's exports: { $lines }
    .hint = to make a line a symbol of its own, end it with a tab
list-too-many-cells = this list is past the limit of 20,000 columns, or of a million cells
    .hint = copy the columns of the symbols into a list of their own
list-stray-separator = this line holds a comma or a semicolon, but most do not, so it is one symbol
    .hint = for two forms, end the other lines with the same separator
list-open-quote = a quotation mark opens here and is never closed
    .hint = close it, or remove it
list-quotes-printed = in a .txt, quotation marks are part of the entry, and are printed
    .hint = if a spreadsheet added them, end the file's name with .tsv
list-commas-in-text = most lines hold a comma, but in a .txt each whole line is one symbol
    .hint = put each symbol on its own line; for two forms of a symbol, end the file's name with .csv
list-semicolons-in-text = most lines hold a semicolon, but in a .txt each whole line is one symbol
    .hint = { list-commas-in-text.hint }

## Workbooks

workbook-in-sheet = { $problem } (sheet "{ $sheet }")
workbook-one-sheet = only the sheet "{ $sheet }" is used, and not { $others }
    .hint = to use another, drag its tab to the front
workbook-damaged = this workbook is damaged or cut short: { $cause }
    .hint = open it in a spreadsheet program, and save it as .xlsx or "CSV UTF-8"
workbook-cannot-follow = it cannot be followed
workbook-ends-in-element = it ends inside an element
workbook-is-markup = this workbook is not supported: it is a web page or XML under a workbook's name
    .hint = { workbook-damaged.hint }
workbook-has-password = this workbook has a password
    .hint = save a copy without one
workbook-too-large = this workbook is larger than the limit of 100 MB, unzipped
    .hint = copy the list into a workbook of its own
workbook-too-intricate = a row or a style of this workbook is too intricate to read
    .hint = { workbook-too-large.hint }
workbook-too-many-cells = this workbook has more than the limit of 2 million cells
    .hint = { workbook-too-large.hint }
workbook-span-too-large = the sheets of this workbook span more than the limit of 4 million cells
    .hint = { workbook-too-large.hint }
workbook-too-much-text = this sheet holds more than the limit of 10 MB of text
    .hint = copy the list into a sheet of its own
workbook-too-wide = this sheet is wider than the limit of { $limit } columns
    .hint = { workbook-too-much-text.hint }
workbook-failed-formula = a formula in this row has failed, and shows { $shown }
    .hint = mend it, or it may be printed like that
workbook-date-guessed = the file does not say how this row's date looks, so it is written { $shown }
    .hint = give the cell a date format of your choice
workbook-hidden = left out { $parts }, as only what is visible is used
    .hint = to use it all, unhide it or clear the filter
workbook-hidden-rows =
    { $count } hidden { $count ->
        [one] row
       *[other] rows
    }
workbook-hidden-columns =
    { $count } hidden { $count ->
        [one] column
       *[other] columns
    }
workbook-no-unicode-form = Unicode has no raised or lowered form of some characters, so they follow ^ or _, as in "{ $written }"
    .hint = to print it as it looks, put a picture of it in the cell
workbook-xls-pictures = the pictures of an .xls are not used
    .hint = to use them, save the workbook as .xlsx
workbook-picture-not-used =
    so it is not { $others ->
        [0] used
       *[other] used, like { $others } more
    }
workbook-picture-has-no-cell = the picture at { $cell } has no cell of its own, { workbook-picture-not-used }
    .hint = make it fit an empty cell
workbook-picture-is-link = the picture at { $cell } is only a link, or is in a format such as EMF, { workbook-picture-not-used }
    .hint = insert it again as a PNG or a JPEG
workbook-picture-shares-cell = the picture at { $cell } shares its cell with another, { workbook-picture-not-used }
    .hint = give each its own cell
workbook-picture-cropped = the picture at { $cell } is cropped, but the workbook holds all of it, and all is used
    .hint = crop it again here, or choose Compress Pictures there, and delete the cropped areas

## Tables of cards, and rule cards

table-empty = there are no cards in this table
    .hint = write one card a line, with spaces between its symbols
table-too-large = this table is larger than any deck
    .hint = a deck has at most 16,257 cards of 128 symbols
table-took-as-heading = this line was taken as a heading, not a card
table-columns-as-cards = each column of this matrix was taken as a card
table-json-damaged = this is not valid JSON: { $cause }
    .hint = build the deck again to get a whole deck.json
table-json-no-cards = this JSON holds no list of cards
    .hint = give a deck.json, or the output of `roundel table --format json`
    .page-hint = {""}
rule-file-count = this file has { $count } rule cards, and may have 1 to { $most }
    .hint = write a title, then its text, then a blank line before the next card
rule-card-too-long = the rule card { $title } does not fit this card in type that can be read
    .hint = use a larger card, or give shorter rules in { SETTING("rules.text") }

## Paper and printing

paper-too-small = a card of { $width } × { $height } mm does not fit { $paper } paper, with { $around } mm around it and a margin of { $margin } mm
paper-largest-card = the largest card that fits is { $width } × { $height } mm
paper-largest-diameter = the largest { SETTING("card.diameter") } that fits is { $diameter }
paper-largest-hexagon = { paper-largest-diameter }, with a { SETTING("card.corner_radius") } of { $radius }
paper-fits-without-spacing = it fits with --set sheet.spacing=0
    .page = it fits with { SETTING("sheet.spacing") } at 0
paper-fits-with = it fits with { $flag }
paper-cricut-too-small = this card does not fit a Cricut's printable area
    .hint = the largest that fits is { $width } × { $height } mm
profile-damaged = this is not an ICC profile, or it is damaged
    .hint = ask the shop for its CMYK output profile, or leave { SETTING("print.profile") } out
profile-not-cmyk = this profile is not for a CMYK press
    .hint = { profile-damaged.hint }
profile-cannot-convert = colours cannot be converted with this profile: { $cause }
    .hint = { profile-damaged.hint }
print-no-such-card = there is no card { $number }
    .hint = this deck has cards 1 to { $count }
print-no-such-page = this deck has no such back or sheet
    .hint = they count from 0
print-preflight-failed = this press file failed its check: { $faults }
    .hint = this is a fault in Roundel, so please report it; print.press = false makes a plain PDF
    .page-hint = this is a fault in Roundel, so please report it; with { SETTING("print.press") } off, it makes a plain PDF
print-calibration-paper = the calibration page needs paper of at least 200 × 260 mm
    .hint = use --paper a4 or --paper letter
    .page-hint = set { SETTING("sheet.paper") } to A4 or Letter
print-png-too-large = at { $dpi } dpi a card would be more than 100 megapixels
    .hint = set { SETTING("output.png_dpi") } to { $most } or less
print-blurred = this picture would print at { $dpi } dpi, and look blurred
    .hint = use a larger copy of it; 150 dpi is the least that prints well
print-back-cropped = { $percent }% of this picture lies outside the card
    .hint = to keep all of it, set back.fit = "contain", or give it as back.logo
    .page-hint = to keep all of it, set { SETTING("back.fit") } to “Stays whole”, or give it as { SETTING("back.logo") }
    .hint2 = a smaller { SETTING("back.bleed") } keeps more of it too
print-thin-ring = a ring of { $width } mm all but vanishes on one side if the cut is 1 mm off
    .hint = make it 2 mm or more
print-unmarked-sets = no backs are printed, so nothing tells one set from another
    .hint = print on both sides, or mark each set by hand before you mix them
print-small-symbols = the smallest symbol is { $length } mm long, and under 5 mm symbols are hard to see
    .hint = { $size } would mend that, as would fewer symbols on a card
print-larger-diameter = card.diameter = { $diameter }
    .page = { SETTING("card.diameter") } at { $diameter }
print-larger-rectangle = card.width = { $width } and card.height = { $height }
    .page = { SETTING("card.width") } at { $width } and { SETTING("card.height") } at { $height }
print-small-words = type under 6 pt is hard to read, and it goes down to { $points } pt in { $words }
    .hint = shorten the entry, or use a larger card or fewer symbols on each
print-small-title = type under 6 pt is hard to read, and the title on the back is { $points } pt
    .hint = shorten it, or use a larger card
print-empty-cards =
    { $count ->
        [1] card { $numbers } is
       *[other] cards { $numbers } are
    } nearly empty: symbols cover as little as { $percent }%
    .hint = long words and thin pictures cause that, as do a wide { SETTING("card.gap") } or { SETTING("card.margin") }
print-many-empty-cards = { $count } cards are nearly empty: symbols cover as little as { $percent }%
    .hint = { print-empty-cards.hint }
