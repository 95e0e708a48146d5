//! The files that this session has put into the folder.
//!
//! A file is staged, and hidden from the deck, until a change names it. From then on it belongs to
//! that change: undoing the change takes the file out again, and redoing it puts the file back.

use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::source;
use crate::session::workspace::Workspace;

#[derive(Clone)]
pub struct ImportedFile {
    /// As the store resolves it.
    pub path: PathBuf,
    size: u64,
    pub hash: u64,
}

impl ImportedFile {
    pub fn new(path: PathBuf, bytes: &[u8]) -> Self {
        Self { path, size: bytes.len() as u64, hash: xxh3_64(bytes) }
    }

    /// Its bytes, unless it has been changed or deleted since.
    pub fn read_if_unchanged(&self, workspace: &Workspace) -> Option<Vec<u8>> {
        let bytes = workspace.store.read(&self.path, self.size + 1).ok()?;
        (xxh3_64(&bytes) == self.hash).then_some(bytes)
    }
}

/// Those of `files` that nobody has changed or deleted, each with its bytes.
pub fn unchanged_files(
    workspace: &Workspace,
    files: &[ImportedFile],
) -> Vec<(ImportedFile, Vec<u8>)> {
    files
        .iter()
        .filter_map(|file| Some((file.clone(), file.read_if_unchanged(workspace)?)))
        .collect()
}

#[derive(Default)]
pub struct Staging {
    staged: Vec<ImportedFile>,
    /// The folders that were made for them.
    folders: Vec<PathBuf>,
}

impl Staging {
    /// Gives false, and writes nothing, if anything is at `path`.
    pub fn create(
        &mut self,
        workspace: &Workspace,
        path: &Path,
        bytes: &[u8],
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
        self.staged.push(ImportedFile::new(path, bytes));
        Ok(true)
    }

    pub fn hidden(&self) -> Vec<PathBuf> {
        self.staged.iter().map(|staged| staged.path.clone()).collect()
    }

    /// The staged files that are among these resolved paths.
    pub fn among(&self, paths: &[PathBuf]) -> Vec<ImportedFile> {
        self.staged.iter().filter(|staged| paths.contains(&staged.path)).cloned().collect()
    }

    /// Ends the staging of `files`.
    pub fn unstage(&mut self, files: &[ImportedFile]) {
        self.staged.retain(|staged| files.iter().all(|file| file.path != staged.path));
    }

    /// Deletes the staged files.
    pub fn discard(&mut self, workspace: &Workspace) -> Result<()> {
        for file in self.staged.clone() {
            if file.read_if_unchanged(workspace).is_some() {
                self.delete(workspace, &file.path)?;
            }
            self.unstage(&[file]);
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
