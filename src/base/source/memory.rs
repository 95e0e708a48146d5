//! Files that are held in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::{Entry, Source, Store, accents, tidy};
use crate::base::lock::locked;

/// A set of files in memory, for programs that have no disk or want none.
#[derive(Debug, Clone, Default)]
pub struct Memory {
    files: BTreeMap<PathBuf, Content>,
}

#[derive(Debug, Clone)]
struct Content {
    bytes: Arc<Vec<u8>>,
    hash: u64,
}

impl Memory {
    /// A source with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces it. Its folders come into being with it.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        let bytes = Arc::new(bytes.into());
        let hash = xxhash_rust::xxh3::xxh3_64(&bytes);
        self.files.insert(tidy(path.as_ref()), Content { bytes, hash });
    }

    pub(crate) fn has_file(&self, path: &Path) -> bool {
        !self.files.is_empty() && self.files.contains_key(&self.resolve(path))
    }

    /// The paths in the folder `key`, each starting with `written`.
    fn listing(&self, key: &Path, written: &Path) -> Vec<PathBuf> {
        let inside = self.files.keys().filter_map(|path| path.strip_prefix(key).ok());
        let names: BTreeSet<_> = inside.filter_map(|rest| rest.iter().next()).collect();
        names.into_iter().map(|name| written.join(name)).collect()
    }
}

impl Source for Memory {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        match self.files.get(&self.resolve(path)) {
            Some(file) => Ok(Entry::File { size: file.bytes.len() as u64, stamp: file.hash }),
            None if self.list(path)?.is_empty() => Err(io::ErrorKind::NotFound.into()),
            None => Ok(Entry::Folder),
        }
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = &self.files.get(&self.resolve(path)).ok_or(io::ErrorKind::NotFound)?.bytes;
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

/// Files in memory that a [`Session`](crate::Session) can save into. Clones share the same files.
#[derive(Debug, Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Memory>>);

impl From<Memory> for MemoryStore {
    fn from(files: Memory) -> Self {
        Self(Arc::new(Mutex::new(files)))
    }
}

impl Source for MemoryStore {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        locked(&self.0).entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        locked(&self.0).read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        locked(&self.0).list(folder)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        locked(&self.0).resolve(path)
    }
}

impl Store for MemoryStore {
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut memory = locked(&self.0);
        let path = memory.resolve(path);
        memory.insert(path, bytes);
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        let mut memory = locked(&self.0);
        let is_free = memory.entry(path).is_err();
        if is_free {
            memory.insert(path, bytes);
        }
        Ok(is_free)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut memory = locked(&self.0);
        let path = memory.resolve(path);
        memory.files.remove(&path).map(drop).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}
