//! Reading a zip as a folder, and writing one.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::clutter::is_system_file;
use super::{Entry, MB, Source, extension, tidy};
use crate::base::diagnostic::{Diagnostic, message, problem};

pub const MOST_ZIPPED_FILES: usize = 5000;
/// The limit on a zip's size, and on all that it holds once unzipped.
pub const MOST_ZIPPED_BYTES: u64 = 1000 * MB;
const DEEPEST: usize = 12;
const LONGEST_NAME: usize = 255;

pub fn is_zip(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"PK\x05\x06")
}

#[derive(Debug, Clone)]
struct Shared(Arc<Vec<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

#[derive(Debug, Clone, Copy)]
struct Member {
    index: usize,
    size: u64,
    checksum: u32,
}

/// The files of a zip, without those that systems leave in one. Each is unzipped when it is read.
#[derive(Debug)]
pub struct ZipFolder {
    archive: ZipArchive<Cursor<Shared>>,
    members: BTreeMap<PathBuf, Member>,
    /// The first path that would lead out of a folder that the zip was unpacked into.
    escaping: Option<String>,
}

impl ZipFolder {
    /// The limits are checked by the sizes that the zip declares, and no file is read past its own.
    pub fn open(file: Vec<u8>) -> Result<Self, Diagnostic> {
        let archive = ZipArchive::new(Cursor::new(Shared(Arc::new(file)))).map_err(damaged)?;
        if archive.len() > MOST_ZIPPED_FILES {
            return Err(problem!(TooLarge, "zip-too-many-files"));
        }
        let mut members = BTreeMap::new();
        let mut escaping = None;
        let mut total = 0_u64;
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(damaged)?;
            total = total.saturating_add(entry.size());
            if total > MOST_ZIPPED_BYTES {
                return Err(problem!(TooLarge, "zip-too-large"));
            }
            let written = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            let names: Vec<&str> = written.split('/').filter(|name| *name != ".").collect();
            let Some(name) = names.last().filter(|name| !name.is_empty()) else { continue };
            if names.iter().any(|name| is_system_file(name)) {
                continue;
            }
            // Windows writes names in the code page of its region, and does not record which that is.
            // A folder's name is never printed, so it may stay garbled.
            if name.contains(char::REPLACEMENT_CHARACTER)
                && str::from_utf8(entry.name_raw()).is_err()
            {
                return Err(problem!(Unsupported, "zip-unknown-code-page", name = *name));
            }
            if !stays_inside(&names) {
                escaping.get_or_insert_with(|| written.chars().take(80).collect());
            }
            let plain = written.replace(char::is_control, " ");
            let path = key(Path::new(plain.trim_start_matches('/')));
            members.insert(path, Member { index, size: entry.size(), checksum: entry.crc32() });
        }
        Ok(Self { archive, members, escaping })
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.members.keys().map(PathBuf::as_path)
    }

    /// The deepest folder that holds every file. It refuses a zip that cannot be a deck's folder.
    pub fn top_folder(&self) -> Result<PathBuf, Diagnostic> {
        if let Some(path) = &self.escaping {
            return Err(problem!(OutsideFolder, "zip-path-escapes", path = path));
        }
        let first = self.paths().next().ok_or_else(|| problem!(Blank, "zip-empty"))?;
        let holds_all = |folder: &&Path| self.paths().all(|path| path.starts_with(folder));
        Ok(first.ancestors().skip(1).find(holds_all).unwrap_or(Path::new("")).to_owned())
    }
}

/// macOS stores "é" as "e" and an accent, and keyboards type one letter.
fn key(path: &Path) -> PathBuf {
    tidy(path).to_string_lossy().nfc().collect::<String>().into()
}

fn stays_inside(names: &[&str]) -> bool {
    let is_drive = matches!(names[0].as_bytes(), [letter, b':'] if letter.is_ascii_alphabetic());
    let is_plain =
        |name: &&str| !name.trim_matches(['.', ' ']).is_empty() && name.len() <= LONGEST_NAME;
    !is_drive && names.len() <= DEEPEST && names.iter().all(is_plain)
}

impl Source for ZipFolder {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let path = key(path);
        match self.members.range(path.clone()..).next() {
            Some((found, member)) if *found == path => {
                Ok(Entry::File { size: member.size, stamp: member.checksum.into() })
            }
            Some((found, _)) if found.starts_with(&path) => Ok(Entry::Folder),
            _ => Err(ErrorKind::NotFound.into()),
        }
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let member = self.members.get(&key(path)).ok_or(ErrorKind::NotFound)?;
        let mut bytes = Vec::new();
        // Reading up to the end is what checks the checksum.
        let most = limit.min(member.size + 1);
        self.archive.clone().by_index(member.index)?.take(most).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > member.size {
            return Err(io::Error::other(message!("zip-member-too-large")));
        }
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let start = key(folder);
        let inside = self.paths().filter_map(|path| path.strip_prefix(&start).ok());
        let names: BTreeSet<_> = inside.filter_map(|rest| rest.iter().next()).collect();
        Ok(names.into_iter().map(|name| folder.join(name)).collect())
    }
}

fn damaged(error: impl std::fmt::Display) -> Diagnostic {
    problem!(Damaged, "zip-damaged", cause = error.to_string())
}

/// These files, by their paths, in one folder of this name.
pub fn write_zip(folder: &str, files: BTreeMap<String, Vec<u8>>) -> Result<Vec<u8>, Diagnostic> {
    write(folder, files)
        .map_err(|error| problem!(Unwritable, "zip-unwritable", cause = error.to_string()))
}

fn write(folder: &str, files: BTreeMap<String, Vec<u8>>) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let packed = ["pdf", "png", "jpg", "jpeg", "heic", "avif", "webp"];
        let is_packed = packed.contains(&extension(path.as_ref()).as_str());
        let method =
            if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let options = SimpleFileOptions::default().compression_method(method);
        archive.start_file(format!("{folder}/{path}"), options)?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
