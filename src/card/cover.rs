//! The front of the box, which the tin's label and the leaflet have too.

use kurbo::{Affine, Circle, Point, Vec2};

use super::back::Back;
use super::emblem::SafeArea;
use super::example::enclosing;
use super::face::CardFace;
use super::faces::CardFaces;
use crate::base::color::Color;
use crate::deal::{Deal, Slot};
use crate::draw::frame::Item;
use crate::shape::Outline;

/// As shares of the way from the centre to the nearest edge: the size of the back's design and how
/// far it is raised, and the radius of a symbol's disc and of the arc that those lie on.
const DESIGN: f64 = 0.8;
const RAISED: f64 = 0.15;
const DISC: f64 = 0.195;
const ARC: f64 = 0.71;
/// From one disc to the next, in degrees.
const STEP: f64 = 33.5;

/// The title in the theme's design or on the user's picture, above a few of the deck's symbols.
pub fn face(
    back: Back<'_>,
    faces: &CardFaces,
    deal: &Deal,
    outline: Outline,
    bleed: f64,
) -> CardFace {
    let back = back.for_cover();
    let radius = outline.inradius();
    let whole = outline.bounds().inflate(bleed, bleed);
    let picture = faces.style.box_picture.as_ref().or(back.covering_picture());
    let art = if let Some(picture) = picture {
        let title = back.title_plate(Point::new(0.0, outline.bounds().y0 + radius * 0.48), radius);
        [vec![picture.covering(whole)], title].concat()
    } else {
        let up = Vec2::new(0.0, -RAISED * outline.bounds().y1);
        // The classic spirals keep to the middle as it is.
        let share = if faces.style.art.dots { 1.0 } else { DESIGN };
        let middle = Outline::circle(2.0 * share * radius);
        let design =
            back.art(middle, whole - up, SafeArea::new(Outline::circle(1.36 * radius), false));
        vec![Item::moved(Affine::translate(up), design)]
    };
    let mut face = back.face_with(art, outline, bleed);
    // Fewer leave more of a picture to be seen.
    let slots = first_symbols(deal, if picture.is_some() { 3 } else { 5 });
    let lowered = outline.bounds().y1 - radius;
    for (place, &slot) in slots.iter().enumerate() {
        let angle = (place as f64 - (slots.len() - 1) as f64 / 2.0) * STEP.to_radians();
        let centre = Vec2::new(libm::sin(angle), libm::cos(angle)) * ARC * radius;
        let disc = Circle::new((centre.x, centre.y + lowered), DISC * radius);
        face.art.extend(on_disc(back, faces, deal, slot, disc));
    }
    face
}

/// Those that were listed first, each as a picture if it has one.
fn first_symbols(deal: &Deal, count: usize) -> Vec<Slot> {
    let mut symbols: Vec<usize> = (0..deal.symbols.len()).collect();
    symbols.sort_by_key(|&symbol| deal.symbols[symbol].symbol.number);
    let slot = |symbol: usize| {
        let picture = deal.symbols[symbol].arts.iter().position(|art| !art.is_word);
        Slot { symbol, form: picture.unwrap_or(0) }
    };
    symbols.into_iter().take(count).map(slot).collect()
}

fn on_disc(back: Back<'_>, faces: &CardFaces, deal: &Deal, slot: Slot, disc: Circle) -> [Item; 3] {
    let around = enclosing(deal.art(slot));
    let place = Affine::translate(disc.center.to_vec2())
        * Affine::scale(0.88 * disc.radius / around.radius)
        * Affine::translate(-around.center.to_vec2());
    [
        Item::fill(disc, back.settings.front.color),
        Item::in_black_ink(vec![Item::stroke(disc, disc.radius * 0.025, Color::grey(150))]),
        Item::moved(place, vec![Item::Shared(faces.symbols.alone(deal, slot))]),
    ]
}
