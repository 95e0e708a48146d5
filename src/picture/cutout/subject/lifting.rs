//! The steps from a photo to its subject's outline.

use image::RgbaImage;
use kurbo::{Point, Rect};

use super::closeup::{Closeup, Outlined};
use super::pick::{self, Picked};
use super::{bust, edge};
use crate::draw::frame::resized;
use crate::draw::pixels::whole;
use crate::picture::cutout::area::{self, Area};
use crate::picture::cutout::{disc, face};
use crate::picture::decode::Budget;
use crate::picture::matte::{Contours, Doubt, Matte};
use crate::picture::model::{Networks, Prompt};
use crate::picture::recipe::{ALL, Aim, cropped, in_shares};

/// The longer side, in pixels, at which things are looked for.
const SEARCH_SIDE: f64 = 448.0;
/// Under this, by the model's own judgement, an outline is not trusted.
const LEAST_QUALITY: f32 = 0.72;
/// Nor is one whose box overlaps the thing's by less than this.
const LEAST_AGREEMENT: f64 = 0.55;

/// Four photos may be worked on at once.
static WORKING_MEMORY: Budget = Budget::new(4 * A_PHOTO);
const A_PHOTO: u64 = 150_000_000;

/// With `only_head`, a person is cut down to their head and shoulders.
pub fn lift(
    networks: &Networks,
    photo: &RgbaImage,
    aim: &Aim,
    only_head: bool,
) -> Result<Matte, Doubt> {
    let _permit = WORKING_MEMORY.take(A_PHOTO);
    let frame = whole(photo);
    let found = networks.detr.detect(&resized(photo, frame, SEARCH_SIDE / frame.size().max_side()));
    let picked = pick::pick(&found, aim).ok_or(Doubt::NoSubject)?;
    let mut closeup = Closeup::new(&networks.sam, photo, extent(&picked, aim));
    let prompt = Prompt {
        rect: picked.rect,
        keep: aim
            .face
            .map(|face| face.center())
            .into_iter()
            .chain(points_within(&picked, aim))
            .collect(),
        drop: aim.drop.clone(),
    };
    let outlined = closeup.outline(&prompt);
    let is_users_word = aim.rect.is_some() || !aim.keep.is_empty() || !aim.drop.is_empty();
    if !is_users_word && !is_trusted(&outlined, &closeup, &picked) {
        return Err(Doubt::UnsureOfSubject);
    }
    let mut subject = outlined.area;
    let bust =
        (only_head && picked.is_person).then(|| bust_of(&subject, &closeup, photo, aim)).flatten();
    if let Some(bust) = bust.filter(|bust| bust.intersect(ALL).area() < 0.2 * closeup.region.area())
    {
        // A head is a small part of a standing figure, and needs a closer look.
        closeup = Closeup::new(&networks.sam, photo, bust.intersect(ALL));
        subject = closeup.outline(&prompt).area;
    }
    add_held_things(&mut subject, &closeup, &picked.held);
    // A cup keeps its coffee, but between an arm and a body is background.
    subject = area::without_holes(&subject, if picked.is_person { 0.01 } else { f64::INFINITY });
    follow_points(&mut subject, &closeup, aim);

    let mut subject = edge::fitted(&subject, &closeup.pixels);
    let least_piece = if aim.keep.is_empty() { 0.06 } else { 0.005 };
    subject = edge::with_margin(&area::without_specks(&subject, least_piece));
    edge::round_off_at_frame(&mut subject, closeup.region);
    if let Some(bust) = bust {
        bust::keep_within(&mut subject, closeup.to_pixels().transform_rect_bbox(bust));
    }
    let subject = area::without_holes(&area::without_specks(&subject, least_piece), 0.008);
    let path = closeup.to_pixels().inverse() * area::contours(&subject, 2);
    Some(Matte::Subject(Contours::new(&path, ALL)))
        .filter(Matte::is_sound)
        .ok_or(Doubt::UnsureOfSubject)
}

/// The box around all that may be kept.
fn extent(picked: &Picked, aim: &Aim) -> Rect {
    let Some(rect) = picked.rect else { return ALL };
    let around_points = aim.keep.iter().map(|&point| Rect::from_center_size(point, (0.2, 0.2)));
    picked
        .held
        .iter()
        .copied()
        .chain(around_points)
        .fold(rect, |all, one| all.union(one))
        .intersect(ALL)
}

fn points_within(picked: &Picked, aim: &Aim) -> Vec<Point> {
    aim.keep
        .iter()
        .copied()
        .filter(|&point| picked.rect.is_none_or(|rect| rect.contains(point)))
        .collect()
}

fn is_trusted(outlined: &Outlined, closeup: &Closeup<'_>, picked: &Picked) -> bool {
    let main = area::without_specks(&outlined.area, 0.06);
    let (Some(bounds), Some(rect)) = (area::bounds(area::pixels(&main)), picked.rect) else {
        return false;
    };
    let agreement = pick::overlap(bounds, closeup.to_pixels().transform_rect_bbox(rect));
    outlined.quality >= LEAST_QUALITY && agreement >= LEAST_AGREEMENT
}

/// The oval around a person's head and shoulders, in shares of the photo.
fn bust_of(person: &Area, closeup: &Closeup<'_>, photo: &RgbaImage, aim: &Aim) -> Option<Rect> {
    let frame = whole(&closeup.pixels);
    let faces = match aim.face {
        Some(face) => vec![closeup.to_pixels().transform_rect_bbox(face)],
        None => {
            let part =
                resized(photo, cropped(whole(photo), closeup.region).intersect(whole(photo)), 1.0);
            face::main_faces(&part).into_iter().map(|face| cropped(frame, face)).collect()
        }
    };
    let own = faces.into_iter().filter(|face| area::contains(person, face.center()));
    let head = own
        .min_by(|a, b| a.y0.total_cmp(&b.y0))
        .map(disc::head_of)
        .or_else(|| bust::head_in(person))?;
    Some(cropped(closeup.region, in_shares(frame, bust::around(head))))
}

/// A thing is held if it touches the person, and is not just standing before them at the frame.
fn add_held_things(person: &mut Area, closeup: &Closeup<'_>, things: &[Rect]) {
    let near = area::grown(person, 4.0);
    for &rect in things.iter().filter(|rect| closeup.region.intersect(**rect).area() > 0.0) {
        let thing = closeup.outline(&Prompt { rect: Some(rect), ..Prompt::default() });
        let touches = area::count(&(&thing.area & &near)) > 20;
        if touches && thing.quality > 0.6 && rect.y1 < 0.97 {
            // Closing the seam makes one piece of both.
            let seam = area::grown(&thing.area, 4.0) & &near;
            *person |= &(thing.area | seam);
        }
    }
}

/// Where the outline still disagrees with a point of the user's, the part there is added or removed.
fn follow_points(subject: &mut Area, closeup: &Closeup<'_>, aim: &Aim) {
    for &point in &aim.keep {
        if !area::contains(subject, closeup.to_pixels() * point) {
            *subject |= &closeup.part_at(point);
        }
    }
    for &point in &aim.drop {
        // The model may leave only a nick there, which the finished edge would close again.
        let closed = area::without_holes(&edge::with_margin(subject), 0.04);
        if area::contains(&closed, closeup.to_pixels() * point) {
            *subject &= &!area::grown(&closeup.part_at(point), 3.0);
        }
    }
}
