//! sRGB to a press's inks, within the ink limit.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use moxcms::{
    ColorProfile, DataColorSpace, Layout, ProfileClass, ProfileText, Transform8BitExecutor,
    TransformOptions,
};
use rayon::prelude::*;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::base::color::Color;
use crate::base::data;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::draw::frame::{Colors, Plates, Raster, encode_png};

/// 300%, with 255 for each full ink.
pub const INK_LIMIT: u32 = 765;

/// The raster is held so that no other takes its address.
type Converted = (Arc<Colors>, Arc<Raster>);

pub struct Press {
    pub profile: Vec<u8>,
    /// The profile's own description.
    pub name: String,
    /// The printing condition that the output intent names.
    pub condition: String,
    pub time: jiff::Timestamp,
    /// Whether everything is printed in black ink alone.
    pub is_black_only: bool,
    transform: Arc<Transform8BitExecutor>,
    /// Each raster is converted once for all the files of a build. The key is its address.
    converted: Mutex<HashMap<usize, Converted>>,
}

impl Press {
    /// With the shop's `profile`, or else the bundled one. `time` is in seconds since 1970.
    pub fn new(profile: Option<Vec<u8>>, time: i64) -> Result<Self, Diagnostic> {
        if cfg!(not(feature = "press")) {
            return Err(problem!(Unsupported, "feature-press"));
        }
        let condition = if profile.is_some() { "Custom" } else { "FOGRA39" }.to_owned();
        let profile = profile.unwrap_or_else(|| data::press_profile().to_vec());
        let parsed = ColorProfile::new_from_slice(&profile)
            .map_err(|_| problem!(Unsupported, "profile-damaged"))?;
        if parsed.color_space != DataColorSpace::Cmyk
            || parsed.profile_class != ProfileClass::OutputDevice
        {
            return Err(problem!(Unsupported, "profile-not-cmyk"));
        }
        let transform = ColorProfile::new_srgb()
            .create_transform_8bit(Layout::Rgb, &parsed, Layout::Rgba, TransformOptions::default())
            .map_err(|error| {
                problem!(Unsupported, "profile-cannot-convert", cause = error.to_string())
            })?;
        let name = description(&parsed);
        let time = jiff::Timestamp::from_second(time.max(0)).unwrap_or_default();
        Ok(Self {
            profile,
            name,
            condition,
            time,
            is_black_only: false,
            transform,
            converted: Mutex::default(),
        })
    }

    /// Cyan, magenta, yellow and black, from 0 to 1.
    pub fn color(&self, color: Color, plates: Plates) -> [f32; 4] {
        if let Some(inks) = color.1 {
            return inks.shares();
        }
        let black_alone = plates == Plates::BlackForGreys && color.is_grey();
        let inks = if black_alone {
            [0, 0, 0, 255 - color.0[0]]
        } else {
            self.inks(&[color.0], INK_LIMIT)[0]
        };
        inks.map(|ink| (f32::from(ink) / 255.0 * 1e5).floor() / 1e5)
    }

    fn inks(&self, colors: &[[u8; 3]], limit: u32) -> Vec<[u8; 4]> {
        if self.is_black_only {
            return colors.iter().map(|&[_, level, _]| [0, 0, 0, 255 - level]).collect();
        }
        let mut inks = vec![[0; 4]; colors.len()];
        // It fails only if the two lengths disagree.
        let _ = self.transform.transform(colors.as_flattened(), inks.as_flattened_mut());
        for (ink, color) in inks.iter_mut().zip(colors) {
            let colored = total(&ink[..3]);
            let black = u32::from(ink[3]);
            if *color == Color::WHITE.0 {
                *ink = [0; 4];
            } else if colored + black > limit {
                for part in &mut ink[..3] {
                    *part = (u32::from(*part) * (limit - black) / colored) as u8;
                }
            }
        }
        inks
    }

    /// Converts these in parallel, ahead of the files that need them.
    pub fn prepare(&self, rasters: &[Arc<Raster>]) {
        rasters.par_iter().for_each(|raster| drop(self.raster(raster)));
    }

    /// The raster in four channels: as a CMYK JPEG, or as a PNG file whose RGBA stands for CMYK.
    pub fn raster(&self, raster: &Arc<Raster>) -> Arc<Colors> {
        let key = Arc::as_ptr(raster) as usize;
        let converted = || self.converted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((colors, _)) = converted().get(&key) {
            return Arc::clone(colors);
        }
        let colors = Arc::new(self.convert(raster));
        converted().insert(key, (Arc::clone(&colors), Arc::clone(raster)));
        colors
    }

    fn convert(&self, raster: &Raster) -> Colors {
        let pixels: Vec<[u8; 3]> = raster.pixels().pixels().map(|p| [p[0], p[1], p[2]]).collect();
        let size = (raster.width, raster.height);
        if matches!(raster.colors, Colors::Jpeg(_)) && !self.is_black_only {
            // JPEG's errors add ink, so a photo starts under the limit and is measured afterwards.
            for (limit, quality) in [(725, 88), (695, 92)] {
                if let Some(file) = jpeg_within_limit(&self.inks(&pixels, limit), size, quality) {
                    return Colors::Jpeg(file);
                }
            }
        }
        let inks = self.inks(&pixels, INK_LIMIT);
        Colors::Png(encode_png(inks.as_flattened(), size, png::ColorType::Rgba, None), None)
    }
}

fn jpeg_within_limit(
    inks: &[[u8; 4]],
    (width, height): (u32, u32),
    quality: u8,
) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, quality);
    encoder.set_sampling_factor(jpeg_encoder::SamplingFactor::F_1_1);
    let cmyk = jpeg_encoder::ColorType::Cmyk;
    encoder.encode(inks.as_flattened(), width as u16, height as u16, cmyk).ok()?;
    (most_ink_in_jpeg(&file)? + 4 <= INK_LIMIT).then_some(file)
}

fn description(profile: &ColorProfile) -> String {
    let name = match &profile.description {
        Some(ProfileText::PlainString(name)) => name.as_str(),
        Some(ProfileText::Localizable(names)) => names.first().map_or("", |name| &name.value),
        Some(ProfileText::Description(description)) => &description.ascii_string,
        None => "",
    };
    let name: String = name.chars().filter(|c| !c.is_control()).take(100).collect();
    if name.is_empty() { "The shop's profile".to_owned() } else { name }
}

pub fn total(inks: &[u8]) -> u32 {
    inks.iter().map(|&ink| u32::from(ink)).sum()
}

/// The most ink on any pixel of a CMYK JPEG, whose samples are inverted.
pub fn most_ink_in_jpeg(file: &[u8]) -> Option<u32> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::CMYK);
    let samples =
        zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(file), options).decode().ok()?;
    samples.chunks_exact(4).map(|inks| 4 * 255 - total(inks)).max()
}
