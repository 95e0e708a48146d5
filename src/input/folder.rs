//! Finding the pictures in a folder.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::limit::{MOST_SYMBOLS, too_many_symbols};
use crate::base::diagnostic::{Argument, Diagnostic, Result, Warned, closest, message, problem};
use crate::base::signature::{MANIFEST, SIGNATURE};
use crate::base::source::{
    Entry, MB, Source, extension, folder_of, is_sidecar, is_system_file, relative, unreadable,
};
use crate::picture::decode;

const EXTENSIONS: &str =
    "png apng jpg jpeg jpe jfif webp gif bmp tif tiff svg svgz heic heif hif avif";
const OWN_FILES: [&str; 4] = ["deck.toml", "deck.edits.json", "deck.printed.json", "deck.json"];
/// Links can make folders endless.
const MOST_FOLDERS: usize = 1000;

/// What one name in a folder turns out to be.
enum Found {
    Picture,
    Folder,
    /// With the name that the warning gives it.
    Skipped(Argument),
    OutputFolder,
}

pub fn has_picture_extension(path: &Path) -> bool {
    let extension = extension(path);
    EXTENSIONS.split(' ').any(|known| known == extension)
}

/// What one folder holds, in natural order.
#[derive(Default)]
struct Listing {
    pictures: Vec<PathBuf>,
    folders: Vec<PathBuf>,
    /// What is no picture, as the warning names it.
    skipped: Vec<Argument>,
}

/// `other_inputs` are resolved paths that the deck uses for something else.
fn listing(source: &dyn Source, folder: &Path, other_inputs: &[PathBuf]) -> Result<Listing> {
    let mut paths = source.list(folder).map_err(|error| unreadable(folder, &error))?;
    paths.sort_by(|a, b| natural_order(a, b));
    let written = written_by_roundel(source, folder);
    let mut listing = Listing::default();
    for path in &paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_other_input =
            other_inputs.iter().any(|input| input.starts_with(source.resolve(path)));
        if is_hidden(&name) || written.contains(&name) || is_other_input {
            continue;
        }
        match examine(source, path, name) {
            Found::Picture => listing.pictures.push(path.clone()),
            Found::Folder => listing.folders.push(path.clone()),
            Found::Skipped(_) if is_sidecar(path, || has_picture_named_as(path, &paths)) => {}
            Found::Skipped(name) => listing.skipped.push(name),
            Found::OutputFolder => {}
        }
        if listing.pictures.len() > MOST_SYMBOLS {
            return Err(too_many_symbols().in_file(folder).into());
        }
    }
    Ok(listing)
}

/// The pictures in `folder`, in natural order. `other_inputs` are resolved paths that the deck uses
/// for something else.
pub fn pictures(
    source: &dyn Source,
    folder: &Path,
    other_inputs: &[PathBuf],
) -> Result<Warned<Vec<PathBuf>>> {
    let Listing { pictures, folders, mut skipped } = listing(source, folder, other_inputs)?;
    skipped.extend(folders.iter().map(|inner| format!("{}/", relative(inner, folder)).into()));
    Ok(Warned::new(pictures, not_pictures(skipped, folder)))
}

/// The pictures in the folders below `folder`, however deep, by their paths from it. Unless
/// `even_beside_its_own`, there are none for a folder that holds pictures itself. The warning
/// covers `folder` too.
pub fn nested_pictures(
    source: &dyn Source,
    folder: &Path,
    even_beside_its_own: bool,
) -> Result<Warned<Vec<String>>> {
    let Listing { pictures, mut folders, mut skipped } = listing(source, folder, &[])?;
    let mut nested = Vec::new();
    if !pictures.is_empty() && !even_beside_its_own {
        return Ok(Warned::clean(nested));
    }
    folders.reverse();
    for _ in 0..MOST_FOLDERS {
        let Some(next) = folders.pop() else { break };
        let found = listing(source, &next, &[])?;
        nested.extend(found.pictures.iter().map(|picture| relative(picture, folder)));
        skipped.extend(found.skipped);
        folders.extend(found.folders.into_iter().rev());
        if nested.len() > MOST_SYMBOLS {
            return Err(too_many_symbols().in_file(folder).into());
        }
    }
    skipped.extend(folders.iter().map(|inner| format!("{}/", relative(inner, folder)).into()));
    Ok(Warned::new(nested, not_pictures(skipped, folder)))
}

fn not_pictures(names: Vec<Argument>, folder: &Path) -> Vec<Diagnostic> {
    if names.is_empty() {
        return Vec::new();
    }
    vec![problem!(Skipped, "folder-skipped", names = Argument::List(names)).in_file(folder)]
}

fn natural_order(a: &Path, b: &Path) -> Ordering {
    let stems =
        [a, b].map(|path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase());
    alphanumeric_sort::compare_str(&stems[0], &stems[1]).then_with(|| a.cmp(b))
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || is_system_file(name)
        || OWN_FILES.contains(&name.to_lowercase().as_str())
}

/// Whether a picture among `others` has the name of `file`, but for the extension.
pub fn has_picture_named_as(file: &Path, others: &[PathBuf]) -> bool {
    others.iter().any(|other| has_picture_extension(other) && stem(other) == stem(file))
}

/// The names in `folder` that a build put there.
fn written_by_roundel(source: &dyn Source, folder: &Path) -> BTreeSet<String> {
    let manifest = source.read(&folder.join(MANIFEST), 10 * MB).unwrap_or_default();
    let manifest = String::from_utf8_lossy(&manifest);
    let paths = manifest.lines().filter_map(|line| line.split_once(' ')).map(|(_, path)| path);
    paths.filter_map(|path| path.split('/').next()).map(str::to_owned).collect()
}

/// Whether a build or `roundel cutout` has written into it.
fn is_output_folder(source: &dyn Source, folder: &Path) -> bool {
    [MANIFEST, ".roundel/cutouts"].iter().any(|list| source.entry(&folder.join(list)).is_ok())
}

/// A file that is named like a picture counts as one even if it is none, so that it gets an error.
fn examine(source: &dyn Source, path: &Path, name: String) -> Found {
    match source.entry(path) {
        Ok(Entry::Folder) if is_output_folder(source, path) => {
            return Found::OutputFolder;
        }
        Ok(Entry::Folder) => return Found::Folder,
        Ok(Entry::Other) => return Found::Skipped(name.into()),
        _ => {}
    }
    let start = source.read(path, 4096).unwrap_or_default();
    if start.windows(SIGNATURE.len()).take(400).any(|window| window == SIGNATURE.as_bytes()) {
        Found::Skipped(message!("folder-own-output", name = name).into())
    } else if has_picture_extension(path) || decode::file_type(&start).is_some() {
        Found::Picture
    } else {
        Found::Skipped(name.into())
    }
}

/// The name of the picture in the same folder that `path` most likely means, whatever its
/// extension.
pub fn meant_picture(source: &dyn Source, path: &Path) -> Option<String> {
    let mut files = source.list(folder_of(path)).ok()?;
    files.retain(|file| has_picture_extension(file));
    files.sort();
    let stems: Vec<&str> = files.iter().map(|file| stem(file)).collect();
    let meant = closest(path.file_stem()?.to_str()?, stems.iter().copied().take(1000))?;
    let file = &files[stems.iter().position(|stem| *stem == meant)?];
    Some(file.file_name()?.to_string_lossy().into_owned())
}

fn stem(file: &Path) -> &str {
    file.file_stem().and_then(|stem| stem.to_str()).unwrap_or("")
}
