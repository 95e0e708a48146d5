//! Excel's and LibreOffice's files as rows. A cell gives the text that the user saw in it.

mod archive;
mod axis;
mod excel;
mod number;
mod numbers_summary;
mod ods;
mod ods_styles;
mod pictures;
mod problem;
mod recognise;
mod relationships;
mod worksheet;
mod xls_records;
mod xls_strings;
mod xlsx_markup;
mod xlsx_pictures;
mod xml;

use std::panic::catch_unwind;

pub use self::problem::in_sheet;
use self::recognise::COMPOUND_SIGNATURE;
pub use self::recognise::{Sheet, has_extension, has_signature};
use self::worksheet::Worksheet;
use crate::base::diagnostic::{Argument, Diagnostic, Warned, message, problem};
use crate::input::delimited::Row;

/// The first sheet that holds anything, and its visible rows. The warnings do not name it yet.
pub fn read(file: &[u8]) -> Result<Warned<(Sheet, Vec<Row>)>, Diagnostic> {
    let gave_up =
        |_| Err(problem!(Damaged, "workbook-damaged", cause = message!("workbook-cannot-follow")));
    let mut sheets = catch_unwind(|| sheets(file)).unwrap_or_else(gave_up)?;
    if sheets.iter().all(Worksheet::is_empty) {
        sheets.truncate(1);
    } else {
        sheets.retain(|sheet| !sheet.is_empty());
    }
    numbers_summary::remove(&mut sheets);
    let mut sheets = sheets.into_iter();
    let mut sheet = sheets.next().unwrap_or_else(|| Worksheet::named(""));
    let used = Sheet { name: sheet.name.clone(), pictures: pictures::place(&mut sheet) };
    let Warned { value: rows, mut warnings } =
        sheet.into_rows().map_err(|problem| in_sheet(problem, &used.name))?;
    if sheets.len() > 0 {
        let others = Argument::quoted_few(sheets.map(|other| other.name));
        warnings.push(problem!(Skipped, "workbook-one-sheet", sheet = &used.name, others = others));
    }
    Ok(Warned::new((used, rows), warnings))
}

/// The files of these pictures of a workbook.
pub fn picture_files<'a>(
    file: &[u8],
    entries: impl IntoIterator<Item = &'a String>,
) -> Result<Vec<Vec<u8>>, Diagnostic> {
    let mut archive = archive::open(file)?;
    entries.into_iter().map(|entry| archive::bytes(&mut archive, entry)).collect()
}

fn sheets(file: &[u8]) -> Result<Vec<Worksheet>, Diagnostic> {
    if file.starts_with(COMPOUND_SIGNATURE) {
        return excel::xls(file);
    }
    let archive = archive::open(file)?;
    if archive.index_for_name(ods::CONTENT).is_some() {
        ods::sheets(archive)
    } else {
        excel::xlsx(file, archive)
    }
}
