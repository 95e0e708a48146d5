//! The visible cells of one sheet, gathered within the limits.

use std::collections::{BTreeMap, BTreeSet};

use super::axis::Axis;
use super::pictures::Picture;
use crate::base::diagnostic::{Argument, Diagnostic, Message, Warned, message, problem};
use crate::input::delimited::{Row, cleaned};
use crate::input::limit::{MOST_ROWS, too_many_symbols};
use crate::input::script::RichText;

const MOST_COLUMNS: usize = 256;
/// As much as a list in a text file may have. A workbook stores a text once for all its cells.
const MOST_BYTES: usize = 10_000_000;

/// One visible sheet of a workbook. Rows and columns count from 0.
pub struct Worksheet {
    pub name: String,
    /// The cells of each row that has any.
    pub rows: BTreeMap<usize, Vec<String>>,
    /// A row or a column must be hidden here before its cells are put.
    pub heights: Axis,
    pub widths: Axis,
    /// Those that are not yet in `rows`.
    pub pictures: Vec<Picture>,
    /// The limit that it is past. That matters only if this sheet is the one that is used.
    pub excess: Option<Diagnostic>,
    /// Those that held something which was left out.
    hidden_rows: BTreeSet<usize>,
    hidden_columns: BTreeSet<usize>,
    warnings: BTreeMap<&'static str, Diagnostic>,
    bytes: usize,
}

impl Worksheet {
    pub fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            rows: BTreeMap::new(),
            heights: Axis::new(15.0),
            widths: Axis::new(48.0),
            pictures: Vec::new(),
            excess: None,
            hidden_rows: BTreeSet::new(),
            hidden_columns: BTreeSet::new(),
            warnings: BTreeMap::new(),
            bytes: 0,
        }
    }

    /// Gives whether the cell shows anything.
    pub fn put(&mut self, row: usize, column: usize, text: &RichText) -> bool {
        if self.excess.is_some() {
            return false;
        }
        let plain = text.to_plain();
        self.bytes += plain.len();
        if self.bytes > MOST_BYTES {
            self.excess = Some(problem!(TooLarge, "workbook-too-much-text").on_line(row + 1));
        }
        let plain = cleaned(&plain);
        if plain.is_empty() || self.hides(row, column) {
            return false;
        }
        if !text.has_unicode_form() {
            self.warn("script", no_unicode_form(row, &plain));
        }
        self.set(row, column, plain);
        true
    }

    pub fn set(&mut self, row: usize, column: usize, entry: String) {
        if column >= MOST_COLUMNS {
            self.excess = Some(
                problem!(TooLarge, "workbook-too-wide", limit = MOST_COLUMNS).on_line(row + 1),
            );
            return;
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = entry;
        if self.rows.len() > MOST_ROWS {
            self.excess = Some(too_many_symbols());
        }
    }

    pub fn add_picture(&mut self, picture: Picture) {
        if self.pictures.len() < 2 * MOST_ROWS {
            self.pictures.push(picture);
        } else {
            self.excess = Some(too_many_symbols());
        }
    }

    /// Whether a cell that holds something is hidden. If so, the user will be told.
    pub fn hides(&mut self, row: usize, column: usize) -> bool {
        if self.heights.is_hidden(row) {
            self.hidden_rows.insert(row);
        } else if self.widths.is_hidden(column) {
            self.hidden_columns.insert(column);
        } else {
            return false;
        }
        true
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows.get(&row).and_then(|cells| cells.get(column)).map_or("", String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        let hides_nothing = self.hidden_rows.is_empty() && self.hidden_columns.is_empty();
        self.rows.is_empty() && self.pictures.is_empty() && hides_nothing && self.excess.is_none()
    }

    /// One warning on each topic is enough.
    pub fn warn(&mut self, topic: &'static str, warning: Diagnostic) {
        self.warnings.entry(topic).or_insert(warning);
    }

    /// Each row's line is its number in the sheet.
    pub fn into_rows(self) -> Result<Warned<Vec<Row>>, Diagnostic> {
        let hidden = self.what_is_hidden();
        if let Some(problem) = self.excess.or(hidden.clone().filter(|_| self.rows.is_empty())) {
            return Err(problem);
        }
        let mut rows: Vec<Row> = Vec::new();
        for (row, cells) in self.rows {
            let (from, before) = rows.last().map_or((0, 0), |it| (it.line, it.hidden_above));
            let hidden_above = before.saturating_add(self.heights.hidden_in(from..row));
            rows.push(Row { line: row + 1, hidden_above, cells });
        }
        Ok(Warned::new(rows, hidden.into_iter().chain(self.warnings.into_values()).collect()))
    }

    fn what_is_hidden(&self) -> Option<Diagnostic> {
        let counts = [
            (self.hidden_rows.len(), "workbook-hidden-rows"),
            (self.hidden_columns.len(), "workbook-hidden-columns"),
        ];
        let parts = counts.into_iter().filter(|&(count, _)| count > 0);
        let parts: Vec<Message> = parts.map(|(count, id)| message!(id, count = count)).collect();
        (!parts.is_empty())
            .then(|| problem!(Skipped, "workbook-hidden", parts = Argument::list(parts)))
    }
}

/// Such as "B3".
pub fn cell_name(row: usize, column: usize) -> String {
    let places = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    format!("{}{}", String::from_iter(letters.iter().rev()), row.saturating_add(1))
}

fn no_unicode_form(row: usize, written: &str) -> Diagnostic {
    let written: String = written.chars().take(40).collect();
    problem!(Guessed, "workbook-no-unicode-form", written = written).on_line(row + 1)
}
