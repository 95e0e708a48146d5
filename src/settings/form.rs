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
    /// Which control the page shows for it. It tells more types apart than `kind` does.
    pub(crate) control: &'static str,
    pub(crate) range: Option<(f64, f64)>,
    pub(crate) is_optional: bool,
    pub(crate) is_chosen: bool,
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
            control: "other",
            range: None,
            is_optional: true,
            is_chosen: true,
        });
    }
    all
}

fn general(settings: &Settings, key: Key) -> Setting {
    Setting {
        key: key.name.to_owned(),
        picture: None,
        value: settings.values.get(None, key).map(|written| written.value.to_string()),
        kind: kind(key.takes),
        choices: key.takes.choices(),
        help: key.help,
        control: control(key.takes),
        range: match key.takes {
            ValueType::Number(least, most) => Some((least, most)),
            _ => None,
        },
        is_optional: !key.has_default,
        is_chosen: settings.is_name_chosen(key.name),
    }
}

/// Which of the studio's controls suits it. What is "other" is typed as it would be after `--set`.
fn control(takes: ValueType) -> &'static str {
    match takes {
        _ if takes.is_length() => "length",
        ValueType::Integer(..) => "integer",
        ValueType::Paper => "paper",
        ValueType::Choices(_) => "choices",
        ValueType::Names => "names",
        ValueType::Offset => "offset",
        ValueType::Colors => "colors",
        ValueType::Named([]) => "font",
        ValueType::Named(_) => "named",
        _ if kind(takes) == "list" => "other",
        _ => kind(takes),
    }
}

fn kind(takes: ValueType) -> &'static str {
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
        | ValueType::Pairs
        | ValueType::Offset
        | ValueType::Crop(_)
        | ValueType::Points(_) => "list",
        ValueType::Text(_) | ValueType::Spacing => "text",
    }
}
