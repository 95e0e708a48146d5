//! What is drawn on cards: fronts, backs and rule cards, and the box and the leaflet that come with them. A card's
//! outline is in the room `shape`.
//!
//! **To add a theme**, put its file in `assets/themes`, and its name in `settings/theme.rs`.

mod back;
mod box_back;
mod box_net;
pub mod cover;
mod diagram;
mod dots;
mod emblem;
pub mod example;
mod face;
mod faces;
mod front;
mod leaflet;
pub mod packaging;
mod pattern;
mod printed;
mod rule_book;
mod rules;
mod style;
mod theme_budget;
mod word_colors;

pub use back::Back;
pub use box_net::BoxNet;
pub use emblem::set_mark;
pub use face::CardFace;
pub use faces::{CardFaces, Teaching};
pub use leaflet::Leaflet;
pub use style::Style;
