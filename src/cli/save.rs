//! Writing one file so that it is whole at every moment.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use roundel::{Deck, Diagnostic, Disk, Result, Source};
use tempfile::NamedTempFile;

pub fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    let hint = match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "it is read-only or open in another program; close it, or use a folder that you may write to"
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "free some space on the disk",
        _ => "check the path, or choose another place",
    };
    Diagnostic::new(format!("this cannot be written: {error}")).in_file(path).hint(hint)
}

/// A hidden file beside `path`, written through to the disk.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened like any new file, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new().prefix(".roundel-").make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Through a link, it is the linked file that is replaced. It keeps its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let old = fs::metadata(path).ok();
        match &old {
            Some(old) if !old.is_file() => return fs::write(path, bytes),
            Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
            _ => {}
        }
        let target = Disk.resolve(path);
        let file = staged(&target, bytes)?;
        old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        file.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    Ok(write().map_err(|error| unwritable(path, &error))?)
}

/// False if something is at `path` already.
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    match staged(path, bytes).map_err(|error| unwritable(path, &error))?.persist_noclobber(path) {
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        result => Ok(result.map(|_| true).map_err(|failure| unwritable(path, &failure.error))?),
    }
}

/// The files that a deck is made from, resolved.
pub fn inputs(deck: &Deck) -> HashSet<PathBuf> {
    deck.project().files().iter().map(|file| Disk.resolve(file)).collect()
}

pub fn refuse_input(path: &Path, inputs: &HashSet<PathBuf>) -> Result<()> {
    if inputs.contains(&Disk.resolve(path)) {
        return Err(Diagnostic::new("the deck is made from this file, so it is not overwritten")
            .in_file(path)
            .hint("write somewhere else, with -o")
            .into());
    }
    Ok(())
}
