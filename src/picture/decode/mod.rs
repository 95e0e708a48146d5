//! Decoding a raster picture within the limits.

mod budget;
mod common;
mod file_type;
mod full;
mod gamut;
mod hdr;
#[cfg_attr(not(feature = "heif"), path = "heif/absent.rs")]
mod heif;
mod ink;
mod jpeg;
mod jpeg_end;
mod limit;
pub(super) mod linked;
mod original;
mod png;
mod profile;
mod reduce;
mod refusal;
mod sample;
mod tiff;

use std::panic::{AssertUnwindSafe, catch_unwind};

use image::ImageFormat;

pub use self::budget::Budget;
pub use self::file_type::{FileType, GZIP, file_type, not_a_picture};
pub use self::full::{Decoded, FullPicture};
pub use self::limit::MOST_BYTES;
use self::original::Original;
use self::profile::Profile;
use self::refusal::not_supported;
use crate::base::diagnostic::{Diagnostic, message};

pub fn decode(file: &[u8]) -> Result<FullPicture, Diagnostic> {
    let format = file_type(file).ok_or_else(|| not_a_picture(file))?;
    // A decoder that panics has a fault of its own, so the file may well be sound.
    let mut original = catch_unwind(AssertUnwindSafe(|| read(file, format)))
        .unwrap_or_else(|_| Err(not_supported(message!("picture-decoder-gave-up"))))?;
    if let Profile::Hdr(hdr) = original.profile {
        original.picture = hdr.to_srgb(original.picture).into();
        original.profile = Profile::Srgb;
    }
    let file_size = [original.picture.width(), original.picture.height()];
    Ok(FullPicture { original, file_size, lossy: is_lossy(file, format) })
}

/// A large JPEG at a fraction of its size, which is much quicker, with at least `side` pixels each
/// way. `None` for any other picture, and for one that needs a closer look.
pub fn decode_smaller(file: &[u8], side: f64) -> Option<FullPicture> {
    if file_type(file)? != FileType::Raster(ImageFormat::Jpeg) {
        return None;
    }
    let (original, file_size) = catch_unwind(|| jpeg::read_smaller(file, side)).ok()??;
    let is_hdr = matches!(original.profile, Profile::Hdr(_));
    (!is_hdr).then_some(FullPicture { original, file_size, lossy: true })
}

fn read(file: &[u8], format: FileType) -> Result<Original, Diagnostic> {
    match format {
        FileType::Raster(ImageFormat::Jpeg) => jpeg::read(file),
        FileType::Raster(ImageFormat::Png) => png::read(file),
        FileType::Raster(ImageFormat::Tiff) => (linked::decoders()?.tiff)(file),
        FileType::Raster(format @ ImageFormat::Bmp) => common::open(file, format, 1)?.decode(),
        FileType::Raster(format) => common::open(file, format, 2)?.decode(),
        FileType::Heif => (linked::decoders()?.heif)(file),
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
