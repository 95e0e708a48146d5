//! Which symbol is on which card.

use super::kept::PlannedFor;
use crate::design::plan::Explanation;
use crate::symbol::{Loaded, Symbol, SymbolArt};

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
    /// Whether these are the cards of the stored deck.
    pub is_kept: bool,
}

impl Deal {
    pub fn symbols_per_card(&self) -> usize {
        self.cards[0].len()
    }

    pub fn symbol(&self, slot: Slot) -> &Symbol {
        &self.symbols[slot.symbol].symbol
    }

    pub fn art(&self, slot: Slot) -> &SymbolArt {
        &self.symbols[slot.symbol].arts[slot.form]
    }

    pub fn arts(&self) -> impl Iterator<Item = &SymbolArt> {
        self.symbols.iter().flat_map(|loaded| &loaded.arts).map(|art| &**art)
    }

    pub fn in_listed_order(&self) -> Vec<&Loaded> {
        let mut symbols: Vec<&Loaded> = self.symbols.iter().collect();
        symbols.sort_by_key(|loaded| loaded.symbol.number);
        symbols
    }

    /// Whether there is such a card, and it shows any form from a later column.
    pub fn has_second_form(&self, number: usize) -> bool {
        let is_second = |&slot: &Slot| slot.form >= self.symbol(slot).firsts;
        self.cards.get(number).is_some_and(|card| card.iter().any(is_second))
    }
}
