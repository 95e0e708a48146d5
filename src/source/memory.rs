//! Files that are held in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use super::{Entry, Source, accents, tidy};

/// A set of files in memory, for programs that have no disk or want none.
#[derive(Debug, Clone, Default)]
pub struct Memory {
    files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Memory {
    /// A source with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces it. Its folders come into being with it.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.files.insert(tidy(path.as_ref()), bytes.into());
    }

    /// The paths in the folder `key`, each starting with `written`.
    fn listing(&self, key: &Path, written: &Path) -> Vec<PathBuf> {
        let names: BTreeSet<_> =
            self.files.keys().filter_map(|path| path.strip_prefix(key).ok()?.iter().next()).collect();
        names.into_iter().map(|name| written.join(name)).collect()
    }
}

impl Source for Memory {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        match self.files.get(&self.resolve(path)) {
            Some(bytes) => Ok(Entry::File { size: bytes.len() as u64, stamp: xxhash_rust::xxh3::xxh3_64(bytes) }),
            None if self.list(path)?.is_empty() => Err(io::ErrorKind::NotFound.into()),
            None => Ok(Entry::Folder),
        }
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.files.get(&self.resolve(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..(bytes.len() as u64).min(limit) as usize].to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.listing(&self.resolve(folder), folder))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let tidied = tidy(path);
        if self.files.contains_key(&tidied) {
            return tidied;
        }
        accents::as_listed(&tidied, |folder| self.listing(folder, folder))
    }
}
