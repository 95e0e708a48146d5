//! What a list or pasted text holds, for the user to see before it is added.

use std::path::Path;

use serde_json::{Value, json};

use super::document::Document;
use super::state::problems;
use super::symbols::is_picture_name;
use super::upload::{self, safe_name};
use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned};
use crate::base::source::Entry;
use crate::input::list::{self, ListOptions};

/// The list's `columns`, those that are `used`, its `rows` of one or two forms, and its `problems`.
pub fn preview(document: &Document, name: &str, file: &[u8], options: &ListOptions) -> Value {
    let path = Path::new(name);
    let (items, mut said) = match list::parse(file, path, options) {
        Ok(Warned { value, warnings }) => (value, warnings),
        Err(error) => (Vec::new(), error.diagnostics().to_vec()),
    };
    let mut rows = Vec::new();
    for item in items {
        let forms = item.entries().map(|entry| as_entry(document, entry));
        match forms.collect::<Result<Vec<String>, Diagnostic>>() {
            Ok(forms) => rows.push(forms),
            Err(problem) => said.push(problem.on_line(item.line)),
        }
    }
    let survey = list::survey(file, path, options).unwrap_or_default();
    let columns = survey.columns.iter().map(|(at, name)| json!({ "number": at + 1, "name": name }));
    json!({
        "columns": columns.collect::<Value>(),
        "used": survey.used.iter().map(|at| at + 1).collect::<Value>(),
        "header": survey.has_header,
        "rows": rows,
        "problems": problems(&document.workspace, &said),
    })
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
