//! What a deal is asked for.

use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::design::plan::Explanation;
use crate::design::{Design, Game, NamedCards};
use crate::settings::{Settings, key};
use crate::symbol::{Form, Loaded, Symbol};

/// The most symbols on a card unless the user asks for more.
pub const USUAL_ON_A_CARD: usize = 8;

pub struct Order<'a> {
    pub settings: &'a Settings,
    pub game: Game,
    /// Every listed symbol, excluded ones too.
    pub symbols: &'a [Symbol],
    /// The emoji that `symbols.fill` may add.
    pub spare: &'a [Symbol],
    /// The folder, the list or the `deck.json` that they are from.
    pub origin: Option<&'a Path>,
    /// What was said while listing them. It may be the reason that there are too few.
    pub listing_warnings: &'a [Diagnostic],
    /// The ids of the symbols by their numbers in the design, once a card has been edited.
    pub pinned: &'a [String],
    pub table: Option<&'a FixedTable>,
}

/// Cards that are given, and not planned.
pub struct FixedTable {
    pub cards: NamedCards,
    /// The file to blame if a symbol is missing.
    pub file: Option<PathBuf>,
    /// For the cards of an earlier build: whether each place shows the second form.
    pub second_forms: Option<Vec<Vec<bool>>>,
}

/// A design, and for each of its symbols an index into the pool of those at hand.
pub struct Picked {
    pub design: Design,
    pub picks: Vec<usize>,
    pub explanation: Explanation,
}

impl Order<'_> {
    /// What messages call the symbols.
    pub(super) fn noun(&self) -> &'static str {
        match self.symbols.iter().filter(|symbol| !symbol.forms.iter().any(Form::is_word)).count() {
            pictures if pictures == self.symbols.len() => "picture",
            0 => "word",
            _ => "symbol",
        }
    }

    /// The first `count` of the pool, in the order of the listing.
    pub(super) fn first(&self, pool: &[Loaded], count: usize) -> Result<Vec<usize>> {
        let required = pool.iter().filter(|loaded| loaded.symbol.required).count();
        if required > count {
            let cause = format!("{required} symbols are required, but this deck uses only {count}");
            let problem = Diagnostic::of(Kind::NoDeck, cause)
                .hint("require fewer, or put more on a card with -k");
            return Err(self.settings.blame(&[key::symbols::require], problem).into());
        }
        let mut picks: Vec<usize> = (0..count).collect();
        picks.sort_by_key(|&pick| pool[pick].symbol.number);
        Ok(picks)
    }
}
