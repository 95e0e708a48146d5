//! `deck.json` and `deck.edits.json`. What any release has stored must open in every later one.

pub mod built;
mod built_format;
pub mod edit;
pub mod edits;
mod former_shapes;
mod json;
mod moves;

pub use built::Built;
pub use edit::Edit;
pub use edits::{EDITS_FILE, Edits};
