//! The zip file that an `.xlsx` or an `.ods` is.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::problem::{damaged, too_large};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::MB;

const MOST_UNZIPPED: u64 = 100 * MB;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The sizes that a zip file declares may be false, so its parts are unzipped and counted.
pub fn open(file: &[u8]) -> Result<Archive<'_>, Diagnostic> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let mut left = MOST_UNZIPPED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        left -= io::copy(&mut part.take(left), &mut io::sink()).map_err(damaged)?;
        if left == 0 {
            return Err(too_large("this workbook is larger than the limit of 100 MB, unzipped"));
        }
    }
    Ok(archive)
}
