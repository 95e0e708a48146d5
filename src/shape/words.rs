//! A card's shape and size, as a person would say them.

use super::outline::{Outline, Shape};
use crate::base::geometry::for_reading;

/// Such as "round, 75 mm across".
pub fn in_words(outline: &Outline) -> String {
    let width = for_reading(outline.size().width);
    let height = for_reading(outline.size().height);
    let corners = match for_reading(outline.corner_radius()) {
        0.0 => "sharp corners".to_owned(),
        radius => format!("corners of {radius} mm radius"),
    };
    match outline.shape() {
        Shape::Circle => format!("round, {height} mm across"),
        Shape::Rectangle => format!("{width} × {height} mm, with {corners}"),
        Shape::Hexagon => format!("hexagonal, {height} mm from side to side, with {corners}"),
    }
}
