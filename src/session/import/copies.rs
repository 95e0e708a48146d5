//! Which files are the studio's own copies. Only those may be deleted: any other may be the user's
//! one original.

use std::path::Path;

use xxhash_rust::xxh3::xxh3_64;

use super::staging::ImportedFile;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::source::{self, MB};
use crate::picture::decode::MOST_BYTES;
use crate::session::workspace::Workspace;

/// In a deck's folder: a hash, a space and a path on each line.
pub const RECORD: &str = ".roundel/copies";

pub fn line(name: &str, hash: u64) -> String {
    format!("{hash:016x} {name}\n")
}

fn recorded(workspace: &Workspace) -> String {
    let bytes = workspace.store.read(&workspace.folder.join(RECORD), 10 * MB).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The resolved files of the folder that were put there as copies, whatever they hold by now.
pub fn listed(workspace: &Workspace) -> impl Fn(&Path) -> bool {
    let record = recorded(workspace);
    move |file| {
        let name = workspace.entry_for(file);
        let is_named = |line: &str| line.get(17..).is_some_and(|own| source::same_name(own, &name));
        workspace.sandbox.encloses(file)
            && (workspace.store.holds_only_copies() || record.lines().any(is_named))
    }
}

/// The resolved `file`, if it is a copy that nobody has changed since it came.
pub fn find(workspace: &Workspace, file: &Path) -> Option<ImportedFile> {
    let bytes = listed(workspace)(file).then(|| workspace.store.read(file, MOST_BYTES).ok())??;
    let hash = format!("{:016x}", xxh3_64(&bytes));
    let is_unchanged = recorded(workspace).lines().any(|line| line.starts_with(&hash));
    (is_unchanged || workspace.store.holds_only_copies())
        .then(|| ImportedFile::new(file.to_owned(), &bytes))
}

/// Brings the record up to date once files have `come` into the folder, or have left it.
pub fn record(workspace: &Workspace, come: &[ImportedFile]) -> Result<()> {
    let store = &*workspace.store;
    if store.holds_only_copies() {
        return Ok(());
    }
    let before = recorded(workspace);
    let is_there = |line: &&str| {
        line.get(17..)
            .is_some_and(|name| store.entry(&workspace.folder.join(name.trim_end())).is_ok())
    };
    let mut after: String = before.split_inclusive('\n').filter(is_there).collect();
    after.extend(come.iter().map(|file| line(&workspace.entry_for(&file.path), file.hash)));
    if after == before {
        return Ok(());
    }
    let file = workspace.inside(Path::new(RECORD))?;
    let written =
        if after.is_empty() { store.remove(&file) } else { store.replace(&file, after.as_bytes()) };
    store.prune(source::folder_of(&file));
    Ok(written.map_err(|error| Diagnostic::unwritable(&file, &error))?)
}
