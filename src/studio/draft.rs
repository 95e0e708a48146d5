//! The disk as it would be after a save, so that a change is tried before anything is written.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use roundel::{Disk, Entry, Source};

/// The two files that the studio writes. `None` is a file that does not exist.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Texts {
    pub settings: Option<Vec<u8>>,
    pub edits: Option<Vec<u8>>,
}

pub struct Draft<'a> {
    pub files: &'a [PathBuf; 2],
    pub texts: &'a Texts,
    /// A counter, and its value when the work began. Once it moves on, reading fails, which ends stale work.
    pub until: Option<(&'a AtomicU64, u64)>,
}

impl Draft<'_> {
    fn own(&self, path: &Path) -> Option<io::Result<&[u8]>> {
        let text = [&self.texts.settings, &self.texts.edits][self.files.iter().position(|file| file == path)?];
        Some(text.as_deref().ok_or_else(|| io::ErrorKind::NotFound.into()))
    }
}

impl Source for Draft<'_> {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.own(path)
            .map_or_else(|| Disk.entry(path), |text| text.map(|text| Entry::File { size: text.len() as u64, stamp: 0 }))
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if self.until.is_some_and(|(counter, began)| counter.load(Ordering::Relaxed) != began) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.own(path).map_or_else(
            || Disk.read(path, limit),
            |text| text.map(|text| text.iter().take(limit as usize).copied().collect()),
        )
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Disk.list(folder)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        Disk.resolve(path)
    }

    fn offer_fonts(&self, accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {
        Disk.offer_fonts(accept);
    }
}
