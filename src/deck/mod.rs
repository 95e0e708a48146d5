//! The library's entry points, which lead a request through every stage.

mod cache;
mod choose;
mod edits;
mod files;
mod fonts;
mod load;
mod project;
mod render;
mod report;
mod request;
mod stored;

use std::sync::Arc;

pub use cache::Cache;
use choose::Place;
pub use edits::Edit;
pub use files::Export;
pub use project::{Project, Setting};
use rayon::prelude::*;
pub use render::{Format, Page};
pub use request::Request;

use crate::art::Artwork;
use crate::card::Face;
use crate::diagnostic::{Diagnostic, Result};
use crate::export::pdf::Press;
use crate::impose::arrange::Arrangement;
use crate::layout::Placement;
use crate::source::Source;
use crate::symbol::{Loaded, Look, Symbol};
use crate::text::Fonts;

/// A checked deck: any two of its cards share exactly one symbol.
///
/// Each card is laid out when it is first needed, and is the same whichever others are.
pub struct Deck {
    project: Project,
    symbols: Vec<Loaded>,
    cards: Vec<Vec<Place>>,
    layout: Arc<cache::Layout>,
    fixed: Vec<Option<edits::Fixed>>,
    /// One, or one for each half-deck.
    backs: Vec<Face>,
    /// The rule cards.
    extras: Vec<Face>,
    /// The user's picture for the back.
    picture: Option<Artwork>,
    arrangement: Arrangement,
    /// On Print Then Cut sheets, if they are asked for.
    cricut: Option<Arrangement>,
    press: Option<Press>,
    fonts: Fonts,
    explanation: Vec<String>,
    warnings: Vec<Diagnostic>,
}

impl Deck {
    /// Reads and checks everything that `request` needs.
    ///
    /// # Errors
    /// Every setting or file that cannot be used, or the reason why they make no deck.
    pub fn load(source: &dyn Source, request: &Request) -> Result<Self> {
        Project::open(source, request)?.deck(source, &Cache::new())
    }

    /// The settings and the listing that it was made from.
    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The number of playing cards.
    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    /// The number of symbols on each card.
    pub fn symbols_per_card(&self) -> usize {
        self.cards[0].len()
    }

    /// The number of rule cards, which follow the playing cards.
    pub fn extra_count(&self) -> usize {
        self.extras.len()
    }

    /// The number of different backs: one, or two for half-decks.
    pub fn back_count(&self) -> usize {
        self.backs.len()
    }

    /// The symbols that are on some card.
    pub fn symbols(&self) -> Vec<&Symbol> {
        self.in_listed_order().into_iter().map(|loaded| &loaded.symbol).collect()
    }

    /// The names of the symbols on a playing card, counted from 0, and where they lie.
    pub fn card(&self, number: usize) -> Option<Vec<(&str, Placement)>> {
        let names = self.cards.get(number)?.iter().map(|place| self.symbols[place.symbol].symbol.name.as_str());
        Some(names.zip(self.placements(number).iter().copied()).collect())
    }

    /// Lays out every card now, in parallel, and calls `done` after each.
    pub fn lay_out(&self, done: impl Fn() + Sync) {
        (0..self.cards.len()).into_par_iter().with_max_len(1).for_each(|number| {
            self.placements(number);
            done();
        });
    }

    fn placements(&self, number: usize) -> &[Placement] {
        self.fixed[number].as_ref().map_or_else(|| self.layout.card(number), |fixed| &fixed.placements)
    }

    /// The placements, if no search is needed to tell them.
    fn known(&self, number: usize) -> Option<&[Placement]> {
        self.fixed[number].as_ref().map_or_else(|| self.layout.known(number), |fixed| Some(&fixed.placements))
    }

    fn look(&self, place: Place) -> &Look {
        &self.symbols[place.symbol].looks[place.form]
    }

    fn in_listed_order(&self) -> Vec<&Loaded> {
        let mut symbols: Vec<&Loaded> = self.symbols.iter().collect();
        symbols.sort_by_key(|loaded| loaded.symbol.number);
        symbols
    }

    fn no_such_card(&self, number: usize) -> Diagnostic {
        Diagnostic::new(format!("there is no card {}", number.saturating_add(1)))
            .hint(format!("this deck has cards 1 to {}", self.cards.len() + self.extras.len()))
    }
}
