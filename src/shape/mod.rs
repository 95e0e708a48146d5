//! The shapes that a card can have.
//!
//! **To add one**, add it to [`Shape`]. The compiler then names each place that must know it, and
//! `settings/choices.rs` gives it its word.

mod outline;
mod words;

pub use outline::{Outline, Shape};
pub use words::in_words;
