//! The dial: what each level of `difficulty` sets.

use serde_json::Value;

use super::choices::{Choice, Difficulty, Likeness};
use super::keys::{Settings, key};
use super::values::{Origin, Values};
use crate::design::Size;

struct Level {
    on_a_card: usize,
    rotation: f64,
    size_ratio: f64,
    contrast: bool,
    likeness: Likeness,
}

impl Difficulty {
    fn level(self) -> Level {
        let (on_a_card, rotation, size_ratio, likeness) = match self {
            Self::Toddler => (3, 0.0, 1.0, Likeness::Least),
            Self::Easy => (5, 30.0, 1.4, Likeness::Low),
            Self::Normal => (8, 180.0, 2.1, Likeness::Mixed),
            Self::Hard => (10, 180.0, 2.5, Likeness::Color),
            Self::Expert => (12, 180.0, 2.8, Likeness::ColorAndShape),
        };
        Level { on_a_card, rotation, size_ratio, contrast: self == Self::Expert, likeness }
    }

    /// The most symbols on a card, unless the user names a number.
    pub fn on_a_card(self) -> usize {
        self.level().on_a_card
    }

    /// `earlier` values with this level's on top.
    pub(super) fn over(self, mut earlier: Values) -> Values {
        let level = self.level();
        let is_hard = matches!(self, Self::Hard | Self::Expert);
        let values: [(_, Value); 5] = [
            (key::words::rotation, if is_hard { level.rotation } else { 20.0 }.into()),
            (key::layout::rotation, level.rotation.into()),
            (key::layout::size_ratio, level.size_ratio.into()),
            (key::layout::contrast, level.contrast.into()),
            (key::deck::likeness, level.likeness.word().into()),
        ];
        for (key, value) in values {
            earlier.insert(None, key, value, Origin::Roundel);
        }
        // The level's own number is only a ceiling, which too few symbols lower.
        earlier.remove(key::deck::symbols_per_card);
        earlier
    }
}

impl Settings {
    /// The deck that is asked for, given enough symbols. `None` if the game has no such size.
    pub fn wanted_size(&self) -> Option<Size> {
        self.size_for(usize::MAX)
    }

    /// The whole deck that these settings would make all or part of, from so many symbols.
    pub fn size_for(&self, symbols: usize) -> Option<Size> {
        match self.deck.symbols_per_card {
            Some(per_card) => self.deck.game.largest(per_card),
            None => Some(self.deck.game.usual_size(symbols, self.difficulty.on_a_card())),
        }
    }

    /// Whether the user has set the dial.
    pub fn has_own_difficulty(&self) -> bool {
        let written = self.values.get(None, key::difficulty);
        written.is_some_and(|written| !matches!(written.origin, Origin::Roundel))
    }
}
