//! Pictures that the user drops on the page. They go into the deck's folder, and never over another
//! file.

use std::path::{Path, PathBuf};

use super::action::{PICTURES, is_picture_name};
use super::document::Document;
use super::stop::{Stop, unless_waiting};
use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::base::source::{self, Entry, Memory, Store};
use crate::deck::{Project, Request};
use crate::input::cleaned;
use crate::symbol::settle::numbered_names;

const BACKS: &str = "backs";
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
    let workspace = &document.workspace;
    check_picture(workspace, &name, for_back, bytes)?;

    let folder = match workspace.picture_folder(document.view()?.project()?) {
        Some(folder) if !for_back => folder,
        _ => workspace.inside(Path::new(if for_back { BACKS } else { PICTURES }))?,
    };
    let path = store(&*workspace.store, &folder, &name, bytes)?;
    Ok(workspace.relative(&path).to_string_lossy().replace('\\', "/"))
}

fn plain_name(name: &str) -> Result<String, Diagnostic> {
    let clean = cleaned(name);
    let is_plain = !clean.starts_with(['.', '~'])
        && name.len() <= LONGEST_NAME
        && !name.contains(|c: char| c.is_control() || "/\\:".contains(c));
    if is_plain && is_picture_name(&clean) {
        return Ok(clean);
    }
    Err(Diagnostic::of(Kind::Unsupported, "this is not the name of a picture").in_file(name).hint(
        "give a PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF or SVG file, with no folder in \
            its name",
    ))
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

/// Under its name, or else as "cat (2).jpg" and so on. The same picture again is the file that is
/// there already.
fn store(
    store: &dyn Store,
    folder: &Path,
    name: &str,
    bytes: &[u8],
) -> Result<PathBuf, Diagnostic> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let mut path = PathBuf::new();
    for stem in numbered_names(stem) {
        path = folder.join(format!("{stem}.{extension}"));
        let is_stored = match store.entry(&path) {
            Ok(Entry::File { .. }) => holds(store, &path, bytes),
            Ok(_) => false,
            Err(_) => {
                store.create(&path, bytes).map_err(|error| Diagnostic::unwritable(&path, &error))?
            }
        };
        if is_stored {
            break;
        }
    }
    Ok(path)
}

/// A link does not count, since it may lead out of the folder.
fn holds(store: &dyn Store, path: &Path, bytes: &[u8]) -> bool {
    let is_link =
        !source::same_name(&store.resolve(path).to_string_lossy(), &path.to_string_lossy());
    !is_link && store.read(path, bytes.len() as u64 + 1).is_ok_and(|old| old == bytes)
}
