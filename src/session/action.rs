//! What the user can do to the deck, and what each action does to `deck.toml`.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::deck::Project;
use crate::input::cleaned;
use crate::input::folder::has_picture_extension;
use crate::layout::Placement;
use crate::settings::{self, Key, SettingsFile, key};
use crate::stored::Edit;

/// Where pictures go if the deck has no folder of them yet.
pub const PICTURES: &str = "pictures";

/// One thing that the user does. It is made from JSON, such as
/// `{"do": "set", "key": "title", "value": "Zoo", "revision": 1}`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Change {
    #[serde(flatten)]
    pub(super) action: Action,
    /// The view that the user had before them.
    pub(super) revision: u64,
    /// Whether the user has agreed to lose edited cards.
    #[serde(default)]
    pub(super) confirmed: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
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

impl Action {
    /// What it does to the cards, if anything.
    pub fn edit(&self) -> Option<Edit> {
        match *self {
            Self::Move { card, place, x, y, size, angle } => {
                Some(Edit::Move(card, place, Placement { x, y, size, angle }))
            }
            Self::Shuffle { card } => Some(Edit::Shuffle(card)),
            Self::Lock { card, locked } => Some(Edit::Lock(card, locked)),
            Self::Reset { card } => Some(Edit::Reset(card)),
            Self::Forget => Some(Edit::DropStale),
            _ => None,
        }
    }
}

/// Whether an entry with this name stands for a file, and not for a word.
pub fn is_picture_name(name: &str) -> bool {
    has_picture_extension(cleaned(name).as_ref())
}

pub fn set(
    workspace: &Workspace,
    file: &mut SettingsFile,
    key: &str,
    value: Option<&str>,
    picture: Option<&str>,
) -> Result<()> {
    let key = picture.map_or_else(|| key.to_owned(), |id| settings::picture_key(id, key));
    let Some(value) = value else {
        file.remove(&key);
        return Ok(());
    };
    if settings::is_path(&key) {
        workspace.inside(Path::new(&settings::unquoted(value)))?;
    } else if settings::is_key(&key, key::symbols::extra) {
        let problem = Diagnostic::of(Kind::InvalidSetting, "symbols.extra is not set this way");
        return Err(problem.hint("add words, emoji or pictures instead").into());
    }
    file.set(&key, value)
}

pub fn exclude(
    file: &mut SettingsFile,
    project: &Project,
    ids: &[String],
    excluded: bool,
) -> Result<()> {
    let before = &project.0.settings.symbols.exclude;
    change_names(file, key::symbols::exclude, before, &enlisted(before, project, ids, excluded))
}

pub fn require(
    file: &mut SettingsFile,
    project: &Project,
    ids: &[String],
    required: bool,
) -> Result<()> {
    let before = &project.0.settings.symbols.require;
    change_names(file, key::symbols::require, before, &enlisted(before, project, ids, required))
}

/// The list of `names` with these symbols on it, or off it.
fn enlisted(names: &[String], project: &Project, ids: &[String], is_listed: bool) -> Vec<String> {
    let symbols = project.symbols().iter().filter(|symbol| ids.iter().any(|id| id == symbol.id()));
    let their_names: Vec<&str> = symbols.map(|symbol| symbol.name()).collect();
    let mut names = names.to_vec();
    names.retain(|name| !ids.contains(name) && !their_names.contains(&name.as_str()));
    if is_listed {
        names.extend_from_slice(ids);
    }
    names
}

fn change_names(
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
    file.set(key.name, &after.iter().collect::<toml_edit::Array>().to_string())
}

/// Adds entries, and gives the names of those that are the deck's just by lying in its folder.
pub fn add(
    workspace: &Workspace,
    file: &mut SettingsFile,
    project: &Project,
    entries: &[String],
) -> Result<Vec<String>> {
    let own = &project.0.settings.symbols;
    let mut folder = workspace.picture_folder(project);
    let mut extra = own.extra.entries.clone();
    let mut named = Vec::new();
    let mut in_folder = Vec::new();
    for entry in entries.iter().map(|entry| entry.trim()).filter(|entry| !entry.is_empty()) {
        // The path is checked as it will be read, which is cleaned.
        let path = is_picture_name(entry)
            .then(|| workspace.inside(Path::new(&cleaned(entry))))
            .transpose()?;
        let parent = path.as_deref().and_then(Path::parent);
        if folder.is_none()
            && own.path.is_none()
            && parent == Some(&workspace.folder.join(PICTURES))
        {
            file.set(key::symbols::path.name, &settings::quoted(PICTURES))?;
            folder = parent.map(Path::to_owned);
        }
        if let Some(name) =
            path.as_deref().and_then(Path::file_name).filter(|_| parent == folder.as_deref())
        {
            in_folder.push(name.to_string_lossy().into_owned());
            continue;
        }
        let is_listed =
            !project.is_bundled() && project.symbols().iter().any(|symbol| symbol.id() == entry);
        if !is_listed && !extra.iter().any(|known| known == entry) {
            extra.push(entry.to_owned());
        }
        named.push(entry.to_owned());
    }
    change_names(file, key::symbols::extra, &own.extra.entries, &extra)?;
    if project.is_bundled() {
        // These were about the bundled symbols, which now go.
        file.remove(key::symbols::exclude.name);
        file.remove(key::symbols::require.name);
        return Ok(Vec::new());
    }
    exclude(file, project, &[named, in_folder.clone()].concat(), false)?;
    Ok(if workspace.picture_folder(project).is_some() { in_folder } else { Vec::new() })
}
