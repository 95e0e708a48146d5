//! The one door through which files come in.

mod accents;
pub(crate) mod delimited;
mod disk;
pub(crate) mod encoding;
mod memory;

use std::io;
use std::path::{Component, Path, PathBuf};

pub(crate) use accents::same_name;
pub use disk::Disk;
pub use memory::Memory;

use crate::diagnostic::{Diagnostic, Warned};
use encoding::Expected;

pub(crate) const MB: u64 = 1_000_000;

/// Where a deck's files come from. [`Disk`] and [`Memory`] are the two that Roundel brings.
///
/// Both find a name whether its accents are composed or not.
pub trait Source: Sync {
    /// What is at `path`.
    ///
    /// # Errors
    /// If nothing is there, or it cannot be reached.
    fn entry(&self, path: &Path) -> io::Result<Entry>;

    /// The first `limit` bytes of a file, or all of a shorter one.
    ///
    /// # Errors
    /// If it cannot be read.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The paths directly inside a folder, in any order.
    ///
    /// # Errors
    /// If it cannot be listed.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// One spelling for each place: absolute, and with links followed.
    fn resolve(&self, path: &Path) -> PathBuf {
        tidy(path)
    }

    /// Offers `accept` the fonts that could draw what the deck's own font cannot, until it returns true.
    /// Its arguments are a font file's bytes, the face's index in that file, and its family name.
    fn offer_fonts(&self, _accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {}
}

/// What a [`Source`] has at a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// A folder.
    Folder,
    /// A file.
    File {
        /// Its size in bytes.
        size: u64,
        /// Any number that changes when the file does.
        stamp: u64,
    },
    /// A pipe, a device or the like.
    Other,
}

/// Removes `.` and `..` from a path, without looking at any file.
pub(crate) fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => drop(tidied.pop()),
            _ => tidied.push(part),
        }
    }
    tidied
}

/// The way from the folder `from` to `to`, with forward slashes. Both are resolved paths.
pub(crate) fn relative(to: &Path, from: &Path) -> String {
    let shared = to.components().zip(from.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 && to.has_root() {
        return to.to_string_lossy().into_owned();
    }
    let up = from.components().skip(shared).map(|_| "..".into());
    let parts: Vec<_> = up.chain(to.components().skip(shared).map(|part| part.as_os_str().to_string_lossy())).collect();
    if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
}

/// The folder that paths in `file` are relative to.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    match error.kind() {
        io::ErrorKind::NotFound => {
            Diagnostic::new("there is no such file or folder").hint("check the name and its spelling")
        }
        _ => Diagnostic::new(format!("this cannot be read: {error}")).hint("check that you may open it"),
    }
    .in_file(path)
}

/// Reads a file of at most `limit` bytes. A larger one is refused unread. `what` is such as "a picture".
pub(crate) fn read(source: &dyn Source, path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, Diagnostic> {
    let too_large = || {
        Diagnostic::new(format!("this file is larger than the {} MB that {what} may be", limit / MB))
            .in_file(path)
            .hint("check that it is the right file, or save a smaller copy")
    };
    match source.entry(path).map_err(|error| unreadable(path, &error))? {
        Entry::Folder => {
            return Err(Diagnostic::new(format!("this is a folder, not {what}")).in_file(path).hint("name a file"));
        }
        Entry::File { size, .. } if size > limit => return Err(too_large()),
        _ => {}
    }
    let bytes = source.read(path, limit + 1).map_err(|error| unreadable(path, &error))?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a text file in any of the encodings that editors and spreadsheets save.
pub(crate) fn read_text(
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

/// A path that the user wrote, with either kind of slash, from the folder `base`.
pub(crate) fn joined(base: &Path, written: &str) -> PathBuf {
    base.join(if cfg!(windows) { written.to_owned() } else { written.replace('\\', "/") })
}
