//! The cells of one sheet, gathered within the limits.

use std::collections::BTreeMap;

use crate::base::diagnostic::{Diagnostic, Kind};
use crate::input::delimited::cleaned;
use crate::input::limit::{MOST_ROWS, too_many_symbols};

const MOST_COLUMNS: usize = 256;

/// One visible sheet of a workbook.
#[derive(Default)]
pub struct Worksheet {
    pub name: String,
    /// The cells of each row that has any, by its number from 0.
    pub rows: BTreeMap<usize, Vec<String>>,
    pub warnings: Vec<Diagnostic>,
    /// The limit that it is past. That matters only if this sheet is the one that is used.
    pub excess: Option<Diagnostic>,
}

impl Worksheet {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn put(&mut self, row: usize, column: usize, text: &str) {
        let text = cleaned(text);
        if text.is_empty() || self.excess.is_some() {
            return;
        }
        if column >= MOST_COLUMNS {
            self.excess = Some(too_wide(row));
            return;
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if self.rows.len() > MOST_ROWS {
            self.excess = Some(too_many_symbols());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.excess.is_none()
    }

    /// One warning of each sort is enough.
    pub fn warn(&mut self, warning: Diagnostic) {
        if self.warnings.iter().all(|known| known.kind() != warning.kind()) {
            self.warnings.push(warning);
        }
    }
}

fn too_wide(row: usize) -> Diagnostic {
    let cause = format!("this sheet is wider than the limit of {MOST_COLUMNS} columns");
    Diagnostic::of(Kind::TooLarge, cause)
        .on_line(row + 1)
        .hint("copy the list into a sheet of its own")
}
