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

/// What a rule card shows. All but the first are the way that cards move in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Diagram {
    /// Cards of the deck itself, with their match ringed.
    Example,
    Take,
    Discard,
    Pass,
    Ring,
    Give,
    Three,
}

impl Game {
    /// The most matches in a heap of Nim's.
    pub const LARGEST_HEAP: u8 = 7;
    /// The one classic way to play in which two half-decks never get mixed.
    pub const FOR_HALF_DECKS: &str = "daisy";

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

    /// Whether the players race to find a match.
    pub fn is_a_race(self) -> bool {
        self != Self::Nim
    }

    /// The name and the diagram of each way to play. Its words are the messages `rule-NAME-title` and
    /// `rule-NAME-text` in `assets/languages`.
    pub fn rule_cards(self) -> &'static [(&'static str, Option<Diagram>)] {
        match self {
            Self::Classic => &CLASSIC_RULES,
            Self::Nim => &[("nim", None)],
            Self::Twins => &[("twins", Some(Diagram::Take))],
            Self::Trio => &[("trio", Some(Diagram::Three))],
        }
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

const CLASSIC_RULES: [(&str, Option<Diagram>); 5] = [
    ("magpie", Some(Diagram::Take)),
    ("clear-out", Some(Diagram::Discard)),
    ("not-mine", Some(Diagram::Pass)),
    (Game::FOR_HALF_DECKS, Some(Diagram::Ring)),
    ("after-you", Some(Diagram::Give)),
];
