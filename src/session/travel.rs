//! Undoing and redoing. What another program has changed meanwhile stays.

use super::arrivals::Arrival;
use super::change::Outcome;
use super::document::Document;
use super::history::{Direction, Step};
use super::stop::{Stop, changed_meanwhile};
use super::workspace::{Texts, Workspace};
use crate::base::diagnostic::{Diagnostic, Kind, Result};

/// `revision` is that of the state which named the step.
pub fn travel(
    document: &mut Document,
    direction: Direction,
    revision: u64,
) -> Result<Outcome, Stop> {
    let Some(step) = document.history.next(direction) else { return Ok(Outcome::done()) };
    if revision < document.history.revision {
        return Err(changed_meanwhile().into());
    }
    let Some(texts) = texts_after(&document.workspace, document.saved(), step, direction)? else {
        document.history.take(direction);
        return Err(overtaken().into());
    };
    let leaving = if direction == Direction::Backward { &step.files } else { &step.deleted };
    let leaving = unchanged_files(&document.workspace, leaving);
    let returning = put_back(document, direction)?;
    let mut draft = document.draft(texts.clone())?;
    draft.hidden.retain(|path| returning.iter().all(|file| file.path != *path));
    draft.hidden.extend(leaving.iter().map(|(file, _)| file.path.clone()));
    let view = document.try_out(draft)?;
    let revision = view.revision;
    if !document.save(view, &texts, direction)? {
        return Ok(Outcome::Overtaken);
    }
    let paths: Vec<_> = leaving.iter().map(|(file, _)| file.path.clone()).collect();
    if let Some(step) = document.history.take(direction) {
        document.history.passed(direction, Step { taken_out: leaving, ..step }, revision);
    }
    document.exchange_files(&returning, &paths)?;
    Ok(Outcome::done())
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

fn overtaken() -> Diagnostic {
    Diagnostic::of(Kind::Conflict, "another program has changed the same thing since then")
        .hint("that step stays as it is; the ones beyond it can still be undone or redone")
}

pub fn unchanged_files(workspace: &Workspace, files: &[Arrival]) -> Vec<(Arrival, Vec<u8>)> {
    files.iter().filter_map(|file| Some((file.clone(), file.as_it_came(workspace)?))).collect()
}

/// Writes the files that the next step brings back. They are hidden until it is saved, so this may be repeated.
fn put_back(document: &mut Document, direction: Direction) -> Result<Vec<Arrival>> {
    let Document { workspace, history, arrivals, .. } = document;
    let mut files = Vec::new();
    for (file, bytes) in history.next(direction).iter().flat_map(|step| &step.taken_out) {
        let is_there = file.as_it_came(workspace).is_some();
        if !is_there && !arrivals.create(workspace, &file.path, bytes, true)? {
            let problem = Diagnostic::of(Kind::Conflict, "another file has this name now");
            return Err(problem.in_file(&file.path).hint("add the picture again").into());
        }
        files.push(file.clone());
    }
    Ok(files)
}
