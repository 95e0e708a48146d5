//! Taking back a save that was cut short while it moved files in.
//!
//! The journal is written before the first file, and deleted after the last, all under the folder's
//! lock. So whoever has the lock and finds a journal knows that its save did not end.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::staging::ImportedFile;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::source::{self, MB, Source};
use crate::picture::decode::MOST_BYTES;
use crate::session::workspace::{Texts, Workspace};

/// In a deck's folder.
const JOURNAL: &str = ".roundel/journal";

/// One file that the save writes.
#[derive(Serialize, Deserialize)]
struct Write {
    name: String,
    /// What it held, in base 64. `None` is no file.
    before: Option<String>,
    /// The hash of what it is to hold.
    after: Option<u64>,
}

fn file(workspace: &Workspace) -> PathBuf {
    workspace.folder.join(JOURNAL)
}

pub fn exists(workspace: &Workspace) -> bool {
    workspace.store.entry(&file(workspace)).is_ok()
}

pub fn begin(
    workspace: &Workspace,
    files: &[ImportedFile],
    before: &Texts,
    after: &Texts,
) -> Result<()> {
    let new = |file: &ImportedFile| Write {
        name: workspace.entry_for(&file.path),
        before: None,
        after: Some(file.hash),
    };
    let mut writes: Vec<Write> = files.iter().map(new).collect();
    for (file, before, after) in [
        (&workspace.settings_file, &before.settings, &after.settings),
        (&workspace.edits_file, &before.edits, &after.edits),
    ] {
        if before != after {
            writes.push(Write {
                name: workspace.entry_for(file),
                before: before.as_ref().map(|text| BASE64_STANDARD.encode(text)),
                after: after.as_deref().map(xxh3_64),
            });
        }
    }
    workspace.write(&file(workspace), &serde_json::to_vec(&writes).ok(), &mut None)
}

pub fn end(workspace: &Workspace) -> Result<()> {
    let file = workspace.inside(Path::new(JOURNAL))?;
    workspace.store.remove(&file).map_err(|error| Diagnostic::unwritable(&file, &error))?;
    workspace.store.prune(source::folder_of(&file));
    Ok(())
}

/// Takes back what the journal lists, if there is one. A file that has been changed since stays.
pub fn roll_back(workspace: &Workspace, real: &dyn Source) -> Result<()> {
    let Ok(journal) = workspace.store.read(&file(workspace), 100 * MB) else { return Ok(()) };
    let writes: Vec<Write> = serde_json::from_slice(&journal).unwrap_or_default();
    for Write { name, before, after } in writes.into_iter().rev() {
        let Ok(path) = workspace.inside(Path::new(&name)) else { continue };
        let mut now = real.read(&path, MOST_BYTES).ok();
        if let Ok(before) = before.map(|text| BASE64_STANDARD.decode(text)).transpose()
            && now.as_deref().map(xxh3_64) == after
        {
            workspace.write(&path, &before, &mut now)?;
        }
    }
    end(workspace)
}
