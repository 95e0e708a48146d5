//! Cards on sheets, and the other pages that go to a printer.

pub mod arrange;
pub mod calibration;
mod marks;
pub mod pages;

use arrange::Arrangement;
use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};

use crate::card::Face;
use crate::config::{Duplex, SheetSpec};
use crate::frame::{Frame, Item};
use crate::geometry::{Outline, polygon};
use crate::text::Fonts;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

/// Everything that the sheets of one deck have in common.
pub struct Sheets<'a> {
    pub spec: &'a SheetSpec,
    pub arrangement: &'a Arrangement,
    pub outline: Outline,
    pub bleeds: (f64, f64),
    pub fonts: &'a Fonts,
    pub press: bool,
}

/// From a place on the front to the place behind it, on the back as it is printed.
pub fn behind(page: Size, duplex: Duplex) -> Affine {
    if (duplex == Duplex::LongEdge) == (page.height >= page.width) {
        Affine::new([-1.0, 0.0, 0.0, 1.0, page.width, 0.0])
    } else {
        Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, page.height])
    }
}

impl Sheets<'_> {
    /// One side of a sheet. There are no more `faces` than places. `slug` says which sheet it is.
    pub fn page(&self, faces: &[Face], side: Side, slug: &str) -> Frame {
        let page = self.arrangement.page;
        let flip = if side == Side::Back { behind(page, self.spec.duplex) } else { Affine::IDENTITY };
        // Only the place is mirrored. A sheet that turns about a level edge has its backs head down.
        let turn = Affine::scale(flip.as_coeffs()[3]);
        let centres: Vec<Point> = self.arrangement.centres[..faces.len()].iter().map(|&centre| flip * centre).collect();
        // The colours go under everything first, or viewers show a pale seam where two bleeds meet.
        let ground = |(face, centre): (&Face, &Point)| {
            Item::fill(
                Affine::translate(centre.to_vec2())
                    * self.outline.grown(face.bleed.min(self.spec.spacing / 2.0 + 0.3)).path(),
                face.color,
            )
        };
        let mut items: Vec<Item> =
            faces.iter().zip(&centres).filter(|(face, _)| 2.0 * face.bleed > self.spec.spacing).map(ground).collect();
        for (face, &centre) in faces.iter().zip(&centres) {
            let mut card = vec![Item::moved(turn, face.within(self.outline.grown(face.bleed).path()))];
            card.extend(self.on_card(face, side));
            let reach = face.bleed.max(marks::OUTLINE_REACH);
            let card = match self.share(centre, &centres, reach) {
                Some(share) => vec![Item::clipped(share, card)],
                None => card,
            };
            items.push(Item::moved(Affine::translate(centre.to_vec2()), card));
        }
        items.extend(self.around_cards(&centres, side, flip, slug, faces.first().map(|face| face.color)));
        if side == Side::Front {
            items.extend(
                centres.iter().map(|centre| Item::DieLine(Affine::translate(centre.to_vec2()) * self.outline.path())),
            );
        }
        let offset = if side == Side::Back { self.spec.back_offset } else { Vec2::ZERO };
        Frame::new(page, vec![Item::moved(Affine::translate(offset), items)])
    }

    /// The part of the sheet that is nearer to this card than to its neighbours, from the card's centre.
    /// `None` if nothing within `reach` of it is contested.
    fn share(&self, centre: Point, all: &[Point], reach: f64) -> Option<BezPath> {
        let bounds = self.outline.grown(reach + 1.0).bounds();
        let mut corners =
            [(bounds.x0, bounds.y0), (bounds.x1, bounds.y0), (bounds.x1, bounds.y1), (bounds.x0, bounds.y1)]
                .map(Point::from)
                .to_vec();
        let (doubled, grown, mut contested) = (self.outline.scaled(2.0), self.outline.grown(reach).scaled(2.0), false);
        for apart in all.iter().filter(|&&other| other != centre).map(|&other| other - centre) {
            if grown.distance(apart.to_point()) < -1e-4 {
                let (_, across) = doubled.measure(apart.to_point());
                corners = cut(&corners, |corner| (corner.to_vec2() - apart / 2.0).dot(across));
                contested = true;
            }
        }
        contested.then(|| polygon(corners))
    }

    /// The cards as they are once cut, on a transparent page.
    pub fn cut_out(&self, faces: &[Face]) -> Frame {
        // With no border, the picture has one width whether or not the cutter's software trims it.
        let places = self.arrangement.centres.iter().take(faces.len());
        let bounds =
            places.map(|&centre| Rect::from_center_size(centre, self.outline.size())).reduce(|a, b| a.union(b));
        let bounds = bounds.unwrap_or_default();
        let card = |(face, centre): (&Face, &Point)| {
            Item::moved(Affine::translate(*centre - bounds.origin()), face.within(self.outline.path()))
        };
        Frame::new(bounds.size(), faces.iter().zip(&self.arrangement.centres).map(card).collect())
    }
}

/// The part of a convex polygon where `beyond`, which is linear, is not positive.
fn cut(corners: &[Point], beyond: impl Fn(Point) -> f64) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (at_a, at_b) = (beyond(a), beyond(b));
        kept.extend((at_a <= 0.0).then_some(a));
        kept.extend((at_a * at_b < 0.0).then(|| a.lerp(b, at_a / (at_a - at_b))));
    }
    kept
}
