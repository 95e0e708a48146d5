//! Writing one file so that it is whole at every moment.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use roundel::{Diagnostic, Disk, Kind, Project, Result, Source, Store};

pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    Ok(Disk.replace(path, bytes).map_err(|error| Diagnostic::unwritable(path, &error))?)
}

/// False if something is at `path` already.
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    Ok(Disk.create(path, bytes).map_err(|error| Diagnostic::unwritable(path, &error))?)
}

/// The files that a deck is made from, resolved.
pub fn inputs(project: &Project) -> HashSet<PathBuf> {
    project.files().iter().map(|file| Disk.resolve(file)).collect()
}

pub fn refuse_input(path: &Path, inputs: &HashSet<PathBuf>) -> Result<()> {
    if inputs.contains(&Disk.resolve(path)) {
        let message = "the deck is made from this file, so it is not overwritten";
        return Err(Diagnostic::of(Kind::Conflict, message)
            .in_file(path)
            .hint("write somewhere else, with -o")
            .into());
    }
    Ok(())
}
