//! sRGB colours, and the perceptual space in which they are compared.

use std::fmt;

use super::inks::Inks;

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

    /// The colour as a setting writes it.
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

    /// With Björn Ottosson's matrices. The deal depends on it, so it is worked out here, without the
    /// fused operations that give other digits on other processors.
    pub fn oklab(self) -> Oklab {
        const TO_CONES: [[f32; 3]; 3] = [
            [0.412_221_47, 0.536_332_55, 0.051_445_995],
            [0.211_903_5, 0.680_699_5, 0.107_396_96],
            [0.088_302_46, 0.281_718_85, 0.629_978_7],
        ];
        const TO_LAB: [[f32; 3]; 3] = [
            [0.210_454_26, 0.793_617_8, -0.004_072_047],
            [1.977_998_5, -2.428_592_2, 0.450_593_7],
            [0.025_904_037, 0.782_771_77, -0.808_675_77],
        ];
        let times = |matrix: [[f32; 3]; 3], [x, y, z]: [f32; 3]| {
            matrix.map(|[a, b, c]| a * x + b * y + c * z)
        };
        let cones = times(TO_CONES, self.0.map(linear));
        let [lightness, a, b] = times(TO_LAB, cones.map(libm::cbrtf));
        Oklab { lightness, a, b }
    }
}

/// The light of an sRGB level, from 0 to 1.
fn linear(level: u8) -> f32 {
    let level = f32::from(level) / 255.0;
    if level <= 0.040_45 { level / 12.92 } else { libm::powf((level + 0.055) / 1.055, 2.4) }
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
        let [lightness, a, b] =
            [self.lightness - other.lightness, self.a - other.a, self.b - other.b];
        (lightness * lightness + a * a + b * b).sqrt()
    }

    pub fn family(self) -> Family {
        if libm::hypotf(self.a, self.b) < 0.04 {
            return Family::Neutral;
        }
        match libm::atan2f(self.b, self.a).to_degrees().rem_euclid(360.0) {
            33.0..76.0 => Family::Orange,
            76.0..118.0 => Family::Yellow,
            118.0..185.0 => Family::Green,
            185.0..285.0 => Family::Blue,
            285.0..345.0 => Family::Purple,
            _ => Family::Red,
        }
    }
}
