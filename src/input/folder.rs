//! Finding the pictures in a folder.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::limit::{MOST_SYMBOLS, too_many_symbols};
use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned, closest, listed};
use crate::base::signature::{MANIFEST, SIGNATURE};
use crate::base::source::{Entry, MB, Source, extension, folder_of, unreadable};
use crate::picture::decode;

const EXTENSIONS: &str =
    "png apng jpg jpeg jpe jfif webp gif bmp tif tiff svg svgz heic heif hif avif";
const SYSTEM_FILES: [&str; 8] = [
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "icon\r",
    "__macosx",
    "deck.toml",
    "deck.edits.json",
    "deck.json",
];

/// What one name in a folder turns out to be.
enum Found {
    Picture,
    /// With the way that the warning names it.
    Skipped(String),
    OutputFolder,
}

pub fn has_picture_extension(path: &Path) -> bool {
    let extension = extension(path);
    EXTENSIONS.split(' ').any(|known| known == extension)
}

/// The pictures in `folder`, in natural order. `other_inputs` are resolved paths that the deck uses
/// for something else.
pub fn pictures(
    source: &dyn Source,
    folder: &Path,
    other_inputs: &[PathBuf],
) -> Result<Warned<Vec<PathBuf>>> {
    let mut paths = source.list(folder).map_err(|error| unreadable(folder, &error))?;
    paths.sort_by(|a, b| natural_order(a, b));
    let written = written_by_roundel(source, folder);
    let mut pictures = Vec::new();
    let mut skipped = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_other_input =
            other_inputs.iter().any(|input| input.starts_with(source.resolve(&path)));
        if is_hidden(&name) || written.contains(&name) || is_other_input {
            continue;
        }
        match examine(source, &path, name) {
            Found::Picture => pictures.push(path),
            Found::Skipped(name) => skipped.push(name),
            Found::OutputFolder => {}
        }
        if pictures.len() > MOST_SYMBOLS {
            return Err(too_many_symbols().in_file(folder).into());
        }
    }
    let mut warnings = Vec::new();
    if !skipped.is_empty() {
        warnings.push(not_pictures(skipped).in_file(folder));
    }
    Ok(Warned::new(pictures, warnings))
}

fn not_pictures(names: Vec<String>) -> Diagnostic {
    let hint = "symbols are the PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF and SVG files directly \
                in the folder";
    Diagnostic::of(Kind::Skipped, format!("skipped {}", listed(names))).hint(hint)
}

fn natural_order(a: &Path, b: &Path) -> Ordering {
    let stems =
        [a, b].map(|path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase());
    alphanumeric_sort::compare_str(&stems[0], &stems[1]).then_with(|| a.cmp(b))
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || SYSTEM_FILES.contains(&name.to_lowercase().as_str())
}

/// The names in `folder` that a build put there.
fn written_by_roundel(source: &dyn Source, folder: &Path) -> BTreeSet<String> {
    let manifest = source.read(&folder.join(MANIFEST), 10 * MB).unwrap_or_default();
    let manifest = String::from_utf8_lossy(&manifest);
    let paths = manifest.lines().filter_map(|line| line.split_once(' ')).map(|(_, path)| path);
    paths.filter_map(|path| path.split('/').next()).map(str::to_owned).collect()
}

/// A file that is named like a picture counts as one even if it is none, so that it gets an error.
fn examine(source: &dyn Source, path: &Path, name: String) -> Found {
    match source.entry(path) {
        Ok(Entry::Folder) if source.entry(&path.join(MANIFEST)).is_ok() => {
            return Found::OutputFolder;
        }
        Ok(Entry::Folder) => return Found::Skipped(format!("{name}/")),
        Ok(Entry::Other) => return Found::Skipped(name),
        _ => {}
    }
    let start = source.read(path, 4096).unwrap_or_default();
    if start.windows(SIGNATURE.len()).take(400).any(|window| window == SIGNATURE.as_bytes()) {
        Found::Skipped(format!("{name} (Roundel's own output)"))
    } else if has_picture_extension(path) || decode::file_type(&start).is_some() {
        Found::Picture
    } else {
        Found::Skipped(name)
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
