//! Keeping a deck whose cards were edited in the first release, which knew no Steiner systems and
//! had fewer emoji.

use super::order::Order;
use crate::base::source::same_name;
use crate::design::plan::{self, DeckPlan, Explanation, Wish};
use crate::design::{Design, Rule};
use crate::settings::Difficulty;
use crate::symbol::{Loaded, bundled};

/// The deck that the edited cards are from, if it is not the `current` one.
pub fn kept(
    order: &Order<'_>,
    pool: &[Loaded],
    mut wish: Wish<'_>,
    current: &Design,
) -> Option<DeckPlan> {
    let is_as_then =
        current.rule() == Rule::Classic && order.settings.difficulty == Difficulty::Normal;
    if order.first_edition_cards.is_empty() || !is_as_then {
        return None;
    }
    if order.is_bundled {
        let known_then = pool.iter().filter(|loaded| loaded.symbol.number < bundled::USUAL_COUNT);
        wish.symbols = Some(known_then.count());
    }
    let design = plan::first_edition(wish)?;
    if design == *current || !has_an_edited_card(order, &design) {
        return None;
    }
    let sentence = format!(
        "Your edited cards keep this deck at {} cards of {}. Without them it would have {}.",
        design.cards().len(),
        design.symbols_per_card(),
        current.cards().len()
    );
    let explanation = Explanation { sentences: vec![sentence], ..Explanation::default() };
    Some(DeckPlan { design, explanation })
}

fn has_an_edited_card(order: &Order<'_>, design: &Design) -> bool {
    let is_edited = |card: &Vec<usize>, ids: &Vec<String>| {
        let is_among_them =
            |&symbol: &usize| ids.iter().any(|id| same_name(id, &order.pinned[symbol]));
        card.len() == ids.len() && card.iter().all(is_among_them)
    };
    design.symbols().len() == order.pinned.len()
        && (design.cards().iter())
            .any(|card| order.first_edition_cards.iter().any(|ids| is_edited(card, ids)))
}
