//! Excel's and LibreOffice's files as rows. A cell gives the text that the user saw in it.

mod archive;
mod excel;
mod number;
mod ods;
mod problem;
mod worksheet;
mod xls_formats;

use std::panic::catch_unwind;
use std::path::Path;

use self::problem::damaged;
pub use self::problem::not_supported;
use self::worksheet::Worksheet;
use crate::base::diagnostic::{Diagnostic, Kind, Warned, quoted_few};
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

/// The rows of the first sheet that has any. Each row's line is its number in the sheet.
pub fn rows(file: &[u8]) -> Result<Warned<Vec<Row>>, Diagnostic> {
    let sheets =
        catch_unwind(|| sheets(file)).unwrap_or_else(|_| Err(damaged("it cannot be followed")))?;
    let mut filled = sheets.into_iter().filter(|sheet| !sheet.is_empty());
    let mut sheet = filled.next().unwrap_or_default();
    if let Some(problem) = sheet.excess {
        return Err(problem);
    }
    let others = quoted_few(filled.map(|other| other.name));
    if !others.is_empty() {
        let warning = Diagnostic::of(
            Kind::Skipped,
            format!("only the sheet \"{}\" is used, and not {others}", sheet.name),
        );
        sheet.warn(warning.hint("to use another, drag its tab to the front"));
    }
    let rows = sheet.rows.into_iter().map(|(row, cells)| Row { line: row + 1, cells }).collect();
    Ok(Warned::new(rows, sheet.warnings))
}

fn sheets(file: &[u8]) -> Result<Vec<Worksheet>, Diagnostic> {
    if file.starts_with(COMPOUND_SIGNATURE) {
        return excel::xls(file);
    }
    let mut archive = archive::open(file)?;
    if archive.index_for_name(ods::CONTENT).is_some() {
        ods::sheets(&mut archive)
    } else {
        excel::xlsx(file)
    }
}
