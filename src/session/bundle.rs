//! A deck's folder as one zip, which any Roundel opens.

use std::collections::BTreeMap;
use std::path::Path;

use super::archive;
use crate::base::diagnostic::{Diagnostic, Error, Kind, Result};
use crate::base::source::{self, Entry, Source};
use crate::picture::decode::MOST_BYTES;
use crate::settings::SETTINGS_FILE;

/// The folder in the zip that holds the rest.
const TOP: &str = "deck";
const DEEPEST: usize = 12;
const LONGEST_NAME: usize = 255;

/// The files of a deck's folder, by their paths in it.
#[derive(Debug, Clone)]
pub struct Bundle(BTreeMap<String, Vec<u8>>);

impl Bundle {
    /// The folder in it that has what [`Source::remember`] was given, each file under its key.
    pub const MATTES: &str = ".roundel/mattes";

    /// Reads every file in `folder` and below it.
    ///
    /// # Errors
    /// If one cannot be read.
    pub fn of_folder(source: &dyn Source, folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::from([(SETTINGS_FILE.to_owned(), b"format = 1\n".to_vec())]);
        let mut waiting = source.list(folder).unwrap_or_default();
        while let Some(path) = waiting.pop() {
            let name = source::relative(&path, folder);
            if matches!(source.entry(&path), Ok(Entry::Folder)) {
                check_path(&name)?;
                waiting
                    .extend(source.list(&path).map_err(|error| source::unreadable(&path, &error))?);
            } else {
                files.insert(name, source::read(source, &path, MOST_BYTES, "a deck's file")?);
            }
        }
        Ok(Self(files))
    }

    /// Unpacks a zip. If all of it is in one folder, that is the deck's.
    ///
    /// # Errors
    /// If it is damaged, has a path that leads out of it, or holds more than 5,000 files or 1 GB.
    pub fn of_zip(zip: &[u8]) -> Result<Self> {
        let mut files = BTreeMap::new();
        let mut problems = Vec::new();
        archive::unzip(zip, |path, bytes| {
            let path = path.replace('\\', "/");
            let path = path.trim_start_matches("./");
            match check_path(path).and(bytes) {
                Ok(_) if path.starts_with("__MACOSX/") => {}
                Ok(bytes) => drop(files.insert(path.to_owned(), bytes)),
                Err(problem) => problems.push(problem),
            }
        })?;
        problems.truncate(10);
        Error::unless_empty(problems)?;
        if files.is_empty() {
            return Err(Diagnostic::of(Kind::Blank, "this zip is empty")
                .hint("save the deck again")
                .into());
        }
        Ok(Self(without_top_folder(files)))
    }

    /// The zip.
    ///
    /// # Errors
    /// If the files are too large for one.
    pub fn to_zip(self) -> Result<Vec<u8>> {
        Ok(archive::zip(TOP, self.0)?)
    }

    /// Each path, with forward slashes, and its file. None leads out of the folder.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }
}

fn check_path(path: &str) -> Result<(), Diagnostic> {
    let is_plain = |name: &str| {
        let has_drive = name.as_bytes().get(1) == Some(&b':');
        !name.trim_matches(['.', ' ']).is_empty()
            && name.len() <= LONGEST_NAME
            && !has_drive
            && !name.contains(char::is_control)
    };
    if path.split('/').count() <= DEEPEST && path.split('/').all(is_plain) {
        return Ok(());
    }
    let shown: String = path.chars().take(80).collect();
    let cause = format!("the path \"{shown}\" leads out of the deck's folder, or is too long");
    Err(Diagnostic::of(Kind::OutsideFolder, cause).hint("use a zip that Roundel has saved"))
}

fn without_top_folder(files: BTreeMap<String, Vec<u8>>) -> BTreeMap<String, Vec<u8>> {
    let top =
        files.keys().next().and_then(|path| path.find('/').map(|end| path[..=end].to_owned()));
    match top.filter(|top| files.keys().all(|path| path.starts_with(top))) {
        Some(top) => {
            files.into_iter().map(|(path, bytes)| (path[top.len()..].to_owned(), bytes)).collect()
        }
        None => files,
    }
}
