//! The games that a deck can be for. Whatever differs between them is decided here.

use super::cards::Cards;
use super::rule::Rule;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Game {
    /// Any two cards share exactly one symbol.
    Classic,
    /// The seven classic cards of three, on heaps of matches, which are also Nim's losing
    /// positions.
    Nim,
    /// Any two cards share exactly two symbols.
    Twins,
    /// Any three cards share exactly one symbol.
    Trio,
}

/// The words of one rule card.
#[derive(Debug, Clone)]
pub struct RuleCard {
    pub title: String,
    pub text: String,
    pub diagram: Option<Diagram>,
    /// In the user's file, if it is from one.
    pub line: usize,
}

/// The way that cards move in a game, which its rule card shows.
#[derive(Debug, Clone, Copy)]
pub enum Diagram {
    Take,
    Discard,
    Pass,
    Ring,
    Give,
}

impl Game {
    /// The most matches in a heap of Nim's.
    pub const LARGEST_HEAP: u8 = 7;

    /// The cards, if the game itself says which symbols lie together. They count from 0 as listed.
    pub fn fixed_cards(self) -> Option<Cards> {
        (self == Self::Nim).then(losing_positions)
    }

    /// Whether its symbols are the game's own, and never the user's.
    pub fn has_own_symbols(self) -> bool {
        self == Self::Nim
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::Classic | Self::Nim => Rule::Classic,
            Self::Twins => Rule::Twins,
            Self::Trio => Rule::Trio,
        }
    }

    pub fn rule_cards(self) -> Vec<RuleCard> {
        let cards: &[_] = match self {
            Self::Classic => &CLASSIC_RULES,
            Self::Nim => &NIM_RULES,
            Self::Twins | Self::Trio => &[],
        };
        let mut rules = Vec::new();
        for &(title, diagram, text) in cards {
            rules.push(RuleCard {
                title: title.to_owned(),
                text: text.to_owned(),
                diagram,
                line: 0,
            });
        }
        rules
    }
}

/// Three heaps lose when each is the exclusive or of the other two. Symbol 0 is the heap of one.
fn losing_positions() -> Cards {
    let largest = usize::from(Game::LARGEST_HEAP);
    let mut cards = Vec::new();
    for first in 1..=largest {
        for second in first + 1..=largest {
            let third = first ^ second;
            if third > second {
                cards.push(vec![first - 1, second - 1, third - 1]);
            }
        }
    }
    cards
}

const CLASSIC_RULES: [(&str, Option<Diagram>, &str); 5] = [
    (
        "Magpie",
        Some(Diagram::Take),
        "Take one card each. Pile the rest face up in the middle. Name the symbol that your card \
         shares with the pile's top card, and take that card: it is now the one you match.\n\
         Most cards wins.",
    ),
    (
        "Clear Out",
        Some(Diagram::Discard),
        "Lay one card in the middle, and deal out the rest in face-up piles. Name the symbol that \
         your top card shares with the middle one, and put yours on it.\n\
         The first with no cards wins.",
    ),
    (
        "Not Mine!",
        Some(Diagram::Pass),
        "Hold one card each, and show them all at once. Name the symbol that your top card shares \
         with another player's, and pass them all that you hold.\n\
         Whoever ends with every card loses the round.",
    ),
    (
        "Daisy",
        Some(Diagram::Ring),
        "Lay a ring of cards face up, then turn one over in the middle. Name the symbol that it \
         shares with a card of the ring, and grab that card. Lay new rings until the deck runs \
         out.\n\
         Most cards wins.",
    ),
    (
        "After You",
        Some(Diagram::Give),
        "Take one card each. Pile the rest face up in the middle. Name the symbol that the pile's \
         top card shares with another player's, and put it on theirs.\n\
         Fewest cards wins.",
    ),
];

const NIM_RULES: [(&str, Option<Diagram>, &str); 1] = [(
    "Nim",
    None,
    "Lay out three heaps of matches. In turn, take any number from one heap. Who takes the last \
     match wins.\n\
     To win, always leave the heaps of a card, or just two equal heaps.\n\
     With 5, 6 and 4, find the card with 6 and 4. It has a 2, so leave 2-6-4. Leaving 5-1-4 or \
     5-6-3 wins too.",
)];
