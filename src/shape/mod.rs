//! The shapes that a card can have.
//!
//! **To add one**, add it to [`Shape`]. The compiler then names each place where it must be
//! measured, sized and given its word. By hand, give it a constructor in `layout/packer.rs`, its
//! fields in `assets/studio/settings.js`, and a place in the tests of `outline.rs`.
//!
//! A shape must be convex, and symmetric about both axes: distances, sheets and backs rely on that.

mod outline;
mod words;

pub use outline::{Outline, Shape};
pub use words::in_words;
