//! TOML text as a flat list of assignments, each with its place.

use std::ops::Range;

use serde_json::Value;
use toml_edit::{Document, TableLike};

use crate::base::diagnostic::{Diagnostic, Message, message, problem};

pub struct Assignment {
    pub path: Vec<String>,
    pub value: Value,
    pub key_span: Option<Range<usize>>,
    pub value_span: Option<Range<usize>>,
}

pub fn parse(text: &str) -> Result<Vec<Assignment>, Diagnostic> {
    let document = Document::parse(text).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        let hint = way_out(text, span.start);
        problem!(Damaged, "toml-damaged", cause = error.message().trim())
            .at(text, span)
            .advise(hint)
    })?;
    let mut assignments = Vec::new();
    flatten(document.as_table(), &[], &mut assignments);
    Ok(assignments)
}

/// A hint for the fault at this byte of `text`.
fn way_out(text: &str, at: usize) -> Message {
    let start = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or("");
    // A line that is sound, after lines that are sound, can only repeat one of them.
    let is_repeat = Document::parse(line).is_ok() && Document::parse(&text[..start]).is_ok();
    if line.contains('\\') {
        message!("toml-backslash")
    } else if line.contains(['“', '”', '„', '‘', '’']) {
        message!("toml-curly-quotes")
    } else if is_repeat {
        message!("toml-repeated")
    } else {
        message!("toml-syntax")
    }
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

/// `text` as a string in TOML.
pub fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

/// The text that a flag's value stands for, whether it is a string in TOML or bare.
pub fn unquoted(text: &str) -> String {
    match value(text) {
        Some(Value::String(inner)) => inner,
        _ => text.to_owned(),
    }
}

/// The parts of a dotted key, such as `pictures."cat.jpg".name`.
pub fn key(text: &str) -> Vec<String> {
    match toml_edit::Key::parse(text.trim()) {
        Ok(parts) => parts.iter().map(|part| part.get().to_owned()).collect(),
        Err(_) => text.trim().split('.').map(str::to_owned).collect(),
    }
}

/// The assignments in settings that were stored as JSON.
pub fn from_json(settings: &Value) -> Vec<Assignment> {
    let mut assignments = Vec::new();
    flatten_json(settings, Vec::new(), &mut assignments);
    assignments
}

fn flatten_json(value: &Value, path: Vec<String>, out: &mut Vec<Assignment>) {
    let Some(table) = value.as_object() else {
        return out.push(Assignment {
            path,
            value: value.clone(),
            key_span: None,
            value_span: None,
        });
    };
    for (name, inner) in table {
        flatten_json(inner, [&path[..], std::slice::from_ref(name)].concat(), out);
    }
}
