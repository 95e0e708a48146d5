//! The stored deck: what was decided about the symbols and the cards.
//!
//! `format` has its fields, and `built` reprints a `deck.json`. For any other input, `start` chooses
//! the stored deck to start from, `follow` finds its symbols, `edits` applies it, and `changes` tells
//! which cards differ. `migrate` brings a file of an earlier format up to date as it is read.

pub mod built;
mod changes;
pub mod edit;
mod edits;
mod follow;
mod format;
mod json;
pub mod migrate;
mod moves;
mod start;

pub use built::Built;
pub use changes::Changes;
pub use edit::Edit;
pub use edits::Edits;
pub use follow::Listing;
pub use format::Provenance;
pub use start::{EDITS_FILE, PRINTED_FILE, StoredFiles};
