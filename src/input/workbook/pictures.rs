//! A sheet's pictures as the entries of its cells. An entry is the picture's path in the zip.

use std::collections::BTreeMap;
use std::path::Path;

use super::axis::Span;
use super::worksheet::{Worksheet, cell_name};
use crate::base::diagnostic::{Diagnostic, Kind, message};
use crate::input::folder::has_picture_extension;

/// So many pictures over one column are entries, however they are placed.
const FEWEST_IN_A_SERIES: usize = 3;
/// A picture alone that is as tall as so many rows is a logo or an ornament.
const ROWS_OF_AN_ORNAMENT: f64 = 3.0;

pub struct Picture {
    /// `None` if the workbook only links to it.
    pub part: Option<String>,
    pub row: usize,
    pub column: usize,
    pub is_tall: bool,
    pub is_cropped: bool,
}

impl Picture {
    pub fn in_cell(part: Option<String>, row: usize, column: usize) -> Self {
        Self { part, row, column, is_tall: false, is_cropped: false }
    }

    pub fn over(sheet: &Worksheet, part: Option<String>, down: Span, across: Span) -> Self {
        let row = sheet.heights.index_of(down);
        let is_tall = down.length >= ROWS_OF_AN_ORNAMENT * sheet.heights.size(row);
        Self { is_tall, ..Self::in_cell(part, row, sheet.widths.index_of(across)) }
    }

    fn warning(&self, kind: Kind, id: &'static str, others: usize) -> Diagnostic {
        let cause = message!(id, cell = cell_name(self.row, self.column), others = others);
        Diagnostic::saying(kind, cause).on_line(self.row.saturating_add(1))
    }
}

/// Puts the pictures into their cells. It gives a name for each entry: its row's word, or else its
/// cell's name.
pub fn place(sheet: &mut Worksheet) -> BTreeMap<String, String> {
    let mut pictures = std::mem::take(&mut sheet.pictures);
    pictures.retain(|picture| !sheet.hides(picture.row, picture.column));
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for picture in &pictures {
        *counts.entry(picture.column).or_default() += 1;
    }
    let width = sheet.rows.values().map(Vec::len).max().unwrap_or(0);
    let spare_column = counts.keys().map(|column| column.saturating_add(1)).fold(width, usize::max);
    let mut entries = BTreeMap::new();
    let mut names = BTreeMap::new();
    let mut unused = Vec::new();
    // The last lies on top.
    for picture in pictures.iter().rev() {
        let is_over_text = !sheet.cell(picture.row, picture.column).is_empty();
        let cell = (picture.row, if is_over_text { spare_column } else { picture.column });
        let is_alone = counts[&picture.column] < FEWEST_IN_A_SERIES;
        match picture.part.as_ref().filter(|part| has_picture_extension(Path::new(part))) {
            _ if is_alone && (picture.is_tall || is_over_text) => {
                unused.push((picture, "workbook-picture-has-no-cell"));
            }
            None => unused.push((picture, "workbook-picture-is-link")),
            Some(part) if *entries.entry(cell).or_insert(part) != part => {
                unused.push((picture, "workbook-picture-shares-cell"));
            }
            Some(part) => {
                names.insert(part.clone(), name(sheet, picture));
                if picture.is_cropped {
                    sheet.warn(
                        "cropped",
                        picture.warning(Kind::Guessed, "workbook-picture-cropped", 0),
                    );
                }
            }
        }
    }
    for &(picture, id) in unused.iter().rev() {
        let others = unused.iter().filter(|other| other.1 == id).count() - 1;
        sheet.warn(
            id.trim_start_matches("workbook-picture-"),
            picture.warning(Kind::Skipped, id, others),
        );
    }
    for ((row, column), part) in entries {
        sheet.set(row, column, part.clone());
    }
    names
}

fn name(sheet: &Worksheet, picture: &Picture) -> String {
    let mut cells = sheet.rows.get(&picture.row).into_iter().flatten();
    let word = cells.find(|cell| cell.contains(char::is_alphabetic));
    word.cloned().unwrap_or_else(|| cell_name(picture.row, picture.column))
}
