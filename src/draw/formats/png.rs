//! A frame as a PNG file that records its resolution.

use kurbo::Affine;
use rayon::prelude::*;

use crate::base::geometry::Length;
use crate::draw::frame::{FAINT, Frame, encode_png, encode_png_bands, paint};

/// What is not drawn stays transparent. The page is drawn in `bands` strips, in parallel.
pub fn write(frame: &Frame, dpi: f64, bands: usize) -> Vec<u8> {
    let size = pixel_size(frame, dpi);
    encode_png_bands(draw(frame, size, bands), size, Some(dpi))
}

/// A picture that may be used as a symbol again, and so is not signed.
pub fn reusable(frame: &Frame, dpi: f64) -> Vec<u8> {
    let size = pixel_size(frame, dpi);
    // With no card under them, pixels too faint to see would keep their colours in full.
    let cleared = |mut band: Vec<u8>| {
        let pixels = band.as_chunks_mut::<4>().0.iter_mut();
        pixels.filter(|pixel| pixel[3] <= FAINT).for_each(|pixel| *pixel = [0; 4]);
        band
    };
    encode_png_bands(draw(frame, size, 1).map(cleared), size, None)
}

/// For a frame whose units are pixels, and which is drawn all over. The file has no alpha.
pub fn opaque(frame: &Frame) -> Vec<u8> {
    let size = pixel_size(frame, Length::from_mm(1.0).dpi(1.0));
    let mut colors = Vec::new();
    for band in draw(frame, size, 4) {
        colors.extend(band.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]));
    }
    encode_png(colors.as_flattened(), size, png::ColorType::Rgb, Some(300.0))
}

fn pixel_size(frame: &Frame, dpi: f64) -> (u32, u32) {
    let pixels = |mm| (Length::from_mm(mm).pixels(dpi).round() as u32).max(1);
    (pixels(frame.size.width), pixels(frame.size.height))
}

/// The samples of each band, from the top. No more are held at once than there are threads.
fn draw(frame: &Frame, (width, height): (u32, u32), bands: usize) -> impl Iterator<Item = Vec<u8>> {
    // Rounding to whole pixels changes the scale a little, so that the page still fills the
    // picture.
    let scale = Affine::scale_non_uniform(
        f64::from(width) / frame.size.width,
        f64::from(height) / frame.size.height,
    );
    let rows = height.div_ceil(bands as u32);
    let band = move |&top: &u32| {
        let transform = Affine::translate((0.0, -f64::from(top))) * scale;
        paint::render(&frame.items, transform, width, rows.min(height - top)).into_raw()
    };
    let tops: Vec<u32> = (0..height).step_by(rows as usize).collect();
    let groups: Vec<Vec<u32>> = tops.chunks(rayon::current_num_threads()).map(Vec::from).collect();
    groups.into_iter().flat_map(move |tops| tops.par_iter().map(band).collect::<Vec<_>>())
}
