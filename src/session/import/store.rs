//! Storing one file in the deck's folder, and never over another.

use std::path::{Path, PathBuf};

use crate::base::diagnostic::Result;
use crate::base::source::{self, Entry, Store};
use crate::input::cleaned;
use crate::session::document::Document;
use crate::session::symbols::PICTURES;
use crate::symbol::resolve::numbered_names;

/// In bytes, which leaves room for a number after it on any disk.
const LONGEST_NAME: usize = 180;

/// Where the pictures of new symbols go.
pub fn picture_folder(document: &Document) -> Result<PathBuf> {
    let workspace = &document.workspace;
    let own = workspace.picture_folder(document.view()?.project()?);
    own.map_or_else(|| workspace.inside(Path::new(PICTURES)), Ok)
}

/// The nearest name that is no path, is not hidden, and that every system can store.
pub fn safe_name(name: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || "/\\:*?\"<>|".contains(c);
    let name = cleaned(name).replace(is_unsafe, "-");
    let (stem, extension) = match name.rsplit_once('.') {
        Some((stem, extension)) if (1..=5).contains(&extension.len()) => (stem, Some(extension)),
        _ => (name.as_str(), None),
    };
    let stem = stem.trim_start_matches(['.', '~', ' ']);
    let stem = stem[..stem.floor_char_boundary(LONGEST_NAME)].trim_end();
    let stem = if stem.is_empty() { "file" } else { stem };
    extension.map_or_else(|| stem.to_owned(), |extension| format!("{stem}.{extension}"))
}

/// Stages a file under `name`, or else as "cat (2).jpg" and so on, and gives its path. If one of
/// those holds the same bytes already, nothing is written.
pub fn store(document: &mut Document, folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf> {
    let Document { workspace, staging, .. } = document;
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut path = PathBuf::new();
    for stem in numbered_names(stem) {
        path = folder.join(format!("{stem}{extension}"));
        let is_stored = match workspace.store.entry(&path) {
            Ok(_) => holds(&*workspace.store, &path, bytes),
            Err(_) => staging.create(workspace, &path, bytes)?,
        };
        if is_stored {
            break;
        }
    }
    Ok(path)
}

/// Whether the file has just these bytes. A link does not count, since it may lead out of the folder.
pub fn holds(store: &dyn Store, path: &Path, bytes: &[u8]) -> bool {
    let length = bytes.len() as u64;
    matches!(store.entry(path), Ok(Entry::File { size, .. }) if size == length)
        && source::same_name(&store.resolve(path).to_string_lossy(), &path.to_string_lossy())
        && store.read(path, length + 1).is_ok_and(|old| old == bytes)
}
