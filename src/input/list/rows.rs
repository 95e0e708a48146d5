//! Text as rows of cells.

use super::{dash_pairs, quizlet};
use crate::base::diagnostic::{Diagnostic, Result, Warned, problem};
use crate::input::delimited::{self, Excess, Row};
use crate::input::limit::{MOST_ROWS, too_many_symbols};

const MOST_CELLS: usize = 1_000_000;

/// The rows that hold anything, unless they are far too many for a list.
pub fn gather(rows: impl Iterator<Item = Row>) -> Result<Vec<Row>, Diagnostic> {
    delimited::gather(rows, MOST_ROWS, MOST_CELLS).map_err(|excess| match excess {
        Excess::Rows => too_many_symbols(),
        Excess::Cells { line } => problem!(TooLarge, "list-too-many-cells").on_line(line),
    })
}

/// In a `.txt` only tabs make columns. Commas and quotation marks belong to the words.
pub fn of_plain_text(text: &str) -> Result<Warned<Vec<Row>>> {
    let mut rows = match delimited::declared(text) {
        Some(separator) => gather(delimited::rows(text, separator))?,
        None => {
            let lines = text.lines().zip(1..).filter(|(cells, _)| !cells.is_empty());
            gather(lines.map(|(cells, line)| Row::new(line, cells.split('\t'))))?
        }
    };
    if has_columns(&rows) {
        let warnings = [quizlet::join_definitions(&mut rows), quoted_cell(&rows)];
        return Ok(Warned::new(rows, warnings.into_iter().flatten().collect()));
    }
    let mut rows = without_indents(rows);
    let warning = dash_pairs::split(&mut rows).or_else(|| unsplit(text));
    Ok(Warned::new(rows, Vec::from_iter(warning)))
}

pub fn of_csv(text: &str) -> Result<Warned<Vec<Row>>> {
    let separator = delimited::separator(text, b"\t;,").or_else(|| separator_of_some_rows(text));
    // With a separator that no text holds, each line is one cell, and quotes are still undone.
    let rows = gather(delimited::rows(text, separator.unwrap_or(0)))?;
    check_quotes(text, &rows)?;
    let mut rows = without_indents(rows);
    let stray = || if separator.is_none() { stray_separator(text) } else { None };
    let warning = dash_pairs::split(&mut rows).or_else(stray);
    Ok(Warned::new(rows, Vec::from_iter(warning)))
}

fn has_columns(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.filled().count() > 1)
}

/// Where no row has two entries, empty cells only indent them.
fn without_indents(mut rows: Vec<Row>) -> Vec<Row> {
    if !has_columns(&rows) {
        for row in &mut rows {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
    rows
}

/// A half-filled second column leaves most lines without a separator. "cat,chat" is a pair all the
/// same, and "yes, please" and "2,5" are not.
fn separator_of_some_rows(text: &str) -> Option<u8> {
    b"\t;,".iter().copied().find(|&separator| splits_some_row(text, separator))
}

fn splits_some_row(text: &str, separator: u8) -> bool {
    text.as_bytes().windows(3).any(|around| divides(separator, around))
        && delimited::rows(text, separator).take(MOST_ROWS).any(|row| row.cells.len() > 1)
}

/// Whether the middle one of three bytes is a `separator` between two cells.
fn divides(separator: u8, around: &[u8]) -> bool {
    let in_number = around[0].is_ascii_digit() && around[2].is_ascii_digit();
    around[1] == separator && (separator == b'\t' || (around[2] != b' ' && !in_number))
}

fn stray_separator(text: &str) -> Option<Diagnostic> {
    let split = b";,".iter().flat_map(|&separator| delimited::rows(text, separator));
    let line = split.filter(|row| row.filled().count() > 1).map(|row| row.line).min()?;
    Some(problem!(Guessed, "list-stray-separator").on_line(line))
}

/// A quote that is never closed swallows the rest of the file into one cell.
fn check_quotes(text: &str, rows: &[Row]) -> Result<()> {
    let Some(last) = rows.last() else { return Ok(()) };
    let rest = text.lines().skip(last.line - 1).filter(|line| !line.trim().is_empty());
    let quotes: usize = rest.clone().map(|line| line.matches('"').count()).sum();
    if quotes % 2 == 1 && rest.count() > 1 {
        return Err(problem!(InvalidList, "list-open-quote").on_line(last.line).into());
    }
    Ok(())
}

/// Excel puts quotes around some cells even when it saves plain text.
fn quoted_cell(rows: &[Row]) -> Option<Diagnostic> {
    let is_quoted = |cell: &str| cell.len() > 2 && cell.starts_with('"') && cell.ends_with('"');
    let row = rows.iter().find(|row| row.filled().any(is_quoted))?;
    Some(problem!(Guessed, "list-quotes-printed").on_line(row.line))
}

/// A warning if plain text looks as though it had columns. They could be phrases, so the lines stay
/// whole.
fn unsplit(text: &str) -> Option<Diagnostic> {
    Some(match delimited::separator(text, b";,")? {
        b';' => problem!(Guessed, "list-semicolons-in-text"),
        _ => problem!(Guessed, "list-commas-in-text"),
    })
}
