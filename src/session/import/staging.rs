//! The files that one client has brought, and that no change has taken yet.
//!
//! A staged file waits in a hidden folder, so no other client and no build finds it. Its own client
//! sees it where it is to go, but hidden from the deck until a change names it. That change moves it
//! in, and owns it from then on: undoing takes the file out again, and redoing puts it back.

use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::staged_store::StagedStore;
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::base::source::{self, Entry, Source};
use crate::session::workspace::Workspace;

/// In a deck's folder. Each name in it starts with the time at which the file came.
/// `web/page/folder.js` knows it too.
const INCOMING: &str = ".roundel/incoming";
/// After so many seconds a staged file is taken to be abandoned. A session's time may be a mere date.
const LONGEST_WAIT: u64 = 2 * 86_400;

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
        self.read_from(&*workspace.store, &self.path)
    }

    /// Its bytes, if they are what `place` holds.
    fn read_from(&self, source: &dyn Source, place: &Path) -> Option<Vec<u8>> {
        let bytes = source.read(place, self.size + 1).ok()?;
        (xxh3_64(&bytes) == self.hash).then_some(bytes)
    }

    pub fn entry(&self) -> Entry {
        Entry::File { size: self.size, stamp: self.hash }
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

#[derive(Clone)]
pub struct StagedFile {
    pub file: ImportedFile,
    pub waits_at: PathBuf,
    /// Whether another file has come to have its path.
    is_overtaken: bool,
}

pub struct Staging {
    store: StagedStore,
    staged: Vec<StagedFile>,
    /// The folders that were made for files that moved in.
    folders: Vec<PathBuf>,
}

impl Staging {
    pub fn new(store: StagedStore) -> Self {
        Self { store, staged: Vec::new(), folders: Vec::new() }
    }

    /// An empty one, for another client of the same session.
    pub fn another(&self) -> Self {
        Self::new(self.store.clone())
    }

    /// The folder as every other program sees it.
    pub fn real_store(&self) -> &dyn Source {
        &*self.store.real
    }

    /// Stages a file that is to go to `path`. It gives false, and writes nothing, if anything is
    /// there.
    pub fn create(&mut self, workspace: &Workspace, path: &Path, bytes: &[u8]) -> Result<bool> {
        if self.store.entry(path).is_ok() {
            return Ok(false);
        }
        let (real, incoming) = (&self.store.real, workspace.inside(Path::new(INCOMING))?);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut waits_at = PathBuf::new();
        for number in 0_u64.. {
            waits_at = incoming.join(format!("{}-{number}-{name}", workspace.time.unsigned_abs()));
            let unwritable = |error| Diagnostic::unwritable(path, &error);
            if real.create(&waits_at, bytes).map_err(unwritable)? {
                break;
            }
        }
        let file = ImportedFile::new(real.resolve(path), bytes);
        self.staged.push(StagedFile { file, waits_at, is_overtaken: false });
        self.show();
        Ok(true)
    }

    fn waiting(&self) -> impl Iterator<Item = &StagedFile> {
        self.staged.iter().filter(|staged| !staged.is_overtaken)
    }

    fn show(&self) {
        self.store.show(self.waiting().cloned().collect());
    }

    /// Makes these the staged files that the store shows. One that somebody else has added
    /// meanwhile is no longer this client's to add, or to undo.
    pub fn catch_up(&mut self) {
        let real = &*self.store.real;
        let mut added = Vec::new();
        for StagedFile { file, is_overtaken, .. } in &mut self.staged {
            *is_overtaken = real.entry(&file.path).is_ok();
            if *is_overtaken && file.read_from(real, &file.path).is_some() {
                added.push(file.clone());
            }
        }
        self.unstage(&added);
    }

    pub fn hidden(&self) -> Vec<PathBuf> {
        self.waiting().map(|staged| staged.file.path.clone()).collect()
    }

    /// The staged files that are among these resolved paths.
    pub fn among(&self, paths: &[PathBuf]) -> Vec<ImportedFile> {
        let files = self.staged.iter().map(|staged| &staged.file);
        files.filter(|file| paths.contains(&file.path)).cloned().collect()
    }

    /// Those of `files` that are not in the folder yet. It refuses one whose name is taken.
    pub fn yet_to_come(&self, files: &[ImportedFile]) -> Result<Vec<ImportedFile>> {
        let real = &*self.store.real;
        let (there, absent): (Vec<_>, Vec<_>) =
            files.iter().cloned().partition(|file| real.entry(&file.path).is_ok());
        match there.iter().find(|file| file.read_from(real, &file.path).is_none()) {
            Some(file) => Err(name_taken(&file.path).into()),
            None => Ok(absent),
        }
    }

    /// Copies a staged file to its path. The caller has the folder's lock, and a journal.
    pub fn move_in(&mut self, workspace: &Workspace, file: &ImportedFile) -> Result<()> {
        let (real, path) = (&*self.store.real, &file.path);
        let staged = self.staged.iter().find(|staged| staged.file.path == *path);
        let bytes = staged.and_then(|staged| file.read_from(real, &staged.waits_at));
        let bytes = bytes.ok_or_else(|| no_such_picture(path))?;
        let folder = source::folder_of(path);
        if folder != workspace.folder && real.entry(folder).is_err() {
            self.folders.push(folder.to_owned());
        }
        if !real.create(path, &bytes).map_err(|error| Diagnostic::unwritable(path, &error))? {
            return Err(name_taken(path).into());
        }
        self.store.keep_entry(file);
        Ok(())
    }

    /// Ends the staging of `files`.
    pub fn unstage(&mut self, files: &[ImportedFile]) {
        let is_meant = |staged: &mut StagedFile| files.iter().any(|it| it.path == staged.file.path);
        for staged in self.staged.extract_if(.., is_meant) {
            remove_waiting(&self.store, &staged.waits_at);
        }
        self.show();
    }

    /// Deletes the staged files, and those that any client has abandoned.
    pub fn discard(&mut self, workspace: &Workspace) -> Result<()> {
        for staged in self.staged.drain(..) {
            remove_waiting(&self.store, &staged.waits_at);
        }
        self.show();
        let incoming = workspace.inside(Path::new(INCOMING));
        for path in incoming.iter().flat_map(|it| self.store.real.list(it).unwrap_or_default()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let came = name.split_once('-').and_then(|(time, _)| time.parse::<u64>().ok());
            if came.is_some_and(|came| came.abs_diff(workspace.time.unsigned_abs()) > LONGEST_WAIT)
            {
                remove_waiting(&self.store, &path);
            }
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

/// A file that cannot be deleted does no harm there, and a later discard tries again.
fn remove_waiting(store: &StagedStore, path: &Path) {
    let _ = store.real.remove(path);
    path.ancestors().skip(1).take(2).for_each(|folder| store.real.prune(folder));
}

pub fn name_taken(path: &Path) -> Diagnostic {
    problem!(Conflict, "session-name-taken").in_file(path)
}

pub fn no_such_picture(path: &Path) -> Diagnostic {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    problem!(NotFound, "session-no-such-picture", name = name)
}
