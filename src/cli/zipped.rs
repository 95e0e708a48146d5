//! A deck that was saved as a zip. It is unpacked into a folder, which is then the input.

use std::path::{Path, PathBuf};

use roundel::{Bundle, Diagnostic, Disk, Kind, Result, Source};

use super::args::DeckArgs;
use super::save;
use crate::computer::Computer;

/// Where a build unpacks a zip, within its output folder.
pub const FOLDER: &str = "unzipped";
/// In an unpacked folder, this names the zip that it came from.
const MARK: &str = ".roundel/unzipped";
const MOST_BYTES: u64 = 1_000_000_000;

/// If the input is a zip, this unpacks it into `parent`, and gives the same arguments for the folder.
pub fn opened(args: &DeckArgs, parent: &Path) -> Result<DeckArgs> {
    let mut args = args.clone();
    if let Some(input) = &mut args.input
        && super::extension(input) == "zip"
        && !input.is_dir()
    {
        *input = unpack(input, parent)?;
    }
    Ok(args)
}

/// Unpacks `zip` into a new folder in `parent`, named after it. If that was done before, it gives
/// the same folder, with whatever has been changed in it since.
fn unpack(zip: &Path, parent: &Path) -> Result<PathBuf> {
    let bytes = read(zip)?;
    let mark = format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&bytes));
    let stem = zip.file_stem().unwrap_or_default().to_string_lossy();
    let mut folder = parent.join(&*stem);
    let mut number = 1;
    while folder.symlink_metadata().is_ok() {
        if Disk.read(&folder.join(MARK), 16).is_ok_and(|found| found == mark.as_bytes()) {
            return Ok(folder);
        }
        number += 1;
        folder = parent.join(format!("{stem} ({number})"));
    }
    let bundle = Bundle::of_zip(&bytes).map_err(|error| in_zip(&error, zip))?;
    for (path, bytes) in bundle.files() {
        let key = path.strip_prefix(Bundle::MATTES).map(|key| key.trim_start_matches('/'));
        match key
            .filter(|key| key.len() == 16 && key.bytes().all(|digit| digit.is_ascii_hexdigit()))
        {
            Some(key) => Computer.remember(key, bytes),
            None => save::replace(&folder.join(path), bytes)?,
        }
    }
    // It comes last, so a folder that was cut short is never taken for whole.
    save::replace(&folder.join(MARK), mark.as_bytes())?;
    Ok(folder)
}

fn read(zip: &Path) -> Result<Vec<u8>, Diagnostic> {
    let problem = match std::fs::metadata(zip).map(|facts| facts.len()) {
        Ok(size) if size > MOST_BYTES => {
            Diagnostic::of(Kind::TooLarge, "this zip is larger than the limit of 1 GB")
                .hint("unzip it, and give the folder")
        }
        _ => match Disk.read(zip, MOST_BYTES) {
            Ok(bytes) => return Ok(bytes),
            Err(error) => Diagnostic::of(Kind::Unreadable, format!("this cannot be read: {error}"))
                .hint("check its name"),
        },
    };
    Err(problem.in_file(zip))
}

fn in_zip(error: &roundel::Error, zip: &Path) -> Diagnostic {
    error.diagnostics()[0].clone().in_file(zip)
}
