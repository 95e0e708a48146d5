//! The disc or the rounded box that a photo is shown in.

use image::RgbaImage;
use kurbo::{Circle, Rect, Shape};
use serde::{Deserialize, Serialize};

use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item};

/// As a share of the picture's shorter side.
const WIDTH: f64 = 0.022;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Rim {
    Disc,
    Rounded,
}

impl Rim {
    /// `items` within a rim that fills `rect`. It takes its colour from `sample`, a small copy.
    pub fn around(self, items: Vec<Item>, rect: Rect, sample: &RgbaImage) -> Artwork {
        let side = rect.size().min_side();
        let tolerance = side * TOLERANCE / 30.0;
        let line = match self {
            Self::Disc => Circle::new(rect.center(), side * (1.0 - WIDTH) / 2.0).to_path(tolerance),
            Self::Rounded => {
                rect.inset(-side * WIDTH / 2.0).to_rounded_rect(side * 0.14).to_path(tolerance)
            }
        };
        let inside = Item::clipped(line.clone(), items);
        let rim = Item::stroke(line, side * WIDTH, dark_mean(sample));
        Artwork::new(Drawing::new(vec![inside, rim]), rect)
    }
}

pub fn middle_square(rect: Rect) -> Rect {
    let side = rect.size().min_side();
    Rect::from_center_size(rect.center(), (side, side)).intersect(rect)
}

/// A dark shade of the picture's mean colour.
fn dark_mean(pixels: &RgbaImage) -> Color {
    let ink: Vec<_> = pixels.pixels().filter(|pixel| pixel[3] > 128).collect();
    let sums = [0, 1, 2].map(|c| ink.iter().map(|pixel| usize::from(pixel[c])).sum::<usize>());
    Color(sums.map(|sum| (sum / ink.len().max(1)) as u8)).mix(Color::BLACK, 0.5)
}
