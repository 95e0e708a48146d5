//! Reading a zip that is dropped on the page. `bundle` reads one that holds a saved deck.

use std::path::Path;

use crate::base::diagnostic::Diagnostic;
use crate::base::source::{self, ZipFolder};
use crate::input::folder;
use crate::picture::decode::MOST_BYTES;

/// Gives `visit` the path and the content of each file, so that only one is unpacked at a time.
pub fn for_each_file(
    zip: &[u8],
    mut visit: impl FnMut(&str, Result<&[u8], Diagnostic>),
) -> Result<(), Diagnostic> {
    let zip = ZipFolder::open(zip.to_vec())?;
    // A Live Photo's video is known by its photo, so the pictures come first.
    let mut paths: Vec<&Path> = zip.paths().collect();
    paths.sort_by_key(|path| !folder::has_picture_extension(path));
    for path in paths {
        let file = source::read(&zip, path, MOST_BYTES, "a-picture");
        visit(&path.to_string_lossy(), file.as_deref().map_err(Clone::clone));
    }
    Ok(())
}
