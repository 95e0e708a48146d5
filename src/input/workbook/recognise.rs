//! What is known of workbooks even without the feature that reads them.

use std::collections::BTreeMap;
use std::path::Path;

use crate::base::source;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// Microsoft's compound file, which holds an `.xls`, or an `.xlsx` that has a password.
pub const COMPOUND_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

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
