//! What a deal is asked for.

use std::path::{Path, PathBuf};

use super::kept::{KeptDesign, PlannedFor};
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::design::plan::Explanation;
use crate::design::{Design, Game, NamedCards};
use crate::settings::{Settings, key};
use crate::symbol::{Form, Loaded, Symbol};

pub struct DealRequest<'a> {
    pub settings: &'a Settings,
    pub game: Game,
    /// Every listed symbol, excluded ones too.
    pub symbols: &'a [Symbol],
    pub is_bundled: bool,
    /// The emoji that `symbols.fill` may add.
    pub spare: &'a [Symbol],
    /// The folder, the list or the `deck.json` that they are from.
    pub origin: Option<&'a Path>,
    /// What was said while listing them. It may be the reason that there are too few.
    pub listing_warnings: &'a [Diagnostic],
    /// The ids of the symbols by their numbers in the design, if a stored deck has them.
    pub pinned: &'a [String],
    pub kept: Option<&'a KeptDesign>,
    pub table: Option<&'a FixedTable>,
}

/// Cards that are given, and not planned.
pub struct FixedTable {
    pub cards: NamedCards,
    /// The user's file, which has names or numbers. Any other table has ids.
    pub file: Option<PathBuf>,
    /// For the cards of an earlier build: the form at each place.
    pub forms: Option<Vec<Vec<usize>>>,
}

/// A design, and for each of its symbols an index into the pool of those at hand.
pub struct Picked {
    pub design: Design,
    pub picks: Vec<usize>,
    pub explanation: Explanation,
    /// `None` for a table.
    pub planned_for: Option<PlannedFor>,
    /// Whether these are the request's kept cards.
    pub is_kept: bool,
}

impl DealRequest<'_> {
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
            let problem =
                problem!(NoDeck, "deal-too-many-required", required = required, count = count);
            return Err(self.settings.blame(&[key::symbols::require], problem).into());
        }
        let mut picks: Vec<usize> = (0..count).collect();
        picks.sort_by_key(|&pick| pool[pick].symbol.number);
        Ok(picks)
    }
}
