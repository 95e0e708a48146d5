//! The words that are printed for players, in their language. Diagnostics are not among them.
//!
//! **To add a message**, add it to every file in `assets/languages`, above the heading "Pieces of
//! errors and warnings", and ask for it by its name.
//! **To add a language**, add its file there, and its code to `bundled.rs`.

mod bundled;
mod cldr;
mod limit;
mod messages;

pub use bundled::CODES;
pub use messages::Language;
