//! The store as the deck sees it. Every file that a session opens for the deck passes through here.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Entry, ModelFile, Source};

/// The deck's folder, and what the user has named outside it by other means than the page. All of
/// its paths are resolved.
pub struct Fence {
    folder: PathBuf,
    trusted: BTreeSet<PathBuf>,
}

impl Fence {
    pub fn around(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), trusted: BTreeSet::new() }
    }

    /// Lets the deck read this file, or what is in this folder.
    pub fn trust(&mut self, resolved: PathBuf) {
        if !self.encloses(&resolved) {
            self.trusted.insert(resolved);
        }
    }

    pub fn encloses(&self, resolved: &Path) -> bool {
        is_within(resolved, &self.folder)
    }

    pub fn allows(&self, resolved: &Path) -> bool {
        self.encloses(resolved) || self.trusted.iter().any(|place| is_within(resolved, place))
    }
}

fn is_within(path: &Path, place: &Path) -> bool {
    let rest = path.strip_prefix(place);
    rest.is_ok_and(|rest| rest.components().all(|part| matches!(part, Component::Normal(_))))
}

pub struct Fenced<'a> {
    pub under: &'a dyn Source,
    /// `None` while finding out what the user's own settings name.
    pub fence: Option<&'a Fence>,
    /// Resolved paths of files that seem not to exist.
    pub hidden: &'a [PathBuf],
}

impl Fenced<'_> {
    fn check(&self, path: &Path) -> io::Result<()> {
        let resolved = self.under.resolve(path);
        if self.fence.is_some_and(|fence| !fence.allows(&resolved)) {
            let why = "it is outside the deck's folder";
            return Err(io::Error::new(ErrorKind::PermissionDenied, why));
        }
        if self.hidden.contains(&resolved) { Err(ErrorKind::NotFound.into()) } else { Ok(()) }
    }

    /// A folder is hidden along with all that it holds.
    fn is_hidden(&self, path: &Path) -> bool {
        let resolved = self.under.resolve(path);
        let holds_hidden = self.hidden.iter().any(|file| file.parent() == Some(&resolved));
        self.hidden.contains(&resolved)
            || (holds_hidden && self.list(path).is_ok_and(|rest| rest.is_empty()))
    }
}

impl Source for Fenced<'_> {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.check(path)?;
        self.under.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.check(path)?;
        self.under.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.check(folder)?;
        let mut paths = self.under.list(folder)?;
        paths.retain(|path| self.hidden.is_empty() || !self.is_hidden(path));
        Ok(paths)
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
