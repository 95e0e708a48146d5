//! What the user can do to the deck. Each action is tried first, and saved only if it works.

use std::path::Path;
use std::sync::Arc;

use roundel::{Diagnostic, Edit, Placement, Project, Result, SettingsFile};
use serde::Deserialize;

use super::draft::Texts;
use super::session::{History, Session, View, changed_meanwhile, is_path, quoted};
use super::upload;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Action {
    /// Without a value, the key gets its default. With a picture, it is one of that picture's keys.
    Set {
        key: String,
        value: Option<String>,
        picture: Option<String>,
    },
    /// Words, emoji, and the paths that uploads were given.
    Add {
        entries: Vec<String>,
    },
    Exclude {
        id: String,
        excluded: bool,
    },
    Require {
        id: String,
        required: bool,
    },
    Move {
        card: usize,
        place: usize,
        x: f64,
        y: f64,
        size: f64,
        angle: f64,
    },
    Shuffle {
        card: usize,
    },
    Lock {
        card: usize,
        locked: bool,
    },
    Reset {
        card: usize,
    },
    Forget,
    Undo,
    Redo,
}

#[derive(Deserialize)]
pub struct Change {
    #[serde(flatten)]
    action: Action,
    /// The view that the user had before them.
    revision: u64,
    /// Whether the user has agreed to lose edited cards.
    #[serde(default)]
    confirmed: bool,
}

pub enum Outcome {
    Done(Arc<View>),
    /// Nothing was done, because this many edited cards would be lost.
    WouldLose(usize),
}

/// The value of a setting that is a list of names.
fn names(project: &Project, key: &str) -> Vec<String> {
    let value = project.settings().into_iter().find(|setting| setting.key == key).and_then(|setting| setting.value);
    value.and_then(|value| serde_json::from_str(&value).ok()).unwrap_or_default()
}

fn set_names(file: &mut SettingsFile, key: &str, names: &[String]) -> Result<()> {
    if names.is_empty() {
        file.remove(key);
        return Ok(());
    }
    file.set(key, &names.iter().collect::<toml_edit::Array>().to_string())
}

/// Puts these symbols on the list `key`, or takes them off it.
fn enlist(file: &mut SettingsFile, project: &Project, key: &str, ids: &[String], listed: bool) -> Result<()> {
    let before = names(project, key);
    let means = |name: &String| {
        project.symbols().iter().any(|symbol| symbol.name() == name && ids.iter().any(|id| id == symbol.id()))
    };
    let others = before.iter().filter(|name| !ids.contains(name) && !means(name));
    let after: Vec<String> = others.chain(ids.iter().filter(|_| listed)).cloned().collect();
    if after == before { Ok(()) } else { set_names(file, key, &after) }
}

impl Session {
    pub fn change(&self, change: &Change) -> Result<Outcome> {
        let edit = match change.action {
            Action::Move { card, place, x, y, size, angle } => {
                Some(Edit::Move(card, place, Placement { x, y, size, angle }))
            }
            Action::Shuffle { card } => Some(Edit::Shuffle(card)),
            Action::Lock { card, locked } => Some(Edit::Lock(card, locked)),
            Action::Reset { card } => Some(Edit::Reset(card)),
            Action::Forget => Some(Edit::DropStale),
            _ => None,
        };
        let edits = edit.map(|edit| self.exact(&*self.view(change.revision)?)?.edited(edit)).transpose()?;
        let history = &mut *self.history();
        let old = self.refresh(history)?;
        let (mut before, mut texts) = (old.texts.clone(), old.texts.clone());
        match (&change.action, edits) {
            (Action::Undo | Action::Redo, _) => {
                return self.travel(history, old, matches!(change.action, Action::Undo));
            }
            (_, Some(_)) if old.revision != change.revision => return Err(changed_meanwhile().into()),
            (_, Some(edits)) => texts.edits = Some(edits.into_bytes()),
            _ => {}
        }
        let mut file = self.settings(&texts)?;
        if let Ok(project) = &old.project
            && upload::picture_folder(self, project).is_some_and(|folder| folder == self.folder)
            && names_nothing(project)
        {
            // So that a bare `roundel build` in this folder makes the same deck.
            file.set("symbols.path", "\".\"")?;
        }
        self.apply(&change.action, &old, &mut file, &mut before)?;
        texts.settings = Some(file.to_string().into_bytes());

        let mut new = self.try_out(texts);
        new.project.as_ref().map_err(Clone::clone)?;
        // Too few pictures is a stage on the way to a deck, but a setting that spoils the deck is refused.
        if let (Action::Set { .. }, Ok(_), Err(error)) = (&change.action, &old.rough, &new.rough) {
            return Err(error.clone());
        }
        let stale = |view: &View| view.rough.as_ref().map_or(0, roundel::Deck::stale_edits);
        if let Some(deck) = new.rough.as_ref().ok().filter(|_| stale(&new) > stale(&old)) {
            if !change.confirmed {
                return Ok(Outcome::WouldLose(stale(&new) - stale(&old)));
            }
            let edits = Some(deck.edited(Edit::DropStale)?.into_bytes());
            new = self.try_out(Texts { edits, ..new.texts });
        }
        let is_step = new.texts != before;
        let view = self.save(history, new, false)?;
        if is_step {
            history.undo.push(before);
            history.redo.clear();
        }
        Ok(Outcome::Done(view))
    }

    fn travel(&self, history: &mut History, old: Arc<View>, backward: bool) -> Result<Outcome> {
        let Some(texts) = if backward { &history.undo } else { &history.redo }.last().cloned() else {
            return Ok(Outcome::Done(old));
        };
        let view = self.save(history, self.try_out(texts), backward)?;
        let (from, to) =
            if backward { (&mut history.undo, &mut history.redo) } else { (&mut history.redo, &mut history.undo) };
        from.pop();
        to.push(old.texts.clone());
        Ok(Outcome::Done(view))
    }

    /// `before` is what undoing the action restores.
    fn apply(&self, action: &Action, old: &View, file: &mut SettingsFile, before: &mut Texts) -> Result<()> {
        let project = || old.project.as_ref().map_err(Clone::clone);
        match action {
            Action::Set { key, value, picture } => {
                let key = picture
                    .as_ref()
                    .map_or(key.clone(), |id| format!("pictures.{}.{key}", toml_edit::Key::new(id).display_repr()));
                let Some(value) = value else {
                    file.remove(&key);
                    return Ok(());
                };
                let parsed = value.trim().parse::<toml_edit::Value>().ok();
                if is_path(&key) {
                    self.inside(Path::new(parsed.as_ref().and_then(toml_edit::Value::as_str).unwrap_or(value)))?;
                } else if key.contains("extra") && picture.is_none() {
                    return Err(Diagnostic::new("symbols.extra is not set this way")
                        .hint("add words, emoji or pictures instead")
                        .into());
                }
                file.set(&key, value)
            }
            Action::Add { entries } => self.add(entries, project()?, file, before),
            Action::Exclude { id, excluded } => {
                enlist(file, project()?, "symbols.exclude", std::slice::from_ref(id), *excluded)
            }
            Action::Require { id, required } => {
                enlist(file, project()?, "symbols.require", std::slice::from_ref(id), *required)
            }
            _ => Ok(()),
        }
    }

    fn add(&self, entries: &[String], project: &Project, file: &mut SettingsFile, before: &mut Texts) -> Result<()> {
        let mut folder = upload::picture_folder(self, project);
        let (mut extra, mut ids, mut found) = (names(project, "symbols.extra"), Vec::new(), Vec::new());
        let known = extra.len();
        for entry in entries.iter().map(|entry| entry.trim()).filter(|entry| !entry.is_empty()) {
            let path = upload::is_picture_name(entry).then(|| self.inside(Path::new(entry))).transpose()?;
            let parent = path.as_deref().and_then(Path::parent);
            if folder.is_none() && names_nothing(project) && parent == Some(&self.folder.join(upload::PICTURES)) {
                file.set("symbols.path", &quoted(upload::PICTURES))?;
                folder = parent.map(Path::to_owned);
            }
            if let Some(name) = path.as_deref().and_then(Path::file_name).filter(|_| parent == folder.as_deref()) {
                found.push(name.to_string_lossy().into_owned());
            } else {
                let is_new = !extra.iter().any(|known| known == entry)
                    && (project.is_bundled() || project.symbols().iter().all(|symbol| symbol.id() != entry));
                extra.extend(is_new.then(|| entry.to_owned()));
                ids.push(entry.to_owned());
            }
        }
        if extra.len() > known {
            set_names(file, "symbols.extra", &extra)?;
        }
        if project.is_bundled() {
            // These were about the bundled symbols, which now go.
            ["symbols.exclude", "symbols.require"].into_iter().for_each(|key| file.remove(key));
            return Ok(());
        }
        if !found.is_empty() && upload::picture_folder(self, project).is_some() {
            // Undoing never deletes a file. It leaves the new pictures out.
            let mut undone = self.settings(before)?;
            enlist(&mut undone, project, "symbols.exclude", &found, true)?;
            before.settings = Some(undone.to_string().into_bytes());
        }
        enlist(file, project, "symbols.exclude", &[ids, found].concat(), false)
    }
}

fn names_nothing(project: &Project) -> bool {
    project
        .settings()
        .iter()
        .any(|setting| setting.key == "symbols.path" && setting.value.as_deref().is_none_or(|path| path == "\"\""))
}
