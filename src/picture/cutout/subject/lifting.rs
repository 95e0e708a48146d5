//! The steps from a photo to its subject's outline.

use image::RgbaImage;
use kurbo::{Point, Rect};

use super::closeup::Closeup;
use super::pick::{self, Picked};
use super::{check, edge};
use crate::draw::frame::resized;
use crate::draw::pixels::whole;
use crate::picture::cutout::arch;
use crate::picture::cutout::area::{self, Area};
use crate::picture::decode::Budget;
use crate::picture::matte::{Contours, Doubt, Matte};
use crate::picture::model::{Networks, Prompt};
use crate::picture::recipe::{ALL, Aim};

/// The longer side, in pixels, at which things are looked for.
const SEARCH_SIDE: f64 = 448.0;

/// Four photos may be worked on at once.
static WORKING_MEMORY: Budget = Budget::new(4 * A_PHOTO);
const A_PHOTO: u64 = 150_000_000;

/// It holds the `faces`, which are in shares of the photo, with the most prominent first.
pub fn lift(
    networks: &Networks,
    photo: &RgbaImage,
    aim: &Aim,
    faces: &[Rect],
) -> Result<Matte, Doubt> {
    let _permit = WORKING_MEMORY.take(A_PHOTO);
    let frame = whole(photo);
    let found = networks.detr.detect(&resized(photo, frame, SEARCH_SIDE / frame.size().max_side()));
    let picked = pick::pick(&found, aim, faces).ok_or(Doubt::NoSubject)?;
    let closeup = Closeup::new(&networks.sam, photo, extent(&picked, aim));
    let first_face = faces.first().map(Rect::center);
    let prompt = Prompt {
        rect: picked.rect,
        keep: first_face.into_iter().chain(points_within(&picked, aim)).collect(),
        drop: aim.drop.clone(),
    };
    let outlined = closeup.outline(&prompt);
    let is_tapped = !aim.keep.is_empty() || !aim.drop.is_empty();
    let is_users_word = is_tapped || aim.rect.is_some();
    if !is_users_word && !picked.rect.is_some_and(|it| check::fits_its_box(&outlined, &closeup, it))
    {
        return Err(Doubt::UnsureOfSubject);
    }
    let mut subject = outlined.area;
    for &(rect, point) in &picked.companions {
        subject |= &closeup
            .outline(&Prompt { rect: Some(rect), keep: vec![point], drop: Vec::new() })
            .area;
    }
    add_held_things(&mut subject, &closeup, &picked.held);
    // A cup keeps its coffee, but between an arm and a body is background.
    subject = area::without_holes(&subject, if picked.is_person { 0.01 } else { f64::INFINITY });
    follow_points(&mut subject, &closeup, aim);

    let mut subject = edge::fitted(&subject, &closeup.pixels);
    let least_piece = if aim.keep.is_empty() { 0.06 } else { 0.005 };
    subject = edge::with_margin(&area::without_specks(&subject, least_piece));
    arch::round_off_at_frame(&mut subject, closeup.region);
    let holds_the_faces = faces.iter().all(|&face| check::holds(&subject, &closeup, face));
    if !(is_tapped || holds_the_faces)
        || !(is_users_word || check::is_one_solid_piece(&subject, picked.is_in_a_heap))
    {
        return Err(Doubt::UnsureOfSubject);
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
        .chain(picked.companions.iter().map(|(rect, _)| *rect))
        .chain(around_points)
        .fold(rect, |all, one| all.union(one))
        .intersect(ALL)
}

fn points_within(picked: &Picked, aim: &Aim) -> Vec<Point> {
    aim.keep
        .iter()
        .copied()
        .filter(|&point| picked.rect.is_none_or(|rect| rect.contains(point)))
        .filter(|&point| picked.companions.iter().all(|(_, theirs)| *theirs != point))
        .collect()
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
