//! What the user can do to the deck.

use serde::{Deserialize, Serialize};

use crate::layout::Placement;
use crate::settings;
use crate::stored::Edit;

/// One thing that the user does. It is made from JSON, such as
/// `{"do": "set", "key": "title", "value": "Zoo", "revision": 1}`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    #[serde(flatten)]
    pub(super) action: Action,
    /// The revision of the state that the user was looking at.
    pub(super) revision: u64,
    /// Whether the user has agreed to lose edited cards, or to a new deal.
    #[serde(default)]
    pub(super) confirmed: bool,
}

/// Sets a key of `deck.toml`, or of one `picture`'s table there. No value restores the default.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Assignment {
    pub key: String,
    pub value: Option<String>,
    #[cfg_attr(test, ts(optional = nullable))]
    pub picture: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    Set(Assignment),
    /// Several assignments, which one undo takes back.
    SetAll {
        values: Vec<Assignment>,
    },
    /// Words, emoji, and the paths that pictures were given.
    Add {
        entries: Vec<String>,
        /// Symbols that have several forms.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<_>", optional))]
        pairs: Vec<Vec<String>>,
    },
    /// Gives the typed forms of a symbol other text, in their order. A blank one goes.
    Correct {
        id: String,
        forms: Vec<String>,
    },
    /// Takes out a word or an emoji, or deletes the studio's copy of a picture. Any other symbol is
    /// only left out.
    Remove {
        id: String,
    },
    /// Puts the imported picture at `path` in the place of a symbol, under its name.
    Replace {
        id: String,
        path: String,
    },
    Exclude {
        id: String,
        excluded: bool,
    },
    Require {
        id: String,
        required: bool,
    },
    /// Drops what the settings say about symbols that have gone.
    Tidy,
    /// Makes a comment of a line of `deck.toml`, counted from 1.
    Strike {
        line: usize,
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
    /// Drops the edits that no longer apply.
    Forget,
    /// Drops `deck.edits.json`, even if it is damaged.
    ForgetAll,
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

    pub fn assignments(&self) -> &[Assignment] {
        match self {
            Self::Set(assignment) => std::slice::from_ref(assignment),
            Self::SetAll { values } => values,
            _ => &[],
        }
    }

    /// Its entries and values, any of which may be the path of a file.
    pub fn texts(&self) -> Vec<String> {
        if let Self::Add { entries, pairs } = self {
            return entries.iter().chain(pairs.iter().flatten()).cloned().collect();
        }
        if let Self::Replace { path, .. } = self {
            return vec![path.clone()];
        }
        let values = self.assignments().iter().filter_map(|one| one.value.as_deref());
        values.map(settings::unquoted).collect()
    }
}
