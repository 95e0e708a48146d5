//! The headings above a table's cards, and the columns that they name.

use std::collections::HashSet;

use crate::base::diagnostic::{Warned, problem};
use crate::input::delimited::Row;

const MOST_HEADINGS: usize = 5;
/// A table of so few rows is taken to have no heading.
const FEWEST_ROWS: usize = 3;
const SYMBOL_HEADINGS: [&str; 3] = ["symbol", "picture", "image"];
const TITLE_WORDS: [&str; 6] = ["card", "cards", "symbol", "symbols", "picture", "image"];

/// Takes the headings off the top of `rows`, and returns the last of them.
pub fn take_off(rows: &mut Vec<Row>) -> Warned<Option<Row>> {
    let mut warnings = Vec::new();
    let mut header = None;
    while rows.len() > FEWEST_ROWS
        && warnings.len() < MOST_HEADINGS
        && is_heading(&rows[0], &rows[1..])
    {
        let row = rows.remove(0);
        warnings.push(problem!(Guessed, "table-took-as-heading").on_line(row.line));
        header = Some(row);
    }
    Warned::new(header, warnings)
}

/// A heading shares next to nothing with the cards, and does not look like one.
fn is_heading(row: &Row, rest: &[Row]) -> bool {
    let below = &rest[(rest.len() / 2).min(3)..];
    let known: HashSet<&str> = below.iter().flat_map(Row::filled).collect();
    let cells: Vec<&str> = row.filled().collect();
    let is_all_numbers = cells.iter().all(|cell| is_number(cell));
    let shares_a_name = cells.iter().any(|cell| !is_number(cell) && known.contains(cell));
    if is_all_numbers || shares_a_name {
        return false;
    }
    let is_titled = cells.iter().any(|cell| TITLE_WORDS.contains(&stem(cell).as_str()));
    let is_numbered = cells.len() > 1 && cells[1..].iter().all(|cell| is_in_series(cell, cells[1]));
    let has_other_width = below.iter().all(|other| other.filled().count() != cells.len());
    is_titled || is_numbered || has_other_width || known.iter().all(|cell| is_number(cell))
}

fn is_number(cell: &str) -> bool {
    cell.parse::<u32>().is_ok()
}

/// Whether `cell` is the word of `first` with a number after it.
fn is_in_series(cell: &str, first: &str) -> bool {
    !is_number(cell) && stem(cell) != cell.to_lowercase() && stem(cell) == stem(first)
}

/// A heading without its number.
fn stem(cell: &str) -> String {
    cell.trim_end_matches(|c: char| c.is_ascii_digit()).trim().to_lowercase()
}

/// Where columns are headed "Symbol 1", "Symbol 2" and so on, the others, such as remarks, are left
/// out.
pub fn symbol_columns(header: &Row, rows: &[Row]) -> Option<(Row, Vec<Row>)> {
    let numbered =
        header.filled().filter(|cell| heads_symbols(cell) && cell.ends_with(char::is_numeric));
    if numbered.count() <= 1 {
        return None;
    }
    let rows = rows.iter().map(|row| symbol_cells(header, row)).collect();
    Some((symbol_cells(header, header), rows))
}

fn heads_symbols(cell: &str) -> bool {
    SYMBOL_HEADINGS.contains(&stem(cell).as_str())
}

fn symbol_cells(header: &Row, row: &Row) -> Row {
    let cells = row.cells.iter().enumerate().filter(|&(column, _)| is_kept(header, column));
    Row { cells: cells.map(|(_, cell)| cell.clone()).collect(), ..*row }
}

/// A cell under no heading stays, so that a card with a symbol too many is still found.
fn is_kept(header: &Row, column: usize) -> bool {
    let Some(heading) = header.cells.get(column) else { return true };
    heads_symbols(heading) || (heading.is_empty() && column > 0)
}
