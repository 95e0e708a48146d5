//! The searches for a deal's placements, each made when it is first needed and then kept.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, OnceLock, Weak};

use serde::{Deserialize, Serialize};

use super::dealt::{Deal, Slot};
use crate::base::geometry::Silhouette;
use crate::base::lock::locked;
use crate::design::Cards;
use crate::layout::{self, CardTask, Effort, Engine, Placement, Rules};
use crate::settings::Settings;

/// Enough to undo a few changes without searching again.
const MOST_KEPT: usize = 6;

/// One arrangement of one card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Search {
    pub number: usize,
    pub effort: Effort,
    /// 0, or how often the card has been shuffled.
    pub variation: u32,
}

/// A search, as work that someone else may do.
#[derive(Clone, Serialize, Deserialize)]
pub struct CardJob {
    pub layout: u64,
    pub search: Search,
    task: CardTask,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct CardResult {
    layout: u64,
    search: Search,
    placements: Vec<Placement>,
}

impl CardJob {
    pub fn run(&self) -> CardResult {
        let placements = self.task.lay_out(self.search.effort, self.search.variation);
        CardResult { layout: self.layout, search: self.search, placements }
    }

    #[cfg(roundel_web)]
    pub fn give_up(&self) -> CardResult {
        CardResult { layout: self.layout, search: self.search, placements: self.task.in_discs() }
    }
}

/// The searches of one deal.
pub struct Layout {
    id: u64,
    rules: Rules,
    seed: u64,
    silhouettes: Vec<Arc<Silhouette>>,
    /// For each card, the indices of its silhouettes.
    shapes: Cards,
    engine: OnceLock<Engine>,
    effort: Effort,
    cards: Vec<OnceLock<Vec<Placement>>>,
    /// The drafts and shuffles that jobs have brought.
    others: Mutex<HashMap<Search, Vec<Placement>>>,
    /// For each card, the latest stored placements that were found to keep the gap and the margin.
    checked: Mutex<HashMap<usize, Vec<Placement>>>,
}

impl Layout {
    /// Making it takes trial searches, so a deck whose cards are all stored never does.
    pub fn engine(&self) -> &Engine {
        self.engine.get().unwrap_or_else(|| {
            // Not within `get_or_init`: while it waits for its own work, a thread takes on others'.
            let (silhouettes, shapes) = (self.silhouettes.clone(), self.shapes.clone());
            let engine = Engine::new(self.rules, silhouettes, shapes, self.seed);
            self.engine.get_or_init(|| engine)
        })
    }

    /// Whether these placements keep the gap and the margin on card `number`.
    pub fn holds(&self, number: usize, placements: &[Placement]) -> bool {
        let is_checked = locked(&self.checked).get(&number).is_some_and(|it| it == placements);
        if is_checked || self.known(number) == Some(placements) {
            return true;
        }
        let silhouettes = self.shapes[number].iter().map(|&shape| &*self.silhouettes[shape]);
        let holds = placements.len() == silhouettes.len()
            && layout::holds(&self.rules, silhouettes.zip(placements));
        if holds {
            locked(&self.checked).insert(number, placements.to_vec());
        }
        holds
    }

    /// The search that gives a card its place in the deck.
    pub fn usual(&self, number: usize) -> Search {
        Search { number, effort: self.effort, variation: 0 }
    }

    pub fn card(&self, number: usize) -> &[Placement] {
        self.known(number).unwrap_or_else(|| {
            let task = self.engine().task(number);
            self.cards[number].get_or_init(|| task.lay_out(self.effort, 0))
        })
    }

    /// A card's placements, if its search has been made.
    pub fn known(&self, number: usize) -> Option<&[Placement]> {
        self.cards[number].get().map(Vec::as_slice)
    }

    /// The nearest placements to `wanted` that keep the gap and the margin.
    pub fn mended(&self, number: usize, wanted: &[Placement]) -> Option<Vec<Placement>> {
        if self.holds(number, wanted) {
            return Some(wanted.to_vec());
        }
        layout::adjust(&self.engine().task(number), wanted, None)
    }

    pub fn arrangement(&self, search: Search) -> Vec<Placement> {
        self.found(search).unwrap_or_else(|| {
            self.engine().task(search.number).lay_out(search.effort, search.variation)
        })
    }

    /// `None` if the search has been made.
    pub fn job(&self, search: Search) -> Option<CardJob> {
        self.found(search).is_none().then(|| CardJob {
            layout: self.id,
            search,
            task: self.engine().task(search.number),
        })
    }

    fn found(&self, search: Search) -> Option<Vec<Placement>> {
        if search == self.usual(search.number) {
            return self.known(search.number).map(<[Placement]>::to_vec);
        }
        locked(&self.others).get(&search).cloned()
    }

    fn finish(&self, CardResult { search, placements, .. }: CardResult) {
        if search != self.usual(search.number) {
            locked(&self.others).insert(search, placements);
        } else if let Some(card) = self.cards.get(search.number) {
            card.get_or_init(|| placements);
        }
    }
}

/// The layouts that one load of a deck passes on to the next.
#[derive(Default)]
pub struct Layouts(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    /// The latest first.
    recent: Vec<Arc<Layout>>,
    /// These and any older ones that a deck still holds.
    alive: Vec<Weak<Layout>>,
    made: u64,
}

impl Layouts {
    pub(super) fn for_deal(&self, deal: &Deal, settings: &Settings) -> Arc<Layout> {
        // Each form that is on some card is a shape of its own.
        let shown: Vec<Slot> =
            deal.cards.iter().flatten().copied().collect::<BTreeSet<_>>().into_iter().collect();
        let silhouettes: Vec<_> =
            shown.iter().map(|&slot| Arc::clone(&deal.art(slot).silhouette)).collect();
        let cards: Cards = deal
            .cards
            .iter()
            .map(|card| {
                card.iter().map(|slot| shown.partition_point(|other| other < slot)).collect()
            })
            .collect();
        let rules = settings.layout_rules();
        let effort = settings.layout.effort;
        for known in &locked(&self.0).recent {
            if known.effort == effort
                && (known.rules, known.seed, &known.shapes) == (rules, settings.seed, &cards)
                && known.silhouettes.iter().zip(&silhouettes).all(|(a, b)| Arc::ptr_eq(a, b))
            {
                return Arc::clone(known);
            }
        }
        let unsearched = cards.iter().map(|_| OnceLock::new()).collect();

        let mut kept = locked(&self.0);
        kept.made += 1;
        let layout = Arc::new(Layout {
            id: kept.made,
            rules,
            seed: settings.seed,
            silhouettes,
            shapes: cards,
            engine: OnceLock::new(),
            effort,
            cards: unsearched,
            others: Mutex::default(),
            checked: Mutex::default(),
        });
        kept.recent.insert(0, Arc::clone(&layout));
        kept.recent.truncate(MOST_KEPT);
        kept.alive.retain(|old| old.strong_count() > 0);
        kept.alive.push(Arc::downgrade(&layout));
        layout
    }

    /// Takes in the result of a job. One for a deck that has gone is dropped.
    pub fn finish(&self, result: CardResult) {
        let layout = locked(&self.0)
            .alive
            .iter()
            .filter_map(Weak::upgrade)
            .find(|layout| layout.id == result.layout);
        if let Some(layout) = layout {
            layout.finish(result);
        }
    }
}
