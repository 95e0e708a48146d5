//! The file system, and the fonts that are installed on it.

use std::any::Any;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use resvg::usvg::fontdb;
use tempfile::NamedTempFile;

use super::{Entry, ModelFile, Source, Store, accents, folder_of, tidy};
use crate::base::diagnostic::{Diagnostic, message};

/// The computer's own files. Relative paths start from the current folder.
#[derive(Debug, Clone, Copy, Default)]
pub struct Disk;

static SYSTEM_FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts
});

/// The empty path, which is the parent of a bare file name, means the current folder.
fn or_current(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

/// `path`, or if nothing is there, the same names with their accents as the disk has them.
fn on_disk(path: &Path) -> PathBuf {
    if accents::has_one_spelling(path.as_os_str()) || path.symlink_metadata().is_ok() {
        return or_current(path).to_owned();
    }
    accents::as_listed(path, |folder| listing(or_current(folder), folder).unwrap_or_default())
}

/// The paths in `folder`, each starting with `written`.
fn listing(folder: &Path, written: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(written.join(entry?.file_name()))).collect()
}

impl Source for Disk {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let metadata = fs::metadata(on_disk(path))?;
        Ok(match metadata.file_type() {
            kind if kind.is_dir() => Entry::Folder,
            kind if kind.is_file() => Entry::File { size: metadata.len(), stamp: stamp(&metadata) },
            _ => Entry::Other,
        })
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = fs::File::open(on_disk(path))?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
        file.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        listing(&on_disk(folder), folder)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        // The end of the path need not exist yet.
        let known = |start: &Path| {
            Some(fs::canonicalize(on_disk(start)).ok()?.join(path.strip_prefix(start).ok()?))
        };
        tidy(&path.ancestors().find_map(known).unwrap_or_else(|| path.to_owned()))
    }

    fn model(&self, file: &ModelFile) -> Result<Vec<u8>, Diagnostic> {
        self.read(&file.cache_path(), file.size + 1)
            .map_err(|_| ModelFile::missing_because(message!("models-not-downloaded")))
    }

    fn offer_fonts(&self, accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {
        let mut faces: Vec<&fontdb::FaceInfo> = SYSTEM_FONTS.faces().collect();
        faces.sort_by_key(|face| preference(face));
        for face in faces {
            let family = face.families.first().map_or(&face.post_script_name, |(name, _)| name);
            // macOS keeps a font that draws a box for every character.
            if !family.contains("LastResort")
                && SYSTEM_FONTS.with_face_data(face.id, |data, index| accept(data, index, family))
                    == Some(true)
            {
                return;
            }
        }
    }
}

/// Upright bold faces match the bundled font best. The name makes the order repeatable.
fn preference(face: &fontdb::FaceInfo) -> (bool, u16, &str) {
    (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(700), &face.post_script_name)
}

impl Store for Disk {
    /// Through a link, it is the linked file that is replaced. It keeps its permissions.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let old = fs::metadata(path).ok();
        match &old {
            // Such as /dev/stdout.
            Some(old) if !old.is_file() => return fs::write(path, bytes),
            Some(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let target = self.resolve(path);
        let file = staged(&target, bytes)?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(&target)?;
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        match staged(path, bytes)?.persist_noclobber(path) {
            Ok(_) => Ok(true),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(failure) => Err(failure.error),
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn prune(&self, folder: &Path) {
        // It fails for a folder that holds anything.
        let _ = fs::remove_dir(folder);
    }

    /// Where the system has no locks, as on some network drives, it goes on without.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(or_current(folder))?;
        let file = lock_file(or_current(folder));
        Ok(Box::new(file.and_then(|file| file.lock().map(|()| file)).ok()))
    }
}

/// The folder itself where that can be opened, so that nothing is left in it.
fn lock_file(folder: &Path) -> io::Result<fs::File> {
    if cfg!(unix) {
        return fs::File::open(folder);
    }
    let hash = xxhash_rust::xxh3::xxh3_64(folder.as_os_str().as_encoded_bytes());
    fs::File::create(std::env::temp_dir().join(format!("roundel-{hash:016x}.lock")))
}

/// A hidden file beside `path`, written through to the disk.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = or_current(folder_of(path));
    fs::create_dir_all(folder)?;
    // Opened like any new file, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new()
        .prefix(".roundel-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// A number that changes when the file does.
fn stamp(metadata: &fs::Metadata) -> u64 {
    let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let stamp = modified.map_or(0, |time| time.as_nanos() as u64);
    // A copy may keep the date of the file that it replaces, but not the time of its last change.
    #[cfg(unix)]
    let stamp = {
        use std::os::unix::fs::MetadataExt;
        let facts = [stamp, metadata.ino(), metadata.ctime() as u64, metadata.ctime_nsec() as u64];
        xxhash_rust::xxh3::xxh3_64(bytemuck::cast_slice(&facts))
    };
    stamp
}
