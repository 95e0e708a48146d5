//! A deck's folder as one zip, which any Roundel opens.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::copies;
use super::save::Contents;
use crate::base::diagnostic::{Diagnostic, Error, Result};
use crate::base::signature::{MATTES, UNZIPPED};
use crate::base::source::{self, MOST_ZIPPED_BYTES, Source, Store, ZipFolder};
use crate::deck::{Project, Request};
use crate::picture::decode::MOST_BYTES;

/// The folder in the zip that holds the rest.
const TOP: &str = "deck";

/// The files of a deck's folder, by their paths in it.
#[derive(Debug, Clone)]
pub struct Bundle(BTreeMap<String, Vec<u8>>);

impl Bundle {
    /// The folder in it that has what [`Source::remember`] was given, each file under its key.
    pub const MATTES: &str = MATTES;
    /// The file that marks a folder as unpacked from a zip. Its deck reads nothing outside it.
    pub const UNZIPPED: &str = UNZIPPED;

    /// Reads the files in `folder` and below it, but for the pictures that its deck leaves out.
    ///
    /// # Errors
    /// If one cannot be read, or they are more than [`Bundle::of_zip`] would open.
    pub fn of_folder(source: &dyn Source, folder: &Path) -> Result<Self> {
        let project = Project::open(source, &Request::new().input(folder));
        Self::of_contents(source, Contents::of(source, folder, project.as_ref().ok())?)
    }

    pub(super) fn of_contents(source: &dyn Source, contents: Contents) -> Result<Self> {
        let mut files = contents.rewritten;
        for (name, path) in contents.files {
            files.insert(name, source::read(source, &path, MOST_BYTES, "a-deck-file")?);
        }
        Ok(Self(files))
    }

    /// The bytes of a zip file.
    ///
    /// # Errors
    /// If it cannot be read, or is larger than 1 GB.
    pub fn read_zip(source: &dyn Source, file: &Path) -> Result<Vec<u8>, Diagnostic> {
        source::read(source, file, MOST_ZIPPED_BYTES, "a-zip")
    }

    /// Unpacks a zip. If all of it is in one folder, that is the deck's.
    ///
    /// # Errors
    /// If it is damaged, has a path that leads out of it, or holds more than 5,000 files or 1 GB.
    pub fn of_zip(zip: &[u8]) -> Result<Self> {
        let zip = ZipFolder::open(zip.to_vec())?;
        let top = zip.top_folder()?;
        let mut files = BTreeMap::new();
        let mut problems = Vec::new();
        for path in zip.paths() {
            match source::read(&zip, path, MOST_BYTES, "a-deck-file") {
                Ok(bytes) => drop(files.insert(source::relative(path, &top), bytes)),
                Err(problem) => problems.push(problem),
            }
        }
        problems.truncate(10);
        Error::unless_empty(problems)?;
        Ok(Self(files))
    }

    /// Writes it as a new `folder`, for a [`Session`](crate::Session) to work on. `mark` goes into
    /// [`Bundle::UNZIPPED`] once all else is there.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn unpack(&self, store: &dyn Store, folder: &Path, mark: &[u8]) -> Result<()> {
        let write = |path: &Path, bytes: &[u8]| {
            store.replace(path, bytes).map_err(|error| Diagnostic::unwritable(path, &error))
        };
        // A folder that is cut short must be kept to itself too.
        write(&folder.join(UNZIPPED), b"")?;
        let mut record = String::new();
        for (name, bytes) in self.files() {
            if let Some(key) = matte_key(name) {
                store.remember(key, bytes);
            } else if !name.to_lowercase().starts_with(".roundel/") {
                write(&folder.join(for_this_system(name)), bytes)?;
                record += &copies::line(name, xxhash_rust::xxh3::xxh3_64(bytes));
            }
        }
        write(&folder.join(copies::RECORD), record.as_bytes())?;
        Ok(write(&folder.join(UNZIPPED), mark)?)
    }

    /// The zip.
    ///
    /// # Errors
    /// If the files are too large for one.
    pub fn to_zip(self) -> Result<Vec<u8>> {
        Ok(source::write_zip(TOP, self.0)?)
    }

    /// Each path, with forward slashes, and its file. None leads out of the folder.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }
}

fn matte_key(name: &str) -> Option<&str> {
    let key = name.strip_prefix(MATTES)?.strip_prefix('/')?;
    (key.len() == 16 && key.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(key)
}

/// Windows forbids some signs in names, and reads a colon as the end of a drive's letter.
fn for_this_system(name: &str) -> PathBuf {
    name.replace(|sign| cfg!(windows) && ":*?\"<>|".contains(sign), "-").into()
}
