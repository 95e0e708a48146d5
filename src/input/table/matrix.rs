//! A table as a matrix, in which a mark puts a symbol on a card.
//!
//! Each function passes over the first `skip` columns.

use crate::design::Cards;
use crate::input::delimited::Row;

pub fn is_matrix(rows: &[Row], skip: usize) -> bool {
    rows.iter().flat_map(|row| row.cells.iter().skip(skip)).all(|cell| mark(cell).is_some())
}

/// The marked columns of each row. `None` if this is no matrix.
pub fn marked_columns(rows: &[Row], skip: usize) -> Option<Cards> {
    if rows.iter().all(|row| is_bits(row, skip)) {
        Some(rows.iter().map(|row| set_bits(&row.cells[skip])).collect())
    } else if is_matrix(rows, skip) {
        Some(rows.iter().map(|row| marked_cells(row, skip)).collect())
    } else {
        None
    }
}

fn mark(cell: &str) -> Option<bool> {
    match cell {
        "1" | "x" | "X" => Some(true),
        "0" | "" => Some(false),
        _ => None,
    }
}

/// Whether the row is one cell such as `0110`.
fn is_bits(row: &Row, skip: usize) -> bool {
    row.cells.len() == skip + 1
        && row.cells[skip].len() > 2
        && row.cells[skip].bytes().all(|bit| bit == b'0' || bit == b'1')
}

fn set_bits(bits: &str) -> Vec<usize> {
    places_of_marks(bits.bytes().map(|bit| bit == b'1'))
}

fn marked_cells(row: &Row, skip: usize) -> Vec<usize> {
    places_of_marks(row.cells.iter().skip(skip).map(|cell| mark(cell) == Some(true)))
}

fn places_of_marks(marks: impl Iterator<Item = bool>) -> Vec<usize> {
    marks.enumerate().filter_map(|(place, is_marked)| is_marked.then_some(place)).collect()
}
