//! The files that this session has put into the folder.
//!
//! One is new until a change names it. From then on it belongs to that change: undoing the change
//! takes the file out again, and redoing it puts the file back.

use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::source;

#[derive(Clone)]
pub struct Arrival {
    /// Resolved.
    pub path: PathBuf,
    size: u64,
    pub hash: u64,
    /// Whether the deck is kept from seeing it while it is new.
    pub is_hidden: bool,
}

impl Arrival {
    pub fn new(path: PathBuf, bytes: &[u8], is_hidden: bool) -> Self {
        Self { path, size: bytes.len() as u64, hash: xxh3_64(bytes), is_hidden }
    }

    /// Its bytes, unless it has been changed or deleted since.
    pub fn as_it_came(&self, workspace: &Workspace) -> Option<Vec<u8>> {
        let bytes = workspace.store.read(&self.path, self.size + 1).ok()?;
        (xxh3_64(&bytes) == self.hash).then_some(bytes)
    }
}

#[derive(Default)]
pub struct Arrivals {
    new: Vec<Arrival>,
    /// The folders that were made for them.
    folders: Vec<PathBuf>,
}

impl Arrivals {
    /// Gives false, and writes nothing, if anything is at `path`.
    pub fn create(
        &mut self,
        workspace: &Workspace,
        path: &Path,
        bytes: &[u8],
        is_hidden: bool,
    ) -> Result<bool, Diagnostic> {
        let folder = source::folder_of(path);
        if folder != workspace.folder && workspace.store.entry(folder).is_err() {
            self.folders.push(folder.to_owned());
        }
        let created = workspace.store.create(path, bytes);
        if !created.map_err(|error| Diagnostic::unwritable(path, &error))? {
            return Ok(false);
        }
        let path = workspace.store.resolve(path);
        self.new.push(Arrival::new(path, bytes, is_hidden));
        Ok(true)
    }

    pub fn hidden(&self) -> Vec<PathBuf> {
        self.new.iter().filter(|new| new.is_hidden).map(|new| new.path.clone()).collect()
    }

    /// The new files that are among these resolved paths.
    pub fn among(&self, paths: &[PathBuf]) -> Vec<Arrival> {
        self.new.iter().filter(|new| paths.contains(&new.path)).cloned().collect()
    }

    /// These are the deck's now.
    pub fn settle(&mut self, files: &[Arrival]) {
        self.new.retain(|new| files.iter().all(|file| file.path != new.path));
    }

    /// Deletes the hidden files, which no change has taken.
    pub fn discard(&mut self, workspace: &Workspace) -> Result<()> {
        for file in self.among(&self.hidden()) {
            if file.as_it_came(workspace).is_some() {
                self.delete(workspace, &file.path)?;
            }
            self.settle(&[file]);
        }
        Ok(())
    }

    pub fn delete(&self, workspace: &Workspace, path: &Path) -> Result<(), Diagnostic> {
        workspace.store.remove(path).map_err(|error| Diagnostic::unwritable(path, &error))?;
        let folder = source::folder_of(path);
        if self.folders.iter().any(|made| made == folder) {
            workspace.store.prune(folder);
        }
        Ok(())
    }
}
