//! Decoding a raster picture within the limits.

mod budget;
mod common;
mod file_type;
mod hdr;
mod heif;
mod ink;
mod jpeg;
mod png;
mod profile;
mod reduce;
mod refusal;
mod tiff;

use std::panic::{AssertUnwindSafe, catch_unwind};

use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat, RgbaImage};

use self::budget::Permit;
pub use self::file_type::{FileType, GZIP, file_type, not_a_picture};
use self::profile::Profile;
use self::refusal::{damaged, not_supported, too_large};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::MB;

pub const MOST_BYTES: u64 = 256 * MB;
const MOST_PIXELS: u64 = 250_000_000;
/// What is left of the largest picture after the first, rough reduction.
const MOST_KEPT_PIXELS: f64 = 16e6;

/// A decoded picture: upright, but still in its own colour space.
pub struct Decoded {
    pub pixels: RgbaImage,
    pub profile: Profile,
    /// Pixels of the original for each of these.
    pub reduction: f64,
    /// Whether the format is one for photos, so that nothing is lost by storing it as JPEG.
    pub lossy: bool,
    _permit: Permit,
}

/// What each format's reader gives: the picture at its full size.
struct Original {
    picture: DynamicImage,
    /// What is still to be done to make it upright.
    orientation: Orientation,
    profile: Profile,
    permit: Permit,
}

/// Decodes `file`, and reduces it by a whole factor as long as `side` pixels remain each way.
pub fn decode(file: &[u8], format: FileType, side: f64) -> Result<Decoded, Diagnostic> {
    // A decoder that panics has a fault of its own, so the file may well be sound.
    let Original { mut picture, orientation, mut profile, permit } =
        catch_unwind(AssertUnwindSafe(|| read(file, format)))
            .unwrap_or_else(|_| Err(not_supported("the decoder gave up on it")))?;
    if let Profile::Hdr(hdr) = profile {
        picture = hdr.to_srgb(picture).into();
        profile = Profile::Srgb;
    }
    let width = f64::from(picture.width());
    let height = f64::from(picture.height());
    let least_reduction = (width * height / MOST_KEPT_PIXELS).sqrt().ceil();
    let reduction = (width.min(height) / side).floor().max(least_reduction).max(1.0);
    let mut picture = DynamicImage::from(reduce::reduced(picture, reduction as usize));
    picture.apply_orientation(orientation);
    Ok(Decoded {
        pixels: picture.into_rgba8(),
        profile,
        reduction,
        lossy: is_lossy(file, format),
        _permit: permit,
    })
}

fn read(file: &[u8], format: FileType) -> Result<Original, Diagnostic> {
    match format {
        FileType::Raster(ImageFormat::Jpeg) => jpeg::read(file),
        FileType::Raster(ImageFormat::Png) => png::read(file),
        FileType::Raster(ImageFormat::Tiff) => tiff::read(file),
        FileType::Raster(format @ ImageFormat::Bmp) => common::open(file, format, 1)?.decode(),
        FileType::Raster(format) => common::open(file, format, 2)?.decode(),
        FileType::Heif => heif::read(file),
        FileType::Svg => Err(not_a_picture(file)),
    }
}

fn is_lossy(file: &[u8], format: FileType) -> bool {
    match format {
        FileType::Raster(ImageFormat::WebP) => {
            !file.windows(4).take(4096).any(|chunk| chunk == b"VP8L")
        }
        FileType::Raster(format) => format == ImageFormat::Jpeg,
        _ => true,
    }
}

/// Refuses a picture past the limit on pixels.
fn check_size(width: u32, height: u32) -> Result<(), Diagnostic> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged("it has no pixels")),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(too_large(format!(
            "{width} × {height} pixels is more than the limit of 250 megapixels"
        ))),
    }
}

/// Refuses a picture past the limits before anything is allocated for it.
/// `weight` is the decoder's need in bytes a pixel.
fn admit(width: u32, height: u32, weight: u64) -> Result<Permit, Diagnostic> {
    check_size(width, height)?;
    let pixels = u64::from(width) * u64::from(height);
    let bytes = pixels * weight + pixels.min(MOST_KEPT_PIXELS as u64) * 4;
    let permit = Permit::take(bytes);
    // A failed allocation in a decoder would abort the program, so ask first.
    Vec::<u8>::new().try_reserve_exact(usize::try_from(bytes).unwrap_or(usize::MAX)).map_err(
        |_| too_large(format!("{width} × {height} pixels is more than there is memory for")),
    )?;
    Ok(permit)
}

/// A sample from 0 to 1 as one from 0 to 255. What lies outside is clipped.
fn to_byte(sample: f32) -> u8 {
    (sample * 255.0 + 0.5) as u8
}
