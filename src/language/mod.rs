//! The words that are printed for players, in their language. Diagnostics are not among them.
//!
//! **To add a message**, add it to every file in `assets/languages`, above the heading "Pieces of
//! errors and warnings", and ask for it by its name.
//! **To add a language**, add its file there, and its code to `bundled.rs`, its articles and plurals
//! to `inflection.rs`, and its column to the tables of emoji.

mod bundled;
mod inflection;
mod limit;
mod messages;
mod vocabulary;

pub use bundled::CODES;
pub use messages::Language;
pub use vocabulary::Vocabulary;
