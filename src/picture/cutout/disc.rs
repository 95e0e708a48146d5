//! Where a photo's disc lies.

use image::RgbaImage;
use kurbo::{Circle, Point, Rect, Shape};

use super::area::{self, Island};
use super::face::Face;
use super::{plane, salience};
use crate::picture::matte::Matte;
use crate::picture::recipe::{cropped, in_shares};

/// In widths of a face: the radius of the head with its hair, and how far its centre is above the
/// face's.
const HEAD_RADIUS: f64 = 0.86;
const HEAD_RISE: f64 = 0.2;
/// A disc is this much larger than what it must hold, for the rim and a little air.
const AIR: f64 = 1.18;
/// A disc that is only a guess is at least this share of the widest.
const LEAST_SHARE: f64 = 0.55;

pub fn head_of(face: &Face) -> Circle {
    Circle::new(face.centre + face.up * (HEAD_RISE * face.width), HEAD_RADIUS * face.width)
}

/// `None` if there are no faces.
pub fn around_heads(frame: Rect, faces: &[Face]) -> Option<Matte> {
    let heads: Vec<Circle> = faces.iter().map(head_of).collect();
    let centre = heads.iter().map(Circle::bounding_box).reduce(|a, b| a.union(b))?.center();
    let reaches = heads.iter().map(|head| head.center.distance(centre) + AIR * head.radius);
    let radius = reaches.fold(0.0, f64::max);
    Some(placed(frame, Circle::new(centre, radius), (AIR - 1.0) * heads[0].radius))
}

/// `rect` is in shares of `frame`.
pub fn around_box(frame: Rect, rect: Rect) -> Matte {
    let rect = cropped(frame, rect);
    let radius = 0.56 * rect.size().max_side();
    placed(frame, Circle::new(rect.center(), radius), 0.0)
}

/// A disc that holds what stands out, or if that is too large or too tall, its top.
pub fn around_what_stands_out(pixels: &RgbaImage) -> Matte {
    let (frame, thing) = salience::main_thing(pixels);
    let widest = frame.size().min_side() / 2.0;
    let Some(bounds) = area::bounds(thing.iter().copied()) else {
        return placed(frame, Circle::new(frame.center(), widest), 0.0);
    };
    if bounds.height() > 1.3 * bounds.width() {
        // It may well be someone standing, who is known by their upper half.
        let upper = rows_of(&thing, bounds, 0.55);
        let radius = (0.62 * upper.size().max_side()).clamp(LEAST_SHARE * widest, widest);
        let x = (upper.center().x + rows_of(&thing, bounds, 0.2).center().x) / 2.0;
        return placed(frame, Circle::new((x, bounds.y0 + 0.62 * radius), radius), radius);
    }
    let whole = holding(&thing, bounds.center());
    if whole.radius < widest {
        let radius = whole.radius.max(LEAST_SHARE * widest);
        return placed(frame, Circle::new(whole.center, radius), 0.3 * radius);
    }
    // The disc is highest over the top of the thing, unless that would lose too much of the rest.
    let peak = rows_of(&thing, bounds, 0.25).center().x;
    let is_tall = bounds.height() > 0.8 * bounds.width();
    let x = if is_tall { peak } else { (peak + 2.0 * bounds.center().x) / 3.0 };
    let y = bounds.center().y.min(bounds.y0 + 0.75 * widest);
    placed(frame, Circle::new((x, y), widest), f64::INFINITY)
}

/// The box around this `share` of a thing's rows, from its top.
fn rows_of(thing: &Island, bounds: Rect, share: f64) -> Rect {
    let upper =
        thing.iter().copied().filter(|&(y, _)| (y as f64) < bounds.y0 + share * bounds.height());
    area::bounds(upper).unwrap_or(bounds)
}

fn holding(thing: &Island, centre: Point) -> Circle {
    let farthest =
        thing.iter().map(|&at| plane::centre_of(at).distance(centre)).fold(0.0, f64::max);
    Circle::new(centre, AIR * farthest)
}

/// Moves a disc towards the inside of `frame`, by at most `slack` each way.
fn placed(frame: Rect, disc: Circle, slack: f64) -> Matte {
    let radius = disc.radius.min(frame.size().max_side() * 0.6).min(frame.size().min_side() * 1.5);
    let inward = |at: f64, length: f64| {
        let inside =
            if 2.0 * radius < length { at.clamp(radius, length - radius) } else { length / 2.0 };
        inside.clamp(at - slack, at + slack).clamp(0.0, length)
    };
    let centre = (inward(disc.center.x, frame.width()), inward(disc.center.y, frame.height()));
    Matte::Disc(in_shares(frame, Circle::new(centre, radius).bounding_box()))
}
