//! A colour that is given as a press's four inks.

use std::fmt;
use std::sync::{Arc, LazyLock};

use moxcms::{ColorProfile, Layout, Transform8BitExecutor, TransformOptions};

use super::data;

const FULL: u16 = 10_000;

static TO_SCREEN: LazyLock<Option<Arc<Transform8BitExecutor>>> = LazyLock::new(|| {
    let press = ColorProfile::new_from_slice(data::press_profile()).ok()?;
    let screen = ColorProfile::new_srgb();
    press
        .create_transform_8bit(Layout::Rgba, &screen, Layout::Rgb, TransformOptions::default())
        .ok()
});

/// Cyan, magenta, yellow and black, in hundredths of a percent. They add up to 300% at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Inks([u16; 4]);

impl Inks {
    /// Reads percentages, as in `cmyk(100, 60, 0, 10)`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let list = text.strip_prefix("cmyk")?.trim_start().strip_prefix('(')?.strip_suffix(')')?;
        let mut inks = Vec::new();
        for part in list.split([',', ' ', '%']).filter(|part| !part.is_empty()) {
            let percent = part.parse::<f64>().ok().filter(|ink| (0.0..=100.0).contains(ink))?;
            inks.push((percent * 100.0).round() as u16);
        }
        let inks: [u16; 4] = inks.try_into().ok()?;
        (inks.iter().sum::<u16>() <= 3 * FULL).then_some(Self(inks))
    }

    /// Each from 0 to 1.
    pub fn shares(self) -> [f32; 4] {
        self.0.map(|ink| f32::from(ink) / f32::from(FULL))
    }

    /// How they look on coated paper, in sRGB.
    pub fn on_screen(self) -> [u8; 3] {
        let mut rgb = [255; 3];
        if let Some(transform) = TO_SCREEN.as_ref().filter(|_| self.0 != [0; 4]) {
            // It fails only if the two lengths disagree.
            let _ = transform
                .transform(&self.shares().map(|ink| (ink * 255.0).round() as u8), &mut rgb);
        }
        rgb
    }
}

impl fmt::Display for Inks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [c, m, y, k] = self.0.map(|ink| f64::from(ink) / 100.0);
        write!(f, "cmyk({c}, {m}, {y}, {k})")
    }
}
