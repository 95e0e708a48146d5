//! Files as artwork. After this stage nobody knows whether a picture was a JPEG, an SVG or an emoji.

pub mod budget;
mod cutout;
pub mod decode;
pub mod emoji;
mod interest;
pub mod photo;
pub mod svg;

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Affine, Rect};

use crate::frame::{Drawing, paint};
use crate::geometry::Mask;

/// The longer side, in pixels, of the picture from which an outline is traced.
pub const TRACE_SIDE: f64 = 440.0;

/// How the symbol is taken from a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cutout {
    Auto,
    Background,
    Circle,
    Rounded,
    None,
}

/// A drawing, and the part of it that is the picture.
#[derive(Debug, Clone)]
pub struct Artwork {
    pub drawing: Arc<Drawing>,
    pub rect: Rect,
    /// Its opacity over `rect`, where that is known without drawing it.
    pub mask: Option<Arc<Mask>>,
}

impl Artwork {
    pub fn new(drawing: Arc<Drawing>, rect: Rect) -> Self {
        Self { drawing, rect, mask: None }
    }

    /// Draws `rect` with `side` pixels along its longer side.
    pub fn render(&self, side: f64) -> RgbaImage {
        let [width, height] = [self.rect.width(), self.rect.height()]
            .map(|length| (length / self.rect.size().max_side() * side).ceil().max(1.0));
        let transform = self.onto(width, height);
        paint::render(&self.drawing.items, transform, width as u32, height as u32)
    }

    /// The map from `rect` onto a picture of this size.
    pub fn onto(&self, width: f64, height: f64) -> Affine {
        Affine::scale_non_uniform(width / self.rect.width(), height / self.rect.height())
            * Affine::translate(-self.rect.origin().to_vec2())
    }

    /// The same, with `rect` closed in around the ink. `None` if there is no ink.
    pub fn trimmed(self) -> Option<Self> {
        let pixels = self.render(200.0);
        let ink = ink_bounds(&pixels, 0)?.inflate(1.0, 1.0);
        let rect = self.onto(f64::from(pixels.width()), f64::from(pixels.height())).inverse().transform_rect_bbox(ink);
        Some(Self::new(self.drawing, rect.intersect(self.rect)))
    }
}

pub fn whole(pixels: &RgbaImage) -> Rect {
    Rect::new(0.0, 0.0, f64::from(pixels.width()), f64::from(pixels.height()))
}

pub fn alpha_of(pixels: &RgbaImage) -> Mask {
    Mask {
        width: pixels.width() as usize,
        height: pixels.height() as usize,
        alpha: pixels.pixels().map(|pixel| pixel[3]).collect(),
    }
}

/// The box around the pixels that are more opaque than `level`.
fn ink_bounds(pixels: &RgbaImage, level: u8) -> Option<Rect> {
    let rows = pixels.as_chunks::<4>().0.chunks(pixels.width().max(1) as usize).enumerate();
    let extent = |(y, row): (usize, &[[u8; 4]])| {
        let (first, last) = (row.iter().position(|p| p[3] > level)?, row.iter().rposition(|p| p[3] > level)?);
        Some(Rect::new(first as f64, y as f64, (last + 1) as f64, (y + 1) as f64))
    };
    rows.filter_map(extent).reduce(|a, b| a.union(b))
}
