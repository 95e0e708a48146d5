//! What is drawn on cards: fronts, backs and rule cards, and the box that they go in. A card's
//! outline is in the room `shape`.
//!
//! **To add a theme**, put its file in `assets/themes`, and its name in `settings/theme.rs`.

mod back;
mod diagram;
mod dots;
mod emblem;
mod face;
mod faces;
mod front;
pub mod packaging;
mod pattern;
mod printed;
mod rules;
mod style;
mod theme_budget;
mod word_colors;

pub use back::Back;
pub use emblem::set_mark;
pub use face::CardFace;
pub use faces::{CardFaces, rule_cards};
pub use style::Style;
