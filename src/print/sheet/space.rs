//! Finding room for a mark on a sheet.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, Point, Rect, Size};

use super::sheets::Sheets;
use crate::shape::Outline;

/// What the cards, their bleed and other marks leave of a sheet.
pub struct Space<'a> {
    pub sheets: &'a Sheets<'a>,
    pub centres: &'a [Point],
    pub bleed: f64,
    pub taken: Vec<Rect>,
}

impl Space<'_> {
    pub fn is_free(&self, area: Rect) -> bool {
        let outline = self.sheets.outline.grown(self.bleed);
        self.centres.iter().all(|&centre| gap(&outline, centre, area) > 0.6)
            && !self.taken.iter().any(|taken| taken.inflate(1.0, 1.0).overlaps(area))
    }

    /// Takes a free strip along an edge of the printable area. The result leads from the strip's
    /// top left corner.
    pub fn find(&mut self, size: Size) -> Option<Affine> {
        let area = self.sheets.arrangement.page.to_rect().inset(-self.sheets.spec.margin);
        let strip = |place: &Affine| place.transform_rect_bbox(size.to_rect());
        let level = [area.y1 - size.height, area.y0].map(|y| level_places(area, y, size.width));
        let upright = [area.x0 + size.height, area.x1].map(|x| upright_places(area, x, size.width));
        let mut places = level.into_iter().flatten().chain(upright.into_iter().flatten());
        let place = places.find(|place| self.is_free(strip(place)))?;
        self.taken.push(strip(&place));
        Some(place)
    }
}

/// From the card at `centre` to `area`. A card is symmetric about both axes, so the point of a box
/// that is nearest to its centre is nearest to it.
fn gap(outline: &Outline, centre: Point, area: Rect) -> f64 {
    let nearest = Point::new(centre.x.clamp(area.x0, area.x1), centre.y.clamp(area.y0, area.y1));
    outline.distance((nearest - centre).to_point())
}

fn level_places(area: Rect, y: f64, length: f64) -> impl Iterator<Item = Affine> {
    starts(area.x0, area.x1, length).map(move |x| Affine::translate((x, y)))
}

fn upright_places(area: Rect, x: f64, length: f64) -> impl Iterator<Item = Affine> {
    starts(area.y0, area.y1, length)
        .map(move |y| Affine::translate((x, y)) * Affine::rotate(FRAC_PI_2))
}

/// Where a strip of this `length` may start along an edge, from the middle outward.
fn starts(from: f64, to: f64, length: f64) -> impl Iterator<Item = f64> {
    let middle = (from + to - length) / 2.0;
    let slack = (to - from - length) / 2.0;
    (0..=slack.floor() as i32).map(f64::from).flat_map(move |step| [middle - step, middle + step])
}
