//! Samples of any depth as bytes.

/// A sample from 0 to 1 as one from 0 to 255. What lies outside is clipped.
pub fn to_byte(sample: f32) -> u8 {
    (sample * 255.0 + 0.5) as u8
}
