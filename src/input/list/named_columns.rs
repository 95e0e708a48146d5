//! The columns that `symbols.columns` names.

use super::columns::all_columns;
use super::grid::{FormColumns, Grid, normal_heading};
use crate::base::diagnostic::{Diagnostic, closest, message, problem};
use crate::input::delimited::{Row, cleaned};

/// Whether `row` has one of the headings that the user named.
pub fn is_header_for(row: &Row, chosen: &[String]) -> bool {
    let whole_and_parts =
        chosen.iter().flat_map(|choice| choice.split('+').chain([choice.as_str()]));
    let mut headings = whole_and_parts.filter(|name| name.trim().parse::<usize>().is_err());
    headings.any(|name| position(row, name).is_some())
}

pub fn find(grid: &Grid, chosen: &[String]) -> Result<Vec<FormColumns>, Diagnostic> {
    chosen.iter().map(|choice| form_columns(grid, choice)).collect()
}

fn form_columns(grid: &Grid, choice: &str) -> Result<FormColumns, Diagnostic> {
    // A heading may have a plus sign of its own.
    if let Some(column) = column(grid, choice) {
        return Ok(vec![column]);
    }
    choice
        .split('+')
        .map(|name| column(grid, name).ok_or_else(|| no_such_column(grid, name.trim())))
        .collect()
}

fn column(grid: &Grid, name: &str) -> Option<usize> {
    let by_number = name.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let by_heading = grid.header.as_ref().and_then(|header| position(header, name));
    [by_number, by_heading]
        .into_iter()
        .flatten()
        .find(|&column| grid.cells(column).next().is_some())
}

fn position(header: &Row, name: &str) -> Option<usize> {
    let name = normal_heading(&cleaned(name));
    header.cells.iter().position(|cell| !cell.is_empty() && normal_heading(cell) == name)
}

fn no_such_column(grid: &Grid, name: &str) -> Diagnostic {
    let problem =
        problem!(InvalidSetting, "list-no-such-column", name = name, columns = all_columns(grid));
    match closest(name, grid.header.iter().flat_map(Row::filled)) {
        Some(meant) if meant != name => problem.advise(message!("spelling-quoted", meant = meant)),
        _ => problem.advise(message!("list-how-to-name-column")),
    }
}
