//! Reading and writing zip files.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::base::diagnostic::{Diagnostic, Kind};
use crate::base::source::{self, MB};

const MOST_FILES: usize = 5000;
const LARGEST_FILE: u64 = 256 * MB;
const MOST_UNZIPPED: u64 = 1000 * MB;

pub fn is_zip(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"PK\x05\x06")
}

/// Hands each file to `take`, with the path that it claims, which must not be trusted.
pub fn unzip(
    file: &[u8],
    mut take: impl FnMut(&str, Result<Vec<u8>, Diagnostic>),
) -> Result<(), Diagnostic> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(unreadable)?;
    if archive.len() > MOST_FILES {
        return Err(too_large("this zip holds more than the limit of 5,000 files"));
    }
    let mut left = MOST_UNZIPPED;
    for index in 0..archive.len() {
        let name = archive
            .by_index_raw(index)
            .map_err(unreadable)?
            .name()
            .map_err(unreadable)?
            .into_owned();
        if name.ends_with(['/', '\\']) {
            continue;
        }
        // The sizes that a zip declares may be false, so they are counted.
        let mut bytes = Vec::new();
        let read = archive
            .by_index(index)
            .and_then(|part| Ok(part.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?));
        left = left
            .checked_sub(bytes.len() as u64)
            .ok_or_else(|| too_large("this zip is larger than the limit of 1 GB, unzipped"))?;
        let part = match read {
            Ok(size) if size as u64 > LARGEST_FILE => {
                Err(too_large("this file is larger than the 256 MB that a picture may be"))
            }
            Ok(_) => Ok(bytes),
            Err(error) => Err(unreadable(error)),
        };
        take(&name, part);
    }
    Ok(())
}

fn unreadable(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::of(Kind::Damaged, format!("this cannot be unzipped: {error}"))
        .hint("unzip it on your computer, and drop the folder")
}

fn too_large(cause: &str) -> Diagnostic {
    Diagnostic::of(Kind::TooLarge, cause).hint("unzip it, and drop only the pictures that you need")
}

/// These files, by their paths, in one folder of this name.
pub fn zip(folder: &str, files: BTreeMap<String, Vec<u8>>) -> Result<Vec<u8>, Diagnostic> {
    write(folder, files).map_err(|error| {
        Diagnostic::of(Kind::Unwritable, format!("these files cannot be zipped: {error}"))
            .hint("download them one by one")
    })
}

fn write(folder: &str, files: BTreeMap<String, Vec<u8>>) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let is_packed = ["pdf", "png", "jpg"].contains(&source::extension(path.as_ref()).as_str());
        let method =
            if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let options = SimpleFileOptions::default().compression_method(method);
        archive.start_file(format!("{folder}/{path}"), options)?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
