//! Excel's and LibreOffice's files as rows. A cell gives the text that the user saw in it.

mod excel;
mod number;
mod ods;
mod xls_formats;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::panic::catch_unwind;
use std::path::Path;

use zip::ZipArchive;

use super::limit::{MOST_ROWS, too_many_symbols};
use crate::base::diagnostic::{Diagnostic, Kind, Warned, quoted_few};
use crate::base::source::{self, MB};
use crate::input::delimited::{Row, cleaned};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// Microsoft's compound file, which holds an `.xls`, or an `.xlsx` that has a password.
const COMPOUND_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
const MOST_UNZIPPED: u64 = 100 * MB;
const MOST_COLUMNS: usize = 256;
const SAVE_AS: &str = "open it in a spreadsheet program, and save it as .xlsx or \"CSV UTF-8\"";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// One visible sheet of a workbook.
#[derive(Default)]
struct Sheet {
    name: String,
    /// The cells of each row that has any, by its number from 0.
    rows: BTreeMap<usize, Vec<String>>,
    warnings: Vec<Diagnostic>,
    /// The limit that it is past. That matters only if this sheet is the one that is used.
    excess: Option<Diagnostic>,
}

impl Sheet {
    fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    fn put(&mut self, row: usize, column: usize, text: &str) {
        let text = cleaned(text);
        if text.is_empty() || self.excess.is_some() {
            return;
        }
        if column >= MOST_COLUMNS {
            let problem = Diagnostic::of(
                Kind::TooLarge,
                format!("this sheet is wider than the limit of {MOST_COLUMNS} columns"),
            );
            self.excess =
                Some(problem.on_line(row + 1).hint("copy the list into a sheet of its own"));
            return;
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if self.rows.len() > MOST_ROWS {
            self.excess = Some(too_many_symbols());
        }
    }

    fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.excess.is_none()
    }

    /// One warning of each sort is enough.
    fn warn(&mut self, warning: Diagnostic) {
        if self.warnings.iter().all(|known| known.kind() != warning.kind()) {
            self.warnings.push(warning);
        }
    }
}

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

fn sheets(file: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    if file.starts_with(COMPOUND_SIGNATURE) {
        return excel::xls(file);
    }
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    check_unzipped_size(&mut archive)?;
    if archive.index_for_name(ods::CONTENT).is_some() {
        ods::sheets(&mut archive)
    } else {
        excel::xlsx(file)
    }
}

/// The sizes that a zip file declares may be false, so its parts are unzipped and counted.
fn check_unzipped_size(archive: &mut Archive<'_>) -> Result<(), Diagnostic> {
    let mut left = MOST_UNZIPPED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        left -= io::copy(&mut part.take(left), &mut io::sink()).map_err(damaged)?;
        if left == 0 {
            let problem = Diagnostic::of(
                Kind::TooLarge,
                "this workbook is larger than the limit of 100 MB, unzipped",
            );
            return Err(problem.hint("copy the list into a workbook of its own"));
        }
    }
    Ok(())
}

fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::of(Kind::Damaged, format!("this workbook is damaged or cut short: {cause}"))
        .hint(SAVE_AS)
}

pub fn not_supported(cause: &str) -> Diagnostic {
    Diagnostic::of(Kind::Unsupported, format!("this workbook is not supported: {cause}"))
        .hint(SAVE_AS)
}

fn has_password() -> Diagnostic {
    Diagnostic::of(Kind::Unsupported, "this workbook has a password")
        .hint("save a copy without one")
}

/// For a cell that shows `#N/A` or the like.
fn failed_formula(row: usize, shown: &str) -> Diagnostic {
    Diagnostic::of(
        Kind::InvalidList,
        format!("a formula in this row has failed, and shows {shown}"),
    )
    .on_line(row + 1)
    .hint("mend it, or it may be printed like that")
}
