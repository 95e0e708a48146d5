//! From a picture's own colour space to sRGB.

use image::RgbaImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

#[derive(Debug, Clone, Default)]
pub enum Profile {
    #[default]
    Srgb,
    Icc(Box<ColorProfile>),
    /// The exponent that a PNG's samples were encoded with.
    Gamma(f64),
}

impl Profile {
    /// A profile that cannot be read is ignored, as browsers ignore it.
    pub fn from_icc(bytes: &[u8]) -> Self {
        ColorProfile::new_from_slice(bytes).map_or(Self::Srgb, |profile| Self::Icc(Box::new(profile)))
    }

    /// From the code points of ITU-T H.273, which HEIC and AVIF files may carry in place of a profile.
    pub fn from_code_points(primaries: u16, transfer: u16) -> Self {
        let profile = match (primaries, transfer) {
            (9, 16) => ColorProfile::new_bt2020_pq(),
            (9, 18) => ColorProfile::new_bt2020_hlg(),
            (9, _) => ColorProfile::new_bt2020(),
            (11 | 12, _) => ColorProfile::new_display_p3(),
            _ => return Self::Srgb,
        };
        Self::Icc(Box::new(profile))
    }

    /// Inks as RGB samples, if this is a CMYK profile.
    pub fn print(&self, inks: impl FnOnce() -> Option<Vec<u8>>) -> Option<Vec<u8>> {
        let Self::Icc(profile) = self else { return None };
        let inks = (profile.color_space == DataColorSpace::Cmyk).then(inks)??;
        let mut rgb = vec![0; inks.len() / 4 * 3];
        let transform = profile.create_transform_8bit(
            Layout::Rgba,
            &ColorProfile::new_srgb(),
            Layout::Rgb,
            TransformOptions::default(),
        );
        transform.ok()?.transform(&inks, &mut rgb).ok().map(|()| rgb)
    }

    pub fn to_srgb(&self, pixels: &mut RgbaImage) {
        let convert = |profile: &ColorProfile, from: Layout, samples: &[u8], count: usize| {
            let mut converted = vec![0; count * 4];
            let transform = profile.create_transform_8bit(
                from,
                &ColorProfile::new_srgb(),
                Layout::Rgba,
                TransformOptions::default(),
            );
            transform.ok()?.transform(samples, &mut converted).ok().map(|()| converted)
        };
        let levels: Vec<u8> = (0..=255).collect();
        let curve: Option<Vec<u8>> = match self {
            Self::Icc(profile) if profile.color_space == DataColorSpace::Rgb => {
                if let Some(converted) = convert(profile, Layout::Rgba, pixels, pixels.len() / 4) {
                    pixels.copy_from_slice(&converted);
                }
                None
            }
            Self::Icc(profile) if profile.color_space == DataColorSpace::Gray => {
                convert(profile, Layout::Gray, &levels, 256).map(|greys| greys.into_iter().step_by(4).collect())
            }
            Self::Gamma(gamma) if *gamma > 0.0 && (gamma * 2.2 - 1.0).abs() > 0.05 => {
                let encode = |level: &u8| {
                    moxcms::TransferCharacteristics::Srgb.gamma((f64::from(*level) / 255.0).powf(gamma.recip()))
                };
                Some(levels.iter().map(|level| (encode(level) * 255.0).round() as u8).collect())
            }
            _ => None,
        };
        if let Some(curve) = curve {
            pixels.pixels_mut().for_each(|pixel| (0..3).for_each(|c| pixel[c] = curve[usize::from(pixel[c])]));
        }
    }
}
