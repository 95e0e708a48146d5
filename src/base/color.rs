//! sRGB colours, and the perceptual space in which they are compared.

use std::fmt;

use super::inks::Inks;

/// The ICC profile of a press on coated paper. `assets/README.md` has its recipe and its credit.
pub const COATED_PROFILE: &[u8] = include_bytes!("../../assets/coated.icc");

/// Red, green and blue, and the inks that a press must use for it, if the user gave any.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 3], pub Option<Inks>);

impl Color {
    pub const BLACK: Self = Self::grey(0);
    pub const WHITE: Self = Self::grey(255);

    pub const fn rgb(rgb: [u8; 3]) -> Self {
        Self(rgb, None)
    }

    pub const fn hex(rgb: u32) -> Self {
        Self::rgb([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    pub const fn grey(level: u8) -> Self {
        Self::rgb([level; 3])
    }

    /// Reads any opaque CSS colour, or `cmyk(100, 60, 0, 10)`.
    pub fn parse(text: &str) -> Option<Self> {
        if let Some(inks) = Inks::parse(text) {
            return Some(Self(inks.on_screen(), Some(inks)));
        }
        let color: svgtypes::Color = text.trim().parse().ok()?;
        (color.alpha == 255).then_some(Self::rgb([color.red, color.green, color.blue]))
    }

    /// As a setting has it.
    pub fn written(self) -> String {
        self.1.map_or_else(|| self.to_string(), |inks| inks.to_string())
    }

    pub fn is_grey(self) -> bool {
        self.0[0] == self.0[1] && self.0[1] == self.0[2]
    }

    /// This colour with the share `amount` of `other` mixed in.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self::rgb(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - amount) + f32::from(other.0[i]) * amount).round() as u8
        }))
    }

    /// Luminance as SVG's masks define it, from 0 to 1.
    pub fn luminance(self) -> f32 {
        let [r, g, b] = self.0.map(f32::from);
        (0.2126 * r + 0.7152 * g + 0.0722 * b) / 255.0
    }

    pub fn is_dark(self) -> bool {
        self.oklab().lightness < 0.64
    }

    pub fn oklab(self) -> Oklab {
        let linear = self
            .0
            .map(|v| moxcms::TransferCharacteristics::Srgb.linearize(f64::from(v) / 255.0) as f32);
        let lab = moxcms::Oklab::from_linear_rgb(moxcms::Rgb::new(linear[0], linear[1], linear[2]));
        Oklab { lightness: lab.l, a: lab.a, b: lab.b }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// A colour in Oklab, where equal distances look about equally different.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Oklab {
    pub lightness: f32,
    pub a: f32,
    pub b: f32,
}

/// The colour names that a child would sort pictures into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Neutral,
}

impl Family {
    pub const COUNT: usize = 7;
}

impl Oklab {
    pub fn distance(self, other: Self) -> f32 {
        (self.lightness - other.lightness).hypot((self.a - other.a).hypot(self.b - other.b))
    }

    pub fn family(self) -> Family {
        if self.a.hypot(self.b) < 0.04 {
            return Family::Neutral;
        }
        match self.b.atan2(self.a).to_degrees().rem_euclid(360.0) {
            33.0..76.0 => Family::Orange,
            76.0..118.0 => Family::Yellow,
            118.0..185.0 => Family::Green,
            185.0..285.0 => Family::Blue,
            285.0..345.0 => Family::Purple,
            _ => Family::Red,
        }
    }
}
