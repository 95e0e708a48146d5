//! Pictures that the user drops on the page. They go into the deck's folder, and never over another file.

use std::path::{Path, PathBuf};

use roundel::{Cache, Diagnostic, Disk, Memory, Project, Request, Result, Source};

use super::session::Session;
use crate::cli::save;

pub const MOST_BYTES: usize = 256_000_000;
/// Where pictures go if the deck has no folder of them yet.
pub const PICTURES: &str = "pictures";
const BACKS: &str = "backs";

pub fn too_large() -> Diagnostic {
    Diagnostic::new("this file is larger than the 256 MB that a picture may be").hint("save a smaller copy")
}

/// The one symbol that `entry` would be in a list.
fn alone(entry: &str, files: &Memory) -> Result<Project> {
    Project::open(files, &Request::new().set("symbols.extra", [entry].into_iter().collect::<toml_edit::Array>()))
}

/// Whether an entry with this name stands for a file, and not for a word.
pub fn is_picture_name(name: &str) -> bool {
    alone(name, &Memory::new()).is_ok_and(|project| project.symbols().iter().any(|symbol| symbol.file().is_some()))
}

/// The folder whose pictures are the deck's, if it has one within its own.
pub fn picture_folder(session: &Session, project: &Project) -> Option<PathBuf> {
    project.origin().and_then(|origin| session.inside(origin).ok()).filter(|folder| folder.is_dir())
}

/// Checks and stores a picture, and returns its path from the deck's folder.
pub fn store(session: &Session, name: &str, for_back: bool, bytes: &[u8]) -> Result<String> {
    let plain = !name.starts_with(['.', '~'])
        && name.len() <= 180
        && !name.contains(|c: char| c.is_control() || "/\\:".contains(c));
    if !plain || !is_picture_name(name) {
        let problem = Diagnostic::new("this is not the name of a picture").in_file(name);
        return Err(problem
            .hint("give a PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF or SVG file, with no folder in its name")
            .into());
    }
    let mut files = Memory::new();
    let name = alone(name, &files)?.symbols()[0].id().to_owned();
    files.insert(&name, bytes);
    alone(&name, &files)?.thumbnail(&files, &Cache::new(), &name, for_back)?;

    let view = session.refresh(&mut session.history())?;
    let own = view.project.as_ref().map_err(Clone::clone).map(|project| picture_folder(session, project))?;
    let folder = match own {
        Some(folder) if !for_back => folder,
        _ => session.inside(Path::new(if for_back { BACKS } else { PICTURES }))?,
    };
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let mut path = folder.join(&name);
    for copy in 2.. {
        // The same picture again is the file that is there already.
        let is_there = !path.is_symlink()
            && path.is_file()
            && Disk.read(&path, bytes.len() as u64 + 1).is_ok_and(|old| old == bytes);
        if is_there || (path.symlink_metadata().is_err() && save::create(&path, bytes)?) {
            break;
        }
        path = folder.join(format!("{stem} ({copy}).{extension}"));
    }
    Ok(path.strip_prefix(&session.folder).unwrap_or(&path).to_string_lossy().replace('\\', "/"))
}
