
## Pieces of errors and warnings

literal = { $text }
quoted = "{ $text }"
list-and = { $first } and { $last }
list-more = { $count } more

## Symbols

symbol-decoder-gave-up = this picture is not supported: its decoder gave up, or ran out of memory
    .hint = save it as a smaller JPEG or PNG
symbol-not-a-file = this is not a file
    .hint = name a picture
symbol-no-faces = no face was found here, so it is not split
    .hint = use a sharper photo in which people look at the camera
symbol-nothing-to-see = this entry has nothing to see
    .hint = remove it
symbol-did-you-mean = did you mean { $name }?
symbol-line-names-it = line { $line } of { $list } names it
symbol-unknown = there is no symbol called "{ $name }"
symbol-unknown-list = write several names as a list: ['cat', 'dog']
symbol-unknown-use = use the name of its file, or its entry in the list
symbol-vanishes = { $symbol } would vanish against the card
    .hint = set another front.color, or give the picture cutout = "circle"
    .page-hint = choose another { SETTING("front.color") }, or put the picture in a disc
symbol-font-substituted = the deck's font lacks characters of { $texts }, so they are drawn in { $font }
    .hint = to get the same cards on every computer, name a font that has them in { SETTING("symbols.font") }
symbol-font-one-weight = this font has one weight, so { $key } does nothing
    .hint = name the file of the weight that you want
symbol-input-neither = this is neither a folder of pictures nor a list
symbol-input-save-as = save it as .xlsx or "CSV UTF-8", and give that file
symbol-input-give-folder = give the folder that holds the pictures
symbol-input-kinds = give a folder of pictures, a list (.txt, .csv, .tsv, .xlsx, .xls, .ods), a deck.toml or a deck.json
symbol-is-the-back = this picture is the back, so it is not among the symbols
    .hint = to use it for both, name it in symbols.extra too; otherwise, move it out of this folder
    .page-hint = to use it for both, add it again as a picture
symbol-bare-path = "{ $entry }" has no picture's extension, so it is drawn as a word
    .hint = did you mean { $meant }?
symbol-on-two-lines = { $symbol } is on lines { $first } and { $second }, so only the first is used
    .hint = replace the second, or remove it
symbol-listed-twice = { $symbol } is listed twice, so only the first is used
    .hint = replace the second, or remove it
symbol-same-thing = { $symbol } and { $other } are the same thing
    .hint = players may take them for a match; remove one of them
symbol-looks-like = { $symbol } looks much like { $other }
    .hint = players may take them for a match; replace one of them
symbol-left-out = { $symbol } { $how ->
        [word] is the same word as
        [identical] is the same picture as
        [edited] is another version of
        [colorless] looks the same without colour as
       *[copy] is a copy of
    } { $other }, so only that one is used
    .hint = with both, two cards would have two matches; replace one of them
    .hint2 = to have both all the same, name this one in symbols.require
    .page-hint2 = to have both all the same, open this one and tick “{ ui-symbol-required }”

## Dealing

deal-too-many-required = { $required } symbols are required, but this deck uses only { $count }
    .hint = require fewer, or put more on a card with -k
    .page-hint = require fewer, or put more on a card
deal-too-few-fillers = the next complete deck lacks { $count } { $count ->
        [one] symbol
       *[other] symbols
    }, but there are only { $spare } emoji to fill it with
    .hint = add symbols, or put fewer on a card
deal-table-faulty = { $report }
    .hint = mend the table; `roundel check` gives the whole report
deal-table-too-wide = the table has { $count } symbols a card, and at most { $most } can be drawn
    .hint = use a smaller table
deal-table-fixes-size = { $key } fixes the cards at { $count } symbols each
    .hint = leave deck.symbols_per_card and -k out
    .page-hint = leave { SETTING("deck.symbols_per_card") } as it was
deal-table-too-few-cards = { $key } gives only { $count } cards
    .hint = ask for --cards { $count } or fewer
    .page-hint = ask for { $count } cards or fewer
deal-table-needs-more = this table needs { $count } { $noun ->
        [picture] pictures
        [word] words
       *[symbol] symbols
    }, but there are { $there }
    .hint = add { $lacking }
deal-table-unknown = the table names "{ $name }", but no symbol is called that
deal-table-add-symbol = add a picture or a word of that name
deck-no-symbols-path = there is no folder or list at { $path }
    .hint = check its spelling; a path in a file starts from that file's folder
deck-only-its-folder = this is a built deck, but only its folder was named
    .hint = to get its cards again, name this file
deck-table-bad-size = a card cannot have { $count } symbols
    .hint = choose from 2 to { $most }
deck-matrix-too-large = a matrix of { $cards } cards by { $symbols } symbols is too large to show
    .hint = write it as a list

## The stored deck

stored-too-new = this file has format { $format }, and this Roundel reads format { $known }
    .hint = install a newer Roundel
stored-damaged = this file is damaged, or is not Roundel's: { $cause }
stored-build-way-out = give the deck.json of an earlier build, or build from the pictures again
stored-edits-way-out = restore it from a copy, or move it away to build without your edits
stored-bad-forms = the forms of "{ $name }" are not valid
stored-bad-size = a deck has 3 to 993 cards, of 2 to 32 symbols each
stored-bad-placement = this file is damaged: a symbol of card { $card } lacks a number for x, y, size or angle
stored-bad-edit = this file is damaged: a symbol of an edited card lacks a number for x, y, size or angle
stored-picture-gone = the picture of "{ $name }" has gone
stored-folder-gone = this folder of the deck's pictures has gone
stored-put-it-back = put it back, or move { $deck } to where it was built
stored-picture-changed = this picture has changed since the deck was built
    .hint = its cards will not match those printed before; put the old one back to get them
stored-dealt-anew = these settings change the cards, so they are laid out anew
    .hint = to get the same cards, leave the symbols, the seed and the deck, card and layout keys alone
stored-symbols-moved = symbols had to move to keep the gap and the margin, on card { $cards }
    .hint = a picture or a placement has changed since the deck was built
stored-cards-changed = a symbol has changed on card { $cards }, so those are laid out anew
    .hint = every card keeps its symbols, so print just those again
stored-idle-flag = { $key } is about a folder or a list, and a deck.json has only the symbols that were dealt
    .hint = leave it out, or build from the folder or the list
stored-edit-not-used = your edit of the card with { $symbols } is not used: { $why ->
        [seed] the seed has changed, and the card is not locked
        [symbols] no card has just those symbols now
       *[shapes] its symbols no longer fit that way
    }
    .hint = it stays in this file, and applies again if you undo the change
stored-card-locked = card { $card } is locked
    .hint = unlock it first
stored-no-such-place = there is no such symbol or position on this card
    .hint = places count from 0
stored-no-room = the other symbols have no room to make way
    .hint = make this one smaller, or put it elsewhere
