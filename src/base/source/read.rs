//! Reading files within limits, and saying why one cannot be read.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::encoding::{self, Expected};
use super::{Entry, Source};
use crate::base::diagnostic::{Diagnostic, Kind, Warned};

pub const MB: u64 = 1_000_000;

pub fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    let problem = match error.kind() {
        ErrorKind::NotFound => Diagnostic::of(Kind::NotFound, "there is no such file or folder")
            .hint("check the name and its spelling"),
        _ => Diagnostic::of(Kind::Unreadable, format!("this cannot be read: {error}"))
            .hint("check that you may open it"),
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

/// Reads a file of at most `limit` bytes. A larger one is refused unread. `what` is such as "a
/// picture".
pub fn read(
    source: &dyn Source,
    path: &Path,
    limit: u64,
    what: &str,
) -> Result<Vec<u8>, Diagnostic> {
    match source.entry(path).map_err(|error| unreadable(path, &error))? {
        Entry::Folder => {
            return Err(Diagnostic::of(Kind::Unreadable, format!("this is a folder, not {what}"))
                .in_file(path)
                .hint("name a file"));
        }
        Entry::File { size, .. } if size > limit => return Err(too_large(path, limit, what)),
        _ => {}
    }
    let bytes = source.read(path, limit + 1).map_err(|error| unreadable(path, &error))?;
    if bytes.len() as u64 > limit { Err(too_large(path, limit, what)) } else { Ok(bytes) }
}

fn too_large(path: &Path, limit: u64, what: &str) -> Diagnostic {
    let message = format!("this file is larger than the {} MB that {what} may be", limit / MB);
    Diagnostic::of(Kind::TooLarge, message)
        .in_file(path)
        .hint("check that it is the right file, or save a smaller copy")
}

/// Reads a text file in any of the encodings that editors and spreadsheets save.
pub fn read_text(
    source: &dyn Source,
    path: &Path,
    limit: u64,
    what: &str,
    expected: Expected,
) -> Result<Warned<String>, Diagnostic> {
    let file = read(source, path, limit, what)?;
    let text = encoding::decode(&file, expected).map_err(|problem| problem.in_file(path))?;
    Ok(text.in_file(path))
}
