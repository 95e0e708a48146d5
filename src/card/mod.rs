//! What is drawn on cards: fronts, backs and rule cards, and the box that they go in. A card's
//! outline is in the room `shape`.

mod back;
mod diagram;
mod face;
mod faces;
pub mod packaging;
mod rules;

pub use back::Back;
pub use face::Face;
pub use faces::{Faces, front, rule_cards};
