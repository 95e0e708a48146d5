//! The templates, and the commented `deck.toml` that `roundel init` writes.

use std::fmt::Write;

use super::keys::{KEYS, Key, PICTURE_KEYS};
use super::kind::Kind;
use super::toml;
use crate::diagnostic::Diagnostic;

pub const NAMES: [&str; 6] = ["classic", "junior", "words", "home", "print-shop", "nim"];
const TEXTS: [&str; 6] = [
    include_str!("../../templates/classic.toml"),
    include_str!("../../templates/junior.toml"),
    include_str!("../../templates/words.toml"),
    include_str!("../../templates/home.toml"),
    include_str!("../../templates/print-shop.toml"),
    include_str!("../../templates/nim.toml"),
];

pub fn text(name: &str) -> Result<&'static str, Diagnostic> {
    let found = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
    found.map(|i| TEXTS[i]).ok_or_else(|| Kind::Choice(&NAMES).refusal("the template", &name.into()))
}

/// Every key with its help. Only those that the template sets are in force, so that flags and later defaults apply.
pub fn commented(name: &str, symbols: Option<&str>) -> Result<String, Diagnostic> {
    let template = text(name)?;
    let mut set: Vec<(String, String)> =
        toml::parse(template)?.into_iter().map(|a| (a.path.join("."), a.value.to_string())).collect();
    set.push(("format".to_owned(), "1".to_owned()));
    set.extend(symbols.map(|path| ("symbols.path".to_owned(), toml_edit::Value::from(path).to_string())));
    let mut file = format!("{}\n", template.lines().next().unwrap_or(""));
    file += "# Remove the # before a key to change it. A length is in mm, or has a unit: \"3in\", \"7.5cm\".\n\n";
    let mut section = "";
    for key in KEYS.iter().filter(|key| key.name != "template") {
        let (table, name) = key.name.split_once('.').unwrap_or(("", key.name));
        if std::mem::replace(&mut section, table) != table {
            write!(file, "\n[{table}]\n").unwrap_or_default();
        }
        file += &line(key, name, set.iter().find(|(name, _)| name == key.name).map(|(_, value)| value.as_str()));
    }
    file += "\n# [pictures.\"cat.jpg\"]\n";
    file.extend(PICTURE_KEYS.iter().map(|key| line(key, key.name, None)));
    Ok(file)
}

fn line(key: &Key, name: &str, value: Option<&str>) -> String {
    let assignment = value.map_or_else(|| format!("# {name} = {}", key.example), |value| format!("{name} = {value}"));
    let choices = key.kind.choices().join(" | ");
    format!("{assignment:<29} # {}{}{choices}\n", key.help, if choices.is_empty() { "" } else { ": " })
}
