//! Whatever the user drops on the page, judged by its content: a picture, a list, or a zip of them.
//!
//! Pictures are stored at once, but stay hidden from the deck until a change adds them.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::document::Document;
use super::state;
use super::stop::Stop;
use super::symbols::is_picture_name;
use super::upload::{self, safe_name};
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::base::source::{self, MB, ZipFolder};
use crate::input::{folder, list};
use crate::picture::decode::{self, FileType};

/// Where the files that settings name go.
pub const FILES: &str = "files";
const LARGEST_LIST: u64 = 10 * MB;

/// A line on each file: its `name`, and its `outcome`.
pub fn bring(document: &mut Document, name: &str, bytes: &[u8]) -> Result<Value, Stop> {
    if document.view().is_err() {
        document.refresh()?;
    }
    document.view()?.project()?;
    let mut lines = Vec::new();
    if !source::is_zip(bytes) || is_document(name) {
        lines.extend(line(document, name, Ok(bytes)));
        return Ok(lines.into());
    }
    let zip = match ZipFolder::open(bytes.to_vec()) {
        Ok(zip) => zip,
        Err(problem) => return Ok(Vec::from_iter(line(document, name, Err(problem))).into()),
    };
    // A Live Photo's video is known by its photo, so the pictures come first.
    let mut paths: Vec<&Path> = zip.paths().collect();
    paths.sort_by_key(|path| !folder::has_picture_extension(path));
    for path in paths {
        let file = source::read(&zip, path, decode::MOST_BYTES, "a-picture");
        lines.extend(line(
            document,
            &path.to_string_lossy(),
            file.as_deref().map_err(Clone::clone),
        ));
    }
    Ok(lines.into())
}

/// Stores a font, a profile or any other file for a setting to name, and gives its path.
pub fn attach(document: &mut Document, name: &str, bytes: &[u8]) -> Result<String, Stop> {
    let name = picture_name(name, bytes).unwrap_or_else(|| safe_name(name));
    let folder = document.workspace.inside(Path::new(FILES))?;
    let path = upload::store(document, &folder, &name, bytes, true)?;
    Ok(document.workspace.entry_for(&path))
}

/// Office files are zips too.
fn is_document(name: &str) -> bool {
    let others = ["docx", "odt", "pptx", "numbers", "pages", "xlsb"];
    list::is_list(name.as_ref()) || others.contains(&source::extension(name.as_ref()).as_str())
}

/// `None` for clutter.
fn line(document: &mut Document, path: &str, file: Result<&[u8], Diagnostic>) -> Option<Value> {
    let parts: Vec<&str> = path.split(['/', '\\']).collect();
    let name = parts.last().copied().unwrap_or(path);
    let is_hidden = name.starts_with('.') && !is_picture_name(name);
    let has_its_photo = || {
        let own = upload::picture_folder(document).ok();
        let pictures = own.and_then(|own| document.workspace.store.list(&own).ok());
        folder::has_picture_named_as(name.as_ref(), &pictures.unwrap_or_default())
    };
    if is_hidden
        || parts.iter().any(|part| source::is_system_file(part))
        || source::is_sidecar(name.as_ref(), has_its_photo)
    {
        return None;
    }
    let taken = file.map_err(Into::into).and_then(|bytes| take(document, name, bytes));
    let mut line = taken.unwrap_or_else(|error| {
        let problems = state::problems(&document.workspace, error.diagnostics());
        json!({ "outcome": "refused", "problems": problems })
    });
    line["name"] = name.into();
    Some(line)
}

fn take(document: &mut Document, name: &str, bytes: &[u8]) -> Result<Value> {
    let Some(wanted) = picture_name(name, bytes) else { return Ok(take_list(name, bytes)?) };
    let folder = upload::picture_folder(document)?;
    let store = &*document.workspace.store;
    let mut others = store.list(&folder).unwrap_or_default();
    others.sort();
    let (outcome, path) = match others.into_iter().find(|it| upload::holds(store, it, bytes)) {
        Some(same) => ("repeated", same),
        None => {
            let path = upload::store(document, &folder, &wanted, bytes, true)?;
            let stored = path.file_name().unwrap_or_default().to_string_lossy();
            (if source::same_name(&stored, name) { "stored" } else { "renamed" }, path)
        }
    };
    Ok(json!({ "outcome": outcome, "path": document.workspace.entry_for(&path) }))
}

/// A list goes back to the page, which shows what it holds before any of it is added.
fn take_list(name: &str, bytes: &[u8]) -> Result<Value, Diagnostic> {
    if list::is_list(name.as_ref()) {
        if bytes.len() as u64 > LARGEST_LIST {
            let cause = "this file is larger than the 10 MB that a list may be";
            return Err(Diagnostic::of(Kind::TooLarge, cause).hint("save a shorter list"));
        }
        return Ok(json!({ "outcome": "list", "base64": BASE64_STANDARD.encode(bytes) }));
    }
    if is_document(name) {
        let problem = Diagnostic::of(Kind::Unsupported, "this is neither a picture nor a list");
        return Err(problem.hint("copy its words and paste them here, or save it as .xlsx or CSV"));
    }
    Err(decode::not_a_picture(bytes))
}

/// The name to store a picture under. `None` if it is no picture.
fn picture_name(name: &str, bytes: &[u8]) -> Option<String> {
    let extension = match decode::file_type(bytes)? {
        FileType::Raster(format) => format.extensions_str().first()?,
        FileType::Heif => "heic",
        FileType::Svg => "svg",
    };
    let name = if is_picture_name(name) { name.to_owned() } else { format!("{name}.{extension}") };
    Some(safe_name(&name))
}
