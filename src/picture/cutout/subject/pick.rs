//! Which of the things that were found in a photo is its subject, and what that holds.

use std::ops::RangeInclusive;

use kurbo::{Point, Rect};

use crate::picture::model::Detection;
use crate::picture::recipe::{ALL, Aim};

const LEAST_SCORE: f32 = 0.7;

// These are COCO's numbers.
const PERSON: usize = 1;
const ANIMALS: RangeInclusive<usize> = 16..=25;
/// Cars, benches, chairs, couches, plants, beds, tables, televisions, ovens, sinks and fridges.
const SCENERY: [usize; 11] = [3, 15, 62, 63, 64, 65, 67, 72, 79, 81, 82];
/// Bags and ties, things for sport, tableware and food, telephones, books and toys.
const HANDY: [RangeInclusive<usize>; 4] = [26..=34, 37..=61, 73..=77, 84..=90];

/// Places are in shares of the photo.
pub struct Picked {
    /// `None` leaves it to the user's points.
    pub rect: Option<Rect>,
    pub is_person: bool,
    /// Whether it lies among other things of its kind, which may hide much of it.
    pub is_in_a_heap: bool,
    /// The other people who belong to it, each with a point on them.
    pub companions: Vec<(Rect, Point)>,
    /// Things that it may be holding.
    pub held: Vec<Rect>,
}

pub fn pick(found: &[Detection], aim: &Aim, faces: &[Rect]) -> Option<Picked> {
    let found: Vec<Detection> = found
        .iter()
        .filter(|thing| thing.score >= LEAST_SCORE)
        .map(|thing| Detection { rect: thing.rect.intersect(ALL), ..*thing })
        .collect();
    let best = |rank: &dyn Fn(&Detection) -> f64| {
        found.iter().filter(|thing| rank(thing) > 0.0).max_by(|a, b| rank(a).total_cmp(&rank(b)))
    };
    let (rect, thing) = if let Some(rect) = aim.rect {
        (Some(rect), best(&|thing| overlap(thing.rect, rect) - 0.4))
    } else if let Some(&face) = faces.first() {
        let person = best(&|thing| owns_face(thing, face))?;
        (Some(person.rect), Some(person))
    } else {
        let thing = best(&|thing| prominence(thing) * is_meant(thing, aim));
        (thing.map(|thing| thing.rect), thing)
    };
    let mut companions = Vec::new();
    for &face in faces.iter().skip(1) {
        companions.extend(best(&|it| owns_face(it, face)).map(|it| (it.rect, face.center())));
    }
    for &point in aim.keep.iter().filter(|&&point| rect.is_some_and(|it| !it.contains(point))) {
        let is_there = |it: &Detection| f64::from(it.class == PERSON && it.rect.contains(point));
        companions.extend(best(&|it| is_there(it) / it.rect.area()).map(|it| (it.rect, point)));
    }
    let is_person = thing.is_some_and(|thing| thing.class == PERSON);
    let is_in_a_heap = thing.filter(|_| !is_person).is_some_and(|thing| {
        let covers =
            |it: &&Detection| it.rect.intersect(thing.rect).area() > 0.25 * thing.rect.area();
        found.iter().filter(covers).filter(|it| it.class == thing.class).count() > 1
    });
    let held =
        found.iter().filter(|other| is_person && rect.is_some_and(|rect| could_hold(rect, other)));
    let held = held.map(|other| other.rect).take(6).collect();
    (rect.is_some() || !aim.keep.is_empty()).then_some(Picked {
        rect,
        is_person,
        is_in_a_heap,
        companions,
        held,
    })
}

/// People photograph what is alive, and put it large in the middle.
fn prominence(thing: &Detection) -> f64 {
    let interest = match thing.class {
        class if class == PERSON || ANIMALS.contains(&class) => 4.0,
        class if SCENERY.contains(&class) => 0.1,
        _ => 1.0,
    };
    let off_centre = thing.rect.center().distance_squared(ALL.center());
    thing.rect.area() * interest * libm::exp(-off_centre / 0.3)
}

/// Points to keep add parts to the subject, but favour a thing that has the first of them.
fn is_meant(thing: &Detection, aim: &Aim) -> f64 {
    aim.keep.first().map_or(1.0, |&point| if thing.rect.contains(point) { 1.0 } else { 0.02 })
}

/// A person's face is at the top of their box, near its middle.
fn owns_face(thing: &Detection, face: Rect) -> f64 {
    if thing.class != PERSON || !thing.rect.contains(face.center()) {
        return 0.0;
    }
    let expected = Point::new(thing.rect.center().x, thing.rect.y0 + 0.8 * face.height());
    let off = face.center() - expected;
    (1.0 + off.x.abs() / face.width() + 3.0 * off.y.abs() / face.height()).recip()
}

fn could_hold(person: Rect, thing: &Detection) -> bool {
    let inside = person.intersect(thing.rect).area() / thing.rect.area();
    let is_small = thing.rect.area() < 0.5 * person.area();
    let is_handy = HANDY.iter().any(|classes| classes.contains(&thing.class));
    is_small && ((is_handy && inside > 0.05) || (ANIMALS.contains(&thing.class) && inside > 0.9))
}

/// Intersection over union.
pub fn overlap(a: Rect, b: Rect) -> f64 {
    let shared = a.intersect(b).area();
    shared / (a.area() + b.area() - shared)
}
