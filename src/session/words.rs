//! Correcting a word, and removing one.

use super::symbols;
use super::word_list::{Words, array, change_names, filled};
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::deck::Project;
use crate::input::cleaned;
use crate::settings::{self, PictureSettings, SettingsFile, key};
use crate::symbol::{Symbol, thumbnail};

/// Gives the typed forms of the symbol `id` these texts, and returns its id from now on.
pub fn correct(
    file: &mut SettingsFile,
    project: &Project,
    id: &str,
    texts: &[String],
) -> Result<String> {
    let symbol = thumbnail::find(project.symbols(), id)?;
    check_new(project, id, &filled(texts))?;
    let has_own_text =
        |(own, settings): &(String, PictureSettings)| own == id && settings.text.is_some();
    let words =
        Some(Words::of(project)).filter(|_| !project.0.settings.pictures.iter().any(has_own_text));
    let Some((words, new_id)) = words.and_then(|words| with_rows_corrected(words, symbol, texts))
    else {
        // The user's own list stays as it is.
        file.set(&settings::picture_key(id, "text"), &array(&filled(texts)))?;
        return Ok(id.to_owned());
    };
    words.save(file, project)?;
    if new_id != id {
        file.remove_picture(id);
        for key in [key::symbols::require, key::symbols::exclude] {
            let before = file.names(key);
            let after =
                before.iter().map(|name| if symbol.answers_to(name) { &new_id } else { name });
            change_names(file, key, &before, &after.cloned().collect::<Vec<_>>())?;
        }
    }
    Ok(new_id)
}

/// With the symbol's new id. `None` unless `words` has all its rows, and each would keep its place
/// there: single words and pairs are two lists.
fn with_rows_corrected(
    mut words: Words,
    symbol: &Symbol,
    texts: &[String],
) -> Option<(Words, String)> {
    let old = symbol.typed();
    let rows: Vec<usize> = symbol.row_ids().map(|id| words.position(id)).collect::<Option<_>>()?;
    let listed: Vec<String> = rows.iter().flat_map(|&at| filled(&words.0[at])).collect();
    if !old.iter().all(|text| listed.iter().any(|form| form == text)) {
        return None;
    }
    let corrected = |form: &String| match old.iter().position(|text| *text == cleaned(form)) {
        Some(at) => texts.get(at).cloned().unwrap_or_default(),
        None => form.clone(),
    };
    let before = words.0.clone();
    for &at in &rows {
        let added = texts.iter().skip(old.len()).filter(|_| at == rows[0]).cloned();
        let row: Vec<String> = before[at].iter().map(corrected).chain(added).collect();
        words.0[at] = filled(&row);
        if words.0[at].len().min(2) != before[at].len().min(2) {
            return None;
        }
    }
    let id = words.0[rows[0]][0].clone();
    Some((words, id))
}

fn check_new(project: &Project, id: &str, forms: &[String]) -> Result<(), Diagnostic> {
    if forms.is_empty() {
        return Err(problem!(Blank, "session-empty-word"));
    }
    let others = project.symbols().iter().filter(|symbol| symbol.id() != id);
    let mut taken = others.flat_map(|symbol| &symbol.forms).filter_map(|form| form.text());
    match taken.find(|text| forms.iter().any(|form| form == text)) {
        Some(text) => Err(problem!(Repeated, "session-word-taken", text = text)),
        None => Ok(()),
    }
}

pub fn remove(file: &mut SettingsFile, project: &Project, id: &str) -> Result<()> {
    let ids = [id.to_owned()];
    let mut words = Words::of(project);
    symbols::require(file, project, &ids, false)?;
    let symbol = thumbnail::find(project.symbols(), id);
    let rows: Vec<String> = symbol.map_or(ids.to_vec(), |it| it.row_ids().cloned().collect());
    if !rows.iter().all(|row| words.has(row)) {
        return symbols::exclude(file, project, &ids, true);
    }
    rows.iter().for_each(|row| words.remove(row));
    words.save(file, project)?;
    file.remove_picture(id);
    symbols::exclude(file, project, &ids, false)
}
