//! How much input Roundel takes.

use crate::base::diagnostic::{Diagnostic, problem};

pub const MOST_SYMBOLS: usize = 5_000;
/// The most symbols, with room for titles and a header.
pub const MOST_ROWS: usize = MOST_SYMBOLS + 20;
/// In characters.
pub const LONGEST_ENTRY: usize = 200;

pub fn too_many_symbols() -> Diagnostic {
    problem!(TooLarge, "input-too-many-symbols")
}

/// The problem with an entry that is past the limit.
pub fn too_long(entry: &str) -> Option<Diagnostic> {
    let length = Some(entry.chars().count()).filter(|&length| length > LONGEST_ENTRY)?;
    Some(problem!(TooLarge, "input-entry-too-long", length = length, limit = LONGEST_ENTRY))
}
