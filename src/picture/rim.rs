//! The disc or the rounded box that a photo is shown in.

use image::RgbaImage;
use kurbo::{BezPath, Circle, Rect, Shape};
use serde::{Deserialize, Serialize};

use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item};

/// Of a rounded box's outer edge, as a share of its shorter side.
const CORNER_RADIUS: f64 = 0.151;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Rim {
    Disc,
    Rounded,
}

impl Rim {
    /// Widths, as shares of the picture's shorter side.
    pub const THIN: f64 = 0.022;
    pub const BOLD: f64 = 0.055;

    /// `art` within a rim. Its outer edge is the same at any `width`.
    pub fn around(self, art: &Artwork, width: f64, color: Color) -> Artwork {
        let line = self.line(art.rect, width);
        let inside = Item::clipped(line.clone(), art.drawing.items.clone());
        let rim = Item::stroke(line, art.rect.size().min_side() * width, color);
        Artwork::new(Drawing::new(vec![inside, rim]), art.rect)
    }

    /// The middle of a rim that fills `rect`.
    pub fn line(self, rect: Rect, width: f64) -> BezPath {
        let side = rect.size().min_side();
        let tolerance = side * TOLERANCE / 30.0;
        match self {
            Self::Disc => Circle::new(rect.center(), side * (1.0 - width) / 2.0).to_path(tolerance),
            Self::Rounded => rect
                .inset(-side * width / 2.0)
                .to_rounded_rect(side * (CORNER_RADIUS - width / 2.0))
                .to_path(tolerance),
        }
    }
}

pub fn middle_square(rect: Rect) -> Rect {
    let side = rect.size().min_side();
    Rect::from_center_size(rect.center(), (side, side)).intersect(rect)
}

/// A dark shade of the picture's mean colour.
pub fn dark_mean(pixels: &RgbaImage) -> Color {
    let ink: Vec<_> = pixels.pixels().filter(|pixel| pixel[3] > 128).collect();
    let sums = [0, 1, 2].map(|c| ink.iter().map(|pixel| usize::from(pixel[c])).sum::<usize>());
    Color(sums.map(|sum| (sum / ink.len().max(1)) as u8)).mix(Color::BLACK, 0.5)
}
