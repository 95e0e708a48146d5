//! Which `deck.toml` goes with an input.

use std::path::{Path, PathBuf};

use super::keys::key;
use super::parse;
use crate::base::diagnostic::{Diagnostic, Result, message, problem};
use crate::base::source::{self, Entry, Source};

pub const SETTINGS_FILE: &str = "deck.toml";

/// The `deck.toml` of an input. With no input, it is the one in the current folder.
pub fn settings_file(source: &dyn Source, input: Option<&Path>) -> Result<Option<PathBuf>> {
    let Some(input) = input else { return file_in(source, Path::new("")) };
    match source.entry(input).map_err(|error| source::unreadable(input, &error))? {
        Entry::Folder => file_in(source, input),
        _ if source::extension(input) == "toml" => Ok(Some(input.to_owned())),
        // A list has the deck.toml beside it, if that names the list.
        _ => {
            let beside = source::folder_of(input).join(SETTINGS_FILE);
            Ok((is_for(source, &beside, input) == Some(true)).then_some(beside))
        }
    }
}

fn file_in(source: &dyn Source, folder: &Path) -> Result<Option<PathBuf>> {
    let file = folder.join(SETTINGS_FILE);
    Ok(source::exists(source, &file)?.then_some(file))
}

/// Whether the `symbols.path` in `file` is `input`. `None` if the file has none, or cannot be read.
fn is_for(source: &dyn Source, file: &Path, input: &Path) -> Option<bool> {
    let named: Option<PathBuf> =
        parse::file(source, file).ok()?.value.typed(None, key::symbols::path).ok()?;
    Some(source.resolve(&named?) == source.resolve(input))
}

/// For an input that has no settings: a warning if a `deck.toml` lies beside it or in the current
/// folder, and is not for other symbols.
pub fn passed_over(source: &dyn Source, input: &Path) -> Option<Diagnostic> {
    let near = [source::folder_of(input), Path::new("")].map(|folder| folder.join(SETTINGS_FILE));
    let file = near
        .into_iter()
        .find(|file| source.entry(file).is_ok() && is_for(source, file, input) != Some(false))?;
    let from_file =
        source::relative(&source.resolve(input), &source.resolve(source::folder_of(&file)));
    let mut way = message!("setting-file-give-path", path = from_file, file = file.as_path());
    if matches!(source.entry(input), Ok(Entry::Folder)) {
        way = message!("setting-file-move", otherwise = way);
    }
    Some(problem!(Skipped, "setting-file-not-used", input = input).in_file(&file).advise(way))
}
