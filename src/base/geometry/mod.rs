//! Lengths and the outlines of symbols. Every coordinate is in millimetres, with y downward.

mod length;
mod mask;
mod silhouette;

pub use length::Length;
pub use mask::Mask;
pub use silhouette::{Legible, Silhouette};

/// How far a flattened curve may stray from the true one, in mm.
pub const TOLERANCE: f64 = 0.002;

/// Rounds to a micrometre, the precision of everything that is stored.
pub fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1000.0).round() / 1000.0 + 0.0
}

/// Rounds to the two decimals that a message shows.
pub fn for_reading(mm: f64) -> f64 {
    (mm * 100.0).round() / 100.0
}

/// The closed path through `points`.
pub fn polygon(points: impl IntoIterator<Item = impl Into<kurbo::Point>>) -> kurbo::BezPath {
    let mut path = kurbo::BezPath::new();
    for point in points {
        if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
    }
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}
