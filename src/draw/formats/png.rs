//! A frame as a PNG file that records its resolution.

use kurbo::Affine;
use rayon::prelude::*;

use crate::base::geometry::Length;
use crate::draw::frame::{Frame, encode_png, paint};

/// What is not drawn stays transparent. The page is drawn in `bands` strips, in parallel.
pub fn write(frame: &Frame, dpi: f64, bands: usize) -> Vec<u8> {
    let (pixels, size) = draw(frame, dpi, bands);
    encode_png(&pixels, size, png::ColorType::Rgba, Some(dpi))
}

/// A picture that may be used as a symbol again, and so is not signed.
pub fn reusable(frame: &Frame, dpi: f64) -> Vec<u8> {
    let (pixels, size) = draw(frame, dpi, 1);
    encode_png(&pixels, size, png::ColorType::Rgba, None)
}

/// For a frame whose units are pixels, and which is drawn all over. The file has no alpha.
pub fn opaque(frame: &Frame) -> Vec<u8> {
    let dpi = Length::from_mm(1.0).dpi(1.0);
    let (pixels, size) = draw(frame, dpi, 4);
    let colors: Vec<[u8; 3]> = pixels.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    encode_png(colors.as_flattened(), size, png::ColorType::Rgb, Some(300.0))
}

fn draw(frame: &Frame, dpi: f64, bands: usize) -> (Vec<u8>, (u32, u32)) {
    let [width, height] = [frame.size.width, frame.size.height]
        .map(|mm| (Length::from_mm(mm).pixels(dpi).round() as u32).max(1));
    // Rounding to whole pixels changes the scale a little, so that the page still fills the
    // picture.
    let scale = Affine::scale_non_uniform(
        f64::from(width) / frame.size.width,
        f64::from(height) / frame.size.height,
    );
    if bands == 1 {
        return (paint::render(&frame.items, scale, width, height).into_raw(), (width, height));
    }
    let row = width as usize * 4;
    let rows = (height as usize).div_ceil(bands);
    let mut pixels = vec![0; row * height as usize];
    pixels.par_chunks_mut(row * rows).enumerate().for_each(|(band, pixels)| {
        let transform = Affine::translate((0.0, -((band * rows) as f64))) * scale;
        let drawn = paint::render(&frame.items, transform, width, (pixels.len() / row) as u32);
        pixels.iter_mut().zip(drawn.iter()).for_each(|(to, from)| *to = *from);
    });
    (pixels, (width, height))
}
