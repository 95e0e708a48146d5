//! The models for the studio's jobs. They are downloaded only once the user has agreed.

use std::io;
use std::path::{Path, PathBuf};

use roundel::{Diagnostic, Disk, Entry, ModelFile, Source};

use crate::host::Host;
use crate::host::progress::DOWNLOAD;

pub struct ModelSource {
    pub may_download: bool,
}

impl Source for ModelSource {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Disk.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        Disk.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Disk.list(folder)
    }

    fn model(&self, file: &ModelFile) -> Result<Vec<u8>, Diagnostic> {
        if self.may_download { Host.model(file) } else { Disk.model(file) }
    }
}

/// The bytes of all the models.
pub fn size() -> u64 {
    ModelFile::ALL.iter().map(|file| file.size).sum()
}

/// The bytes of the models that are on the disk.
pub fn stored() -> u64 {
    let is_stored = |file: &&ModelFile| matches!(Disk.entry(&file.cache_path()), Ok(Entry::File { size, .. }) if size == file.size);
    ModelFile::ALL.iter().filter(is_stored).map(|file| file.size).sum()
}

/// The bytes so far of a download that is under way.
pub fn arriving() -> u64 {
    let bar = DOWNLOAD.lock().ok().and_then(|latest| latest.as_ref()?.upgrade());
    bar.map_or(0, |bar| bar.position())
}
