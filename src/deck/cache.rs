//! What one load of a deck can pass on to the next.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::design::Cards;
use crate::geometry::Silhouette;
use crate::layout::{Effort, Engine, Placement, Rules};
use crate::symbol::Looks;

/// Enough to undo a few changes without searching again.
const LAYOUTS: usize = 6;

/// Decoded pictures and finished layouts, for a program that loads a deck again after each change.
/// It never changes a result.
#[derive(Default)]
pub struct Cache {
    pub(super) looks: Looks,
    layouts: Mutex<Vec<Arc<Layout>>>,
}

/// The cards of a deck, each searched for when it is first needed.
pub(super) struct Layout {
    pub engine: Engine,
    effort: Effort,
    cards: Vec<OnceLock<Vec<Placement>>>,
}

impl Layout {
    pub fn card(&self, number: usize) -> &[Placement] {
        self.cards[number].get_or_init(|| self.engine.lay_out(number, self.effort, 0))
    }

    pub fn known(&self, number: usize) -> Option<&[Placement]> {
        self.cards[number].get().map(Vec::as_slice)
    }
}

impl Cache {
    /// An empty cache.
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) fn layout(
        &self,
        rules: Rules,
        effort: Effort,
        seed: u64,
        silhouettes: Vec<Arc<Silhouette>>,
        cards: Cards,
    ) -> Arc<Layout> {
        let layouts = || self.layouts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = layouts()
            .iter()
            .find(|known| known.effort == effort && known.engine.is_for(&rules, &silhouettes, &cards, seed))
        {
            return Arc::clone(known);
        }
        let slots = cards.iter().map(|_| OnceLock::new()).collect();
        let layout = Arc::new(Layout { engine: Engine::new(rules, silhouettes, cards, seed), effort, cards: slots });
        let mut layouts = layouts();
        layouts.insert(0, Arc::clone(&layout));
        layouts.truncate(LAYOUTS);
        layout
    }
}
