//! Which symbols are on which card.

pub mod assign;
pub mod audit;
pub mod balance;
mod complete;
mod field;
pub mod parse;
pub mod plan;
mod plane;
mod subset;
mod thin;

pub use complete::missing_cards;

use crate::diagnostic::{Diagnostic, Result};

/// For each card, the numbers of its symbols. Nothing is known about whether they match.
pub type Cards = Vec<Vec<usize>>;

/// Cards of equal size, of which any two share exactly one symbol.
#[derive(Debug, Clone, PartialEq)]
pub struct Design {
    cards: Cards,
}

impl Design {
    /// Checks `cards` pair by pair. This is the only way to make a design.
    pub fn new(cards: Cards) -> Result<Self> {
        if audit::Audit::of(&cards).is_valid() {
            return Ok(Self { cards });
        }
        Err(Diagnostic::new("the cards do not all share exactly one symbol")
            .hint("`roundel check` names the faulty pairs of a table or a deck.json")
            .into())
    }

    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    pub fn symbols_per_card(&self) -> usize {
        self.cards[0].len()
    }

    /// The symbols that are on some card, in ascending order.
    pub fn symbols(&self) -> Vec<usize> {
        let through = cards_of_symbols(&self.cards);
        (0..through.len()).filter(|&symbol| !through[symbol].is_empty()).collect()
    }

    /// The same deck with each symbol `s` replaced by `names[s]`.
    pub fn renamed(&self, names: &[usize]) -> Result<Self> {
        Self::new(self.cards.iter().map(|card| card.iter().map(|&symbol| names[symbol]).collect()).collect())
    }

    /// The `count` cards that keep the symbols' frequencies most even.
    pub fn thinned(&self, count: usize) -> Result<Self> {
        Self::new(thin::thinned(&self.cards, count, &[]))
    }

    /// The same deck with its symbols numbered from 0 in the order that they first appear.
    pub fn compacted(&self) -> Self {
        let mut numbers = std::collections::HashMap::new();
        let mut number = |symbol: &usize| {
            let next = numbers.len();
            *numbers.entry(*symbol).or_insert(next)
        };
        let mut cards: Cards = self.cards.iter().map(|card| card.iter().map(&mut number).collect()).collect();
        cards.iter_mut().for_each(|card| card.sort_unstable());
        Self { cards }
    }
}

/// For each symbol, the cards that it is on, each once and in ascending order.
pub fn cards_of_symbols(cards: &Cards) -> Cards {
    let mut through = vec![Vec::new(); cards.iter().flatten().max().map_or(0, |last| last + 1)];
    for (number, card) in cards.iter().enumerate() {
        for &symbol in card {
            if through[symbol].last() != Some(&number) {
                through[symbol].push(number);
            }
        }
    }
    through
}
