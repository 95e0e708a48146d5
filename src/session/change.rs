//! Making a change. It is tried first, and saved only if it works.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::action::{Action, Change};
use super::document::{Document, changed_meanwhile};
use super::import::judge;
use super::import::staging::{ImportedFile, unchanged_files};
use super::job::{Job, wait_for_layouts};
use super::problem::Problem;
use super::state::{State, state};
use super::undo::history::{Direction, Step};
use super::undo::{picture_folder, undo_or_redo};
use super::view::View;
use super::workspace::{Draft, Texts, Workspace};
use super::{setting, symbols, words};
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::base::progress::{Progress, ready};
use crate::deck::Deck;
use crate::input::cleaned;
use crate::settings::{self, SettingsFile, key};
use crate::stored::{Changes, Edit, edit};

/// How often a change is tried, if another program keeps saving just before it.
const TRIES: usize = 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Changed {
    Done {
        state: Box<State>,
        /// The problems of any new pictures that were not taken.
        refused: Vec<Problem>,
    },
    /// Nothing was done, because this many edited cards would be lost, or because the new cards
    /// would not mix with those that were downloaded.
    Unconfirmed { would_lose: usize, deals_anew: bool },
}

/// An action that has been tried.
struct Trial {
    action: Action,
    view: View,
    /// The new files that it names.
    files: Vec<ImportedFile>,
    /// The copies that it deletes.
    deleted: Vec<ImportedFile>,
    refused: Vec<Diagnostic>,
}

pub fn change(document: &mut Document, change: &Change) -> Result<Progress<Changed, Job>> {
    for _ in 0..TRIES {
        if let Some(changed) = ready!(attempt(document, change)?) {
            return Ok(Progress::Done(changed));
        }
    }
    Err(changed_meanwhile().into())
}

fn done(document: &Document, refused: &[Diagnostic]) -> Result<Changed> {
    let refused = document.reporter.problems(refused);
    Ok(Changed::Done { state: Box::new(state(document)?), refused })
}

/// `None` if nothing was done, because another program saved first.
fn attempt(document: &mut Document, change: &Change) -> Result<Progress<Option<Changed>, Job>> {
    let edits = match change.action.edit() {
        Some(edit) => Some(ready!(edited(document, change.revision, edit)?)),
        None => None,
    };
    ready!(document.refresh()?);
    if let Some(direction) = Direction::of(&change.action) {
        let is_done = ready!(undo_or_redo(document, direction, change.revision)?);
        return is_done.then(|| done(document, &[])).transpose().map(Progress::Done);
    }
    let is_seen = document.view()?.revision == change.revision;
    let is_about_files = matches!(change.action, Action::Strike { .. } | Action::ForgetAll);
    if (edits.is_some() || is_about_files) && !is_seen {
        return Err(changed_meanwhile().into());
    }
    let is_about_cards = edits.is_some() || matches!(change.action, Action::ForgetAll);
    let mut kept = document.view()?.text_to_keep().filter(|_| !is_about_cards);
    if matches!(change.action, Action::Replace { .. } | Action::Correct { .. }) {
        // The new picture or word takes the place of the old one, whether the deck is printed or not.
        let (view, workspace) = document.view_at(document.view()?.revision)?;
        kept = ready!(Progress::outcome(view.exact(workspace))).ok().map(Deck::stored_text);
    }
    let mut trial = ready!(try_action(document, change.action.clone(), edits, kept.as_deref())?);
    check(document, &trial)?;

    let lost = if is_about_cards { Vec::new() } else { lost_edits(document.view()?, &trial.view) };
    let deals_anew = matches!(document.view()?.changes(), Some(Changes::Cards(_)))
        && trial.view.changes() == Some(Changes::DealtAnew);
    if !lost.is_empty() || deals_anew {
        let question = (trial.view.draft.texts.edits.clone(), lost.clone());
        if !(change.confirmed && (is_seen || document.asked == question)) {
            document.asked = question;
            return Ok(Progress::Done(Some(Changed::Unconfirmed {
                would_lose: lost.len(),
                deals_anew,
            })));
        }
    }
    if !lost.is_empty() {
        let mut draft = trial.view.draft.clone();
        draft.texts.edits = Some(trial.view.project()?.0.edits.without(&lost).into_bytes());
        trial.view = ready!(document.try_out(draft)?);
    }
    save(document, trial).map(Progress::Done)
}

/// `deck.edits.json` after an edit to the deck that the user was looking at.
fn edited(document: &mut Document, revision: u64, edit: Edit) -> Result<Progress<Vec<u8>, Job>> {
    let (view, workspace) = document.view_at(revision)?;
    let deck = ready!(view.exact(workspace)?);
    let build = deck.build();
    let search = edit::search_for(edit, &deck.project().0.edits, build.cards, build.settings);
    ready!(wait_for_layouts(deck, search));
    Ok(Progress::Done(deck.edited(edit)?.into_bytes()))
}

/// Loads the deck after `action`. New pictures that turn out to be unusable are left out of it.
/// `kept` is the stored deck that the change starts from.
fn try_action(
    document: &mut Document,
    mut action: Action,
    edits: Option<Vec<u8>>,
    kept: Option<&str>,
) -> Result<Progress<Trial, Job>> {
    let mut refused = Vec::new();
    loop {
        let workspace = &document.workspace;
        let paths: Vec<PathBuf> = action.texts().iter().map(|it| place(workspace, it)).collect();
        let files = document.staging.among(&paths);
        let old = document.view()?;
        let deleted = match &action {
            Action::Remove { id } | Action::Replace { id, .. } => {
                symbols::copies_of(workspace, old.project()?, id)
            }
            _ => Vec::new(),
        };
        let mut texts = ready!(texts_after(workspace, old, &action, !deleted.is_empty())?);
        texts.edits = edits.clone().or(texts.edits);
        let is_change = texts != old.draft.texts || !files.is_empty() || !deleted.is_empty();
        if let Some(kept) = kept.filter(|_| is_change) {
            texts.edits = Some(kept.into());
        } else if is_change && texts.edits == old.draft.texts.edits {
            // A file in an earlier format holds only for the settings that it is read with.
            let migrated = old.project.as_ref().ok().and_then(|project| project.0.edits.migrated());
            texts.edits = migrated.map(String::into_bytes).or(texts.edits);
        }
        let mut hidden = old.draft.hidden.clone();
        hidden.retain(|path| !paths.contains(path));
        hidden.extend(deleted.iter().map(|file| file.path.clone()));
        let view = ready!(document.try_out(Draft { texts, hidden })?);

        let workspace = &document.workspace;
        if let Action::Add { entries, pairs } = &mut action {
            judge::check_whole(workspace, &view, &paths)?;
            let faults = ready!(judge::faults(workspace, &view, &files)?);
            let unusable = unusable(workspace, &faults, &files);
            let is_usable =
                |entry: &String| unusable.iter().all(|(path, _)| *path != place(workspace, entry));
            let count = entries.len() + pairs.len();
            entries.retain(is_usable);
            pairs.retain(|pair| pair.iter().all(is_usable));
            if entries.len() + pairs.len() < count {
                refused.extend(unusable.into_iter().map(|(_, problem)| problem));
                continue;
            }
        } else if matches!(action, Action::Replace { .. }) {
            let faults = ready!(judge::faults(workspace, &view, &files)?);
            if let Some((_, problem)) = unusable(workspace, &faults, &files).pop() {
                return Err(problem.into());
            }
        }
        return Ok(Progress::Done(Trial { action, view, files, deleted, refused }));
    }
}

/// The file that an entry would name.
fn place(workspace: &Workspace, entry: &str) -> PathBuf {
    workspace.resolve(Path::new(&cleaned(entry)))
}

/// Those of `files` that are to blame for any of these `problems`.
fn unusable(
    workspace: &Workspace,
    problems: &[Diagnostic],
    files: &[ImportedFile],
) -> Vec<(PathBuf, Diagnostic)> {
    let mut unusable = Vec::new();
    for problem in problems {
        let is_its_fault = !matches!(problem.kind(), Kind::NoModels | Kind::Repeated);
        let path = problem.file().map(|file| workspace.store.resolve(file));
        let path = path.filter(|path| is_its_fault && files.iter().any(|file| file.path == *path));
        unusable.extend(path.map(|path| (path, problem.clone())));
    }
    unusable
}

/// Too few pictures is a stage on the way to a deck, and one of two faults may be mended first. But
/// a setting that spoils the deck is refused.
fn check(document: &Document, trial: &Trial) -> Result<()> {
    let old = document.view()?;
    if let Ok(project) = &trial.view.project {
        project.files().iter().try_for_each(|file| document.workspace.check_allowed(file))?;
    } else if old.project.is_ok() {
        trial.view.project()?;
    }
    let is_replacement = matches!(trial.action, Action::Replace { .. });
    if old.rough.is_ok() && (is_replacement || !trial.action.assignments().is_empty()) {
        trial.view.best_deck()?;
    }
    Ok(())
}

/// The edits that applied before the change, and would not after it.
fn lost_edits(before: &View, after: &View) -> Vec<usize> {
    let Some(after) = after.applied_edits() else { return Vec::new() };
    before.applied_edits().into_iter().flatten().filter(|edit| !after.contains(edit)).collect()
}

fn save(document: &mut Document, trial: Trial) -> Result<Option<Changed>> {
    let Trial { action, view, files, deleted, refused } = trial;
    let before = document.undone()?;
    let after = view.draft.texts.clone();
    let is_step = after != document.view()?.draft.texts || !files.is_empty() || !deleted.is_empty();
    let revision = view.revision;
    // With nothing changed, no deck.toml comes into being either.
    if !document.save(view, if is_step { &after } else { &before }, &files, Direction::Forward)? {
        return Ok(None);
    }
    let taken_out = unchanged_files(&document.workspace, &deleted);
    let gone: Vec<PathBuf> = taken_out.iter().map(|(file, _)| file.path.clone()).collect();
    if is_step {
        let (files, pictures_beside) = (files.clone(), picture_folder::pictures(document));
        let step = Step { action, before, after, files, deleted, taken_out, pictures_beside };
        document.history.record(step, revision);
    }
    document.exchange_files(&files, &gone)?;
    done(document, &refused).map(Some)
}

fn texts_after(
    workspace: &Workspace,
    old: &View,
    action: &Action,
    deletes: bool,
) -> Result<Progress<Texts, Job>> {
    let mut texts = old.draft.texts.clone();
    match action {
        // All that was to be added has been refused.
        Action::Add { entries, pairs } if entries.is_empty() && pairs.is_empty() => {
            return Ok(Progress::Done(texts));
        }
        Action::ForgetAll => return Ok(Progress::Done(Texts { edits: None, ..texts })),
        Action::Strike { line } => {
            let file = texts.settings.unwrap_or_default();
            let settings = Some(SettingsFile::struck(&file, *line)?);
            return Ok(Progress::Done(Texts { settings, ..texts }));
        }
        _ => {}
    }
    let mut file = workspace.parse_settings(&texts)?;
    if let Ok(project) = &old.project
        && project.0.settings.symbols.path.is_none()
        && workspace.picture_folder(project).is_some_and(|folder| folder == workspace.folder)
    {
        // So that a bare `roundel build` in this folder makes the same deck.
        file.set(key::symbols::path.name, &settings::quoted("."))?;
    }
    for (key, value) in old.project.iter().flat_map(|project| &project.0.unwritten) {
        file.set(key, value)?;
    }
    for assignment in action.assignments() {
        setting::set(workspace, &mut file, assignment)?;
    }
    match action {
        Action::Exclude { id, excluded } => {
            symbols::exclude(&mut file, old.project()?, std::slice::from_ref(id), *excluded)?;
        }
        Action::Require { id, required } => {
            symbols::require(&mut file, old.project()?, std::slice::from_ref(id), *required)?;
        }
        Action::Add { entries, pairs } => {
            symbols::add(workspace, &mut file, old.project()?, entries, pairs)?;
        }
        Action::Replace { id, path } => {
            symbols::replace(workspace, &mut file, old.project()?, id, path, deletes)?;
        }
        Action::Remove { id } if deletes => {
            symbols::forget(&mut file, old.project()?, &symbols::removed_with(old.project()?, id))?;
        }
        Action::Remove { id } => words::remove(&mut file, old.project()?, id)?,
        Action::Correct { id, forms } => {
            let project = old.project()?;
            let new_id = words::correct(&mut file, project, id, forms)?;
            if texts.edits.is_some() {
                texts.edits = Some(project.0.edits.renamed(id, &new_id).into_bytes());
            }
        }
        Action::Tidy => ready!(tidy(workspace, old, &mut file)?),
        _ => {}
    }
    Ok(Progress::Done(Texts { settings: Some(file.to_string().into_bytes()), ..texts }))
}

fn tidy(workspace: &Workspace, old: &View, file: &mut SettingsFile) -> Result<Progress<(), Job>> {
    // A required symbol that has gone keeps the others from being listed.
    let mut lenient = file.clone();
    lenient.remove(key::symbols::require.name);
    let mut draft = old.draft.clone();
    draft.texts = Texts { settings: Some(lenient.to_string().into_bytes()), edits: None };
    symbols::tidy(file, ready!(workspace.open(&draft)?).symbols()).map(Progress::Done)
}
