//! A few files in memory, laid over another source.

use std::io;
use std::path::{Path, PathBuf};

use super::{Entry, Memory, ModelFile, Source};
use crate::base::diagnostic::Diagnostic;

/// The files of `top` hide those of `under`. They are found by name, and are in no folder's list.
pub struct Overlay<'a> {
    pub top: &'a Memory,
    /// Files of `under` that seem not to exist.
    pub hidden: &'a [PathBuf],
    pub under: &'a dyn Source,
}

impl<'a> Overlay<'a> {
    pub fn new(top: &'a Memory, under: &'a dyn Source) -> Self {
        Self { top, hidden: &[], under }
    }

    fn holder(&self, path: &Path) -> io::Result<&dyn Source> {
        if self.hidden.iter().any(|hidden| hidden == path) {
            return Err(io::ErrorKind::NotFound.into());
        }
        Ok(if self.top.has_file(path) { self.top } else { self.under })
    }
}

impl Source for Overlay<'_> {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.holder(path)?.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.holder(path)?.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.under.list(folder)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.under.resolve(path)
    }

    fn offer_fonts(&self, accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {
        self.under.offer_fonts(accept);
    }

    fn model(&self, file: &ModelFile) -> Result<Vec<u8>, Diagnostic> {
        self.under.model(file)
    }

    fn remember(&self, key: &str, result: &[u8]) {
        self.under.remember(key, result);
    }

    fn recall(&self, key: &str) -> Option<Vec<u8>> {
        self.under.recall(key)
    }
}
