//! Decoding a raster picture within the limits.

mod budget;
mod common;
mod file_type;
mod gamut;
mod hdr;
mod heif;
mod ink;
mod jpeg;
mod limit;
mod original;
mod png;
mod profile;
mod reduce;
mod refusal;
mod sample;
mod tiff;

use std::panic::{AssertUnwindSafe, catch_unwind};

use image::{DynamicImage, ImageFormat, RgbaImage};

use self::budget::Permit;
pub use self::file_type::{FileType, GZIP, file_type, not_a_picture};
pub use self::limit::MOST_BYTES;
use self::limit::MOST_KEPT_PIXELS;
use self::original::Original;
use self::profile::Profile;
use self::refusal::not_supported;
use crate::base::diagnostic::Diagnostic;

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
