//! A drawing that stands for a picture, whether that was a JPEG, an SVG or an emoji.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Affine, Rect};
use serde::{Deserialize, Serialize};

use super::frame::{Drawing, Item, encode_png, paint};
use super::pixels::{alpha_of, ink_bounds};
use crate::base::geometry::Mask;

/// The longer side, in pixels, of the picture from which an outline is traced.
pub const TRACE_SIDE: f64 = 440.0;

/// A drawing, and the part of it that is the picture.
#[derive(Debug, Clone)]
pub struct Artwork {
    pub drawing: Arc<Drawing>,
    pub rect: Rect,
    /// Its opacity over `rect`, where that is known without drawing it.
    pub mask: Option<PackedMask>,
}

/// A mask as a PNG file. One is kept for each symbol, and is seldom needed twice.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PackedMask(Arc<[u8]>);

impl PackedMask {
    pub fn new(mask: &Mask) -> Self {
        let size = (mask.width as u32, mask.height as u32);
        Self(encode_png(&mask.alpha, size, png::ColorType::Grayscale, None).into())
    }

    fn unpacked(&self) -> Option<Mask> {
        let greys = image::load_from_memory(&self.0).ok()?.into_luma8();
        let (width, height) = (greys.width() as usize, greys.height() as usize);
        Some(Mask { width, height, alpha: greys.into_raw() })
    }
}

impl Artwork {
    pub fn new(drawing: Arc<Drawing>, rect: Rect) -> Self {
        Self { drawing, rect, mask: None }
    }

    /// Over `rect`, to trace its outline from.
    pub fn opacity(&self) -> Mask {
        let known = self.mask.as_ref().and_then(PackedMask::unpacked);
        known.unwrap_or_else(|| alpha_of(&self.render(TRACE_SIDE)))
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

    /// In the middle of `area`, and just large enough to cover it.
    pub fn covering(&self, area: Rect) -> Item {
        let scale = (area.width() / self.rect.width()).max(area.height() / self.rect.height());
        let transform = Affine::translate(area.center().to_vec2())
            * Affine::scale(scale)
            * Affine::translate(-self.rect.center().to_vec2());
        Item::moved(transform, self.drawing.items.clone())
    }

    /// This artwork with `rect` closed in around the ink. `None` if there is no ink.
    pub fn trimmed(self) -> Option<Self> {
        let pixels = self.render(200.0);
        let ink = ink_bounds(&pixels, 0)?.inflate(1.0, 1.0);
        let rect = self
            .onto(f64::from(pixels.width()), f64::from(pixels.height()))
            .inverse()
            .transform_rect_bbox(ink);
        Some(Self::new(self.drawing, rect.intersect(self.rect)))
    }
}
