//! A zip that the studio works on. It is unpacked into a folder beside it, which gets the changes.

use std::path::{Path, PathBuf};

use roundel::{Bundle, Diagnostic, Disk, Result, Source};

use super::args::DeckArgs;
use super::report;

fn is_zip(input: &Path) -> bool {
    super::extension(input) == "zip" && input.is_file()
}

/// The same arguments, but for the folder in which the studio has changed their zip, if it has.
pub fn with_changes(args: &DeckArgs) -> DeckArgs {
    let mut args = args.clone();
    args.input = args.input.as_deref().map(changed_copy_or_itself);
    args
}

pub fn changed_copy_or_itself(input: &Path) -> PathBuf {
    let Some(folder) = is_zip(input).then(|| unpacked_before(input)).flatten() else {
        return input.to_owned();
    };
    report::aside(&format!(
        "Using {}, where the studio keeps your changes to {}. For the zip as it was, move that \
         folder away.",
        folder.display(),
        input.display()
    ));
    folder
}

/// The folders that a zip may be unpacked as: `game`, `game (2)` and so on.
fn places(zip: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = zip.file_stem().unwrap_or_default().to_string_lossy();
    let name = move |n| if n == 1 { stem.to_string() } else { format!("{stem} ({n})") };
    (1..1000).map(move |n| zip.with_file_name(name(n)))
}

fn unpacked_before(zip: &Path) -> Option<PathBuf> {
    let mut own_mark = None;
    places(zip).find(|folder| {
        let Ok(found) = Disk.read(&folder.join(Bundle::UNZIPPED), 16) else { return false };
        own_mark.get_or_insert_with(|| read(zip).ok().map(|bytes| mark(&bytes))).as_ref()
            == Some(&found)
    })
}

fn mark(zip: &[u8]) -> Vec<u8> {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(zip)).into_bytes()
}

fn read(zip: &Path) -> Result<Vec<u8>, Diagnostic> {
    Bundle::read_zip(&Disk, zip)
}

/// If the input is a zip, the same arguments for the folder that it is unpacked as.
#[cfg(feature = "studio")]
pub fn unpacked(args: &DeckArgs) -> Result<DeckArgs> {
    let mut args = with_changes(args);
    let Some(zip) = args.input.clone().filter(|input| is_zip(input)) else { return Ok(args) };
    let bytes = read(&zip)?;
    let bundle =
        Bundle::of_zip(&bytes).map_err(|error| error.diagnostics()[0].clone().in_file(&zip))?;
    let folder = places(&zip).find(|place| place.symlink_metadata().is_err());
    let folder = folder.ok_or_else(|| {
        Diagnostic::unwritable(&zip.with_extension(""), &std::io::ErrorKind::AlreadyExists.into())
    })?;
    bundle.unpack(&crate::host::Host, &folder, &mark(&bytes))?;
    report::aside(&format!(
        "{} is unpacked as {}. Your changes go there, and the zip stays as it is.",
        zip.display(),
        folder.display()
    ));
    args.input = Some(folder);
    Ok(args)
}
