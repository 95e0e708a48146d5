//! Cards on sheets, and the other pages that go to a printer.

pub mod arrange;
pub mod calibration;
mod marks;
pub mod pages;
pub mod upright;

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
fn behind(page: Size, duplex: Duplex) -> Affine {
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
        let flip = self.flip(side);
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
            card.push(Item::in_black_ink(self.on_card(face, side)));
            let reach = face.bleed.max(marks::OUTLINE_REACH);
            let card = match self.share(centre, &centres, reach) {
                Some(share) => vec![Item::clipped(share, card)],
                None => card,
            };
            items.push(Item::moved(Affine::translate(centre.to_vec2()), card));
        }
        let ground = faces.first().map(|face| face.color);
        items.push(Item::in_black_ink(self.around_cards(&centres, side, flip, slug, ground)));
        if side == Side::Front {
            items.extend(
                centres.iter().map(|centre| Item::DieLine(Affine::translate(centre.to_vec2()) * self.outline.path())),
            );
        }
        Frame::new(upright::paper(page), vec![Item::moved(self.onto_paper(side), items)])
    }

    /// From the front's layout to this side's.
    fn flip(&self, side: Side) -> Affine {
        if side == Side::Back { behind(self.arrangement.page, self.spec.duplex) } else { Affine::IDENTITY }
    }

    /// From this side's layout to its upright page. The backs' offset is measured on that page.
    fn onto_paper(&self, side: Side) -> Affine {
        let offset = if side == Side::Back { self.spec.back_offset } else { Vec2::ZERO };
        Affine::translate(offset) * upright::turn(self.arrangement.page)
    }

    /// Where the first `count` cards are cut, on this side's page.
    pub fn cuts(&self, count: usize, side: Side) -> Vec<BezPath> {
        let cut = |&centre: &Point| {
            let place = self.flip(side) * centre;
            self.onto_paper(side) * Affine::translate(place.to_vec2()) * self.outline.path()
        };
        self.arrangement.centres[..count].iter().map(cut).collect()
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
        let cards = faces.iter().zip(&self.arrangement.centres).map(card).collect();
        let turn = upright::turn(self.arrangement.page);
        let turned = turn.transform_rect_bbox(bounds.size().to_rect());
        let to_corner = Affine::translate(-turned.origin().to_vec2());
        Frame::new(turned.size(), vec![Item::moved(to_corner * turn, cards)])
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
