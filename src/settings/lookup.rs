//! From the name that the user wrote to its key.

use super::definition::Key;
use super::keys::{PictureSettings, Settings};
use super::named::is_written_as_file;
use super::toml;
use super::value_type::{ValueType, respelt};
use crate::base::diagnostic::{Diagnostic, Message, closest, message, problem};

/// The key with these dotted parts, and the picture that it belongs to, if any.
pub fn find(parts: &[String]) -> Result<(Option<String>, Key), Diagnostic> {
    let (picture, name, keys) = match parts {
        [table, picture, rest @ ..] if table == "pictures" && !rest.is_empty() => {
            (Some(picture.clone()), rest.join("."), PictureSettings::KEYS.to_vec())
        }
        _ => (None, respelt(&parts.join(".")), Settings::keys().collect()),
    };
    if let Some(key) = keys.iter().find(|key| key.name == name) {
        return Ok((picture, *key));
    }
    let hint = if picture.is_some() && name.contains('.') {
        message!("setting-quote-picture")
    } else {
        what_was_meant(&name, &keys)
    };
    let shown: String = name.chars().take(80).collect();
    Err(problem!(InvalidSetting, "setting-unknown", name = shown).advise(hint))
}

/// Whether the setting of this name may be a file or a folder.
pub fn is_path(name: &str) -> bool {
    find(&toml::key(name))
        .is_ok_and(|(_, key)| matches!(key.takes, ValueType::Path | ValueType::Named(_)))
}

/// Whether the setting of this name is a file or a folder when it has this value.
pub fn names_file(name: &str, value: &str) -> bool {
    find(&toml::key(name)).is_ok_and(|(_, key)| match key.takes {
        ValueType::Named(_) => is_written_as_file(&toml::unquoted(value)),
        other => other == ValueType::Path,
    })
}

/// Whether the setting of this name takes one length.
pub fn is_length(name: &str) -> bool {
    find(&toml::key(name)).is_ok_and(|(_, key)| key.takes.is_length())
}

/// Whether this name, however it is spelt, is that of `key`.
pub fn is_key(name: &str, key: Key) -> bool {
    find(&toml::key(name)).is_ok_and(|(_, found)| found.name == key.name)
}

/// The whole name of one of a picture's keys, such as `pictures."cat.jpg".crop`.
pub fn picture_key(picture: &str, name: &str) -> String {
    format!("pictures.{}.{name}", toml_edit::Key::new(picture).display_repr())
}

/// The section, and the name within it.
fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or(("", name))
}

fn what_was_meant(name: &str, keys: &[Key]) -> Message {
    let (section, _) = split(name);
    let names: Vec<&str> = keys.iter().map(|key| key.name).collect();
    let Some(meant) = misspelt(name, &names).or_else(|| misplaced(name, &names)) else {
        let siblings: Vec<&str> = names
            .into_iter()
            .map(split)
            .filter(|(own, _)| *own == section)
            .map(|(_, tail)| tail)
            .collect();
        if siblings.is_empty() {
            return message!("setting-run-init");
        }
        return message!("setting-siblings", names = siblings.join(", "));
    };
    match split(meant) {
        (own, _) if own == section => message!("spelling-key", meant = meant),
        ("", _) => message!("setting-meant-at-top", meant = meant),
        (own, tail) => {
            message!("setting-meant-in-section", meant = meant, name = tail, section = own)
        }
    }
}

fn misspelt<'a>(name: &str, names: &[&'a str]) -> Option<&'a str> {
    closest(name, names.iter().copied())
        .filter(|known| closest(split(name).1, [split(known).1]).is_some())
}

/// A key of nearly this name in any section.
fn misplaced<'a>(name: &str, names: &[&'a str]) -> Option<&'a str> {
    let tail = closest(split(name).1, names.iter().map(|known| split(known).1))?;
    names.iter().copied().find(|known| split(known).1 == tail)
}
