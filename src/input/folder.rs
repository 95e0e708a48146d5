//! Finding the pictures in a folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{MOST_SYMBOLS, too_many_symbols};
use crate::diagnostic::{Diagnostic, Result, closest, listed};
use crate::source::{Entry, MB, Source, extension, folder_of, unreadable};

/// In an output folder, the list of the files that Roundel wrote there: a hash, a space and a path on each line.
pub const MANIFEST: &str = ".roundel/files";
/// Roundel's own SVG and PNG files say this near their start.
pub const SIGNATURE: &str = "Drawn by Roundel";

const SYSTEM_FILES: [&str; 8] =
    ["thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx", "deck.toml", "deck.edits.json", "deck.json"];

pub fn has_picture_extension(path: &Path) -> bool {
    const EXTENSIONS: &str = "png apng jpg jpeg jpe jfif webp gif bmp tif tiff svg svgz heic heif hif avif";
    let extension = extension(path);
    EXTENSIONS.split(' ').any(|known| known == extension)
}

/// The pictures in `folder`, in natural order.
///
/// `is_picture` judges a file by its first bytes. A file that is named like a picture is kept even if it
/// is none, so that it gets an error. `other_inputs` are resolved paths that the deck uses for something else.
pub fn pictures(
    source: &dyn Source,
    folder: &Path,
    other_inputs: &[PathBuf],
    is_picture: fn(&[u8]) -> bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<PathBuf>> {
    let mut paths = source.list(folder).map_err(|error| unreadable(folder, &error))?;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    paths.sort_by(|a, b| {
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        alphanumeric_sort::compare_str(stem(a), stem(b)).then_with(|| a.cmp(b))
    });
    let manifest = source.read(&folder.join(MANIFEST), 10 * MB).unwrap_or_default();
    let manifest = String::from_utf8_lossy(&manifest);
    let written: BTreeSet<&str> =
        manifest.lines().filter_map(|line| line.split_once(' ')?.1.split('/').next()).collect();
    let is_other_input = |path: &Path| other_inputs.iter().any(|input| input.starts_with(source.resolve(path)));
    let (mut pictures, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        let name = name(&path);
        let hidden =
            name.starts_with('.') || name.starts_with("~$") || SYSTEM_FILES.contains(&name.to_lowercase().as_str());
        if hidden || written.contains(name.as_str()) || is_other_input(&path) {
            continue;
        }
        match source.entry(&path) {
            Ok(Entry::Folder) if source.entry(&path.join(MANIFEST)).is_ok() => {}
            Ok(Entry::Folder) => skipped.push(format!("{name}/")),
            Ok(Entry::Other) => skipped.push(name),
            _ => {
                let start = source.read(&path, 4096).unwrap_or_default();
                if start.windows(SIGNATURE.len()).take(400).any(|window| window == SIGNATURE.as_bytes()) {
                    skipped.push(format!("{name} (Roundel's own output)"));
                } else if has_picture_extension(&path) || is_picture(&start) {
                    pictures.push(path);
                } else {
                    skipped.push(name);
                }
            }
        }
        if pictures.len() > MOST_SYMBOLS {
            return Err(too_many_symbols().in_file(folder).into());
        }
    }
    if !skipped.is_empty() {
        let hint = "symbols are the PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF and SVG files directly in the folder";
        warnings.push(Diagnostic::new(format!("skipped {}", listed(skipped))).in_file(folder).hint(hint));
    }
    Ok(pictures)
}

/// The name of the picture in the same folder that `path` most likely means, whatever its extension.
pub fn meant_picture(source: &dyn Source, path: &Path) -> Option<String> {
    let mut files = source.list(folder_of(path)).ok()?;
    files.retain(|file| has_picture_extension(file));
    files.sort();
    let stems = || files.iter().map(|file| file.file_stem().and_then(|stem| stem.to_str()).unwrap_or(""));
    let meant = closest(path.file_stem()?.to_str()?, stems().take(1000))?;
    Some(files[stems().position(|stem| stem == meant)?].file_name()?.to_string_lossy().into_owned())
}
