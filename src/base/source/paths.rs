//! Working on paths without looking at any file.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

/// Removes `.` and `..` from a path, without looking at any file.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => drop(tidied.pop()),
            _ => tidied.push(part),
        }
    }
    tidied
}

/// The way from the folder `from` to `to`, with forward slashes. Both are resolved paths.
pub fn relative(to: &Path, from: &Path) -> String {
    let shared = to.components().zip(from.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 && to.has_root() {
        return name_as_text(to.as_os_str());
    }
    let up = from.components().skip(shared).map(|_| "..".into());
    let parts: Vec<_> =
        up.chain(to.components().skip(shared).map(|part| name_as_text(part.as_os_str()))).collect();
    if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
}

/// A byte that is not UTF-8 is written as in `Zo%EB.png`, and the disk finds the file by that too.
pub fn name_as_text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// The folder that paths in `file` are relative to.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A path that the user wrote, with either kind of slash, from the folder `base`.
pub fn joined(base: &Path, written: &str) -> PathBuf {
    base.join(if cfg!(windows) { written.to_owned() } else { written.replace('\\', "/") })
}
