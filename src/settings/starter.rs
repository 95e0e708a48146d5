//! The commented `deck.toml` that `roundel init` writes.

use super::definition::Key;
use super::keys::{PictureSettings, Settings, key};
use super::{template, toml};
use crate::base::diagnostic::Diagnostic;

const HOW_TO_EDIT: &str = "# Remove the # before a key to change it. A length is in mm, or has a \
    unit: \"3in\", \"7.5cm\".";

/// Every key with its help. Only those that the template sets are in force, so that flags and later
/// defaults apply. `symbols` is its `symbols.path`.
pub fn starter(template: &str, symbols: Option<&str>) -> Result<String, Diagnostic> {
    let mut in_force = template::assignments(template)?;
    in_force.push((key::format.name.to_owned(), key::format.example.to_owned()));
    in_force.extend(symbols.map(|path| (key::symbols::path.name.to_owned(), toml::quoted(path))));

    let purpose = template::text(template)?.lines().next().unwrap_or("");
    let mut file = format!("{purpose}\n{HOW_TO_EDIT}\n\n");
    let mut last_section = "";
    for key in Settings::keys().filter(|key| key.name != key::template.name) {
        let (section, name) = key.name.split_once('.').unwrap_or(("", key.name));
        if section != last_section {
            file += &format!("\n[{section}]\n");
            last_section = section;
        }
        let value =
            in_force.iter().find(|(set, _)| set == key.name).map(|(_, value)| value.as_str());
        file += &line(key, name, value);
    }
    file += "\n# [pictures.\"cat.jpg\"]\n";
    file.extend(PictureSettings::KEYS.iter().map(|&key| line(key, key.name, None)));
    Ok(file)
}

fn line(key: Key, name: &str, value: Option<&str>) -> String {
    let assignment = match value {
        Some(value) => format!("{name} = {value}"),
        None => format!("# {name} = {}", key.example),
    };
    let choices = key.takes.choices().join(" | ");
    let colon = if choices.is_empty() { "" } else { ": " };
    format!("{assignment:<29} # {}{colon}{choices}\n", key.help)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(key: Key) -> String {
        let default = if key.has_default { format!("`{}`", key.example) } else { String::new() };
        let choices: Vec<String> =
            key.takes.choices().iter().map(|word| format!("`{word}`")).collect();
        let colon = if choices.is_empty() { "" } else { ": " };
        format!("| `{}` | {default} | {}{colon}{} |\n", key.name, key.help, choices.join(", "))
    }

    /// With `UPDATE_DOCS=1`, it writes the table anew.
    #[test]
    fn the_manuals_table_follows_the_keys() {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/settings.md");
        let manual = std::fs::read_to_string(file).unwrap();
        let header = "| Key | Default | Meaning |\n|---|---|---|\n";
        let (before, rest) = manual.split_once(header).unwrap();
        let (table, after) = rest.split_at(rest.find("\n\n").unwrap() + 1);
        let wanted: String = Settings::keys().map(row).collect();
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(file, [before, header, &wanted, after].concat()).unwrap();
        } else {
            assert!(table == wanted, "docs/settings.md is stale: UPDATE_DOCS=1 cargo test --lib");
        }
    }
}
