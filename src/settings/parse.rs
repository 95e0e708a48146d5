//! From TOML, JSON or flags to a layer of checked values.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;

use super::definition::Key;
use super::keys::{Settings, key};
use super::toml::{self, Assignment};
use super::values::{Origin, OriginFile, Values};
use super::{lookup, template};
use crate::base::diagnostic::{Argument, Diagnostic, Error, Result, Warned, problem};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};

/// A file of nonsense has nothing more to teach after this many problems.
pub const MOST_PROBLEMS: usize = 50;

pub fn defaults() -> Values {
    let mut values = Values::default();
    for key in Settings::keys().filter(|key| key.has_default) {
        if let Some(value) = toml::value(key.example).and_then(|value| key.takes.accept(&value)) {
            values.insert(None, key, value, Origin::Roundel);
        }
    }
    values
}

pub fn template(name: &str) -> Result<Values> {
    Ok(from_toml(template::text(name)?, Path::new(name))?.into_defaults())
}

pub fn file(source: &dyn Source, path: &Path) -> Result<Warned<Values>> {
    let text = source::read_text(source, path, MB, "a-settings-file", Expected::Western)?;
    Ok(Warned::new(from_toml(&text.value, path)?, text.warnings))
}

fn from_toml(text: &str, path: &Path) -> Result<Values> {
    let assignments = toml::parse(text).map_err(|problem| problem.in_file(path))?;
    let folder = source::folder_of(path).to_owned();
    let file = OriginFile { path: path.to_owned(), folder, text: text.to_owned() };
    checked(&assignments, &Arc::new(file))
}

/// The settings in the `deck.json` at `path`, whose paths start from `folder`.
pub fn json(settings: &Value, path: &Path, folder: &Path) -> Result<Values> {
    let file = OriginFile { path: path.to_owned(), folder: folder.to_owned(), text: String::new() };
    checked(&toml::from_json(settings), &Arc::new(file))
}

pub fn checked(assignments: &[Assignment], file: &Arc<OriginFile>) -> Result<Values> {
    let format = assignments.iter().find(|assignment| assignment.path == [key::format.name]);
    if let Some(format) = format.filter(|format| format.value.as_u64() > Some(1)) {
        return Err(Origin::File(Arc::clone(file), format.value_span.clone())
            .blame(too_new(&format.value))
            .into());
    }
    let mut values = Values::default();
    let problems =
        assignments.iter().filter_map(|assignment| assign(&mut values, assignment, file).err());
    Error::unless_empty(problems.take(MOST_PROBLEMS).collect())?;
    Ok(values)
}

fn assign(
    values: &mut Values,
    assignment: &Assignment,
    file: &Arc<OriginFile>,
) -> Result<(), Diagnostic> {
    let at_key = Origin::File(Arc::clone(file), assignment.key_span.clone());
    let at_value = Origin::File(Arc::clone(file), assignment.value_span.clone());
    let (picture, key) = lookup::find(&assignment.path).map_err(|problem| at_key.blame(problem))?;
    match key.takes.accept(&assignment.value) {
        Some(value) => values.insert(picture, key, value, at_value),
        None => return Err(at_value.blame(refusal(key, &assignment.value))),
    }
    Ok(())
}

/// Each value is TOML, or else a bare string.
pub fn flags(flags: &[(String, String)]) -> Result<Values> {
    let mut values = Values::default();
    let problems =
        flags.iter().filter_map(|(name, text)| assign_flag(&mut values, name, text).err());
    Error::unless_empty(problems.collect())?;
    Ok(values)
}

fn assign_flag(values: &mut Values, name: &str, text: &str) -> Result<(), Diagnostic> {
    let (picture, key) = lookup::find(&toml::key(name))?;
    let bare = Value::from(text);
    let is_text = key.takes.is_text();
    // A title of 1e3 is those three characters, and not a thousand.
    let parsed = toml::value(text).filter(|parsed| !(is_text && parsed.is_number()));
    let value = parsed.as_ref().unwrap_or(&bare);
    let mut accepted = key.takes.accept(value);
    // Only text falls back: a list that is faulty is not a name.
    if accepted.is_none() && is_text {
        accepted = key.takes.accept(&bare);
    }
    let accepted = accepted.ok_or_else(|| refusal(key, value))?;
    values.insert(picture, key, accepted, Origin::Flag(format!("{name}={text}")));
    Ok(())
}

fn refusal(key: Key, value: &Value) -> Diagnostic {
    key.takes.refusal(Argument::Setting(key.name.to_owned()), value)
}

pub fn too_new(format: &Value) -> Diagnostic {
    problem!(NewerFormat, "file-format-too-new", format = format.to_string())
}
