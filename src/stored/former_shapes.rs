//! The pictures on cards that were edited under the first method of cutting out. They keep their
//! shapes, so that those cards keep their arrangement.

use super::edits::{EditedCard, Edits};
use crate::base::source::same_name;
use crate::picture::Method;
use crate::symbol::Symbol;

impl Edits {
    /// A file that does not list them is from before the second method.
    fn has_former_shape(&self, id: &str) -> bool {
        is_on(&self.cards, id)
            && self
                .former_shapes
                .as_ref()
                .is_none_or(|ids| ids.iter().any(|listed| same_name(listed, id)))
    }

    pub fn keep_former_shapes(&self, symbols: &mut [Symbol]) {
        for symbol in symbols.iter_mut().filter(|symbol| symbol.file().is_some()) {
            if self.has_former_shape(&symbol.id) {
                symbol.cutting.method = Method::SameShape;
            }
        }
    }

    /// The list for the file that follows this one, and has these `cards`.
    pub(super) fn former_shapes_on(&self, cards: &[EditedCard]) -> Vec<String> {
        let mut ids: Vec<String> = cards
            .iter()
            .flat_map(|card| &card.placements)
            .map(|placed| placed.symbol.clone())
            .collect();
        ids.retain(|id| self.has_former_shape(id));
        ids.sort();
        ids.dedup();
        ids
    }
}

fn is_on(cards: &[EditedCard], id: &str) -> bool {
    cards.iter().flat_map(|card| &card.placements).any(|placed| same_name(&placed.symbol, id))
}
