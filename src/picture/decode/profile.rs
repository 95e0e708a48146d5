//! From a picture's own colour space to sRGB.

use image::RgbaImage;
use moxcms::{
    CicpColorPrimaries as Primaries, ColorProfile, DataColorSpace, Layout,
    TransferCharacteristics as Transfer, TransformOptions,
};

use super::gamut::gamut;
use super::hdr::Hdr;

#[derive(Debug, Clone, Default)]
pub enum Profile {
    #[default]
    Srgb,
    Icc(Box<ColorProfile>),
    /// The exponent that a PNG's samples were encoded with.
    Gamma(f64),
    /// Needs more than 8 bits, so `decode` converts it at once, and hands on sRGB.
    Hdr(Hdr),
}

impl Profile {
    /// A profile that cannot be read is ignored, as browsers ignore it.
    pub fn from_icc(bytes: &[u8]) -> Self {
        let Ok(profile) = ColorProfile::new_from_slice(bytes) else { return Self::Srgb };
        let hdr = profile
            .cicp
            .and_then(|cicp| Hdr::new(cicp.color_primaries, cicp.transfer_characteristics));
        hdr.map_or_else(|| Self::Icc(Box::new(profile)), Self::Hdr)
    }

    /// From the code points of ITU-T H.273, which HEIC, AVIF and PNG may have for a profile.
    pub fn from_code_points(primaries: u16, transfer: u16) -> Self {
        let primaries = code_point(primaries).unwrap_or(Primaries::Unspecified);
        let transfer = code_point(transfer).unwrap_or(Transfer::Unspecified);
        if let Some(hdr) = Hdr::new(primaries, transfer) {
            return Self::Hdr(hdr);
        }
        let gamut = gamut(primaries);
        let curve = match transfer {
            Transfer::Bt470M | Transfer::Bt470Bg | Transfer::Linear | Transfer::Smpte428 => {
                transfer.try_into().ok()
            }
            Transfer::Srgb if primaries == Primaries::Bt2020 => ColorProfile::new_srgb().red_trc,
            // The curves of television describe a camera. Screens show them as they show sRGB.
            _ => None,
        };
        if gamut.is_none() && curve.is_none() {
            return Self::Srgb;
        }
        let mut profile = gamut.unwrap_or_else(ColorProfile::new_srgb);
        if curve.is_some() {
            // The profile's own code points would overrule its curves.
            profile.cicp = None;
            profile.red_trc.clone_from(&curve);
            profile.green_trc.clone_from(&curve);
            profile.blue_trc = curve;
        }
        Self::Icc(Box::new(profile))
    }

    pub fn to_srgb(&self, pixels: &mut RgbaImage) {
        match self {
            Self::Icc(profile) if profile.color_space == DataColorSpace::Rgb => {
                if let Some(srgb) = converted(profile, Layout::Rgba, pixels, pixels.len() / 4) {
                    pixels.copy_from_slice(&srgb);
                }
            }
            Self::Icc(profile) if profile.color_space == DataColorSpace::Gray => {
                if let Some(curve) = grey_curve(profile) {
                    apply_curve(&curve, pixels);
                }
            }
            Self::Gamma(gamma) if *gamma > 0.0 && (gamma * 2.2 - 1.0).abs() > 0.05 => {
                let curve: Vec<u8> = (0..=255).map(|level| srgb_level(level, *gamma)).collect();
                apply_curve(&curve, pixels);
            }
            _ => {}
        }
    }
}

/// The `samples` of `count` pixels in sRGB, with alpha.
fn converted(
    profile: &ColorProfile,
    from: Layout,
    samples: &[u8],
    count: usize,
) -> Option<Vec<u8>> {
    let mut converted = vec![0; count * 4];
    let srgb = ColorProfile::new_srgb();
    let options = TransformOptions::default();
    let transform = profile.create_transform_8bit(from, &srgb, Layout::Rgba, options).ok()?;
    transform.transform(samples, &mut converted).ok()?;
    Some(converted)
}

/// The sRGB level of each of the profile's 256 greys.
fn grey_curve(profile: &ColorProfile) -> Option<Vec<u8>> {
    let levels: Vec<u8> = (0..=255).collect();
    let greys = converted(profile, Layout::Gray, &levels, levels.len())?;
    Some(greys.into_iter().step_by(4).collect())
}

fn srgb_level(level: u8, gamma: f64) -> u8 {
    let light = (f64::from(level) / 255.0).powf(gamma.recip());
    (Transfer::Srgb.gamma(light) * 255.0).round() as u8
}

fn apply_curve(curve: &[u8], pixels: &mut RgbaImage) {
    for pixel in pixels.pixels_mut() {
        for sample in &mut pixel.0[..3] {
            *sample = curve[usize::from(*sample)];
        }
    }
}

fn code_point<T: TryFrom<u8>>(number: u16) -> Option<T> {
    u8::try_from(number).ok()?.try_into().ok()
}
