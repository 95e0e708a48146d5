//! How large a table may be, so that it can be checked in a few seconds.

use crate::base::diagnostic::{Diagnostic, problem};
use crate::design::{Cards, cards_of_symbols};
use crate::input::delimited::{self, Row};

/// The check takes time with the square of the cards. The largest complete deck, of 128, has
/// 16,257.
const MOST_CARDS: usize = 17_000;
/// The work of checking a table, in symbols compared, is bounded at a few seconds' worth.
const MOST_WORK: usize = 2_000_000_000;
const MOST_ON_A_CARD: usize = 1000;
/// As many as a matrix of 10 MB has, with a 0 or a 1 in each.
const MOST_CELLS: usize = 5_000_000;
/// The largest deck has 2.1 million symbols on its cards.
const MOST_JSON_VALUES: usize = 2_500_000;

pub fn has_too_many_lines(text: &str) -> bool {
    text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() > MOST_CARDS
}

/// The rows that hold anything. Comments and rules may lie between the cards.
pub fn gather(rows: impl Iterator<Item = Row>) -> Result<Vec<Row>, Diagnostic> {
    delimited::gather(rows, 3 * MOST_CARDS, MOST_CELLS).map_err(|_| too_large())
}

/// Whether this JSON would take too much memory as a tree. A list or an object has room for four
/// values at least.
pub fn has_too_many_values(json: &str) -> bool {
    json.matches(',').count() + 4 * json.matches(['[', '{']).count() > MOST_JSON_VALUES
}

pub fn is_checkable(cards: &Cards) -> bool {
    let work: usize = cards_of_symbols(cards).iter().map(|on| on.len().pow(2)).sum();
    cards.len() <= MOST_CARDS
        && work <= MOST_WORK
        && cards.iter().all(|card| card.len() <= MOST_ON_A_CARD)
}

pub fn too_large() -> Diagnostic {
    problem!(TooLarge, "table-too-large")
}
