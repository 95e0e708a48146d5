//! Noting every file that a piece of work reads, to tell later whether its result still holds.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::{Entry, Source};
use crate::base::lock::locked;

/// What a source answered.
#[derive(Debug, Clone, Default)]
pub struct Reads {
    /// `None` is a file that was looked for, and was not there.
    entries: BTreeMap<PathBuf, Option<Entry>>,
    /// A link may come to lead elsewhere.
    resolved: BTreeMap<PathBuf, PathBuf>,
    /// A file that could not be read may be readable next time, though its entry is the same.
    failed: bool,
}

impl Reads {
    /// Whether `source` would give the same answers now.
    pub fn still_hold(&self, source: &dyn Source) -> bool {
        !self.failed
            && self.entries.iter().all(|(path, entry)| source.entry(path).ok() == *entry)
            && self.resolved.iter().all(|(path, resolved)| source.resolve(path) == *resolved)
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.entries.keys()
    }
}

/// A source that notes what it is asked. Folders' lists only feed hints, and are not noted.
pub struct Recorder<'a> {
    source: &'a dyn Source,
    reads: Mutex<Reads>,
}

impl<'a> Recorder<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        Self { source, reads: Mutex::default() }
    }

    pub fn reads(&self) -> Reads {
        locked(&self.reads).clone()
    }
}

impl Source for Recorder<'_> {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let entry = self.source.entry(path);
        // The first answer stays, so a file that changes during the work is seen to have changed.
        locked(&self.reads).entries.entry(path.to_owned()).or_insert(entry.as_ref().ok().copied());
        entry
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.entry(path)?;
        self.source.read(path, limit).inspect_err(|_| locked(&self.reads).failed = true)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.source.list(folder)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let resolved = self.source.resolve(path);
        locked(&self.reads).resolved.entry(path.to_owned()).or_insert_with(|| resolved.clone());
        resolved
    }

    fn offer_fonts(&self, accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {
        self.source.offer_fonts(accept);
    }
}
