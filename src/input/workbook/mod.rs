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
mod relationships;
mod worksheet;
mod xls_records;
mod xls_strings;
mod xlsx_markup;
mod xlsx_pictures;
mod xml;

use std::collections::BTreeMap;
use std::panic::catch_unwind;
use std::path::Path;

pub use self::problem::in_sheet;
use self::worksheet::Worksheet;
use crate::base::diagnostic::{Argument, Diagnostic, Warned, message, problem};
use crate::base::source;
use crate::input::delimited::Row;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// Microsoft's compound file, which holds an `.xls`, or an `.xlsx` that has a password.
const COMPOUND_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn has_extension(path: &Path) -> bool {
    matches!(source::extension(path).as_str(), "xlsx" | "xlsm" | "xls" | "ods")
}

pub fn has_signature(file: &[u8]) -> bool {
    file.starts_with(ZIP_SIGNATURE) || file.starts_with(COMPOUND_SIGNATURE)
}

/// The sheet that a list was read from.
pub struct Sheet {
    pub name: String,
    /// A name for each entry that is a picture within the workbook. The entry is its path there.
    pub pictures: BTreeMap<String, String>,
}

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
