//! Changing one setting to what the user typed.

use std::path::Path;

use super::action::Assignment;
use super::workspace::Workspace;
use crate::base::diagnostic::{Result, problem};
use crate::print;
use crate::settings::{self, SettingsFile, key};

pub fn set(workspace: &Workspace, file: &mut SettingsFile, assignment: &Assignment) -> Result<()> {
    let Assignment { key, value, picture } = assignment;
    let key = picture.as_ref().map_or_else(|| key.clone(), |id| settings::picture_key(id, key));
    if [key::template, key::symbols::lesson].iter().any(|&it| settings::is_key(&key, it)) {
        // They were those of another lesson.
        file.remove(key::symbols::parts.name);
    }
    let Some(value) = value else {
        file.remove(&key);
        return Ok(());
    };
    if settings::is_path(&key) {
        let path = workspace.inside(Path::new(&settings::unquoted(value)))?;
        // The deck reads it only for a shop, which would be a late time to hear of a fault.
        if settings::is_key(&key, key::print::profile) && !settings::unquoted(value).is_empty() {
            print::press_with_profile(&*workspace.store, &path, workspace.time)?;
        }
    } else if [key::symbols::extra, key::symbols::pairs]
        .iter()
        .any(|&it| settings::is_key(&key, it))
    {
        return Err(problem!(InvalidSetting, "session-not-set-this-way", key = key).into());
    }
    if settings::is_key(&key, key::template)
        && settings::template_sizes_cards(&settings::unquoted(value))
    {
        // Of two answers to how hard the game is, the later one counts.
        file.remove(key::difficulty.name);
    }
    if settings::is_length(&key) { file.set(&key, &length(value)) } else { file.set(&key, value) }
}

/// A length as people type it, in the form that the settings take. The number may have a decimal
/// comma. A fraction with no unit is of an inch.
fn length(typed: &str) -> String {
    let text = settings::unquoted(typed).trim().replace(',', ".").replace(['″', '”', '"'], "in");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let number = number.trim();
    let is_fraction = number.contains(|c: char| c == '/' || (c.is_numeric() && !c.is_ascii()));
    match unit {
        "" if is_fraction => format!("{number}in"),
        "" | "mm" if number.parse::<f64>().is_ok() => number.to_owned(),
        _ => format!("{number}{unit}"),
    }
}
