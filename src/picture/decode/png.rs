//! PNG, with the chunks on colour that the `image` crate does not report.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};

use super::common;
use super::limit::check_size;
use super::original::Original;
use super::profile::Profile;
use crate::base::diagnostic::Diagnostic;

pub fn read(file: &[u8]) -> Result<Original, Diagnostic> {
    // The size in the header is read here, since the decoder looks further before it tells.
    if let Some(&[a, b, c, d, e, f, g, h]) = file.get(16..).and_then(<[u8]>::first_chunk) {
        check_size(u32::from_be_bytes([a, b, c, d]), u32::from_be_bytes([e, f, g, h]))?;
    }
    let header = png::Decoder::new(Cursor::new(file)).read_info().ok();
    let info = header.as_ref().map(png::Reader::info);
    let gamma =
        info.and_then(png::Info::gamma).map(|gamma| Profile::Gamma(gamma.into_value().into()));
    let Some(cicp) = info.and_then(|info| info.coding_independent_code_points) else {
        let mut opened = common::open(file, ImageFormat::Png, 1)?;
        opened.profile = opened.profile.or(gamma);
        return opened.decode();
    };
    // `cICP` overrules every other chunk on colour. Converting it may take a copy in 16 bits.
    let mut original = common::open(file, ImageFormat::Png, 4)?.decode()?;
    original.profile =
        Profile::from_code_points(cicp.color_primaries.into(), cicp.transfer_function.into());
    if !cicp.is_video_full_range_image {
        original.picture = in_full_range(original.picture);
    }
    Ok(original)
}

/// Stretches the narrow range of video, in which 16 is black and 235 is white.
fn in_full_range(picture: DynamicImage) -> DynamicImage {
    let is_deep = picture.color().bytes_per_pixel() > picture.color().channel_count();
    // The narrow range grows by a shift, but `into_rgba16` multiplies by 257.
    let step = if is_deep { 256.0 } else { 257.0 };
    let mut pixels = picture.into_rgba16();
    for sample in pixels.pixels_mut().flat_map(|pixel| &mut pixel.0[..3]) {
        *sample = ((f32::from(*sample) / step - 16.0) / 219.0 * 65535.0).round() as u16;
    }
    pixels.into()
}
