
## Problems of the studio

session-changed-meanwhile = the deck has changed meanwhile, so this was not done
    .hint = look at it as it is now, and try again
session-undo-overtaken = another program has changed the same thing since then
    .hint = that step stays as it is; the ones beyond it can still be undone or redone
session-name-taken = another file has this name now
    .hint = add the picture again
session-list-too-large = this file is larger than the 10 MB that a list may be
    .hint = save a shorter list
session-not-picture-or-list = this is neither a picture nor a list
    .hint = copy its words and paste them here, or save it as .xlsx or CSV
session-no-such-picture = the deck has no picture "{ $name }"
    .hint = drop the pictures first, or together with the list
session-no-such-file = this deck has no such file
session-zip-many-files = this deck has more than 5,000 files, or folders 12 deep, and a zip of that could not be opened again
session-zip-large-file = this deck has a file of more than 256 MB, and a zip of that could not be opened again
session-zip-large = this deck has more than 1 GB, and a zip of that could not be opened again
session-zip-advice = remove or leave out some pictures, and save again
session-not-set-this-way = { $key } is not set this way
    .hint = add words, emoji or pictures instead
session-empty-word = a word cannot be empty
    .hint = type its text, or remove it
session-word-taken = the deck has "{ $text }" already
    .hint = type another word, or remove this one
session-outside-folder = this is outside the deck's folder, and the studio keeps to that
    .hint = copy it into the folder
session-symbols-in-request = a session keeps its symbols in its store, not in the request
    .hint = import the pictures, and add the words with a change
session-finished-build = a deck.json is a finished build, which the studio does not change
    .hint = give the folder, the list or the deck.toml that it was built from
session-input-is-zip = a session cannot save into a zip
    .hint = unpack it with Bundle, and give the folder
session-other-deck-beside-list = the deck.toml beside this list is for other symbols
    .hint = move the list into a folder of its own

## The page's labels. Each is text with variables, or one choice by the plural of $count.

ui-motto = Your photos or words, as a card game: any two cards share exactly one symbol.
ui-start-new = Drop your photos here
ui-start-more = Drop more here
ui-start-files = Choose files
ui-start-folder = Choose a folder
ui-plan-sample = 13 make a small game, and 57 a full one. A folder, a zip or a word list will do too. Nothing leaves this device.
ui-plan-none = There is no deck yet.
ui-plan-symbols = { $count ->
    [one] You have { $count } symbol.
   *[other] You have { $count } symbols.
}
ui-plan-deck = { $count ->
    [one] The deck has { $count } card of { $perCard }.
   *[other] The deck has { $count } cards of { $perCard }.
}
ui-plan-unused = { $count ->
    [one] { $count } is on no card.
   *[other] { $count } are on no card.
}
ui-plan-fillers = { $count ->
    [one] { $count } emoji fills it up.
   *[other] { $count } emoji fill it up.
}
ui-plan-next = { $count ->
    [one] { $count } more makes { $cards } cards.
   *[other] { $count } more make { $cards } cards.
}
ui-plan-fill = Fill up with { $count } emoji

ui-automatic = Automatic
ui-cancel = Cancel
ui-close = Close
ui-dismiss = Dismiss
ui-done = Done
ui-remove = Remove
ui-reset = Reset
ui-quoted = “{ $text }”
ui-length = { $value } mm
ui-unit-mm = mm
ui-unit-cm = cm
ui-unit-in = in
ui-stopped = The studio has stopped.
ui-stopped-hint = Everything up to now is saved. Start the studio again to go on.
ui-forbidden = Open the whole address that the studio printed, token included.
ui-failed = Roundel failed at this step.
ui-busy = Working…
ui-busy-jobs = Working: { $done } of { $all }
ui-busy-reading = Reading files: { $done } of { $all }
ui-busy-models = Downloading: { $done } of { $all } MB

ui-undo = Undo
ui-redo = Redo
ui-undo-done = Undone: { $what }
ui-redo-done = Redone: { $what }
ui-undo-none = There is nothing to undo.
ui-redo-none = There is nothing to redo.
ui-did-add = { $count ->
    [one] adding { $count } symbol
   *[other] adding { $count } symbols
}
ui-did-symbol = a change to { $name }
ui-did-correct = correcting { $name }
ui-did-remove = removing { $name }
ui-did-exclude = leaving out { $name }
ui-did-unexclude = taking back { $name }
ui-did-require = a change to { $name }
ui-did-move = moving a symbol on card { $card }
ui-did-shuffle = shuffling card { $card }
ui-did-lock = locking card { $card }
ui-did-unlock = unlocking card { $card }
ui-did-reset = resetting card { $card }
ui-did-forget = forgetting edits
ui-did-forget-all = forgetting edits
ui-did-other = a repair to the settings

ui-lose-title = Lose your edits?
ui-lose-text = { $count ->
    [one] After this change, { $count } card that you edited or locked cannot stay as you left it.
   *[other] After this change, { $count } cards that you edited or locked cannot stay as you left them.
}
ui-lose-no = Keep my edits
ui-lose-yes = Make the change
ui-models-title = Download the cut-out tools?
ui-models-text = Cutting out heads and whole subjects needs a download of { $size } MB from Hugging Face, once. Your photos stay on this device.
ui-models-no = Not now
ui-models-yes = Download
ui-models-lacking = The tools that cut out heads and whole subjects are not here.
ui-models-unasked = They have not been downloaded.
ui-models-unreachable = They cannot be downloaded.
ui-models-cut-short = The download was cut short.
ui-models-altered = The download was altered on its way here.
ui-models-discs = Use discs instead

ui-problem-line = line { $line }
ui-stale = { $count ->
    [one] { $count } edited card does not fit this deck. It is kept, in case you go back.
   *[other] { $count } edited cards do not fit this deck. They are kept, in case you go back.
}
ui-doubts = { $count ->
    [one] { $count } symbol may not play or print well.
   *[other] { $count } symbols may not play or print well.
}
ui-doubts-show = Show them
ui-fix-set = Reset “{ $name }”
ui-fix-remove = Leave out { $name }
ui-fix-tidy = Go on without it
ui-fix-strike = Skip that line
ui-fix-forget = Forget unused edits
ui-fix-forget-all = Forget all edits

ui-import-title = About your files
ui-import-added = { $count ->
    [one] { $count } picture added
   *[other] { $count } pictures added
}
ui-import-nothing = There were no pictures or lists in that.
ui-import-renamed = { $name } was saved as { $other }.
ui-import-repeated = { $name } is the same picture as { $other }, so it was not added again.
ui-import-again = { $name } was here already.
ui-import-too-large = This file is larger than 256 MB. Use a smaller copy, or unzip it first.
ui-import-unreadable = This file cannot be read. Copy it to this device first.

ui-words-title = Add words
ui-words-help = Type or paste one word or phrase on each line. Two columns from a spreadsheet make pairs.
ui-words-encoding = If the letters look wrong, choose another encoding
ui-words-first = Column
ui-words-joined = Followed by
ui-words-second = Matches with
ui-words-no-column = Nothing
ui-words-understood = What was understood
ui-words-add = { $count ->
    [one] Add { $count } word
   *[other] Add { $count } words
}
ui-words-add-pairs = { $count ->
    [one] Add { $count } pair
   *[other] Add { $count } pairs
}
ui-emoji-title = Pick emoji
ui-emoji-search = Search, in English
ui-emoji-none = No emoji has that name.
ui-emoji-add = Add { $count } emoji

ui-deck = The deck
ui-tabs = View
ui-tab-cards = Cards
ui-tab-symbols = Symbols
ui-tab-sheets = Sheets
ui-tab-play = Play
ui-cards-help = Choose a card to move its symbols.
ui-cards-shuffle = Shuffle all
ui-card = Card { $number }
ui-card-edited = Card { $number }, edited
ui-card-locked = Card { $number }, locked
ui-back = Back
ui-back-second = Second back
ui-rules = Rules { $number }
ui-sheet = Sheet { $number }
ui-sheet-front = Sheet { $number }, front
ui-sheet-back = Sheet { $number }, back
ui-sheets-help = The dashed pink lines show the cuts, and are not printed.

ui-editor-left = Turn left
ui-editor-right = Turn right
ui-editor-smaller = Smaller
ui-editor-larger = Larger
ui-editor-shuffle = Shuffle
ui-editor-lock = Lock
ui-editor-help = Drag a symbol to move it. Pinch, or drag the round handle, to turn and resize it. Keys: Tab chooses, arrows move, [ and ] turn, + and − resize.

ui-symbols-help = Each is shown as small as it will ever be printed. Choose one to change it.
ui-symbol-doubtful = Check this cut-out
ui-symbol-excluded = Left out
ui-symbol-unused = On no card
ui-symbol-filler = Fills up the deck
ui-symbol-previous = Previous symbol
ui-symbol-next = Next symbol
ui-symbol-name = Name
ui-symbol-text = Word
ui-symbol-second = Matches with
ui-symbol-cutout = Cut-out
ui-symbol-for-all = Cut out all this way
ui-symbol-reset = Clear frame and marks
ui-symbol-included = Use it
ui-symbol-required = Must be on the cards
ui-photo = The picture, with the part that is cut out
ui-photo-zoom = Zoom
ui-photo-tools = What a tap does
ui-photo-frame = Move the frame
ui-photo-keep = Keep a part
ui-photo-drop = Drop a part
ui-photo-help = Drag the frame, and pinch or scroll to zoom. Keys: arrows move, + and − zoom, Shift with arrows reshapes, Enter puts a mark.
ui-group-split = Split into faces
ui-group-names = Name the faces
ui-group-title = Who is who?
ui-group-name = Name of face { $number }
ui-group-join = Make it one photo again
ui-group-none = No face was found in this photo.

ui-play-start = Start a round
ui-play-help = Find what the cards have in common. How many matches in 45 seconds?
ui-play-find-classic = Choose the symbol that is on both cards.
ui-play-find-twins = Choose the two symbols that are on both cards.
ui-play-find-trio = Choose the symbol that is on all three cards.
ui-play-half = Yes: { $name }. Now the other one.
ui-play-wrong = Not { $name }. Look again.
ui-play-right = Yes: { $name }. That makes { $count }.
ui-play-seconds = { $seconds } s
ui-play-score = { $count ->
    [one] You found { $count } match.
   *[other] You found { $count } matches.
}
ui-play-hardest = Hardest to find:
ui-play-mend = Mend { $name } ({ $seconds } s)

ui-print-home = Print at home
ui-print-shop = For a print shop
ui-print-home-main = Download the PDF
ui-print-shop-main = Download the order
ui-print-home-how = Print it at actual size (100%), on the thickest paper that your printer takes. Cut out the cards from the front, and play.
ui-print-shop-how = Send the shop this zip. Its job sheet tells them the rest. Ask for a proof of one sheet before they print them all.
ui-print-cards = { $count ->
    [one] { $count } card, { $size }
   *[other] { $count } cards, { $size }
}
ui-print-across = { $size } across
ui-print-sheets = { $count ->
    [one] { $count } sheet of { $paper }
   *[other] { $count } sheets of { $paper }
}
ui-print-sides-long-edge = On both sides, flipped on the long edge
ui-print-sides-short-edge = On both sides, flipped on the short edge
ui-print-sides-none = On one side
ui-print-shop-paper = The shop’s usual
ui-print-refused = “{ $name }” was not saved, so it would not be printed.
ui-print-without = Keep the earlier value
ui-print-more = More files: cutting machines, pictures, a box
ui-print-zip = Download everything as one zip
ui-print-tabletop-folder = Unzip it in { $folder }, so that “{ $stem }” lies directly in that folder. Then copy object.json into the game’s Saves/Saved Objects.
ui-print-tabletop-cache = Unzip it. Copy object.json into the game’s Saves/Saved Objects, and the pictures beside it into Mods/Images.
ui-print-tabletop-hosted = Upload the pictures to your address, and copy object.json into the game’s Saves/Saved Objects.
ui-file-choose = Choose a file…
ui-file-sheets-pdf = The sheets to print and cut.
ui-file-fronts-pdf = The fronts alone. Print these first.
ui-file-backs-pdf = The backs alone, for the same sheets turned over.
ui-file-job-pdf = The job sheet, which tells the shop what to do.
ui-file-cards-pdf = One card a page, for shops that arrange their own sheets.
ui-file-box-pdf = A box to cut out and fold.
ui-file-label-pdf = A round label for a tin.
ui-file-legend-pdf = Every symbol with its name.
ui-file-preview-png = The whole deck in one picture, to share.
ui-file-cards-csv = Which symbols are on which card, for a spreadsheet.
ui-file-deck-json = A record of these very cards, to reprint them later.
ui-file-cards-folder = Each card as an SVG, for drawing programs.
ui-file-png-folder = Each card as a PNG, for print-on-demand sites.
ui-file-cut-folder = Cut lines as SVG and DXF, for cutting machines.
ui-file-cricut-folder = Transparent sheets for Cricut’s Print Then Cut.
ui-file-tabletop-folder = A deck for Tabletop Simulator, and each card as a cut-out PNG.
ui-file-folders-folder = A folder for each card, with its pictures.

ui-calibrate-open = Backs not lined up? Test your printer
ui-calibrate-title = Line up the backs
ui-calibrate-print = Print this test on both sides of one sheet, at actual size.
ui-calibrate-page = Download the test
ui-calibrate-file = printer-test.pdf
ui-calibrate-read = Hold it against a light, with the scales towards you. A long line crosses scale A, another crosses scale B, and a dot shows in one of two rings.
ui-calibrate-type = Type the two numbers, with their signs.
ui-calibrate-ring = The ring with the dot
ui-calibrate-save = Save
ui-calibrate-saved = Saved. The backs will now be moved to match.

ui-settings = Settings
ui-settings-more = More settings
ui-settings-search = Find a setting
ui-settings-none = No other setting has those words.
ui-saved-in = Changes are saved in { $folder }
ui-side-look = Look
ui-side-size = Size
ui-paper-custom = Another size…
ui-paper-size = Width × height
ui-theme-own = Your own theme…
ui-colors-add = Add a colour
ui-colors-one = Colour { $number }
ui-colors-typed = The colour as text, or as inks
ui-offset-right = To the right
ui-offset-down = Down

ui-group-deck = The game
ui-group-symbols = Photos and words
ui-group-words = Colours of words
ui-group-card = Margins
ui-group-layout = Arrangement
ui-group-front = The front
ui-group-back = The back
ui-group-sheet = Printing and cutting
ui-group-print = Inks and presses
ui-group-rules = Rule cards
ui-group-box = Packaging
ui-group-output = More files

ui-setting-title = Title
ui-setting-seed = Shuffle number
ui-setting-template = Start from
ui-setting-symbols-path = Where the symbols are
ui-setting-symbols-extra = Added words
ui-setting-symbols-pairs = Added pairs
ui-setting-symbols-require = Symbols that must be on the cards
ui-setting-symbols-exclude = Symbols that are left out
ui-setting-symbols-models = Folder of the cut-out tools
ui-setting-symbols-bundled = Sample symbols
ui-setting-symbols-cutout = Cut out all pictures as
ui-setting-symbols-enhance = Brighten dark photos
ui-setting-symbols-outline = Sticker border
ui-setting-symbols-outline_color = Colour of borders and rims
ui-setting-symbols-bold_rims = Bold rims in colour
ui-setting-symbols-captions = Names under the pictures
ui-setting-symbols-fill = Fill up with emoji
ui-setting-symbols-forms = How pairs are dealt
ui-setting-symbols-header = The first row is a heading
ui-setting-symbols-columns = Columns of the list
ui-setting-symbols-keep_numbers = Keep numbers and bullets
ui-setting-symbols-font = Font
ui-setting-deck-symbols_per_card = Symbols on a card
ui-setting-deck-cards = Number of cards
ui-setting-deck-table = Your own table of cards
ui-setting-card-shape = Shape
ui-setting-card-diameter = Across
ui-setting-card-width = Width
ui-setting-card-height = Height
ui-setting-card-corner_radius = Rounding of corners
ui-setting-card-margin = Space at the edge
ui-setting-card-gap = Space between symbols
ui-setting-layout-center = One symbol in the middle
ui-setting-layout-size_ratio = Difference in sizes
ui-setting-layout-rotation = Turning, in degrees
ui-setting-layout-effort = Care in arranging
ui-setting-front-color = Colour of the front
ui-setting-front-bleed = Bleed of the front
ui-setting-back-color = Colour
ui-setting-back-design = Ink on the back
ui-setting-back-image = Your own picture on the back
ui-setting-back-bleed = Bleed of the back
ui-setting-sheet-paper = Paper
ui-setting-sheet-margin = Margin of the paper
ui-setting-sheet-spacing = Space between cards
ui-setting-sheet-duplex = Two-sided printing
ui-setting-sheet-back_offset = Shift of the backs
ui-setting-sheet-marks = Marks to print
ui-setting-sheet-ruler = A ruler to check the size
ui-setting-print-press = Always make press files (PDF/X-4)
ui-setting-print-profile = The shop’s colour profile
ui-setting-print-cut_color = Name of the die line
ui-setting-rules-cards = Add cards with the rules
ui-setting-rules-text = Your own rules
ui-setting-box-net = A box
ui-setting-box-card_thickness = Thickness of a card
ui-setting-box-label = A label for a tin, this wide
ui-setting-output-separate = Fronts and backs as two files
ui-setting-output-cut_files = Cut files (SVG and DXF)
ui-setting-output-cricut = Cricut sheets
ui-setting-output-png_dpi = A PNG of each card, at this dpi
ui-setting-output-folders = A folder for each card
ui-setting-difficulty = Difficulty
ui-setting-theme = Theme
ui-setting-language = Language on the cards
ui-setting-symbols-font_weight = Weight of the font
ui-setting-words-colors = A word’s colour
ui-setting-words-palette = Colours to use
ui-setting-deck-game = Game
ui-setting-deck-likeness = Symbols on one card
ui-setting-layout-contrast = Only large and small symbols
ui-setting-front-ring = A ring, this wide
ui-setting-front-ring_color = Colour of the ring
ui-setting-front-image = A picture behind the symbols
ui-setting-front-image_opacity = Strength of that picture
ui-setting-front-numbers = Number the cards
ui-setting-back-fit = How that picture fits
ui-setting-back-logo = Logo
ui-setting-back-show_title = Show the title
ui-setting-back-subtitle = Subtitle
ui-setting-back-font = Font of the title
ui-setting-back-font_weight = Weight of the title
ui-setting-sheet-copies = Sets to print
ui-setting-print-ink = Ink
ui-setting-rules-deck_fonts = Use the deck’s fonts
ui-setting-output-tabletop = A deck for playing online
ui-setting-output-tabletop_url = Where its pictures will be hosted
ui-help-symbols-font = The name of an installed font, or a file.
ui-help-symbols-font_weight = 400 is regular, and 700 bold.
ui-help-front-bleed = How far the colour runs past the cut.
ui-help-back-bleed = How far the back runs past the cut.
ui-help-template = What you have set yourself stays.
ui-help-deck-symbols_per_card = Fewer make an easier game.
ui-help-rules-text = A text file with a title and a text for each card, between blank lines.

ui-choice-true = Yes
ui-choice-false = No
ui-choice-classic = Classic
ui-choice-junior = For young children
ui-choice-words = First words
ui-choice-home = Less ink and paper
ui-choice-print-shop = Print shop
ui-choice-nim = Nim
ui-choice-emoji = Emoji
ui-choice-auto = Automatic
ui-choice-face = Face
ui-choice-head = Head
ui-choice-subject = Whole subject
ui-choice-drawing = Drawing
ui-choice-background = No background
ui-choice-rounded = Rounded photo
ui-choice-symbols-cutout-circle = Disc
ui-choice-symbols-cutout-none = As it is
ui-choice-mixed = Mixed on every card
ui-choice-split = Two half-decks
ui-choice-first = Only the first of each
ui-choice-second = Only the second of each
ui-choice-circle = Round
ui-choice-rectangle = Rectangle
ui-choice-hexagon = Hexagon
ui-choice-draft = Quick
ui-choice-normal = Normal
ui-choice-best = Best, but slow
ui-choice-full = Full colour
ui-choice-light = Light, to save ink
ui-choice-plain = Plain
ui-choice-long-edge = Long edge
ui-choice-short-edge = Short edge
ui-choice-sheet-duplex-none = No backs
ui-choice-outline = Outlines
ui-choice-crop = Crop marks
ui-choice-center = Centres
ui-choice-registration = Registration marks
ui-choice-slug = Sheet information
ui-choice-toddler = Toddler
ui-choice-easy = Easy
ui-choice-hard = Hard
ui-choice-expert = Expert
ui-choice-modern = Modern
ui-choice-birthday = Birthday
ui-choice-wedding = Wedding
ui-choice-winter = Winter
ui-choice-classroom = Classroom
ui-choice-en = English
ui-choice-fr = Français
ui-choice-de = Deutsch
ui-choice-es = Español
ui-choice-ru = Русский
ui-choice-animals = Animals
ui-choice-food = Food
ui-choice-vehicles = Vehicles
ui-choice-varied = Changes from card to card
ui-choice-fixed = Stays the same
ui-choice-twins = Twins: two cards share two
ui-choice-trio = Trio: three cards share one
ui-choice-deck-likeness-least = As unlike as can be
ui-choice-deck-likeness-low = Unlike
ui-choice-deck-likeness-mixed = Mixed
ui-choice-deck-likeness-color = Alike in colour
ui-choice-deck-likeness-color-and-shape = Alike in colour and shape
ui-choice-cover = Fills the card
ui-choice-contain = Stays whole
ui-choice-color = Colour
ui-choice-gray = Grey, for a copier
ui-choice-print-ink-outline = Lines to colour in

ui-shelf = My decks
ui-shelf-save-holds = The zip holds your settings, words and edits. Pictures: { $count }. Size: { $megabytes } MB.
ui-shelf-save-originals = The pictures are the whole originals, with any place and date that they carry. To share only what is on the cards, send the PDF.
ui-shelf-save-left-out = Pictures that you left out, and that are not in it: { $count }.
ui-shelf-save-download = Download the zip
ui-shelf-new = New deck
ui-shelf-open = Open a saved deck
ui-shelf-save = Save
ui-shelf-delete = Delete
ui-shelf-delete-sure = Delete for good?
ui-shelf-kept = Your decks are kept in this browser. Save gives a copy as a zip.
ui-shelf-may-go = Your decks are kept in this browser, which may clear them when it is short of room. Save gives a copy that lasts.
ui-shelf-refused = This browser stores nothing for this page. Press Save before you close it.
ui-page-full = This browser’s storage is full, so the change was not made.
ui-page-full-hint = Save the deck, and delete one that you no longer need.
ui-page-unreachable = A part of Roundel could not be loaded.
ui-page-unreachable-hint = Connect to the internet, and try again.
ui-page-trapped = Roundel gave up on this, perhaps for lack of memory.
ui-page-trapped-hint = Your deck is as it was. Try again with fewer or smaller pictures.
