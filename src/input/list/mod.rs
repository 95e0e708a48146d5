//! Lists of words, emoji and picture paths, as people save them.
//!
//! A file becomes rows of cells. Titles and a header come off the top, the columns are
//! chosen, and the numbers that were typed before the entries are left off.

mod anki;
mod canvas;
mod columns;
mod dash_pairs;
mod grid;
mod heading;
mod item;
mod named_columns;
mod numbering;
mod options;
mod quizlet;
mod rows;
mod survey;

use std::path::Path;

use self::grid::{FormColumns, Grid};
pub use self::item::ListItem;
pub use self::options::ListOptions;
pub use self::survey::survey;
use super::folder::has_picture_extension;
use super::limit::{MOST_SYMBOLS, too_long, too_many_symbols};
pub use super::workbook::picture_files;
use super::workbook::{self, Sheet};
use crate::base::diagnostic::{Argument, Diagnostic, Error, Result, Warned, message, problem};
use crate::base::source::encoding;
use crate::base::source::{self, MB, Source};
use crate::input::delimited::Row;

pub fn is_list(path: &Path) -> bool {
    workbook::has_extension(path)
        || matches!(source::extension(path).as_str(), "txt" | "csv" | "tsv")
}

/// What a list holds.
#[derive(Default)]
pub struct List {
    pub items: Vec<ListItem>,
    sheet: Option<Sheet>,
}

impl List {
    /// If `entry` is the path of a picture within the workbook, what to call that: the other form of
    /// its item, another word of its row, or its cell.
    pub fn embedded_picture<'a>(&'a self, item: &'a ListItem, entry: &str) -> Option<&'a String> {
        let name = self.sheet.as_ref()?.pictures.get(entry)?;
        Some(item.entries().find(|it| !has_picture_extension(it.as_ref())).unwrap_or(name))
    }

    /// Names the sheet in a problem of a workbook.
    pub fn locate(&self, problem: Diagnostic) -> Diagnostic {
        self.sheet.iter().fold(problem, |problem, sheet| workbook::in_sheet(problem, &sheet.name))
    }
}

pub fn read(source: &dyn Source, path: &Path, options: &ListOptions) -> Result<Warned<List>> {
    let file = source::read(source, path, 10 * MB, "a-list")?;
    let list = parse(&file, path, options).map_err(|error| error.in_file(path))?;
    Ok(list.in_file(path))
}

/// Reads a list from a file's bytes. `path` only tells its format.
pub fn parse(file: &[u8], path: &Path, options: &ListOptions) -> Result<Warned<List>> {
    let Warned { value: (grid, sheet), mut warnings } = grid(file, path, options)?;
    let mut list = List { items: Vec::new(), sheet };
    let items = items(&grid, options).map_err(|error| error.map(|it| list.locate(it)))?;
    list.items = items.warn_into(&mut warnings);
    let warnings = warnings.into_iter().map(|warning| list.locate(warning)).collect();
    Ok(Warned::new(list, warnings))
}

fn items(grid: &Grid, options: &ListOptions) -> Result<Warned<Vec<ListItem>>> {
    let mut warnings = Vec::new();
    let forms = if options.columns.is_empty() {
        columns::usual(grid)?.warn_into(&mut warnings)
    } else {
        named_columns::find(grid, &options.columns)?
    };
    let mut items: Vec<ListItem> = grid.rows.iter().filter_map(|row| item(row, &forms)).collect();
    if !options.keep_numbers {
        warnings.extend(numbering::leave_off(&mut items));
    }
    if forms.len() > 1 {
        warnings.extend(unpaired(&items));
    }
    let mut problems: Vec<Diagnostic> = items.iter().filter_map(length_problem).collect();
    if items.len() > MOST_SYMBOLS {
        problems.push(too_many_symbols());
    }
    Error::unless_empty(problems)?;
    Ok(Warned::new(items, warnings))
}

fn is_workbook(file: &[u8], path: &Path) -> bool {
    // Some programs export plain text under a workbook's name, so the content decides.
    workbook::has_extension(path) && workbook::has_signature(file)
}

/// The name of the encoding that a list is taken to have. `None` if it needs no guess.
pub fn guessed_encoding(file: &[u8], path: &Path, options: &ListOptions) -> Option<&'static str> {
    if is_workbook(file, path) { None } else { encoding::guess(file, options.expected) }
}

fn grid(file: &[u8], path: &Path, options: &ListOptions) -> Result<Warned<(Grid, Option<Sheet>)>> {
    let mut warnings = Vec::new();
    let (sheet, rows) = if is_workbook(file, path) {
        let (sheet, rows) = workbook::read(file)?.warn_into(&mut warnings);
        (Some(sheet), rows)
    } else {
        let Warned { value: text, warnings: guesses } = encoding::decode(file, options.expected)?;
        warnings.extend(
            guesses.into_iter().map(|guess| guess.advise(message!("list-guess-follows-language"))),
        );
        if let Some(grid) = anki::grid(&text)? {
            return Ok(Warned::new((grid, None), warnings));
        }
        (None, text_rows(&text, path)?.warn_into(&mut warnings))
    };
    let grid = match canvas::id_column(&rows).filter(|_| options.header != Some(false)) {
        Some(column) => canvas::pupils(rows, column),
        None => heading::split_off(rows, options),
    };
    Ok(Warned::new((grid.warn_into(&mut warnings), sheet), warnings))
}

fn text_rows(text: &str, path: &Path) -> Result<Warned<Vec<Row>>> {
    if workbook::has_extension(path) && text.trim_start().starts_with('<') {
        Err(problem!(Unsupported, "workbook-is-markup").into())
    } else if let Some(cards) = quizlet::semicolon_rows(text) {
        Ok(Warned::clean(rows::gather(cards)?))
    } else if source::extension(path) == "txt" {
        rows::of_plain_text(text)
    } else {
        rows::of_csv(text)
    }
}

fn item(row: &Row, forms: &[FormColumns]) -> Option<ListItem> {
    let mut entries =
        forms.iter().map(|columns| joined(row, columns)).filter(|entry| !entry.is_empty());
    Some(ListItem {
        line: row.line,
        hidden_above: row.hidden_above,
        first: entries.next()?,
        others: entries.collect(),
    })
}

fn joined(row: &Row, columns: &[usize]) -> String {
    let cells: Vec<&str> =
        columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    cells.join(" ")
}

fn unpaired(items: &[ListItem]) -> Option<Diagnostic> {
    let single: Vec<&ListItem> = items.iter().filter(|item| item.others.is_empty()).collect();
    let line = single.first()?.line;
    let names = Argument::quoted_few(single.iter().map(|item| &item.first));
    let mut warning =
        problem!(Guessed, "list-unpaired", names = names, count = single.len()).on_line(line);
    for item in single {
        warning = warning.about(&item.first, &item.first);
    }
    Some(warning)
}

fn length_problem(item: &ListItem) -> Option<Diagnostic> {
    Some(item.entries().find_map(|entry| too_long(entry))?.on_line(item.line))
}
