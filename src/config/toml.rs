//! TOML text as a flat list of assignments, each with its place.

use std::ops::Range;

use serde_json::Value;
use toml_edit::{Document, TableLike};

use crate::diagnostic::Diagnostic;

pub const BACKSLASH: &str =
    "in double quotes a backslash is special; write a Windows path as 'C:\\pictures', or with forward slashes";

pub struct Assignment {
    pub path: Vec<String>,
    pub value: Value,
    pub key_span: Option<Range<usize>>,
    pub value_span: Option<Range<usize>>,
}

pub fn parse(text: &str) -> Result<Vec<Assignment>, Diagnostic> {
    let document = Document::parse(text).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        let before = text[..text.floor_char_boundary(span.start)].rfind('\n').map_or(0, |i| i + 1);
        let line = text[before..].lines().next().unwrap_or("");
        let hint = if line.contains('\\') {
            BACKSLASH
        } else if line.contains(['“', '”', '„', '‘', '’']) {
            "use straight quotes (\"), not the curly ones of a word processor"
        } else if error.message().contains("duplicate") {
            "keep one of the two"
        } else {
            "a line is [section] or key = value, and text goes in quotes: title = \"My game\""
        };
        Diagnostic::new(format!("this is not valid TOML: {}", error.message().trim())).at(text, span).hint(hint)
    })?;
    let mut assignments = Vec::new();
    flatten(document.as_table(), &[], &mut assignments);
    Ok(assignments)
}

fn flatten(table: &dyn TableLike, prefix: &[String], out: &mut Vec<Assignment>) {
    for (name, item) in table.iter() {
        let path = [prefix, &[name.to_owned()]].concat();
        match item.as_table_like() {
            Some(inner) => flatten(inner, &path, out),
            None => out.push(Assignment {
                path,
                value: item.as_value().map_or(Value::Null, json),
                key_span: table.key(name).and_then(toml_edit::Key::span),
                value_span: item.span(),
            }),
        }
    }
}

fn json(value: &toml_edit::Value) -> Value {
    match value {
        toml_edit::Value::String(text) => text.value().as_str().into(),
        toml_edit::Value::Integer(number) => (*number.value()).into(),
        toml_edit::Value::Float(number) if number.value().is_finite() => (*number.value()).into(),
        toml_edit::Value::Boolean(truth) => (*truth.value()).into(),
        toml_edit::Value::Array(items) => items.iter().map(json).collect(),
        other => other.to_string().trim().into(),
    }
}

/// One value, if `text` is one in TOML.
pub fn value(text: &str) -> Option<Value> {
    text.trim().parse::<toml_edit::Value>().ok().as_ref().map(json)
}

/// The parts of a dotted key, such as `pictures."cat.jpg".name`.
pub fn key(text: &str) -> Vec<String> {
    let parts = |keys: Vec<toml_edit::Key>| keys.iter().map(|key| key.get().to_owned()).collect();
    toml_edit::Key::parse(text.trim()).map_or_else(|_| text.trim().split('.').map(str::to_owned).collect(), parts)
}

/// The same for settings that were stored as JSON.
pub fn from_json(value: &Value, prefix: &[String], out: &mut Vec<Assignment>) {
    match value.as_object() {
        Some(table) => {
            table.iter().for_each(|(name, inner)| from_json(inner, &[prefix, std::slice::from_ref(name)].concat(), out))
        }
        None => out.push(Assignment { path: prefix.to_vec(), value: value.clone(), key_span: None, value_span: None }),
    }
}
