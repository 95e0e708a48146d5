//! Changing one setting to what the user typed.

use std::path::Path;

use super::action::Assignment;
use super::workspace::Workspace;
use crate::base::diagnostic::{Result, problem};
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
        workspace.inside(Path::new(&settings::unquoted(value)))?;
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
/// comma, or be a whole and a fraction. A fraction with no unit is of an inch.
fn length(typed: &str) -> String {
    let text = settings::unquoted(typed).trim().replace(',', ".").replace(['″', '”'], "in");
    let (number, unit) =
        text.split_at(text.find(|c: char| c.is_alphabetic() || c == '"').unwrap_or(text.len()));
    let number = number.trim();
    let unit = if unit.is_empty() && number.contains('/') { "in" } else { unit };
    match (number.split_once(' ').and_then(mixed_number), unit) {
        (Some(number), _) => format!("{number}{unit}"),
        (None, "" | "mm") if number.parse::<f64>().is_ok() => number.to_owned(),
        (None, _) => format!("{number}{unit}"),
    }
}

/// Such as "3" and "1/2".
fn mixed_number((whole, fraction): (&str, &str)) -> Option<f64> {
    let (above, below) = fraction.split_once('/')?;
    let [whole, above, below] = [whole, above, below].map(|part| part.trim().parse::<u16>().ok());
    Some(f64::from(whole?) + f64::from(above?) / f64::from(below?))
}
