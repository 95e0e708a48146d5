//! From a request to the folder that the studio works on.

use std::path::{Path, PathBuf};

use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::base::source::{self, Entry, Sandbox, Source, Store};
use crate::deck::{Cache, Project, Request, zipped};
use crate::input::folder;
use crate::settings::{self, SETTINGS_FILE, SettingsFile, key};
use crate::stored::EDITS_FILE;

/// Keys and values that are not in the file yet. They become part of it with the first change.
pub type Pending = Vec<(String, String)>;

/// What the request's input turns out to be.
enum Input {
    /// The current folder's `deck.toml`, or one that was named.
    Settings(PathBuf),
    /// It need not exist yet.
    Folder(PathBuf),
    List(PathBuf),
}

pub fn start(store: Box<dyn Store + Send>, request: &Request) -> Result<(Workspace, Pending)> {
    if !request.symbols.is_empty() {
        return Err(problem!(Conflict, "session-symbols-in-request").into());
    }
    let input = input(&*store, request.input.as_deref())?;
    let mut pending = Pending::new();
    let settings_file = match &input {
        Input::Settings(file) => file.clone(),
        Input::Folder(folder) => {
            pending.extend(nested_pictures(&*store, folder)?);
            folder.join(SETTINGS_FILE)
        }
        Input::List(list) => {
            let name = list.file_name().unwrap_or_default().to_string_lossy();
            pending.push((key::symbols::path.name.to_owned(), settings::quoted(&name)));
            settings_beside(&*store, list)?
        }
    };
    let folder = source::folder_of(&settings_file).to_owned();
    pending.extend(
        request.overrides.template.clone().map(|name| (key::template.name.to_owned(), name)),
    );
    for (key, value) in &request.overrides.flags {
        let value = if settings::names_file(key, value) {
            from_folder(&*store, &folder, value)
        } else {
            value.clone()
        };
        pending.push((key.clone(), value));
    }
    for (key, value) in &pending {
        SettingsFile::default().set(key, value)?;
    }
    let mut sandbox = Sandbox::around(&folder);
    for file in zipped::named_by(&*store, request) {
        sandbox.trust(&store.resolve(&file));
    }
    let earlier_build = request.earlier_build.as_ref().map(|file| store.resolve(file));
    let workspace = Workspace {
        store,
        sandbox,
        edits_file: folder.join(EDITS_FILE),
        folder,
        settings_file,
        is_whole_folder: matches!(input, Input::Folder(_)),
        cache: Cache::handing_out_jobs(),
        time: request.time,
        earlier_build,
    };
    Ok((workspace, pending))
}

fn input(source: &dyn Source, path: Option<&Path>) -> Result<Input, Diagnostic> {
    let Some(path) = path.map(|path| source.resolve(path)) else {
        return Ok(Input::Settings(source.resolve(Path::new(".")).join(SETTINGS_FILE)));
    };
    match (source.entry(&path), source::extension(&path).as_str()) {
        (Ok(Entry::Folder), _) | (Err(_), "") => Ok(Input::Folder(path)),
        (_, "toml") => Ok(Input::Settings(path)),
        (_, "json") => Err(problem!(Unsupported, "session-finished-build").in_file(path)),
        (_, "zip") => Err(problem!(Unsupported, "session-input-is-zip").in_file(path)),
        _ => Ok(Input::List(path)),
    }
}

/// A build finds nested pictures only while there is no `deck.toml`, so the first one names them.
fn nested_pictures(source: &dyn Source, folder: &Path) -> Result<Option<(String, String)>> {
    if source.entry(folder).is_err() || source.entry(&folder.join(SETTINGS_FILE)).is_ok() {
        return Ok(None);
    }
    let paths =
        folder::nested_pictures(source, folder, zipped::was_unzipped(source, folder))?.value;
    let list = paths.iter().collect::<toml_edit::Array>().to_string();
    Ok((!paths.is_empty()).then(|| (key::symbols::extra.name.to_owned(), list)))
}

/// The `deck.toml` for a list, which need not exist yet, but must not be another deck's.
fn settings_beside(source: &dyn Source, list: &Path) -> Result<PathBuf> {
    Project::open(source, &Request::new().input(list))?;
    let file = source::folder_of(list).join(SETTINGS_FILE);
    if let Ok(own) = Project::open(source, &Request::new().input(&file))
        && !own.is_bundled()
        && !own.files().iter().any(|file| source.resolve(file) == list)
    {
        return Err(problem!(Conflict, "session-other-deck-beside-list").in_file(list).into());
    }
    Ok(file)
}

/// A path in a flag starts from the current folder, and in the file from the file's.
fn from_folder(source: &dyn Source, folder: &Path, flag: &str) -> String {
    let path = source.resolve(Path::new(flag.trim_matches(['"', '\''])));
    settings::quoted(&path.strip_prefix(folder).unwrap_or(&path).to_string_lossy())
}
