//! Which form of a symbol each card shows.

use super::dealt::Slot;
use super::order::Order;
use crate::base::random;
use crate::design::{Design, balance};
use crate::settings::Forms;
use crate::symbol::Loaded;

pub fn slots(order: &Order<'_>, design: &Design, symbols: &[Loaded]) -> Vec<Vec<Slot>> {
    let mut cards = Vec::new();
    for (card, seconds) in design.cards().iter().zip(second_forms(order, design)) {
        let slots = card.iter().zip(seconds).map(|(&symbol, is_second)| Slot {
            symbol,
            form: usize::from(is_second && symbols[symbol].looks.len() > 1),
        });
        cards.push(slots.collect());
    }
    cards
}

/// It does not depend on the seed, so that a locked card keeps its forms when the deck is shuffled.
fn second_forms(order: &Order<'_>, design: &Design) -> Vec<Vec<bool>> {
    if let Some(stored) = order.table.and_then(|table| table.second_forms.clone()) {
        return stored;
    }
    let mut random = random::stream(0, "forms", 0);
    if order.settings.symbols.forms == Forms::Split {
        let halves = balance::half_decks(design.cards(), &mut random);
        return halves.into_iter().map(|half| vec![half; design.symbols_per_card()]).collect();
    }
    balance::halves(design.cards(), &mut random)
}
