//! From CMYK inks to the colours that they print.

use std::sync::{Arc, LazyLock};

use moxcms::TransferCharacteristics::Srgb;
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use super::profile::Profile;
use super::sample::to_byte;
use crate::base::data;

static COATED: LazyLock<Inks> = LazyLock::new(|| {
    let profile = ColorProfile::new_from_slice(data::press_profile()).ok();
    profile.as_ref().and_then(Inks::of).expect("the bundled profile is for CMYK")
});

/// A profile whose black is lighter than this is taken to be wrong, and is compensated no further.
const LIGHTEST_BLACK: f64 = 0.18;

#[derive(Clone)]
pub struct Inks {
    transform: Arc<Transform8BitExecutor>,
    /// Stretches each channel so that the darkest print is black, as picture editors show CMYK.
    levels: [u8; 256],
}

impl Inks {
    /// Those of the picture's own profile, or else those of a press on coated paper.
    pub fn new(profile: &Profile) -> Self {
        let own = if let Profile::Icc(profile) = profile { Self::of(profile) } else { None };
        own.unwrap_or_else(|| COATED.clone())
    }

    fn of(profile: &ColorProfile) -> Option<Self> {
        if profile.color_space != DataColorSpace::Cmyk {
            return None;
        }
        let srgb = ColorProfile::new_srgb();
        let transform = profile
            .create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgb, TransformOptions::default())
            .ok()?;
        let mut darkest = [0; 3];
        transform.transform(&[255; 4], &mut darkest).ok()?;
        Some(Self { transform, levels: black_point_compensation(darkest) })
    }

    /// Each pixel in sRGB. In `inks`, 255 is full ink.
    pub fn print(&self, inks: &[[u8; 4]]) -> Vec<[u8; 3]> {
        let mut colors = vec![[0; 3]; inks.len()];
        // It fails only if the two lengths disagree.
        let _ = self.transform.transform(inks.as_flattened(), colors.as_flattened_mut());
        for sample in colors.as_flattened_mut() {
            *sample = self.levels[usize::from(*sample)];
        }
        colors
    }
}

/// The new level for each old one. White stays, and the luminance of `darkest` becomes none.
fn black_point_compensation(darkest: [u8; 3]) -> [u8; 256] {
    let light = |level: u8| Srgb.linearize(f64::from(level) / 255.0);
    let [red, green, blue] = darkest.map(light);
    let black = (0.2126 * red + 0.7152 * green + 0.0722 * blue).min(LIGHTEST_BLACK);
    std::array::from_fn(|level| {
        let stretched = (light(level as u8) - black) / (1.0 - black);
        to_byte(Srgb.gamma(stretched.max(0.0)) as f32)
    })
}
