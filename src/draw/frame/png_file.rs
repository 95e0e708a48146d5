//! Samples as a PNG file. Writing to memory cannot fail, so no error is passed on.

use std::io::Write;

use png::{ColorType, Encoder, EncodingError};

use crate::base::geometry::Length;
use crate::base::signature::SIGNATURE;

/// With a `dpi` it is a finished output: it records that, and is signed so that it is never read as
/// a symbol.
pub fn encode_png(data: &[u8], size: (u32, u32), color: ColorType, dpi: Option<f64>) -> Vec<u8> {
    let mut file = Vec::new();
    let _ = start(&mut file, size, color, dpi).and_then(|mut writer| writer.write_image_data(data));
    file.shrink_to_fit();
    file
}

/// A PNG from RGBA rows that come a few at a time, so that a large picture is never held whole.
pub fn encode_png_bands(
    mut bands: impl Iterator<Item = Vec<u8>>,
    size: (u32, u32),
    dpi: Option<f64>,
) -> Vec<u8> {
    let mut file = Vec::new();
    let _ = start(&mut file, size, ColorType::Rgba, dpi).and_then(|mut writer| {
        let mut rows = writer.stream_writer_with_size(1 << 16)?;
        bands.try_for_each(|band| rows.write_all(&band))?;
        rows.finish()
    });
    file
}

fn start(
    file: &mut Vec<u8>,
    (width, height): (u32, u32),
    color: ColorType,
    dpi: Option<f64>,
) -> Result<png::Writer<&mut Vec<u8>>, EncodingError> {
    let mut encoder = Encoder::new(file, width, height);
    encoder.set_color(color);
    encoder.set_compression(png::Compression::Fast);
    // Trying every filter on each row takes longer than all the rest, and saves a tenth of the size.
    encoder.set_filter(png::Filter::Up);
    if let Some(dpi) = dpi {
        let per_metre = Length::from_mm(1000.0).pixels(dpi).round() as u32;
        let unit = png::Unit::Meter;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit,
        }));
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        encoder.add_text_chunk("Software".to_owned(), SIGNATURE.to_owned())?;
    }
    encoder.write_header()
}
