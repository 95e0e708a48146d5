//! `.xlsx` and `.xls`, through calamine.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError};

use super::archive::Archive;
use super::number::NumberFormat;
use super::problem::{damaged, failed_formula, has_password, in_sheet};
use super::worksheet::Worksheet;
use super::xlsx_markup::{Markup, Override, Overrides};
use super::{numbers_summary, xls_records};
use crate::base::diagnostic::{Diagnostic, problem};
use crate::input::script::RichText;

/// calamine holds each sheet of an `.xls` as a whole rectangle, empty cells included.
const MOST_XLS_CELLS: usize = 4_000_000;

pub fn xlsx(file: &[u8], archive: Archive<'_>) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let mut markup = Markup::read(archive)?;
    let mut sheets = Vec::new();
    let mut may_be_used = true;
    for (_, name) in visible(workbook.sheets_metadata()) {
        let mut sheet = Worksheet::named(&name);
        // Of the sheets after the one that is used, it only matters whether they hold anything.
        let overrides = if may_be_used { markup.lay_out(&mut sheet) } else { Ok(Overrides::new()) };
        overrides
            .and_then(|it| xlsx_cells(&mut workbook, &markup, &it, &mut sheet).map_err(damaged))
            .map_err(|problem| in_sheet(problem, &name))?;
        may_be_used &= sheet.is_empty() || numbers_summary::has_paragraph(&sheet);
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn xlsx_cells(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    markup: &Markup<'_>,
    overrides: &Overrides,
    sheet: &mut Worksheet,
) -> Result<(), XlsxError> {
    let from_1904 = workbook.has_1904_epoch();
    let mut cells = workbook.worksheet_cells_reader(&sheet.name)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id()?
        && sheet.excess.is_none()
    {
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = NumberFormat {
            id: format.and_then(|format| format.format_id).unwrap_or(0),
            code: format.map(|format| format.format_code.as_str()),
            from_1904,
        };
        let (row, column) = cell.get_position();
        let place = (row as usize, column as usize);
        let runs = match overrides.get(&place) {
            Some(Override::Picture) => continue,
            Some(Override::Runs(runs)) => Some(runs),
            None => None,
        };
        let value = cell.get_value().clone().into();
        put(sheet, place, &value, format, |plain| markup.shown(plain, style, runs));
    }
    Ok(())
}

pub fn xls(file: &[u8]) -> Result<Vec<Worksheet>, Diagnostic> {
    if matches!(Xlsx::new(Cursor::new(file)), Err(XlsxError::Password)) {
        return Err(has_password());
    }
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(file), options).map_err(xls_problem)?;
    let records = xls_records::read(file).unwrap_or_default();
    let from_1904 = workbook.has_1904_epoch();
    let mut sheets = Vec::new();
    for (number, name) in visible(workbook.sheets_metadata()) {
        let range =
            workbook.worksheet_range(&name).map_err(|error| in_sheet(xls_problem(error), &name))?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = records.worksheet(number, name);
        for (down, across, value) in range.used_cells() {
            let place = (top as usize + down, left as usize + across);
            let (id, code) = records.format(number, place);
            let format = NumberFormat { id, code, from_1904 };
            put(&mut sheet, place, value, format, |plain| records.shown(number, place, plain));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn xls_problem(error: XlsError) -> Diagnostic {
    match error {
        XlsError::Password => has_password(),
        XlsError::CellLimitExceeded { .. } => problem!(TooLarge, "workbook-span-too-large"),
        other => damaged(other),
    }
}

/// The place and the name of each sheet of cells that has a tab.
fn visible(sheets: &[calamine::Sheet]) -> Vec<(usize, String)> {
    let with_tabs = sheets.iter().enumerate().filter(|(_, sheet)| has_tab(sheet));
    with_tabs.map(|(number, sheet)| (number, sheet.name.clone())).collect()
}

fn has_tab(sheet: &calamine::Sheet) -> bool {
    sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
}

fn put(
    sheet: &mut Worksheet,
    (row, column): (usize, usize),
    value: &Data,
    format: NumberFormat<'_>,
    with_scripts: impl Fn(&str) -> RichText,
) {
    if sheet.excess.is_some() {
        return;
    }
    let shown = match value {
        Data::Int(number) => format.show(*number as f64),
        Data::Float(number) => format.show(*number),
        Data::DateTime(date) => format.show(date.as_f64()),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        other => other.to_string(),
    };
    if !sheet.put(row, column, &with_scripts(&shown)) {
        return;
    }
    if matches!(value, Data::Error(_)) {
        sheet.warn("formula", failed_formula(row, &shown));
    } else if matches!(value, Data::DateTime(_)) && format.depends_on_region() {
        sheet.warn(
            "date",
            problem!(Guessed, "workbook-date-guessed", shown = shown).on_line(row + 1),
        );
    }
}
