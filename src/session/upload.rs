//! Storing one file in the deck's folder, and never over another.

use std::path::{Path, PathBuf};

use super::document::Document;
use super::stop::{Stop, unless_waiting};
use super::symbols::{PICTURES, is_picture_name};
use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::base::source::{self, Entry, Memory, Store};
use crate::deck::{Project, Request};
use crate::input::cleaned;
use crate::symbol::resolve::numbered_names;

pub const BACKS: &str = "backs";
/// In bytes, which leaves room for a number after it on any disk.
const LONGEST_NAME: usize = 180;

/// Checks and stores a picture, and returns its path from the deck's folder.
pub fn upload(
    document: &mut Document,
    name: &str,
    for_back: bool,
    bytes: &[u8],
) -> Result<String, Stop> {
    let name = plain_name(name)?;
    // The folder comes first: of the two steps that may wait, only the last may be one that is not
    // kept.
    document.refresh()?;
    check_picture(&document.workspace, &name, for_back, bytes)?;
    let folder = match picture_folder(document)? {
        folder if !for_back => folder,
        _ => document.workspace.inside(Path::new(BACKS))?,
    };
    let path = store(document, &folder, &name, bytes, false)?;
    Ok(document.workspace.entry_for(&path))
}

/// Where the pictures of new symbols go.
pub fn picture_folder(document: &Document) -> Result<PathBuf> {
    let workspace = &document.workspace;
    let own = workspace.picture_folder(document.view()?.project()?);
    own.map_or_else(|| workspace.inside(Path::new(PICTURES)), Ok)
}

fn plain_name(name: &str) -> Result<String, Diagnostic> {
    let is_plain = !cleaned(name).starts_with(['.', '~'])
        && name.len() <= LONGEST_NAME
        && !name.contains(|c: char| c.is_control() || "/\\".contains(c));
    if is_plain && is_picture_name(name) {
        return Ok(safe_name(name));
    }
    Err(Diagnostic::of(Kind::Unsupported, "this is not the name of a picture").in_file(name).hint(
        "give a PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF or SVG file, with no folder in \
            its name",
    ))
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

/// Draws the picture alone, where it can link to nothing.
fn check_picture(
    workspace: &Workspace,
    name: &str,
    for_back: bool,
    bytes: &[u8],
) -> Result<(), Stop> {
    let nothing = Memory::new();
    let alone = Project::open(&nothing, &Request::new().picture(name, bytes))?;
    unless_waiting(alone.thumbnail_by_jobs(&nothing, &workspace.cache, name, for_back))??;
    Ok(())
}

/// Under its name, or else as "cat (2).jpg" and so on. The same file again is the one that is there
/// already.
pub fn store(
    document: &mut Document,
    folder: &Path,
    name: &str,
    bytes: &[u8],
    is_hidden: bool,
) -> Result<PathBuf, Diagnostic> {
    let Document { workspace, arrivals, .. } = document;
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut path = PathBuf::new();
    for stem in numbered_names(stem) {
        path = folder.join(format!("{stem}{extension}"));
        let is_stored = match workspace.store.entry(&path) {
            Ok(_) => holds(&*workspace.store, &path, bytes),
            Err(_) => arrivals.create(workspace, &path, bytes, is_hidden)?,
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
