//! The stored deck: what was decided about the symbols and the cards.
//!
//! `format` has its fields. `built` opens it as a `deck.json`, and `edits` as a `deck.edits.json`.
//! `migrate` brings a file of an earlier format up to date as it is read.

pub mod built;
pub mod edit;
pub mod edits;
mod format;
mod json;
pub mod migrate;
mod moves;

pub use built::Built;
pub use edit::Edit;
pub use edits::{EDITS_FILE, Edits, EditsFile, Listing};
