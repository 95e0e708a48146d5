//! `.xlsx` and `.xls`, through calamine.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError};

use super::number::NumberFormat;
use super::problem::{damaged, failed_formula, has_password, too_large};
use super::worksheet::Worksheet;
use super::xls_formats;
use crate::base::diagnostic::{Diagnostic, Kind};

/// calamine holds each sheet of an `.xls` as a whole rectangle, empty cells included.
const MOST_XLS_CELLS: usize = 4_000_000;

pub fn xlsx(file: &[u8]) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for (_, name) in visible(workbook.sheets_metadata()) {
        sheets.push(xlsx_sheet(&mut workbook, &name).map_err(damaged)?);
    }
    Ok(sheets)
}

fn xlsx_sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Worksheet, XlsxError> {
    let from_1904 = workbook.has_1904_epoch();
    let mut sheet = Worksheet::named(name);
    let mut cells = workbook.worksheet_cells_reader(name)?;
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
        put(&mut sheet, row as usize, column as usize, &cell.get_value().clone().into(), format);
    }
    Ok(sheet)
}

pub fn xls(file: &[u8]) -> Result<Vec<Worksheet>, Diagnostic> {
    if matches!(Xlsx::new(Cursor::new(file)), Err(XlsxError::Password)) {
        return Err(has_password());
    }
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(file), options).map_err(xls_problem)?;
    let formats = xls_formats::read(file).unwrap_or_default();
    let from_1904 = workbook.has_1904_epoch();
    let mut sheets = Vec::new();
    for (number, name) in visible(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name).map_err(xls_problem)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Worksheet::named(name);
        for (down, across, value) in range.used_cells() {
            let row = top as usize + down;
            let column = left as usize + across;
            let (id, code) = formats.of_cell(number, row, column);
            put(&mut sheet, row, column, value, NumberFormat { id, code, from_1904 });
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn xls_problem(error: XlsError) -> Diagnostic {
    match error {
        XlsError::Password => has_password(),
        XlsError::CellLimitExceeded { .. } => {
            too_large("the sheets of this workbook span more than the limit of 4 million cells")
        }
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

fn put(sheet: &mut Worksheet, row: usize, column: usize, value: &Data, format: NumberFormat<'_>) {
    let shown = match value {
        Data::Int(number) => format.show(*number as f64),
        Data::Float(number) => format.show(*number),
        Data::DateTime(date) => format.show(date.as_f64()),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        other => other.to_string(),
    };
    if matches!(value, Data::Error(_)) {
        sheet.warn(failed_formula(row, &shown));
    } else if matches!(value, Data::DateTime(_)) && format.depends_on_region() {
        let message =
            format!("the file does not say how this row's date looks, so it is written {shown}");
        sheet.warn(
            Diagnostic::of(Kind::Guessed, message)
                .on_line(row + 1)
                .hint("give the cell a date format of your choice"),
        );
    }
    sheet.put(row, column, &shown);
}
