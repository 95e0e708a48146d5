//! One side of one sheet.

use kurbo::{Affine, BezPath, Point, Rect};

use super::sheets::{Sheets, Side};
use super::{marks, upright};
use crate::base::geometry::polygon;
use crate::card::CardFace;
use crate::draw::frame::{Frame, Item};
use crate::shape::Outline;

/// There are no more `faces` than places. `slug` says which sheet it is.
pub fn page(sheets: &Sheets<'_>, faces: &[CardFace], side: Side, slug: &str) -> Frame {
    let flip = sheets.flip(side);
    let centres: Vec<Point> =
        sheets.arrangement.centres[..faces.len()].iter().map(|&centre| flip * centre).collect();
    // The colours go under everything first, or viewers show a pale seam where two bleeds meet.
    let mut items = Vec::new();
    for (face, &centre) in faces.iter().zip(&centres) {
        items.extend(ground(sheets, face, centre));
    }
    for (face, &centre) in faces.iter().zip(&centres) {
        let mut card = card(sheets, face, side);
        let reach = face.bleed.max(marks::OUTLINE_REACH);
        if let Some(share) = share(&sheets.outline, centre, &centres, reach) {
            card = vec![Item::clipped(share, card)];
        }
        items.push(Item::moved(Affine::translate(centre.to_vec2()), card));
    }
    let ground = faces.first().map(|face| face.color);
    items.push(Item::in_black_ink(marks::around_cards(sheets, &centres, side, slug, ground)));
    if side == Side::Front {
        for centre in &centres {
            items.push(Item::DieLine(Affine::translate(centre.to_vec2()) * sheets.outline.path()));
        }
    }
    let paper = upright::paper(sheets.arrangement.page);
    Frame::new(paper, vec![Item::moved(sheets.onto_paper(side), items)])
}

/// Where the first `count` cards are cut, on this side's page.
pub fn cuts(sheets: &Sheets<'_>, count: usize, side: Side) -> Vec<BezPath> {
    let mut cuts = Vec::new();
    for &centre in &sheets.arrangement.centres[..count] {
        let place = Affine::translate((sheets.flip(side) * centre).to_vec2());
        cuts.push(sheets.onto_paper(side) * place * sheets.outline.path());
    }
    cuts
}

/// The cards as they are once cut, on a transparent page.
pub fn cut_out(sheets: &Sheets<'_>, faces: &[CardFace]) -> Frame {
    // With no border, the picture has one width whether or not the cutter's software trims it.
    let centres = &sheets.arrangement.centres[..faces.len()];
    let boxes = centres.iter().map(|&centre| Rect::from_center_size(centre, sheets.outline.size()));
    let bounds = boxes.reduce(|a, b| a.union(b)).unwrap_or_default();
    let mut cards = Vec::new();
    for (face, &centre) in faces.iter().zip(centres) {
        let place = Affine::translate(centre - bounds.origin());
        cards.push(Item::moved(place, face.within(sheets.outline.path())));
    }
    let turn = upright::turn(sheets.arrangement.page);
    let turned = turn.transform_rect_bbox(bounds.size().to_rect());
    let to_corner = Affine::translate(-turned.origin().to_vec2());
    Frame::new(turned.size(), vec![Item::moved(to_corner * turn, cards)])
}

/// A card's colour, a little past halfway to its neighbours, if their bleeds meet.
fn ground(sheets: &Sheets<'_>, face: &CardFace, centre: Point) -> Option<Item> {
    let spacing = sheets.spec.spacing;
    let outline = sheets.outline.grown(face.bleed.min(spacing / 2.0 + 0.3));
    (2.0 * face.bleed > spacing)
        .then(|| Item::fill(Affine::translate(centre.to_vec2()) * outline.path(), face.color))
}

/// A card with its bleed and its own marks, from its centre.
fn card(sheets: &Sheets<'_>, face: &CardFace, side: Side) -> Vec<Item> {
    // Only the place is mirrored. A sheet that turns about a level edge has its backs head down.
    let turn = Affine::scale(sheets.flip(side).as_coeffs()[3]);
    let art = Item::moved(turn, face.within(sheets.outline.grown(face.bleed).path()));
    vec![art, Item::in_black_ink(marks::on_card(sheets, face, side))]
}

/// The part of the sheet that is nearer to this card than to its neighbours, from the card's
/// centre.
/// `None` if nothing within `reach` of it is contested.
fn share(outline: &Outline, centre: Point, all: &[Point], reach: f64) -> Option<BezPath> {
    let Rect { x0, y0, x1, y1 } = outline.grown(reach + 1.0).bounds();
    let mut corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).to_vec();
    // Two outlines overlap just when one's centre is within the other, drawn twice as large.
    let doubled = outline.scaled(2.0);
    let doubled_reach = outline.grown(reach).scaled(2.0);
    let mut is_contested = false;
    for apart in all.iter().filter(|&&other| other != centre).map(|&other| other - centre) {
        if doubled_reach.distance(apart.to_point()) < -1e-4 {
            let (_, across) = doubled.measure(apart.to_point());
            corners = clip(&corners, |corner| (corner.to_vec2() - apart / 2.0).dot(across));
            is_contested = true;
        }
    }
    is_contested.then(|| polygon(corners))
}

/// The part of a convex polygon where `beyond`, which is linear, is not positive.
fn clip(corners: &[Point], beyond: impl Fn(Point) -> f64) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let at_a = beyond(a);
        let at_b = beyond(b);
        if at_a <= 0.0 {
            kept.push(a);
        }
        if at_a * at_b < 0.0 {
            kept.push(a.lerp(b, at_a / (at_a - at_b)));
        }
    }
    kept
}
