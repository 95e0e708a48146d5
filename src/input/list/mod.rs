//! Lists of words, emoji and picture paths, as people save them.
//!
//! A file becomes rows of cells. Titles and a header come off the top, one or two columns are
//! chosen, and the numbers that were typed before the entries are left off.

mod anki;
mod columns;
mod grid;
mod heading;
mod item;
mod named_columns;
mod numbering;
mod options;
mod rows;
mod survey;

use std::path::Path;

use self::grid::{FormColumns, Grid};
pub use self::item::ListItem;
pub use self::options::ListOptions;
pub use self::survey::survey;
use super::limit::{MOST_SYMBOLS, too_long, too_many_symbols};
use super::workbook;
use crate::base::diagnostic::{Diagnostic, Error, Kind, Result, Warned, quoted_few};
use crate::base::source::encoding::{self, Expected};
use crate::base::source::{self, MB, Source};
use crate::input::delimited::Row;

pub fn is_list(path: &Path) -> bool {
    workbook::has_extension(path)
        || matches!(source::extension(path).as_str(), "txt" | "csv" | "tsv")
}

pub fn read(
    source: &dyn Source,
    path: &Path,
    options: &ListOptions,
) -> Result<Warned<Vec<ListItem>>> {
    let file = source::read(source, path, 10 * MB, "a list")?;
    let items = parse(&file, path, options).map_err(|error| error.in_file(path))?;
    Ok(items.in_file(path))
}

/// The same for a file's bytes. `path` only tells its format.
pub fn parse(file: &[u8], path: &Path, options: &ListOptions) -> Result<Warned<Vec<ListItem>>> {
    let mut warnings = Vec::new();
    let grid = grid(file, path, options)?.warn_into(&mut warnings);
    let forms = if options.columns.is_empty() {
        columns::usual(&grid)?.warn_into(&mut warnings)
    } else {
        named_columns::find(&grid, &options.columns)?
    };
    let mut items: Vec<ListItem> = grid.rows.iter().filter_map(|row| item(row, &forms)).collect();
    if !options.keep_numbers {
        warnings.extend(numbering::leave_off(&mut items));
    }
    if forms.len() == 2 {
        warnings.extend(unpaired(&items));
    }
    let mut problems: Vec<Diagnostic> = items.iter().filter_map(length_problem).collect();
    if items.len() > MOST_SYMBOLS {
        problems.push(too_many_symbols());
    }
    Error::unless_empty(problems)?;
    Ok(Warned::new(items, warnings))
}

fn grid(file: &[u8], path: &Path, options: &ListOptions) -> Result<Warned<Grid>> {
    let mut warnings = Vec::new();
    // Some programs export plain text under a workbook's name, so the content decides.
    let rows = if workbook::has_extension(path) && workbook::has_signature(file) {
        workbook::rows(file)?.warn_into(&mut warnings)
    } else {
        let text = encoding::decode(file, Expected::AnyLanguage)?.warn_into(&mut warnings);
        rows::check_count(&text)?;
        if let Some(grid) = anki::grid(&text) {
            return Ok(Warned::new(grid, warnings));
        }
        if workbook::has_extension(path) && text.trim_start().starts_with('<') {
            let cause = "it is a web page or XML under a workbook's name";
            return Err(workbook::not_supported(cause).into());
        }
        match source::extension(path).as_str() {
            "txt" => rows::of_plain_text(&text).warn_into(&mut warnings),
            _ => rows::of_csv(&text)?.warn_into(&mut warnings),
        }
    };
    let grid = heading::split_off(rows, options).warn_into(&mut warnings);
    Ok(Warned::new(grid, warnings))
}

fn item(row: &Row, forms: &[FormColumns]) -> Option<ListItem> {
    let mut entries =
        forms.iter().map(|columns| joined(row, columns)).filter(|entry| !entry.is_empty());
    Some(ListItem { line: row.line, first: entries.next()?, second: entries.next() })
}

fn joined(row: &Row, columns: &[usize]) -> String {
    let cells: Vec<&str> =
        columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    cells.join(" ")
}

fn unpaired(items: &[ListItem]) -> Option<Diagnostic> {
    let single: Vec<&ListItem> = items.iter().filter(|item| item.second.is_none()).collect();
    let names = quoted_few(single.iter().map(|item| &item.first));
    let message = match single.len() {
        0 => return None,
        1 => format!("{names} has no second form, so it stands for both"),
        _ => format!("{names} have no second form, so each stands for both"),
    };
    let mut warning = Diagnostic::of(Kind::Guessed, message)
        .on_line(single[0].line)
        .hint("fill in the empty cell");
    for item in single {
        warning = warning.about(&item.first);
    }
    Some(warning)
}

fn length_problem(item: &ListItem) -> Option<Diagnostic> {
    Some(item.entries().find_map(|entry| too_long(entry))?.on_line(item.line))
}
