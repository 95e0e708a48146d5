//! Which form of a symbol each card shows.

use super::dealt::Slot;
use super::request::DealRequest;
use crate::base::random;
use crate::design::{Design, balance};
use crate::settings::Forms;
use crate::symbol::Loaded;

/// `kept` has the forms that a stored deck shows, and they stay.
pub fn slots(
    request: &DealRequest<'_>,
    design: &Design,
    symbols: &[Loaded],
    kept: &[Vec<Option<bool>>],
) -> Vec<Vec<Slot>> {
    let mut seconds = second_forms(request, design);
    for (own, kept) in seconds.iter_mut().zip(kept) {
        own.iter_mut().zip(kept).for_each(|(own, kept)| *own = kept.unwrap_or(*own));
    }
    let slot = |(&symbol, is_second): (&usize, bool)| Slot {
        symbol,
        form: usize::from(is_second && symbols[symbol].looks.len() > 1),
    };
    let cards = design.cards().iter().zip(seconds);
    cards.map(|(card, seconds)| card.iter().zip(seconds).map(slot).collect()).collect()
}

/// It does not depend on the seed, so that a locked card keeps its forms when the deck is shuffled.
fn second_forms(request: &DealRequest<'_>, design: &Design) -> Vec<Vec<bool>> {
    if let Some(stored) = request.table.and_then(|table| table.second_forms.clone()) {
        return stored;
    }
    let mut random = random::stream(0, "forms", 0);
    if request.settings.symbols.forms == Forms::Split {
        let halves = balance::half_decks(design.cards(), &mut random);
        return halves.into_iter().map(|half| vec![half; design.symbols_per_card()]).collect();
    }
    balance::halves(design.cards(), &mut random)
}
