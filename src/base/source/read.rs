//! Reading files within limits, and saying why one cannot be read.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::encoding::{self, Expected};
use super::{Entry, Source};
use crate::base::diagnostic::{Diagnostic, Message, Warned, message, problem};

pub const MB: u64 = 1_000_000;

pub fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    let problem = match error.kind() {
        ErrorKind::NotFound => problem!(NotFound, "file-not-found"),
        _ => match error.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
            Some(cause) => problem!(Unreadable, "file-unreadable", cause = cause.clone()),
            None => problem!(Unreadable, "file-unreadable", cause = error.to_string()),
        },
    };
    problem.in_file(path)
}

/// Whether anything is at `path`. A file that cannot be reached is an error, not an absence.
pub fn exists(source: &dyn Source, path: &Path) -> Result<bool, Diagnostic> {
    match source.entry(path) {
        Ok(_) => Ok(true),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(false)
        }
        Err(error) => Err(unreadable(path, &error)),
    }
}

/// Reads a file of at most `limit` bytes. A larger one is refused unread. `what` is the id of the
/// message that names its kind, such as `a-picture`.
pub fn read(
    source: &dyn Source,
    path: &Path,
    limit: u64,
    what: &'static str,
) -> Result<Vec<u8>, Diagnostic> {
    let too_large = || {
        problem!(TooLarge, "file-too-large", limit = limit / MB, what = message!(what))
            .in_file(path)
    };
    match source.entry(path).map_err(|error| unreadable(path, &error))? {
        Entry::Folder => {
            return Err(problem!(Unreadable, "file-is-folder", what = message!(what)).in_file(path));
        }
        Entry::File { size, .. } if size > limit => return Err(too_large()),
        _ => {}
    }
    let bytes = source.read(path, limit + 1).map_err(|error| unreadable(path, &error))?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a text file in any of the encodings that editors and spreadsheets save.
pub fn read_text(
    source: &dyn Source,
    path: &Path,
    limit: u64,
    what: &'static str,
    expected: Expected,
) -> Result<Warned<String>, Diagnostic> {
    let file = read(source, path, limit, what)?;
    let text = encoding::decode(&file, expected).map_err(|problem| problem.in_file(path))?;
    Ok(text.in_file(path))
}
