//! The ways in which a table's rows can be taken as cards.

use std::collections::HashSet;

use super::heading;
use super::limit::is_checkable;
use super::matrix::{self, is_matrix};
use crate::base::diagnostic::{Warned, problem};
use crate::design::audit::rule_kept_by;
use crate::design::{Cards, NamedCards, cards_of_symbols};
use crate::input::delimited::Row;

/// One way to take a table.
pub type Reading = Warned<NamedCards>;

pub fn of(mut rows: Vec<Row>) -> Vec<Reading> {
    let Warned { value: header, warnings } = heading::take_off(&mut rows);
    // A spreadsheet's empty columns at the left are no part of the table.
    let margin = rows.iter().map(indent).min().unwrap_or(0);
    let mut readings = under_header(&rows, header.as_ref(), margin);
    readings.extend(under_first_row(&rows, margin));
    for reading in &mut readings {
        reading.warnings.splice(..0, warnings.clone());
    }
    readings
}

fn indent(row: &Row) -> usize {
    row.cells.iter().take_while(|cell| cell.is_empty()).count()
}

fn under_header(rows: &[Row], header: Option<&Row>, margin: usize) -> Vec<Reading> {
    if let Some((header, rows)) = header.and_then(|header| heading::symbol_columns(header, rows)) {
        return from_column(&rows, Some(&header), 0);
    }
    let mut readings = Vec::new();
    if has_labels(rows, margin) {
        readings.extend(from_column(rows, header, margin + 1));
    }
    readings.extend(from_column(rows, header, margin));
    readings
}

/// A matrix's heading may be nothing but the symbols' numbers.
fn under_first_row(rows: &[Row], margin: usize) -> Vec<Reading> {
    let [first, rest @ ..] = rows else { return Vec::new() };
    let skip = margin + usize::from(has_labels(rest, margin));
    if !is_matrix(rows, skip) && is_matrix(rest, skip) {
        from_column(rest, Some(first), skip)
    } else {
        Vec::new()
    }
}

/// Whether the first column could be the cards' own numbers or names.
fn has_labels(rows: &[Row], column: usize) -> bool {
    let labels: HashSet<&String> = rows.iter().filter_map(|row| row.cells.get(column)).collect();
    labels.len() == rows.len()
}

/// The readings of the cells from column `skip` on: a list, or a matrix either way round.
fn from_column(rows: &[Row], header: Option<&Row>, skip: usize) -> Vec<Reading> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if width <= skip {
        return Vec::new();
    }
    let Some(by_row) = matrix::marked_columns(rows, skip) else {
        let cards = rows.iter().map(|row| names_in(row, skip));
        return vec![Warned::clean(NamedCards::new(cards))];
    };
    let header = header.filter(|header| header.cells.len() >= width);
    let upright = named(&by_row, |column| header.map_or("", |header| header.cell(skip + column)));
    let turned = named(&cards_of_symbols(&by_row), |row| label(&rows[row], skip));
    let mut readings = vec![Warned::clean(upright)];
    if is_checkable(&turned.cards) && rule_kept_by(&turned.cards).is_some() {
        readings.push(Warned::new(turned, vec![problem!(Guessed, "table-columns-as-cards")]));
    }
    readings
}

fn names_in(row: &Row, skip: usize) -> impl Iterator<Item = &String> {
    row.cells.iter().skip(skip).filter(|cell| !cell.is_empty())
}

/// The cell before column `skip`.
fn label(row: &Row, skip: usize) -> &str {
    skip.checked_sub(1).map_or("", |column| row.cell(column))
}

/// `cards`, with each symbol under its `name`, or under its number from 1 if that is empty.
fn named<'a>(cards: &Cards, name: impl Fn(usize) -> &'a str) -> NamedCards {
    let name = |&symbol: &usize| name_or_number(name(symbol), symbol);
    NamedCards::new(cards.iter().map(|card| card.iter().map(name)))
}

fn name_or_number(name: &str, index: usize) -> String {
    if name.is_empty() { (index + 1).to_string() } else { name.to_owned() }
}
