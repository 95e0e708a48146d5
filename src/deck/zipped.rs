//! A deck that came in a zip. Someone else may have made it, so it reads nothing outside that zip.

use std::path::{Path, PathBuf};

use super::request::Request;
use crate::base::diagnostic::{Error, Result};
use crate::base::signature::{MATTES, UNZIPPED};
use crate::base::source::{self, Entry, Overlay, Sandbox, Source};
use crate::settings;
use crate::symbol::{Form, collect};

/// The input to go on with, and the source as its deck sees it. For a zip that is a folder in it.
pub fn entered(source: &dyn Source, request: &Request) -> Result<(Option<PathBuf>, Overlay)> {
    let mut overlay = Overlay { files: request.pictures.clone(), ..Overlay::default() };
    let mut input = request.input.clone();
    let path = request.input.as_deref().unwrap_or(Path::new(""));
    let entry = source.entry(path);
    let home = if matches!(entry, Ok(Entry::Folder)) { path } else { source::folder_of(path) };
    let root = if matches!(entry, Ok(Entry::File { .. })) && source::extension(path) == "zip" {
        let top = overlay.zips.open(source, path)?.top_folder();
        let folder = path.join(top.map_err(|problem| problem.in_file(path))?);
        let folder: PathBuf = folder.components().collect();
        overlay.mattes = Some(folder.join(MATTES));
        input = Some(folder);
        path
    } else if was_unzipped(source, home) {
        home
    } else {
        return Ok((input, overlay));
    };
    let mut sandbox = Sandbox::around(&source.resolve(root));
    for file in named_by(source, request) {
        sandbox.trust(&source.resolve(&file));
    }
    Ok((input, Overlay { sandbox: Some(sandbox), ..overlay }))
}

/// Whether the command has unpacked a zip as this folder.
pub fn was_unzipped(source: &dyn Source, folder: &Path) -> bool {
    source.entry(&folder.join(UNZIPPED)).is_ok()
}

/// The files that the request itself names, which are the user's own wish.
pub fn named_by(source: &dyn Source, request: &Request) -> Vec<PathBuf> {
    let mut symbols = request.symbols.clone();
    let mut files = Vec::new();
    // A faulty flag is reported when the deck's settings are read.
    if let Ok(flags) = settings::from_file(source, None, &request.overrides) {
        symbols.extend(collect::extra(&flags.value));
        collect::add_pairs(&mut symbols, &flags.value);
        files = flags.value.files();
    }
    let forms = symbols.iter().flat_map(|symbol| &symbol.forms);
    files.extend(forms.filter_map(Form::file).map(Path::to_owned));
    files.extend(request.earlier_build.clone());
    files
}

/// Refuses each of these files that the deck may not read.
pub fn check_inside(
    source: &dyn Source,
    overlay: &Overlay,
    files: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<()> {
    let Some(sandbox) = &overlay.sandbox else { return Ok(()) };
    let outside = files.into_iter().filter(|file| !sandbox.allows(&source.resolve(file.as_ref())));
    Error::unless_empty(outside.take(10).map(|file| source::outside_zip(file.as_ref())).collect())
}
