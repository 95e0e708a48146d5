//! Lifting a dark photo, gently.

use image::RgbaImage;

use crate::draw::pixels::{luma, quantile};

/// A photo whose median luma is under this prints murky.
const DARK: f32 = 0.36;
const MOST_GAIN: f32 = 1.5;
/// The strongest curve that is used.
const LEAST_GAMMA: f32 = 0.7;

/// `pixels` are a part of a photo whose median luma is `lightness`. Both must be dark, so that dark
/// skin, fur or clothes in good light stay as they are.
pub fn lift(pixels: &mut RgbaImage, lightness: f32) {
    let lumas = || pixels.pixels().step_by(7).filter(|pixel| pixel[3] > 128).map(luma);
    let median = quantile(lumas(), 0.5).max(lightness).max(0.02);
    if median >= DARK {
        return;
    }
    let brightest = quantile(lumas(), 0.99).max(0.1);
    let gain = (DARK / median).min(0.97 / brightest).clamp(1.0, MOST_GAIN);
    let gamma = (libm::logf(DARK) / libm::logf(median * gain)).clamp(LEAST_GAMMA, 1.0);
    // One factor for all three channels keeps the hue. The brightest chooses it, so none clips.
    let factors: [f32; 256] = std::array::from_fn(|level| {
        let level = level.max(8) as f32 / 255.0;
        libm::powf((level * gain).min(1.0), gamma) / level
    });
    for pixel in pixels.pixels_mut() {
        let factor = factors[usize::from(pixel[0].max(pixel[1]).max(pixel[2]))];
        for sample in &mut pixel.0[..3] {
            *sample = (f32::from(*sample) * factor + 0.5) as u8;
        }
    }
}
