//! What a session is asked, and what it answers. `assets/studio/api.js` has the shapes of the JSON.

use serde::{Deserialize, Serialize};

use super::action::Change;
use super::job::Job;

/// A question to a [`Session`](crate::Session), or a change. Numbers count from 0.
///
/// A `revision` is that of the state which the caller has before it. If the deck has changed since,
/// the call is refused. Of the changes, that goes only for those to a card.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "call", rename_all = "lowercase")]
#[non_exhaustive]
// The fields are described with their variants.
#[allow(missing_docs)]
pub enum Call {
    /// The settings, the symbols, the deck and its problems, as JSON.
    State,
    /// Changes the deck, and saves it.
    Change(Change),
    /// Checks and stores a picture, for a symbol or for the back. It gives the picture's path.
    Upload { name: String, for_back: bool, bytes: Vec<u8> },
    /// The emoji that have `name` in their English names.
    Emoji { name: String },
    /// An SVG for the screen. The `kind` is `card`, `draft`, `back` or `sheet`.
    Page { revision: u64, kind: String, number: usize },
    /// Where the symbols of a card lie.
    Placements { revision: u64, number: usize },
    /// A small SVG of a symbol, or of its `whole` picture.
    Symbol { revision: u64, id: String, whole: bool },
    /// One sentence on how to print for a `target`, which is `home` or `shop`.
    Printing { revision: u64, target: String },
    /// The file of a build that has this `name`, such as `sheets.pdf`.
    File { revision: u64, target: String, name: String },
}

/// The answer to a [`Call`].
#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reply {
    /// The text of a JSON value.
    Json(String),
    /// An SVG file.
    Svg(Vec<u8>),
    /// A file to save.
    File(Vec<u8>),
    /// Nothing was done. This is the text of a JSON object, whose `problems` say why.
    Refused(String),
    /// There is no such kind of page, or no such target.
    NotFound,
    /// Nothing was done yet. Run these, give their results to
    /// [`Session::finish`](crate::Session::finish), and make the same call again.
    Jobs(Vec<Job>),
}
