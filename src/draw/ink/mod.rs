//! Drawings for a printer with black ink alone: in greys, or as lines to colour in.

mod edges;
mod gray;
mod outline;

use super::frame::Item;
use crate::base::color::Color;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Color,
    Gray,
    Outline,
}

impl Ink {
    /// An area's colour.
    pub fn ground(self, color: Color) -> Color {
        match self {
            Self::Color => color,
            Self::Gray => gray::level(color),
            Self::Outline => Color::WHITE,
        }
    }

    /// Decoration. `line` is the width of any lines, in the items' units.
    pub fn art(self, items: Vec<Item>, line: f64) -> Vec<Item> {
        match self {
            Self::Color => items,
            Self::Gray => gray::plain(&items),
            Self::Outline => outline::lines(&items, line),
        }
    }

    /// Something that must be plain to see on white paper. It grows by `line` at most.
    pub fn symbol(self, items: Vec<Item>, line: f64) -> Vec<Item> {
        match self {
            Self::Gray => gray::edged(&items, line),
            _ => self.art(items, line),
        }
    }
}
