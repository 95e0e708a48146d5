//! The words, emoji and pairs that `deck.toml` itself lists.

use std::collections::HashSet;

use crate::base::diagnostic::Result;
use crate::deck::Project;
use crate::input::cleaned;
use crate::settings::{Key, SettingsFile, key};
use crate::symbol::Symbol;

/// The forms of each row of `symbols.extra` and of `symbols.pairs`.
pub struct Words(pub Vec<Vec<String>>);

impl Words {
    pub fn of(project: &Project) -> Self {
        let own = &project.0.settings.symbols;
        let singles = own.extra.entries.iter().map(|entry| vec![entry.clone()]);
        Self(singles.chain(own.pairs.pairs.iter().cloned()).collect())
    }

    pub fn position(&self, id: &str) -> Option<usize> {
        self.0.iter().position(|forms| cleaned(&forms[0]) == id)
    }

    /// Whether the symbol with this id is one of them.
    pub fn has(&self, id: &str) -> bool {
        self.position(id).is_some()
    }

    /// Forms join the row that has the same first one. What the deck has already is passed over.
    pub fn add(&mut self, project: &Project, forms: &[String]) {
        let forms = filled(forms);
        let Some(id) = forms.first() else { return };
        let has_all = |symbol: &Symbol| {
            let is_its =
                |form: &String| symbol.id() == form || symbol.typed().contains(&form.as_str());
            forms.iter().all(is_its)
        };
        if !project.is_bundled() && project.symbols().iter().any(has_all) {
            return;
        }
        match self.position(id) {
            Some(at) => self.0[at] = filled(&[self.0[at].clone(), forms].concat()),
            None => self.0.push(forms),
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

pub fn array(texts: &[String]) -> String {
    texts.iter().collect::<toml_edit::Array>().to_string()
}

/// The `forms` that are not blank, each once.
pub fn filled(forms: &[String]) -> Vec<String> {
    let mut seen = HashSet::from([String::new()]);
    forms.iter().map(|form| cleaned(form)).filter(|form| seen.insert(form.clone())).collect()
}

/// Writes a list of texts, unless it is as `before`. An empty list is left out of the file.
pub fn change_names(
    file: &mut SettingsFile,
    key: Key,
    before: &[String],
    after: &[String],
) -> Result<()> {
    if after == before {
        return Ok(());
    }
    if after.is_empty() {
        file.remove(key.name);
        return Ok(());
    }
    file.set(key.name, &array(after))
}
