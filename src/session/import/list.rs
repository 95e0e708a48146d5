//! What a list or pasted text holds, for the user to see before it is added.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;

use super::store::{self, safe_name};
use crate::base::diagnostic::{Diagnostic, Result, Warned, problem};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, Entry};
use crate::input::encoding_hint;
use crate::input::list::{self, List, ListOptions};
use crate::session::document::Document;
use crate::session::problem::Problem;
use crate::session::symbols::is_picture_name;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListPreview {
    columns: Vec<Column>,
    /// The numbers of the columns that are used if the user names none.
    used: Vec<usize>,
    header: bool,
    /// The forms of each.
    rows: Vec<Vec<String>>,
    pictures: Vec<WorkbookPicture>,
    /// The one that was guessed, for a file that is not Unicode.
    encoding: Option<&'static str>,
    problems: Vec<Problem>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Column {
    /// From 1.
    number: usize,
    name: String,
}

/// The page imports it like any other picture when the list is added, so a preview stores nothing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WorkbookPicture {
    /// How the rows name it.
    entry: String,
    /// The name that its file is to have.
    name: String,
    base64: String,
}

/// The hint that the deck's language gives for a list that is not Unicode.
pub fn expected_encoding(document: &Document) -> Expected {
    let project = document.view().ok().and_then(|view| view.project().ok());
    project.map(|project| encoding_hint(&project.0.settings)).unwrap_or_default()
}

pub fn preview(document: &Document, name: &str, file: &[u8], options: &ListOptions) -> ListPreview {
    let path = Path::new(name);
    let (list, mut said) = match list::parse(file, path, options) {
        Ok(Warned { value, warnings }) => (value, warnings),
        Err(error) => (List::default(), error.diagnostics().to_vec()),
    };
    let mut rows = Vec::new();
    let mut names = BTreeMap::new();
    for item in &list.items {
        let forms = item.entries().map(|entry| match list.embedded_picture(item, entry) {
            Some(name) => {
                names.entry(entry).or_insert(name);
                Ok(entry.clone())
            }
            None => as_entry(document, entry),
        });
        match forms.collect::<Result<Vec<String>, Diagnostic>>() {
            Ok(forms) => rows.push(forms),
            Err(problem) => said.push(list.locate(problem).on_line(item.line)),
        }
    }
    let pictures = pictures(file, &names).unwrap_or_else(|problem| {
        said.push(list.locate(problem));
        rows.clear();
        Vec::new()
    });
    let survey = list::survey(file, path, options).unwrap_or_default();
    let columns = survey.columns.into_iter().map(|(at, name)| Column { number: at + 1, name });
    ListPreview {
        columns: columns.collect(),
        used: survey.used.iter().map(|at| at + 1).collect(),
        header: survey.has_header,
        rows,
        pictures,
        encoding: list::guessed_encoding(file, path, options),
        problems: document.reporter.problems(&said),
    }
}

/// Each picture of a workbook, with the name that its file is to have. `names` are by entry.
fn pictures(
    file: &[u8],
    names: &BTreeMap<&String, &String>,
) -> Result<Vec<WorkbookPicture>, Diagnostic> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let files = list::picture_files(file, names.keys().copied())?;
    let described = names.iter().zip(files).map(|((entry, name), bytes)| {
        let name = safe_name(&format!("{name}.{}", source::extension(entry.as_ref())));
        WorkbookPicture { entry: (*entry).clone(), name, base64: BASE64_STANDARD.encode(bytes) }
    });
    Ok(described.collect())
}

/// A picture that a list names is looked for among the deck's, whatever folder the list gives.
fn as_entry(document: &Document, entry: &str) -> Result<String, Diagnostic> {
    if !is_picture_name(entry) {
        return Ok(entry.to_owned());
    }
    let workspace = &document.workspace;
    let name = safe_name(entry.rsplit(['/', '\\']).next().unwrap_or(entry));
    let path = store::picture_folder(document).ok().map(|folder| folder.join(&name));
    match path.filter(|path| matches!(workspace.store.entry(path), Ok(Entry::File { .. }))) {
        Some(path) => Ok(workspace.entry_for(&path)),
        None => Err(problem!(NotFound, "session-no-such-picture", name = name)),
    }
}
