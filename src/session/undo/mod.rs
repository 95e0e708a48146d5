//! Undoing and redoing. What another program has changed meanwhile stays.

pub mod history;
pub mod picture_folder;

use history::{Direction, Step};

use super::action::Action;
use super::document::{Document, changed_meanwhile};
use super::import::staging::{ImportedFile, name_taken, unchanged_files};
use super::job::Job;
use super::workspace::{Texts, Workspace};
use crate::base::diagnostic::{Result, problem};
use crate::base::progress::{Progress, ready};
use crate::settings::key;

/// `revision` is that of the state which named the step. It gives false, and does nothing, if
/// another program saved first.
pub fn undo_or_redo(
    document: &mut Document,
    direction: Direction,
    revision: u64,
) -> Result<Progress<bool, Job>> {
    let Some(step) = document.history.next(direction) else { return Ok(Progress::Done(true)) };
    if revision < document.history.revision {
        return Err(changed_meanwhile().into());
    }
    let (workspace, now) = (&document.workspace, document.saved());
    let its_own = if direction == Direction::Backward { &step.files } else { &step.deleted };
    let leaving = unchanged_files(workspace, its_own);
    let paths: Vec<_> = leaving.iter().map(|(file, _)| file.path.clone()).collect();
    let is_real = |file: &ImportedFile| document.staging.real_store().entry(&file.path).is_ok();
    let is_back = |file| is_real(file) && file.read_if_unchanged(workspace).is_some();
    let moves_files = !leaving.is_empty() || step.taken_out.iter().any(|(file, _)| !is_back(file));
    let is_undisturbed = now.settings == step.ends(direction).0.settings
        && its_own.is_empty()
        && step.taken_out.is_empty();
    let texts = texts_after(workspace, now, step, direction)?
        .filter(|texts| is_undisturbed || moves_files || has_effect(workspace, step, now, texts));
    let Some(mut texts) = texts else {
        document.history.take(direction);
        return Err(problem!(Conflict, "session-undo-overtaken").into());
    };
    picture_folder::keep_named(document, step, direction, &paths, &mut texts)?;
    let returning = put_back(document, direction)?;
    let mut draft = document.draft(texts.clone())?;
    draft.hidden.retain(|path| returning.iter().all(|file| file.path != *path));
    draft.hidden.extend_from_slice(&paths);
    let view = ready!(document.try_out(draft)?);
    let revision = view.revision;
    if !document.save(view, &texts, &returning, direction)? {
        return Ok(Progress::Done(false));
    }
    if let Some(step) = document.history.take(direction) {
        document.history.passed(direction, Step { taken_out: leaving, ..step }, revision);
    }
    document.exchange_files(&returning, &paths)?;
    Ok(Progress::Done(true))
}

/// Whether going from `now` to `next` changes anything that `step` was about, and not only what it
/// wrote in passing.
fn has_effect(workspace: &Workspace, step: &Step, now: &Texts, next: &Texts) -> bool {
    if step.action.edit().is_some() || matches!(step.action, Action::ForgetAll) {
        return now.edits != next.edits;
    }
    let in_passing = [key::format, key::symbols::path];
    let in_passing = if step.sets_picture_folder() { &in_passing[..1] } else { &in_passing };
    match (workspace.parse_settings(now), workspace.parse_settings(next)) {
        (Ok(now), Ok(next)) => now.values_but(in_passing) != next.values_but(in_passing),
        _ => now.settings != next.settings,
    }
}

/// The two files once `step` is undone or redone. `None` if that cannot be told any more.
fn texts_after(
    workspace: &Workspace,
    now: &Texts,
    step: &Step,
    direction: Direction,
) -> Result<Option<Texts>> {
    let (from, to) = step.ends(direction);
    let mut texts = now.clone();
    if now.edits == from.edits {
        texts.edits.clone_from(&to.edits);
    } else if from.edits != to.edits {
        return Ok(None);
    }
    if now.settings == from.settings {
        texts.settings.clone_from(&to.settings);
    } else if from.settings != to.settings {
        let mut file = workspace.parse_settings(now)?;
        let (Ok(from), Ok(to)) = (workspace.parse_settings(from), workspace.parse_settings(to))
        else {
            return Ok(None);
        };
        file.follow(&from, &to)?;
        texts.settings = Some(file.to_string().into_bytes());
    }
    Ok(Some(texts))
}

/// Stages the files that the next step brings back. They are hidden until it is saved, so this
/// may be repeated.
fn put_back(document: &mut Document, direction: Direction) -> Result<Vec<ImportedFile>> {
    let Document { workspace, history, staging, .. } = document;
    let mut files = Vec::new();
    for (file, bytes) in history.next(direction).iter().flat_map(|step| &step.taken_out) {
        let is_there = file.read_if_unchanged(workspace).is_some();
        if !is_there && !staging.create(workspace, &file.path, bytes)? {
            return Err(name_taken(&file.path).into());
        }
        files.push(file.clone());
    }
    Ok(files)
}
