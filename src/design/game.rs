//! The games that a deck can be for. Whatever differs between them is decided here.

use super::audit::Audit;
use super::cards::Cards;
use super::plan::{self, DeckPlan, Wish};
use crate::base::diagnostic::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Game {
    /// Any two cards share exactly one symbol.
    Classic,
    /// The seven classic cards of three, on heaps of matches, which are also Nim's losing
    /// positions.
    Nim,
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
        match self {
            Self::Classic => None,
            Self::Nim => Some(losing_positions()),
        }
    }

    /// Whether its symbols are the game's own, and never the user's.
    pub fn has_own_symbols(self) -> bool {
        self == Self::Nim
    }

    /// The best deck for a wish, where the cards are not fixed.
    pub fn plan(self, wish: Wish<'_>) -> Result<DeckPlan> {
        match self {
            Self::Classic | Self::Nim => plan::plan(wish),
        }
    }

    /// Checks `cards` against the game's rule.
    pub fn audit(self, cards: &Cards) -> Audit {
        match self {
            Self::Classic | Self::Nim => Audit::of(cards),
        }
    }

    /// Each rule card's name and diagram. Its words are the messages `rule-NAME-title` and
    /// `rule-NAME-text` in `assets/languages`.
    pub fn rule_cards(self) -> &'static [(&'static str, Option<Diagram>)] {
        match self {
            Self::Classic => &CLASSIC_RULES,
            Self::Nim => &[("nim", None)],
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
    ("daisy", Some(Diagram::Ring)),
    ("after-you", Some(Diagram::Give)),
];
