//! For each problem that the page shows, a change that ends it.

use std::path::Path;

use super::action::{Action, Assignment};
use super::view::View;
use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::settings::{self, SettingsFile, key};

/// `None` for a problem that a control of the page mends, or that is only a remark.
pub fn quick_fix(
    workspace: &Workspace,
    view: &View,
    problem: &Diagnostic,
    is_error: bool,
) -> Option<Action> {
    let file = problem.file().map(|file| workspace.store.resolve(file));
    let settings = workspace.parse_settings(&view.draft.texts).ok();
    let is_in = |path: &Path| file == Some(workspace.store.resolve(path));
    if is_in(&workspace.edits_file) {
        Some(if is_error { Action::ForgetAll } else { Action::Forget })
    } else if is_in(&workspace.settings_file) {
        in_settings(settings.as_ref(), problem, is_error)
    } else if is_error && problem.kind() != Kind::NoDeck {
        leave_out(view, problem).or_else(|| {
            let named = settings?.paths();
            let (key, _) = named.iter().find(|(_, path)| is_in(&workspace.resolve(path)))?;
            Some(unset(key))
        })
    } else {
        None
    }
}

fn in_settings(
    file: Option<&SettingsFile>,
    problem: &Diagnostic,
    is_error: bool,
) -> Option<Action> {
    let line = problem.line()?;
    let Some(name) = file.and_then(|file| file.key_on(line)) else {
        return is_error.then_some(Action::Strike { line });
    };
    let is_about_symbols = name.starts_with("pictures.")
        || settings::is_key(&name, key::symbols::require)
        || settings::is_key(&name, key::symbols::exclude);
    if is_about_symbols && problem.kind() == Kind::NotFound {
        return Some(Action::Tidy);
    }
    is_error.then(|| unset(&name))
}

fn leave_out(view: &View, problem: &Diagnostic) -> Option<Action> {
    let symbol = view.project().ok()?.symbols().iter().find(|symbol| {
        problem.symbol_ids().iter().any(|id| id == symbol.id())
            || symbol.file().is_some_and(|file| Some(file) == problem.file())
    })?;
    Some(Action::Remove { id: symbol.id().to_owned() })
}

fn unset(key: &str) -> Action {
    Action::Set(Assignment { key: key.to_owned(), value: None, picture: None })
}
