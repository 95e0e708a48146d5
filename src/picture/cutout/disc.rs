//! Where a photo's disc lies.

use image::RgbaImage;
use kurbo::{Circle, Point, Rect, Shape};

use super::area::{self, Island};
use super::{plane, salience};
use crate::picture::matte::Matte;
use crate::picture::recipe::{cropped, in_shares};

/// In widths of a face: the radius of the head with its hair, and how far its centre is above the
/// face's.
const HEAD_RADIUS: f64 = 0.86;
const HEAD_RISE: f64 = 0.13;
/// A disc is this much larger than what it must hold, for the rim and a little air.
const AIR: f64 = 1.2;

pub fn head_of(face: Rect) -> Circle {
    Circle::new(face.center() - (0.0, HEAD_RISE * face.width()), HEAD_RADIUS * face.width())
}

/// `faces` are in shares of `frame`. `None` if there are none.
pub fn around_heads(frame: Rect, faces: &[Rect]) -> Option<Matte> {
    let heads: Vec<Circle> = faces.iter().map(|&face| head_of(cropped(frame, face))).collect();
    let centre = heads.iter().map(Circle::bounding_box).reduce(|a, b| a.union(b))?.center();
    let reaches = heads.iter().map(|head| head.center.distance(centre) + AIR * head.radius);
    let radius = reaches.fold(0.0, f64::max);
    Some(placed(frame, Circle::new(centre, radius), (AIR - 1.0) * heads[0].radius))
}

/// `rect` is in shares of `frame`.
pub fn around_box(frame: Rect, rect: Rect) -> Matte {
    let rect = cropped(frame, rect);
    let radius = 0.56 * rect.size().max_side();
    placed(frame, Circle::new(rect.center(), radius), 0.06 * radius)
}

/// A disc that holds what stands out, or if that is too large or too tall, its top.
pub fn around_what_stands_out(pixels: &RgbaImage) -> Matte {
    let (frame, thing) = salience::main_thing(pixels);
    let widest = frame.size().min_side() / 2.0;
    let Some(bounds) = area::bounds(thing.iter().copied()) else {
        return placed(frame, Circle::new(frame.center(), widest), 0.0);
    };
    let whole = holding(&thing, bounds.center());
    if whole.radius < widest {
        let radius = whole.radius.max(0.45 * widest);
        return placed(frame, Circle::new(whole.center, radius), 0.3 * radius);
    }
    // The disc is highest over the top of the thing, unless that would lose too much of the rest.
    let top = bounds.with_size((bounds.width(), 0.25 * bounds.height()));
    let in_top = thing.iter().copied().filter(|&at| top.contains(plane::centre_of(at)));
    let peak = area::bounds(in_top).unwrap_or(bounds).center().x;
    let is_tall = bounds.height() > 0.8 * bounds.width();
    let x = if is_tall { peak } else { (peak + 2.0 * bounds.center().x) / 3.0 };
    let y = bounds.center().y.min(bounds.y0 + 0.8 * widest);
    placed(frame, Circle::new((x, y), widest), f64::INFINITY)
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
