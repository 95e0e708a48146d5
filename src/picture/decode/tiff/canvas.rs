//! Gathering a TIFF's rows into a picture.

use image::{DynamicImage, ImageBuffer};

use super::colors::SampleColors;
use super::samples::SampleLayout;
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::damaged;

/// The picture as it is filled in, in 8-bit RGB or RGBA.
pub struct Canvas<'a> {
    pub layout: SampleLayout,
    colors: &'a SampleColors,
    channels: usize,
    bytes: Vec<u8>,
}

impl<'a> Canvas<'a> {
    pub fn new(layout: SampleLayout, colors: &'a SampleColors) -> Self {
        let channels = if colors.has_alpha() { 4 } else { 3 };
        Self {
            layout,
            colors,
            channels,
            bytes: vec![0; layout.width as usize * layout.height as usize * channels],
        }
    }

    /// Paints a row of pixels from (`x`, `y`) on. What lies outside the picture is padding.
    pub fn paint(&mut self, x: usize, y: usize, samples: &[f32]) {
        let mut rows = self.bytes.chunks_mut(self.layout.width as usize * self.channels);
        let Some(row) = rows.nth(y) else { return };
        for (pixel, color) in
            row.chunks_mut(self.channels).skip(x).zip(self.colors.to_rgba(samples))
        {
            pixel.copy_from_slice(&color[..self.channels]);
        }
    }

    pub fn finish(self) -> Result<DynamicImage, Diagnostic> {
        let SampleLayout { width, height, .. } = self.layout;
        let picture = if self.colors.has_alpha() {
            ImageBuffer::from_raw(width, height, self.bytes).map(DynamicImage::ImageRgba8)
        } else {
            ImageBuffer::from_raw(width, height, self.bytes).map(DynamicImage::ImageRgb8)
        };
        picture.ok_or_else(|| damaged(message!("picture-wrong-size")))
    }
}
