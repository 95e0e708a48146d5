//! The part of a photo that is shown with round corners. It errs towards all of it.

use image::RgbaImage;
use kurbo::{Rect, Shape, Size};

use super::face::Face;
use super::{disc, salience};
use crate::picture::matte::Matte;
use crate::picture::recipe::in_shares;

/// The longer side over the shorter, at most.
const SLIMMEST: f64 = 1.6;

pub fn around_what_stands_out(pixels: &RgbaImage) -> Matte {
    let (frame, bounds) = salience::all_that_stands_out(pixels);
    let bounds = bounds.unwrap_or(frame);
    let air = 0.08 * frame.size().max_side();
    // What stands out may be only a part of the thing, which is most likely in the middle.
    let middle = Rect::from_center_size(frame.center(), frame.size() * 0.45);
    placed(frame, bounds.inflate(air, air).union(middle))
}

pub fn around_heads(frame: Rect, faces: &[Face]) -> Matte {
    let with_air = |face: &Face| {
        let air = 0.35 * face.width;
        disc::head_of(face).bounding_box().inflate(air, air)
    };
    placed(frame, faces.iter().map(with_air).reduce(|a, b| a.union(b)).unwrap_or(frame))
}

fn placed(frame: Rect, wanted: Rect) -> Matte {
    let wanted = wanted.intersect(frame);
    let least = wanted.size().max_side() / SLIMMEST;
    let size = wanted.size().max(Size::new(least, least)).min(frame.size());
    let inward = |at: f64, side: f64, length: f64| (at - side / 2.0).min(length - side).max(0.0);
    let left = inward(wanted.center().x, size.width, frame.width());
    let top = inward(wanted.center().y, size.height, frame.height());
    Matte::Part(in_shares(frame, Rect::from_origin_size((left, top), size)))
}
