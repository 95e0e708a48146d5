# What Roundel prints for players, in Fluent's syntax. The lines of a message run on, and a blank
# one starts a new line. A translation may also name an emoji by its code points, in place of
# Unicode's name for it: emoji-1f34e = pomme

## Rule cards

rule-magpie-title = Magpie
rule-magpie-text =
    Take one card each. Pile the rest face up in the middle. Name the symbol that your card shares
    with the pile's top card, and take that card: it is now the one you match.

    Most cards wins.
rule-clear-out-title = Clear Out
rule-clear-out-text =
    Lay one card in the middle, and deal out the rest in face-up piles. Name the symbol that your
    top card shares with the middle one, and put yours on it.

    The first with no cards wins.
rule-not-mine-title = Not Mine!
rule-not-mine-text =
    Hold one card each, and show them all at once. Name the symbol that your top card shares with
    another player's, and pass them all that you hold.

    Whoever ends with every card loses the round.
rule-daisy-title = Daisy
rule-daisy-text =
    Lay a ring of cards face up, then turn one over in the middle. Name the symbol that it shares
    with a card of the ring, and grab that card. Lay new rings until the deck runs out.

    Most cards wins.
rule-after-you-title = After You
rule-after-you-text =
    Take one card each. Pile the rest face up in the middle. Name the symbol that the pile's top
    card shares with another player's, and put it on theirs.

    Fewest cards wins.
rule-twins-title = Twins
rule-twins-text =
    Any two cards share two symbols. Take one card each, and pile the rest face up. Name both
    symbols that your card shares with the pile's top card, and take it: it is now the one you
    match.

    Most cards wins.
rule-trio-title = Trio
rule-trio-text =
    Lay three cards face up. Name the one symbol that is on all three, and score a point. Put the
    oldest under the pile, and lay a new one. Shuffle now and then.

    The first to ten points wins.
rule-nim-title = Nim
rule-nim-text =
    Lay out three heaps of matches. In turn, take any number from one heap. Who takes the last match
    wins.

    To win, always leave the heaps of a card, or just two equal heaps.

    With 5, 6 and 4, find the card with 6 and 4. It has a 2, so leave 2-6-4. Leaving 5-1-4 or 5-6-3
    wins too.

## The deck

words-title = First Words
cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
symbols =
    { $count ->
        [one] { $count } symbol
       *[other] { $count } symbols
    }
rules = Rules
credit =
    Emoji: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0
    (creativecommons.org/licenses/by/4.0)
decimal-mark = { "." }

## Sheets

sheet-front = sheet { $number } of { $count } · front
sheet-back = sheet { $number } of { $count } · back

## The box and the label

print-on = Print on { $width } × { $height } mm paper, at actual size.
box-note =
    Cut along the solid line, fold along the dashed ones, and glue the flap inside. The box is
    { $width } × { $height } × { $depth } mm.
box-glue = glue
label-note = Cut just inside the line, for a label of { $width } mm.

## The calibration page

calibration-title = Printer test
calibration-front =
    Print both pages on one sheet, at actual size, with the paper and the two-sided setting that you
    will use for the cards. Then read the other side.
calibration-hold = Hold this side towards you, upright, against a light.
calibration-long-edge = long-edge
calibration-short-edge = short-edge
calibration-dot =
    1. The black dot shows through one of the two rings. Note that ring's name.
calibration-upright =
    2. The long upright line runs through one dash of scale A. Note that dash's number, with its
    sign.
calibration-level =
    3. Do the same with the long level line and scale B. Between two dashes, take the number
    halfway.
calibration-enter = 4. Type what you noted into the studio, or into your deck's deck.toml:
