//! Measuring a picture's pixels.

use image::RgbaImage;
use kurbo::Rect;

use crate::base::geometry::Mask;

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
pub fn ink_bounds(pixels: &RgbaImage, level: u8) -> Option<Rect> {
    let rows = pixels.as_chunks::<4>().0.chunks(pixels.width().max(1) as usize);
    rows.enumerate().filter_map(|(y, row)| ink_in_row(row, y, level)).reduce(|a, b| a.union(b))
}

fn ink_in_row(row: &[[u8; 4]], y: usize, level: u8) -> Option<Rect> {
    let first = row.iter().position(|pixel| pixel[3] > level)?;
    let last = row.iter().rposition(|pixel| pixel[3] > level)?;
    Some(Rect::new(first as f64, y as f64, (last + 1) as f64, (y + 1) as f64))
}

/// For `#[serde(with)]`: a picture as its width, its height and its samples.
pub mod serialised {
    use image::RgbaImage;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(pixels: &RgbaImage, serializer: S) -> Result<S::Ok, S::Error> {
        (pixels.width(), pixels.height(), pixels.as_raw()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RgbaImage, D::Error> {
        let (width, height, samples) = Deserialize::deserialize(deserializer)?;
        RgbaImage::from_raw(width, height, samples).ok_or_else(|| Error::custom("too few samples"))
    }
}
