//! Correcting a word, and removing one.

use super::symbols;
use super::word_list::{Words, array, change_names, filled};
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::deck::Project;
use crate::settings::{self, SettingsFile, key};
use crate::symbol::thumbnail;

/// Gives the symbol `id` these forms, and returns its id from now on.
pub fn correct(
    file: &mut SettingsFile,
    project: &Project,
    id: &str,
    forms: &[String],
) -> Result<String> {
    let symbol = thumbnail::find(project.symbols(), id)?;
    let forms = filled(forms);
    check_new(project, id, &forms)?;
    let mut words = Words::of(project);
    let Some(at) = words.position(id) else {
        // The user's own list stays as it is.
        file.set(&settings::picture_key(id, "text"), &array(&forms))?;
        return Ok(id.to_owned());
    };
    let new_id = forms[0].clone();
    words.0[at] = forms;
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
    if !words.has(id) {
        return symbols::exclude(file, project, &ids, true);
    }
    words.remove(id);
    words.save(file, project)?;
    file.remove_picture(id);
    symbols::exclude(file, project, &ids, false)
}
