//! Numbers as text formats write them.

/// A number with at most `decimals` decimals, and no trailing zeros.
pub fn number(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale + 0.0
}
