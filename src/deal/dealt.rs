//! Which symbol is on which card.

use super::kept::PlannedFor;
use crate::design::plan::Explanation;
use crate::symbol::{Loaded, Look, Symbol};

/// One place on a card: a symbol of the deal, and its form there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub symbol: usize,
    pub form: usize,
}

pub struct Deal {
    /// The symbols in use, by their numbers in the design.
    pub symbols: Vec<Loaded>,
    /// There are at least three, all of one length.
    pub cards: Vec<Vec<Slot>>,
    pub explanation: Explanation,
    /// `None` if a table gave the cards.
    pub planned_for: Option<PlannedFor>,
}

impl Deal {
    pub fn symbols_per_card(&self) -> usize {
        self.cards[0].len()
    }

    pub fn symbol(&self, slot: Slot) -> &Symbol {
        &self.symbols[slot.symbol].symbol
    }

    pub fn look(&self, slot: Slot) -> &Look {
        &self.symbols[slot.symbol].looks[slot.form]
    }

    pub fn looks(&self) -> impl Iterator<Item = &Look> {
        self.symbols.iter().flat_map(|loaded| &loaded.looks).map(|look| &**look)
    }

    pub fn in_listed_order(&self) -> Vec<&Loaded> {
        let mut symbols: Vec<&Loaded> = self.symbols.iter().collect();
        symbols.sort_by_key(|loaded| loaded.symbol.number);
        symbols
    }

    /// Whether there is such a card, and it shows any symbol's second form.
    pub fn has_second_form(&self, number: usize) -> bool {
        self.cards.get(number).is_some_and(|card| card.iter().any(|slot| slot.form == 1))
    }
}
