//! The settings as a form shows them.

use super::definition::Key;
use super::keys::Settings;
use super::value_type::ValueType;

/// One key of `deck.toml`, as a form would show it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Setting {
    /// Such as `card.diameter`.
    pub key: String,
    /// The picture that it belongs to, for the keys of a `[pictures."cat.jpg"]` table.
    pub picture: Option<String>,
    /// The value in force, as JSON, which for these values is TOML too. Lengths are in mm.
    pub value: Option<String>,
    /// `boolean`, `number`, `color`, `choice`, `list`, `path` or `text`.
    pub kind: &'static str,
    /// The words that it takes, if it takes set words.
    pub choices: Vec<&'static str>,
    /// One line on what it does.
    pub help: &'static str,
}

/// Every key with the value in force, and then what single pictures have set.
pub fn described(settings: &Settings) -> Vec<Setting> {
    let mut all: Vec<Setting> = Settings::keys().map(|key| general(settings, key)).collect();
    for (picture, name, written) in settings.values.iter().filter(|(picture, ..)| picture.is_some())
    {
        all.push(Setting {
            key: name.to_owned(),
            picture: picture.map(str::to_owned),
            value: Some(written.value.to_string()),
            kind: if written.value.is_array() { "list" } else { "text" },
            choices: Vec::new(),
            help: "",
        });
    }
    all
}

fn general(settings: &Settings, key: Key) -> Setting {
    Setting {
        key: key.name.to_owned(),
        picture: None,
        value: settings.values.get(None, key).map(|written| written.value.to_string()),
        kind: control(key.takes),
        choices: key.takes.choices(),
        help: key.help,
    }
}

fn control(takes: ValueType) -> &'static str {
    match takes {
        ValueType::Boolean => "boolean",
        ValueType::Integer(..)
        | ValueType::Number(..)
        | ValueType::Length(..)
        | ValueType::Border => "number",
        ValueType::Color => "color",
        ValueType::Path | ValueType::Named([]) => "path",
        ValueType::Choice(_) | ValueType::Named(_) | ValueType::Paper => "choice",
        ValueType::Choices(_)
        | ValueType::Names
        | ValueType::Colors
        | ValueType::Offset
        | ValueType::Crop
        | ValueType::Points => "list",
        ValueType::Text(_) | ValueType::Spacing => "text",
    }
}
