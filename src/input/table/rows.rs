//! A table's text as rows of cells, without comments, the cards' labels and brackets.

use super::limit::gather;
use crate::base::diagnostic::Diagnostic;
use crate::input::delimited::{self, Row};

/// The cells of each line, split at a spreadsheet's separator or else at spaces.
pub fn of(text: &str) -> Result<Vec<Row>, Diagnostic> {
    let mut rows = match delimited::separator(text, b"\t;,") {
        Some(separator) => gather(delimited::rows(text, separator))?,
        None => gather(split_at_spaces(text))?,
    };
    rows.retain(|row| !is_comment(row));
    for row in &mut rows {
        remove_label(row);
        for cell in &mut row.cells {
            if let Some(plain) = unwrapped(cell) {
                *cell = plain.to_owned();
            }
        }
    }
    rows.retain(|row| row.filled().next().is_some());
    Ok(rows)
}

fn split_at_spaces(text: &str) -> impl Iterator<Item = Row> {
    let spaced = delimited::with_runs_cut(text.replace(['\t', '\u{a0}'], " ").as_bytes(), b' ', 1);
    delimited::rows(&String::from_utf8_lossy(&spaced), b' ').map(|mut row| {
        row.cells.retain(|cell| !cell.is_empty());
        row
    })
}

fn is_comment(row: &Row) -> bool {
    let first = row.cell(0);
    first == "#" || first.starts_with("# ")
}

/// Takes the label off "Card 3: a b c" and "3: a, b, c".
fn remove_label(row: &mut Row) {
    let Some(end) = row.cells.iter().take(2).position(|cell| cell.contains(':')) else { return };
    let joined = row.cells[..=end].join(" ");
    let (label, rest) = joined.split_once(':').unwrap_or_default();
    let is_numbered = label.ends_with(|c: char| c.is_ascii_digit());
    if is_numbered && (rest.is_empty() || rest.starts_with(' ')) {
        row.cells.splice(..=end, [rest.trim().to_owned()]);
    }
}

/// A number without its brackets, or a name without its guard. `None` for any other cell.
fn unwrapped(cell: &str) -> Option<&str> {
    let bare = cell.trim_matches(['[', ']', '(', ')']);
    // cards.csv guards names that look like formulas with an apostrophe.
    let guarded =
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@', '\'']));
    guarded.or(bare.parse::<u32>().is_ok().then_some(bare))
}
