//! A setting that takes either a name or a file, as a theme, a language and a font do.

use std::path::{Path, PathBuf};

use crate::base::source::{self, Entry, Source};

#[derive(Debug, Clone, PartialEq)]
pub struct Named {
    /// As it was written.
    pub name: String,
    /// Where it would be, if it is a file.
    pub path: PathBuf,
}

impl Named {
    pub(super) fn new(written: &str, folder: &Path) -> Self {
        Self { name: written.trim().to_owned(), path: source::joined(folder, written) }
    }

    /// Its path, if it is written as one.
    pub fn file(&self) -> Option<&Path> {
        is_written_as_file(&self.name).then_some(&self.path)
    }

    /// Its path, if it is written as a file or one of just this name is there. A font's file needs
    /// no extension.
    pub fn file_in(&self, source: &dyn Source) -> Option<&Path> {
        let is_there = || matches!(source.entry(&self.path), Ok(Entry::File { .. }));
        self.file().or_else(|| is_there().then_some(&self.path))
    }
}

/// Whether `text` has a folder or an extension.
pub fn is_written_as_file(text: &str) -> bool {
    let is_extension = |end: &str| {
        end.starts_with(char::is_alphabetic) && end.chars().all(|c| c.is_ascii_alphanumeric())
    };
    text.contains(['/', '\\'])
        || text.trim().rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}
