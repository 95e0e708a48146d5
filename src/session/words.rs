//! The words, emoji and pairs that `deck.toml` itself lists.

use super::symbols::{self, change_names};
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::deck::Project;
use crate::input::cleaned;
use crate::settings::{self, SettingsFile, key};
use crate::symbol::thumbnail;

/// The forms of each symbol of `symbols.extra` and of `symbols.pairs`.
pub struct Words(Vec<Vec<String>>);

impl Words {
    pub fn of(project: &Project) -> Self {
        let own = &project.0.settings.symbols;
        let singles = own.extra.entries.iter().map(|entry| vec![entry.clone()]);
        Self(singles.chain(own.pairs.pairs.iter().cloned()).collect())
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.0.iter().position(|forms| cleaned(&forms[0]) == id)
    }

    /// Whether the symbol with this id is one of them.
    pub fn has(&self, id: &str) -> bool {
        self.position(id).is_some()
    }

    /// A pair replaces what had the same first form. Any other repeat is passed over.
    pub fn add(&mut self, project: &Project, forms: &[String]) {
        let forms = filled(forms);
        let Some(id) = forms.first() else { return };
        let is_listed = !project.is_bundled() && project.symbols().iter().any(|it| it.id() == id);
        match self.position(id) {
            Some(at) if forms.len() > 1 => self.0[at] = forms,
            None if !is_listed => self.0.push(forms),
            _ => {}
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.0.retain(|forms| cleaned(&forms[0]) != id);
    }

    pub fn save(self, file: &mut SettingsFile, project: &Project) -> Result<()> {
        let own = &project.0.settings.symbols;
        let (pairs, singles): (Vec<_>, Vec<_>) = self.0.into_iter().partition(|it| it.len() > 1);
        change_names(file, key::symbols::extra, &own.extra.entries, &singles.concat())?;
        if pairs == own.pairs.pairs {
            return Ok(());
        }
        if pairs.is_empty() {
            file.remove(key::symbols::pairs.name);
            return Ok(());
        }
        let lines: String = pairs.iter().map(|pair| format!("  {},\n", array(pair))).collect();
        file.set(key::symbols::pairs.name, &format!("[\n{lines}]"))
    }
}

fn array(texts: &[String]) -> String {
    texts.iter().collect::<toml_edit::Array>().to_string()
}

fn filled(forms: &[String]) -> Vec<String> {
    forms.iter().map(|form| cleaned(form)).filter(|form| !form.is_empty()).take(2).collect()
}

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
        let problem = Diagnostic::of(Kind::Blank, "a word cannot be empty");
        return Err(problem.hint("type its text, or remove it"));
    }
    let others = project.symbols().iter().filter(|symbol| symbol.id() != id);
    let mut taken = others.flat_map(|symbol| &symbol.forms).filter_map(|form| form.text());
    match taken.find(|text| forms.iter().any(|form| form == text)) {
        Some(text) => {
            Err(Diagnostic::of(Kind::Repeated, format!("the deck has \"{text}\" already"))
                .hint("type another word, or remove this one"))
        }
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
