//! Takes the place of this folder without the feature `workbooks`.

mod recognise;

pub use self::recognise::{Sheet, has_extension, has_signature};
use crate::base::diagnostic::{Diagnostic, Warned, problem};
use crate::input::delimited::Row;

pub fn read(_: &[u8]) -> Result<Warned<(Sheet, Vec<Row>)>, Diagnostic> {
    Err(problem!(Unsupported, "feature-workbooks"))
}

pub fn picture_files<'a>(
    _: &[u8],
    _: impl IntoIterator<Item = &'a String>,
) -> Result<Vec<Vec<u8>>, Diagnostic> {
    Ok(Vec::new())
}

pub fn in_sheet(problem: Diagnostic, _: &str) -> Diagnostic {
    problem
}
