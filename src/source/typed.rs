//! What people type into a plain list besides its entries.

use std::collections::BTreeSet;

use super::delimited::{self, Row};
use crate::diagnostic::Diagnostic;

/// The entry after a bullet, or after `number` and a point or a bracket.
fn unmarked(cell: &str, number: usize) -> Option<&str> {
    let (mark, entry) = cell.split_once(' ')?;
    // "- 5" is a number below zero.
    let is_bullet = ["-", "*", "•", "–"].contains(&mark) && !entry.starts_with(|c: char| c.is_ascii_digit());
    (is_bullet || mark.strip_suffix(['.', ')']).is_some_and(|n| n.parse() == Ok(number))).then_some(entry)
}

/// Takes the numbers or bullets off a list that has them on most rows.
pub fn drop_marks(rows: &mut [Row], warnings: &mut Vec<Diagnostic>) {
    let mut marked: Vec<(usize, String)> = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let entry = row.cells.first().and_then(|cell| unmarked(cell, marked.len() + 1));
        marked.extend(entry.map(|entry| (at, entry.to_owned())));
    }
    // In "1. Mai, 2. Mai, 3. Mai", the numbers are what tells the entries apart.
    if marked.iter().map(|(_, entry)| entry).collect::<BTreeSet<_>>().len() * 2 <= rows.len() {
        return;
    }
    let (row, entry) = (&rows[marked[0].0], &marked[0].1);
    let message = format!("the numbers or bullets are left off, so \"{}\" is \"{entry}\"", row.cells[0]);
    warnings.push(Diagnostic::new(message).on_line(row.line).hint("to keep them, remove the space after each"));
    marked.into_iter().for_each(|(at, entry)| rows[at].cells[0] = entry);
}

/// A warning if plain text looks as though it had columns. They could be phrases, so the lines stay whole.
pub fn unsplit(text: &str) -> Option<Diagnostic> {
    let name = if delimited::separator(text, b";,")? == b';' { "semicolon" } else { "comma" };
    let warning = Diagnostic::new(format!("most lines hold a {name}, but in a .txt each whole line is one symbol"));
    Some(warning.hint("put each symbol on its own line; for two forms of a symbol, end the file's name with .csv"))
}
