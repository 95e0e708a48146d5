//! Undoing and redoing. What another program has changed meanwhile stays.

pub mod history;

use history::{Direction, Step};

use super::document::{Document, changed_meanwhile};
use super::import::staging::{ImportedFile, unchanged_files};
use super::job::Job;
use super::workspace::{Texts, Workspace};
use crate::base::diagnostic::{Result, problem};
use crate::base::progress::{Progress, ready};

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
    let Some(texts) = texts_after(&document.workspace, document.saved(), step, direction)? else {
        document.history.take(direction);
        return Err(problem!(Conflict, "session-undo-overtaken").into());
    };
    let leaving = if direction == Direction::Backward { &step.files } else { &step.deleted };
    let leaving = unchanged_files(&document.workspace, leaving);
    let returning = put_back(document, direction)?;
    let mut draft = document.draft(texts.clone())?;
    draft.hidden.retain(|path| returning.iter().all(|file| file.path != *path));
    draft.hidden.extend(leaving.iter().map(|(file, _)| file.path.clone()));
    let view = ready!(document.try_out(draft)?);
    let revision = view.revision;
    if !document.save(view, &texts, direction)? {
        return Ok(Progress::Done(false));
    }
    let paths: Vec<_> = leaving.iter().map(|(file, _)| file.path.clone()).collect();
    if let Some(step) = document.history.take(direction) {
        document.history.passed(direction, Step { taken_out: leaving, ..step }, revision);
    }
    document.exchange_files(&returning, &paths)?;
    Ok(Progress::Done(true))
}

/// The two files once `step` is undone or redone. `None` if that cannot be told any more.
fn texts_after(
    workspace: &Workspace,
    now: &Texts,
    step: &Step,
    direction: Direction,
) -> Result<Option<Texts>> {
    let (from, to) = match direction {
        Direction::Backward => (&step.after, &step.before),
        Direction::Forward => (&step.before, &step.after),
    };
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

/// Writes the files that the next step brings back. They are hidden until it is saved, so this
/// may be repeated.
fn put_back(document: &mut Document, direction: Direction) -> Result<Vec<ImportedFile>> {
    let Document { workspace, history, staging, .. } = document;
    let mut files = Vec::new();
    for (file, bytes) in history.next(direction).iter().flat_map(|step| &step.taken_out) {
        let is_there = file.read_if_unchanged(workspace).is_some();
        if !is_there && !staging.create(workspace, &file.path, bytes)? {
            return Err(problem!(Conflict, "session-name-taken").in_file(&file.path).into());
        }
        files.push(file.clone());
    }
    Ok(files)
}
