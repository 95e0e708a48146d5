//! What the user gives: a folder of pictures, a list or a workbook.

pub mod folder;
pub mod list;
mod workbook;

use crate::diagnostic::Diagnostic;

pub const MOST_SYMBOLS: usize = 5_000;

pub fn too_many_symbols() -> Diagnostic {
    Diagnostic::new("there are more than the 5,000 symbols that Roundel reads")
        .hint("the largest deck uses 993, so choose some")
}
