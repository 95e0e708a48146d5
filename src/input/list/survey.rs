//! A list's columns, for the user to choose from.

use std::path::Path;

use super::{ListOptions, columns};

#[derive(Default)]
pub struct Survey {
    /// Each that holds anything, counted from 0, with its heading or else its first cell.
    pub columns: Vec<(usize, String)>,
    /// The columns that are used if the user names none.
    pub used: Vec<usize>,
    pub has_header: bool,
}

/// `None` if the file cannot be read as rows and columns.
pub fn survey(file: &[u8], path: &Path, options: &ListOptions) -> Option<Survey> {
    let (grid, sheet) = super::grid(file, path, options).ok()?.value;
    let is_picture = |cell: &str| sheet.as_ref().is_some_and(|it| it.pictures.contains_key(cell));
    let named = |column: usize| {
        let name = match grid.heading(column) {
            "" => grid.cells(column).next().unwrap_or(""),
            heading => heading,
        };
        // The path of a picture within a workbook would tell the user nothing.
        let name = if is_picture(name) { "🖼" } else { name };
        (column, name.chars().take(40).collect())
    };
    Some(Survey {
        columns: grid.columns().into_iter().map(named).collect(),
        used: columns::usual(&grid).map(|forms| forms.value.concat()).unwrap_or_default(),
        has_header: grid.header.is_some(),
    })
}
