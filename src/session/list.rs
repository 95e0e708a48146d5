//! What a list or pasted text holds, for the user to see before it is added.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::document::Document;
use super::state::problems;
use super::symbols::is_picture_name;
use super::upload::{self, safe_name};
use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, Entry};
use crate::input::encoding_hint;
use crate::input::list::{self, List, ListOptions};

/// The hint that the deck's language gives for a list that is not Unicode.
pub fn expected_encoding(document: &Document) -> Expected {
    let project = document.view().ok().and_then(|view| view.project().ok());
    project.map(|project| encoding_hint(&project.0.settings)).unwrap_or_default()
}

/// The list's `columns`, those that are `used`, its `rows` of one or two forms, its `problems`, and
/// its `encoding` if that is a guess. The `pictures` within a workbook go to the page, which brings
/// them like any others when the list is added, so a preview stores nothing.
pub fn preview(document: &Document, name: &str, file: &[u8], options: &ListOptions) -> Value {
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
    let columns = survey.columns.iter().map(|(at, name)| json!({ "number": at + 1, "name": name }));
    json!({
        "columns": columns.collect::<Value>(),
        "used": survey.used.iter().map(|at| at + 1).collect::<Value>(),
        "header": survey.has_header,
        "rows": rows,
        "pictures": pictures,
        "encoding": list::guessed_encoding(file, path, options),
        "problems": problems(&document.workspace, &said),
    })
}

/// Each picture of a workbook, with the name that its file is to have. `names` are by entry.
fn pictures(file: &[u8], names: &BTreeMap<&String, &String>) -> Result<Vec<Value>, Diagnostic> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let files = list::picture_files(file, names.keys().copied())?;
    let described = names.iter().zip(files).map(|((entry, name), bytes)| {
        let name = safe_name(&format!("{name}.{}", source::extension(entry.as_ref())));
        json!({ "entry": entry, "name": name, "base64": BASE64_STANDARD.encode(bytes) })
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
    let path = upload::picture_folder(document).ok().map(|folder| folder.join(&name));
    match path.filter(|path| matches!(workspace.store.entry(path), Ok(Entry::File { .. }))) {
        Some(path) => Ok(workspace.entry_for(&path)),
        None => Err(Diagnostic::of(Kind::NotFound, format!("the deck has no picture \"{name}\""))
            .hint("drop the pictures first, or together with the list")),
    }
}
