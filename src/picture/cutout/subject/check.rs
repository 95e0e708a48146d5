//! Whether an outline is plausibly its subject. The models do not know when they are wrong.

use kurbo::Rect;

use super::closeup::{Closeup, Outlined};
use super::pick;
use crate::picture::cutout::area::{self, Area};
use crate::picture::cutout::plane;

/// By the model's own judgement.
const LEAST_QUALITY: f32 = 0.72;
/// Between the outline's box and the thing's.
const LEAST_AGREEMENT: f64 = 0.55;
/// Of the outline, in its largest piece.
const LEAST_IN_ONE_PIECE: f64 = 0.9;
/// Of its box. A giraffe or a plane fills a quarter. In a heap, so thin a shape is what the others
/// leave to be seen of it.
const LEAST_FILLED: f64 = 0.17;
const LEAST_FILLED_IN_A_HEAP: f64 = 0.55;

/// `thing` is the box that was found for it, in shares of the photo.
pub fn fits_its_box(outlined: &Outlined, closeup: &Closeup<'_>, thing: Rect) -> bool {
    let main = area::without_specks(&outlined.area, 0.06);
    let thing = closeup.to_pixels().transform_rect_bbox(thing);
    let agreement = area::bounds(area::pixels(&main)).map_or(0.0, |it| pick::overlap(it, thing));
    outlined.quality >= LEAST_QUALITY && agreement >= LEAST_AGREEMENT
}

pub fn is_one_solid_piece(subject: &Area, is_in_a_heap: bool) -> bool {
    let least = if is_in_a_heap { LEAST_FILLED_IN_A_HEAP } else { LEAST_FILLED };
    let largest = area::islands(subject).into_iter().next().unwrap_or_default();
    let size = largest.len() as f64;
    size > LEAST_IN_ONE_PIECE * area::count(subject) as f64
        && area::bounds(largest).is_some_and(|bounds| size > least * bounds.area())
}

/// `face` is in shares of the photo.
pub fn holds(subject: &Area, closeup: &Closeup<'_>, face: Rect) -> bool {
    let face = closeup.to_pixels().transform_rect_bbox(face);
    let radius = 0.32 * face.width();
    let inside =
        area::pixels(subject).filter(|&at| plane::centre_of(at).distance(face.center()) < radius);
    inside.count() as f64 > 0.93 * std::f64::consts::PI * radius * radius
}
