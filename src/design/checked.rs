//! Cards that have passed the audit.

use super::cards::{Cards, cards_of_symbols};
use super::{Rule, audit, thin};
use crate::base::diagnostic::{Result, message, problem};

/// Cards of equal size, that keep a rule.
#[derive(Debug, Clone, PartialEq)]
pub struct Design {
    cards: Cards,
    rule: Rule,
}

impl Design {
    /// Checks `cards` against `rule`. This is the only way to make a design.
    pub fn new(cards: Cards, rule: Rule) -> Result<Self> {
        if audit::Audit::of(&cards, rule).is_valid() {
            return Ok(Self { cards, rule });
        }
        let problem = match rule {
            Rule::Classic => problem!(InvalidTable, "design-breaks-classic"),
            Rule::Twins => problem!(InvalidTable, "design-breaks-twins"),
            Rule::Trio => problem!(InvalidTable, "design-breaks-trio"),
        };
        Err(problem.advise(message!("design-run-check")).into())
    }

    pub fn rule(&self) -> Rule {
        self.rule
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
        let mut cards = self.cards.clone();
        for symbol in cards.iter_mut().flatten() {
            *symbol = names[*symbol];
        }
        Self::new(cards, self.rule)
    }

    /// The `count` cards that keep the symbols' frequencies most even.
    pub fn thinned(&self, count: usize) -> Result<Self> {
        Self::new(thin::thinned(&self.cards, count, &[]), self.rule)
    }

    /// The same deck with its symbols numbered from 0 in the order that they first appear.
    pub fn compacted(&self) -> Self {
        let mut numbers = std::collections::HashMap::new();
        let mut cards = self.cards.clone();
        for symbol in cards.iter_mut().flatten() {
            let next = numbers.len();
            *symbol = *numbers.entry(*symbol).or_insert(next);
        }
        cards.iter_mut().for_each(|card| card.sort_unstable());
        Self { cards, rule: self.rule }
    }
}
