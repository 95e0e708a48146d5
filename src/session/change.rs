//! Making a change. It is tried first, and saved only if it works.

use super::action::{self, Action, Change};
use super::document::Document;
use super::history::Direction;
use super::stop::{Stop, changed_meanwhile, wait_for};
use super::view::View;
use super::workspace::{Texts, Workspace};
use crate::base::diagnostic::Result;
use crate::settings::{self, key};
use crate::stored::{Edit, edit};

pub enum Outcome {
    Done,
    /// Nothing was done, because this many edited cards would be lost.
    WouldLose(usize),
}

/// The two files after an action, and what undoing it restores.
struct Step {
    after: Texts,
    undone: Texts,
}

pub fn change(document: &mut Document, change: &Change) -> Result<Outcome, Stop> {
    let edits =
        change.action.edit().map(|edit| edited(document, change.revision, edit)).transpose()?;
    document.refresh()?;
    match change.action {
        Action::Undo => return travel(document, Direction::Backward),
        Action::Redo => return travel(document, Direction::Forward),
        _ => {}
    }
    let old = document.view()?;
    let had_deck = old.rough.is_ok();
    let stale_before = old.stale_edits();
    if edits.is_some() && old.revision != change.revision {
        return Err(changed_meanwhile().into());
    }
    let Step { mut after, undone } = step(&document.workspace, old, &change.action)?;
    after.edits = edits.or(after.edits);

    let mut new = document.try_out(after)?;
    new.project()?;
    // Too few pictures is a stage on the way to a deck, but a setting that spoils the deck is
    // refused.
    if had_deck && matches!(change.action, Action::Set { .. }) {
        new.at_hand()?;
    }
    if new.stale_edits() > stale_before {
        if !change.confirmed {
            return Ok(Outcome::WouldLose(new.stale_edits() - stale_before));
        }
        let edits = Some(new.at_hand()?.edited(Edit::DropStale)?.into_bytes());
        new = document.try_out(Texts { edits, ..new.texts })?;
    }
    let is_step = new.texts != undone;
    document.save(new, Direction::Forward)?;
    if is_step {
        document.history.record(undone);
    }
    Ok(Outcome::Done)
}

/// `deck.edits.json` after an edit to the deck that the user had before them.
fn edited(document: &mut Document, revision: u64, edit: Edit) -> Result<Vec<u8>, Stop> {
    let (view, workspace) = document.view_at(revision)?;
    let deck = view.exact(workspace)?;
    let build = deck.build();
    wait_for(deck, edit::search_for(edit, &deck.project().0.edits, build.cards, build.settings))?;
    Ok(deck.edited(edit)?.into_bytes())
}

fn travel(document: &mut Document, direction: Direction) -> Result<Outcome, Stop> {
    let Some(texts) = document.history.next(direction).cloned() else { return Ok(Outcome::Done) };
    let from = document.view()?.texts.clone();
    let view = document.try_out(texts)?;
    document.save(view, direction)?;
    document.history.travel(direction, from);
    Ok(Outcome::Done)
}

fn step(workspace: &Workspace, old: &View, action: &Action) -> Result<Step> {
    let mut file = workspace.parse_settings(&old.texts)?;
    let mut undone = old.texts.clone();
    if let Ok(project) = &old.project
        && project.0.settings.symbols.path.is_none()
        && workspace.picture_folder(project).is_some_and(|folder| folder == workspace.folder)
    {
        // So that a bare `roundel build` in this folder makes the same deck.
        file.set(key::symbols::path.name, &settings::quoted("."))?;
    }
    match action {
        Action::Set { key, value, picture } => {
            action::set(workspace, &mut file, key, value.as_deref(), picture.as_deref())?
        }
        Action::Exclude { id, excluded } => {
            action::exclude(&mut file, old.project()?, std::slice::from_ref(id), *excluded)?
        }
        Action::Require { id, required } => {
            action::require(&mut file, old.project()?, std::slice::from_ref(id), *required)?
        }
        Action::Add { entries } => {
            let in_folder = action::add(workspace, &mut file, old.project()?, entries)?;
            if !in_folder.is_empty() {
                // Undoing never deletes a file. It leaves the new pictures out.
                let mut without = workspace.parse_settings(&old.texts)?;
                action::exclude(&mut without, old.project()?, &in_folder, true)?;
                undone.settings = Some(without.to_string().into_bytes());
            }
        }
        _ => {}
    }
    let after =
        Texts { settings: Some(file.to_string().into_bytes()), edits: old.texts.edits.clone() };
    Ok(Step { after, undone })
}
