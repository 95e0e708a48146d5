//! Names that look the same. macOS stores "é" as "e" and an accent, and keyboards type one letter.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::name_as_text;

/// Whether two names are equal, whether their accents are composed or not.
pub fn same_name(a: &str, b: &str) -> bool {
    a == b || (!a.is_ascii() && a.nfc().eq(b.nfc()))
}

/// A percent sign may stand for a byte that is not UTF-8.
pub fn has_one_spelling(name: &OsStr) -> bool {
    name.is_ascii() && !name.as_encoded_bytes().contains(&b'%')
}

/// `path` with each name spelt as its folder has it. `list` gives the paths in a folder.
pub fn as_listed(path: &Path, list: impl Fn(&Path) -> Vec<PathBuf>) -> PathBuf {
    let mut found = PathBuf::new();
    for name in path {
        let listed = if has_one_spelling(name) { Vec::new() } else { list(&found) };
        found.push(spelling(name, &listed).unwrap_or(name));
    }
    found
}

/// Where a folder has both spellings, the one that was asked for wins.
fn spelling<'a>(name: &OsStr, listed: &'a [PathBuf]) -> Option<&'a OsStr> {
    let wanted = name.to_str()?;
    let names = listed.iter().filter_map(|path| path.file_name());
    let alike = names.filter(|other| {
        same_name(&name_as_text(other), wanted) || other.to_string_lossy() == wanted
    });
    alike.max_by_key(|other| *other == name)
}
