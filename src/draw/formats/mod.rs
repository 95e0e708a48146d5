//! Frames as bytes. An exporter knows frames, and nothing of cards.

pub mod csv;
pub mod cut;
pub mod pdf;
pub mod png;
pub mod svg;

/// A number with at most `decimals` decimals, and no trailing zeros.
fn number(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale + 0.0
}
