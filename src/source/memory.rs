//! Files that are held in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use super::{Entry, Source, tidy};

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
}

impl Source for Memory {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        match self.files.get(&tidy(path)) {
            Some(bytes) => Ok(Entry::File { size: bytes.len() as u64, stamp: xxhash_rust::xxh3::xxh3_64(bytes) }),
            None if self.list(path)?.is_empty() => Err(io::ErrorKind::NotFound.into()),
            None => Ok(Entry::Folder),
        }
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.files.get(&tidy(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..(bytes.len() as u64).min(limit) as usize].to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let tidied = tidy(folder);
        let names: BTreeSet<_> =
            self.files.keys().filter_map(|path| path.strip_prefix(&tidied).ok()?.iter().next()).collect();
        Ok(names.into_iter().map(|name| folder.join(name)).collect())
    }
}
