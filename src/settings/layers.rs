//! Putting the layers together: defaults, a template, a file and flags. The later wins.

use std::path::Path;

use serde_json::Value;

use super::keys::{Settings, key};
use super::parse;
use super::value_type::ValueType;
use super::values::Values;
use crate::base::diagnostic::{Error, Result, Warned};
use crate::base::source::{self, Source};

/// What is given beside the input.
#[derive(Debug, Clone, Default)]
pub struct Overrides {
    pub template: Option<String>,
    /// Keys and values, as after `--set`.
    pub flags: Vec<(String, String)>,
}

/// The settings of a `deck.toml`, or with no `file`, the defaults.
pub fn from_file(
    source: &dyn Source,
    file: Option<&Path>,
    overrides: &Overrides,
) -> Result<Warned<Settings>> {
    let own = match file {
        Some(file) => parse::file(source, file),
        None => Ok(Warned::clean(Values::default())),
    };
    let (own, flags) = Error::both(own, parse::flags(&overrides.flags))?;
    let chosen = own.value.under(flags);
    let template = template(overrides, &chosen)?;
    Ok(Warned::new(Settings::new(parse::defaults().under(template).under(chosen))?, own.warnings))
}

/// The settings that the `deck.json` at `file` records. Their paths start from `folder`.
///
/// It holds every setting, so here the template goes on top of them.
pub fn from_stored(
    stored: &Value,
    file: &Path,
    folder: &Path,
    overrides: &Overrides,
) -> Result<Settings> {
    let flags = parse::flags(&overrides.flags)?;
    let template = template(overrides, &flags)?;
    let stored = parse::json(stored, file, folder)?;
    Settings::new(parse::defaults().under(stored).under(template).under(flags))
}

/// The settings for a `deck.json` in `folder`, as nested JSON.
pub fn to_stored(settings: &Settings, source: &dyn Source, folder: &Path) -> Value {
    let mut json = Value::Null;
    for key in Settings::keys().filter(|key| key.is_stored) {
        let file = match key.takes {
            ValueType::Named([]) => {
                settings.named(key).and_then(|font| Some(font.file_in(source)?.to_owned()))
            }
            _ => settings.path(key),
        };
        let value = match file {
            Some(file) => {
                Some(source::relative(&source.resolve(&file), &source.resolve(folder)).into())
            }
            None if key.takes == ValueType::Path => None,
            None => settings.values.get(None, key).map(|written| written.value.clone()),
        };
        if let Some(value) = value {
            *key.name.split('.').fold(&mut json, |table, part| &mut table[part]) = value;
        }
    }
    json
}

/// The template that the request names, or else the one among the `chosen` values.
fn template(overrides: &Overrides, chosen: &Values) -> Result<Values> {
    let requested = overrides.template.clone().filter(|name| !name.is_empty());
    match requested.or(chosen.typed(None, key::template)?) {
        Some(name) => parse::template(&name),
        None => Ok(Values::default()),
    }
}
