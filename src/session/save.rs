//! What a saved zip holds. People pass it on, so it has no picture that the deck leaves out.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::import::FILES;
use super::symbols::{self, is_picture_name};
use crate::base::diagnostic::{Diagnostic, Result, message, problem};
use crate::base::signature::MATTES;
use crate::base::source::{self, Entry, MB, MOST_ZIPPED_BYTES, MOST_ZIPPED_FILES, Source};
use crate::deck::Project;
use crate::picture::decode::MOST_BYTES;
use crate::settings::{SETTINGS_FILE, SettingsFile};
use crate::symbol::{Form, Symbol};

/// More than a zip spends on one file's two headers.
const HEADERS: u64 = 4096;
/// A zip opens with 12 levels, and one is its own top folder.
const DEEPEST: usize = 11;

/// What the user is told before saving.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ZipSummary {
    pictures: usize,
    left_out: usize,
    bytes: u64,
}

pub struct Contents {
    /// By their paths in the zip.
    pub files: BTreeMap<String, PathBuf>,
    /// Those that go in otherwise than the folder has them.
    pub rewritten: BTreeMap<String, Vec<u8>>,
    pub left_out: usize,
    bytes: u64,
}

impl Contents {
    /// Without a `project`, as for faulty settings, nothing is known to be left out.
    pub fn of(source: &dyn Source, folder: &Path, project: Option<&Project>) -> Result<Self> {
        let mut files = files_in(source, folder)?;
        let mut settings = match files.remove(SETTINGS_FILE) {
            Some(path) => source::read(source, &path, MB, "a-deck-file")?,
            None => b"format = 1\n".to_vec(),
        };
        let mut left_out = HashSet::new();
        if let Some(project) = project {
            let resolved = |symbol: &Symbol| -> Vec<PathBuf> {
                symbol.forms.iter().filter_map(Form::file).map(|it| source.resolve(it)).collect()
            };
            let (out, kept): (Vec<&Symbol>, Vec<&Symbol>) =
                project.symbols().iter().partition(|symbol| symbol.is_excluded());
            let mut needed: HashSet<PathBuf> = kept.into_iter().flat_map(resolved).collect();
            needed.extend(project.0.settings.files().iter().map(|file| source.resolve(file)));
            let unneeded =
                |symbol: &&Symbol| resolved(symbol).iter().any(|it| !needed.contains(it));
            let out: Vec<&Symbol> = out.into_iter().filter(unneeded).collect();
            left_out.extend(out.iter().copied().flat_map(resolved));
            left_out.retain(|file| !needed.contains(file));
            files.retain(|name, path| {
                let path = source.resolve(path);
                let is_replaced = is_attached_picture(name) && !needed.contains(&path);
                !left_out.contains(&path) && !is_replaced
            });
            if !out.is_empty() {
                let mut file = SettingsFile::parse(&settings)?;
                symbols::forget(&mut file, project, &out)?;
                settings = file.to_string().into_bytes();
            }
        }
        let bytes = check_size(source, &files)?;
        let rewritten = BTreeMap::from([(SETTINGS_FILE.to_owned(), settings)]);
        Ok(Self { files, rewritten, left_out: left_out.len(), bytes })
    }

    pub fn summary(&self) -> ZipSummary {
        let pictures = self.files.keys().filter(|name| is_picture_name(name)).count();
        ZipSummary { pictures, left_out: self.left_out, bytes: self.bytes }
    }
}

/// Whether the studio stored it for a setting to name, as a logo or a back.
fn is_attached_picture(name: &str) -> bool {
    is_picture_name(name)
        && [FILES, "backs"].iter().any(|folder| Path::new(name).starts_with(folder))
}

fn files_in(source: &dyn Source, folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    let mut waiting = source.list(folder).unwrap_or_default();
    while let Some(path) = waiting.pop() {
        let name = source::relative(&path, folder);
        if name.split('/').count() > DEEPEST || files.len() >= MOST_ZIPPED_FILES {
            return Err(too_large("session-zip-many-files").into());
        }
        if matches!(source.entry(&path), Ok(Entry::Folder)) {
            waiting.extend(source.list(&path).map_err(|error| source::unreadable(&path, &error))?);
        } else if !name.starts_with(".roundel/") || name.starts_with(MATTES) {
            files.insert(name, path);
        }
    }
    Ok(files)
}

/// The bytes of these files, if a zip of them would open again.
fn check_size(source: &dyn Source, files: &BTreeMap<String, PathBuf>) -> Result<u64, Diagnostic> {
    let mut bytes = 0;
    for path in files.values() {
        if let Ok(Entry::File { size, .. }) = source.entry(path) {
            if size > MOST_BYTES {
                return Err(too_large("session-zip-large-file").in_file(path));
            }
            bytes += size;
        }
    }
    if files.len() >= MOST_ZIPPED_FILES {
        return Err(too_large("session-zip-many-files"));
    }
    if bytes + MB + HEADERS * files.len() as u64 > MOST_ZIPPED_BYTES {
        return Err(too_large("session-zip-large"));
    }
    Ok(bytes)
}

fn too_large(cause: &'static str) -> Diagnostic {
    problem!(TooLarge, cause).advise(message!("session-zip-advice"))
}
