//! A deal, and where each of its symbols lies.

use std::sync::Arc;

use rayon::prelude::*;

use super::dealt::Deal;
use super::layouts::{CardJob, Layout, Layouts, Search};
use crate::base::diagnostic::Result;
use crate::layout::{self, Placement, Rules};
use crate::settings::{Settings, key};

/// A card that is not searched for.
#[derive(Debug, Clone)]
pub struct Fixed {
    pub placements: Vec<Placement>,
    pub locked: bool,
    /// Which edit of `deck.edits.json` it is, if any.
    pub edit: Option<usize>,
}

/// Each card is laid out when it is first needed, and is the same whichever others are.
pub struct LaidOut {
    pub deal: Deal,
    /// One entry for each card.
    pub fixed: Vec<Option<Fixed>>,
    rules: Rules,
    layout: Arc<Layout>,
}

impl LaidOut {
    pub fn new(deal: Deal, settings: &Settings, layouts: &Layouts) -> Result<Self> {
        let rules = settings.layout_rules();
        let causes = [key::card::margin, key::front::ring, key::card::gap, key::card::diameter];
        layout::has_room(&rules, deal.symbols_per_card())
            .map_err(|problem| settings.blame(&causes, problem))?;
        let layout = layouts.for_deal(&deal, settings);
        Ok(Self { fixed: vec![None; deal.cards.len()], deal, rules, layout })
    }

    pub fn count(&self) -> usize {
        self.deal.cards.len()
    }

    pub fn placements(&self, number: usize) -> &[Placement] {
        match &self.fixed[number] {
            Some(fixed) => &fixed.placements,
            None => self.layout.card(number),
        }
    }

    /// The placements, if no search is needed to tell them.
    pub fn known(&self, number: usize) -> Option<&[Placement]> {
        match &self.fixed[number] {
            Some(fixed) => Some(&fixed.placements),
            None => self.layout.known(number),
        }
    }

    /// Lays out every card now, in parallel, and calls `done` after each.
    pub fn lay_out_all(&self, done: impl Fn() + Sync) {
        self.prepare_searches(0..self.count());
        (0..self.count()).into_par_iter().with_max_len(1).for_each(|number| {
            self.placements(number);
            done();
        });
    }

    /// Does once what the searches for these cards have in common, before they run in parallel.
    pub fn prepare_searches(&self, numbers: impl IntoIterator<Item = usize>) {
        if numbers.into_iter().any(|number| self.search_for(number).is_some()) {
            self.layout.engine();
        }
    }

    /// Whether stored placements keep the gap and the margin as they are.
    pub fn holds(&self, number: usize, placements: &[Placement]) -> bool {
        let reach = self.rules.outline.size().max_side();
        placements.iter().all(|at| at.size > 0.05 && at.size < reach && at.angle.abs() <= 720.0)
            && self.layout.holds(number, placements)
    }

    /// The share of a card that silhouettes at these placements cover.
    pub fn coverage(&self, placements: &[Placement]) -> f64 {
        placements.iter().map(|at| at.size * at.size).sum::<f64>() / self.rules.outline.area()
    }

    /// The search that `placements` would have to make, if any.
    pub fn search_for(&self, number: usize) -> Option<Search> {
        (number < self.count() && self.known(number).is_none()).then(|| self.layout.usual(number))
    }

    /// Another arrangement of a card than its own: a draft, or a shuffle.
    pub fn arrangement(&self, search: Search) -> Vec<Placement> {
        self.layout.arrangement(search)
    }

    /// Jobs for those of these searches that have not been made.
    pub fn jobs(&self, searches: impl IntoIterator<Item = Search>) -> Vec<CardJob> {
        searches.into_iter().filter_map(|search| self.layout.job(search)).collect()
    }

    /// The nearest placements to stored ones that keep the gap and the margin, unless they are far
    /// from it.
    pub fn mended(&self, number: usize, wanted: &[Placement]) -> Option<Vec<Placement>> {
        let reach = self.rules.outline.size().max_side();
        let is_sane = wanted.iter().all(|at| {
            at.x.hypot(at.y) < reach && at.size > 0.05 && at.size < reach && at.angle.abs() <= 720.0
        });
        if is_sane { self.layout.mended(number, wanted) } else { None }
    }

    /// The card `from` these placements, with the symbol at `place` moved, if the others can make way.
    pub fn with_moved(
        &self,
        number: usize,
        from: &[Placement],
        place: usize,
        to: Placement,
    ) -> Option<Vec<Placement>> {
        let reach = self.rules.outline.size().max_side();
        let mut wanted = from.to_vec();
        wanted[place] = Placement {
            x: to.x.clamp(-reach, reach),
            y: to.y.clamp(-reach, reach),
            size: to.size.clamp(reach / 40.0, reach),
            angle: to.angle,
        };
        layout::adjust(&self.layout.engine().task(number), &wanted, Some(place))
    }
}
