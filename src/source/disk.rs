//! The file system, and the fonts that are installed on it.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use resvg::usvg::fontdb;

use super::{Entry, Source, accents, tidy};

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
    if path.as_os_str().is_ascii() || path.symlink_metadata().is_ok() {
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
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Ok(match metadata.file_type() {
            kind if kind.is_dir() => Entry::Folder,
            kind if kind.is_file() => {
                Entry::File { size: metadata.len(), stamp: modified.map_or(0, |t| t.as_nanos() as u64) }
            }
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
        let known = |start: &Path| Some(fs::canonicalize(on_disk(start)).ok()?.join(path.strip_prefix(start).ok()?));
        tidy(&path.ancestors().find_map(known).unwrap_or_else(|| path.to_owned()))
    }

    fn offer_fonts(&self, accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {
        let mut faces: Vec<&fontdb::FaceInfo> = SYSTEM_FONTS.faces().collect();
        // Upright bold faces match the bundled font best. The name makes the order repeatable.
        faces.sort_by_key(|face| {
            (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(700), &face.post_script_name)
        });
        for face in faces {
            let family = face.families.first().map_or(&face.post_script_name, |(name, _)| name);
            // macOS keeps a font that draws a box for every character.
            if !family.contains("LastResort")
                && SYSTEM_FONTS.with_face_data(face.id, |data, index| accept(data, index, family)) == Some(true)
            {
                return;
            }
        }
    }
}
