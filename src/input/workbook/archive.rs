//! The zip file that an `.xlsx` or an `.ods` is.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::problem::damaged;
use crate::base::diagnostic::{Diagnostic, problem};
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
            return Err(problem!(TooLarge, "workbook-too-large"));
        }
    }
    Ok(archive)
}

/// A part that is not there has no text.
pub fn text(archive: &mut Archive<'_>, part: &str) -> Result<String, Diagnostic> {
    if archive.index_for_name(part).is_none() {
        return Ok(String::new());
    }
    let bytes = bytes(archive, part)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn bytes(archive: &mut Archive<'_>, part: &str) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    archive.by_name(part).map_err(damaged)?.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

/// The part that a link from `folder` leads to, if the zip has it. Its path has no `..`, so it
/// cannot lead to a file beside the workbook.
pub fn resolve(archive: &Archive<'_>, folder: &str, link: &str) -> Option<String> {
    let folder = if link.starts_with('/') { "" } else { folder };
    let mut steps = Vec::new();
    for step in folder.split('/').chain(link.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    Some(steps.join("/")).filter(|it| !it.contains(':') && archive.index_for_name(it).is_some())
}
