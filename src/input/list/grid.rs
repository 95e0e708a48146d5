//! A list as rows and columns.

use std::collections::BTreeSet;

use crate::input::delimited::Row;

/// The rows that hold symbols, and the row above them that names the columns.
pub struct Grid {
    pub header: Option<Row>,
    pub rows: Vec<Row>,
}

impl Grid {
    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }

    /// The cells of a column that hold anything.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// The columns that hold anything.
    pub fn columns(&self) -> Vec<usize> {
        let cells = self.rows.iter().flat_map(|row| row.cells.iter().enumerate());
        let filled = cells.filter(|(_, cell)| !cell.is_empty()).map(|(column, _)| column);
        filled.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// The columns whose cells are joined to make one form of a symbol.
pub type FormColumns = Vec<usize>;

/// A heading without the ways in which people vary it.
pub fn normal_heading(heading: &str) -> String {
    heading.trim().trim_end_matches(':').to_lowercase().replace('_', " ")
}
