//! How much input Roundel takes.

use crate::base::diagnostic::{Diagnostic, Kind};

pub const MOST_SYMBOLS: usize = 5_000;
/// The most symbols, with room for titles and a header.
pub const MOST_ROWS: usize = MOST_SYMBOLS + 20;
/// In characters.
pub const LONGEST_ENTRY: usize = 200;

pub fn too_many_symbols() -> Diagnostic {
    Diagnostic::of(Kind::TooLarge, "there are more than the 5,000 symbols that Roundel reads")
        .hint("the largest deck uses 993, so choose some")
}

/// The problem with an entry that is past the limit.
pub fn too_long(entry: &str) -> Option<Diagnostic> {
    let length = Some(entry.chars().count()).filter(|&length| length > LONGEST_ENTRY)?;
    let cause = format!("this entry has {length} characters, and the limit is {LONGEST_ENTRY}");
    Some(Diagnostic::of(Kind::TooLarge, cause).hint("put one word or short phrase on each line"))
}
