//! What the samples of a TIFF's pixel mean.

use tiff::decoder::ifd::Value;
use tiff::tags::{ExtraSamples, PhotometricInterpretation as Photometric, Tag};

use super::samples::SampleLayout;
use super::tags::{Tags, number, numbers};
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::ink::Inks;
use crate::picture::decode::profile::Profile;
use crate::picture::decode::refusal::{damaged, not_supported};
use crate::picture::decode::sample::to_byte;

/// 1 if the inks are cyan, magenta, yellow and black.
const INK_SET: Tag = Tag::Unknown(332);
const YCBCR_COEFFICIENTS: Tag = Tag::Unknown(529);
const REFERENCE_BLACK_WHITE: Tag = Tag::Unknown(532);

pub struct SampleColors {
    model: Model,
    channels: usize,
    alpha: Option<Alpha>,
}

enum Model {
    Grey,
    /// 0 is white.
    InvertedGrey,
    Rgb,
    Palette(Vec<[u8; 3]>),
    YCbCr(YCbCr),
    Cmyk(Box<Inks>),
}

#[derive(Clone, Copy)]
struct Alpha {
    channel: usize,
    /// Whether the colours were multiplied by it.
    is_associated: bool,
}

struct YCbCr {
    /// The shares of red, green and blue in luma.
    weights: [f32; 3],
    /// For each of Y, Cb and Cr, the 8-bit codes of zero and of the most.
    ranges: [f32; 6],
}

impl SampleColors {
    pub fn of(
        tags: &mut Tags,
        layout: SampleLayout,
        profile: &Profile,
    ) -> Result<Self, Diagnostic> {
        let model = Model::of(tags, layout, profile)?;
        if layout.channels < model.channels() {
            return Err(damaged(message!("picture-too-few-channels")));
        }
        let alpha =
            Alpha::of(&numbers(tags, Tag::ExtraSamples)?, model.channels(), layout.channels);
        Ok(Self { model, channels: layout.channels, alpha })
    }

    pub fn has_alpha(&self) -> bool {
        self.alpha.is_some()
    }

    /// Inks come out in sRGB. All other colours stay in the picture's own space.
    pub fn are_inks(&self) -> bool {
        matches!(self.model, Model::Cmyk(_))
    }

    pub fn to_rgba(&self, samples: &[f32]) -> Vec<[u8; 4]> {
        let pixels = samples.chunks_exact(self.channels);
        let straight = pixels.clone().map(|pixel| self.straight(pixel));
        let colors: Vec<[u8; 3]> = match &self.model {
            Model::Grey => straight.map(|[grey, ..]| [to_byte(grey); 3]).collect(),
            Model::InvertedGrey => straight.map(|[grey, ..]| [to_byte(1.0 - grey); 3]).collect(),
            Model::Rgb => {
                straight.map(|[red, green, blue, _]| [red, green, blue].map(to_byte)).collect()
            }
            Model::Palette(palette) => {
                pixels.clone().map(|pixel| look_up(palette, pixel[0])).collect()
            }
            Model::YCbCr(coding) => pixels.clone().map(|pixel| coding.to_rgb(pixel)).collect(),
            Model::Cmyk(inks) => {
                inks.print(&straight.map(|pixel| pixel.map(to_byte)).collect::<Vec<_>>())
            }
        };
        let opacities =
            pixels.map(|pixel| self.alpha.map_or(255, |alpha| to_byte(pixel[alpha.channel])));
        colors
            .into_iter()
            .zip(opacities)
            .map(|([red, green, blue], alpha)| [red, green, blue, alpha])
            .collect()
    }

    /// The first four samples, no longer multiplied by alpha.
    fn straight(&self, pixel: &[f32]) -> [f32; 4] {
        let opacity = match self.alpha {
            Some(Alpha { channel, is_associated: true }) if pixel[channel] > 0.0 => pixel[channel],
            _ => 1.0,
        };
        std::array::from_fn(|channel| pixel.get(channel).map_or(0.0, |sample| sample / opacity))
    }
}

impl Model {
    fn of(tags: &mut Tags, layout: SampleLayout, profile: &Profile) -> Result<Self, Diagnostic> {
        let photometric = number(tags, Tag::PhotometricInterpretation, 1)?;
        match Photometric::from_u16(photometric as u16) {
            Some(Photometric::BlackIsZero) => Ok(Self::Grey),
            Some(Photometric::WhiteIsZero) => Ok(Self::InvertedGrey),
            Some(Photometric::RGB) => Ok(Self::Rgb),
            Some(Photometric::RGBPalette) => Ok(Self::Palette(palette(tags, layout.bits)?)),
            Some(Photometric::YCbCr) => Ok(Self::YCbCr(YCbCr::of(tags))),
            Some(Photometric::CMYK) if number(tags, INK_SET, 1)? == 1 && layout.channels >= 4 => {
                Ok(Self::Cmyk(Box::new(Inks::new(profile))))
            }
            Some(Photometric::CMYK) => Err(not_supported(message!("picture-tiff-other-inks"))),
            _ => Err(not_supported(message!("picture-tiff-rare-colors"))),
        }
    }

    fn channels(&self) -> usize {
        match self {
            Self::Grey | Self::InvertedGrey | Self::Palette(_) => 1,
            Self::Rgb | Self::YCbCr(_) => 3,
            Self::Cmyk(_) => 4,
        }
    }
}

impl Alpha {
    /// `extras` are the kinds of the last channels of `all`. The first `colors` hold the colour.
    fn of(extras: &[u32], colors: usize, all: usize) -> Option<Self> {
        // Some writers add alpha without a word.
        if extras.is_empty() && all == colors + 1 {
            return Some(Self { channel: colors, is_associated: false });
        }
        let first_extra = all.checked_sub(extras.len())?;
        (first_extra..).zip(extras).find_map(|(channel, &kind)| {
            match ExtraSamples::from_u16(kind as u16)? {
                ExtraSamples::AssociatedAlpha => Some(Self { channel, is_associated: true }),
                ExtraSamples::UnassociatedAlpha => Some(Self { channel, is_associated: false }),
                _ => None,
            }
        })
    }
}

/// The colour map lists all reds, then all greens and then all blues, in 16 bits.
fn palette(tags: &mut Tags, bits: u32) -> Result<Vec<[u8; 3]>, Diagnostic> {
    let map = numbers(tags, Tag::ColorMap)?;
    let length = 1 << bits.min(16);
    if bits > 16 || map.len() < 3 * length {
        return Err(damaged(message!("picture-palette-cut")));
    }
    // Some old writers store 8 bits.
    let most = if map.iter().all(|&sample| sample < 256) { 255.0 } else { 65535.0 };
    let channel = map.len() / 3;
    Ok((0..length)
        .map(|index| [0, 1, 2].map(|c| to_byte(map[c * channel + index] as f32 / most)))
        .collect())
}

/// `share` is 0 for the first colour and 1 for the last.
fn look_up(palette: &[[u8; 3]], share: f32) -> [u8; 3] {
    palette[(share.clamp(0.0, 1.0) * (palette.len() - 1) as f32).round() as usize]
}

impl YCbCr {
    /// Without the tags it is the coding of JPEG, as libtiff takes it too.
    fn of(tags: &mut Tags) -> Self {
        Self {
            weights: fractions(tags, YCBCR_COEFFICIENTS).unwrap_or([0.299, 0.587, 0.114]),
            ranges: fractions(tags, REFERENCE_BLACK_WHITE)
                .unwrap_or([0.0, 255.0, 128.0, 255.0, 128.0, 255.0]),
        }
    }

    fn to_rgb(&self, pixel: &[f32]) -> [u8; 3] {
        let [red_weight, green_weight, blue_weight] = self.weights;
        let luma = self.level(pixel, 0);
        let blue = luma + self.level(pixel, 1) * 127.0 / 255.0 * (2.0 - 2.0 * blue_weight);
        let red = luma + self.level(pixel, 2) * 127.0 / 255.0 * (2.0 - 2.0 * red_weight);
        let green = (luma - red_weight * red - blue_weight * blue) / green_weight;
        [red, green, blue].map(to_byte)
    }

    /// A channel as a share of its range.
    fn level(&self, pixel: &[f32], channel: usize) -> f32 {
        let zero = self.ranges[2 * channel];
        let most = self.ranges[2 * channel + 1];
        (pixel[channel] * 255.0 - zero) / (most - zero)
    }
}

fn fractions<const COUNT: usize>(tags: &mut Tags, tag: Tag) -> Option<[f32; COUNT]> {
    let Value::List(values) = tags.get_tag(tag).ok()? else { return None };
    let fractions: Option<Vec<f32>> = values.into_iter().map(fraction).collect();
    fractions?.try_into().ok()
}

fn fraction(value: Value) -> Option<f32> {
    match value {
        Value::Rational(_, 0) => None,
        Value::Rational(numerator, denominator) => Some(numerator as f32 / denominator as f32),
        whole => whole.into_u32().ok().map(|number| number as f32),
    }
}
