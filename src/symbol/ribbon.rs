//! A picture's name, on a ribbon across its foot.

use kurbo::{Affine, BezPath, PathEl, Point, Rect};

use super::decoration::{edges_and_size, mask_of};
use crate::base::color::Color;
use crate::base::geometry::Length;
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item};
use crate::draw::text::{Fonts, Pen, Weight};
use crate::picture::Resolution;

/// In points.
pub const SMALLEST_NAME: f64 = 7.0;
const INK: Color = Color::hex(0x1c2026);
/// In ems: the longest line, the distance between lines, and the ribbon's edge.
const LONGEST_LINE: f64 = 6.5;
const LEADING: f64 = 1.08;
const EDGE: f64 = 0.15;

/// In mm. The layout's bound on a size gives a little, so it is set higher.
pub fn least_em() -> f64 {
    1.07 * SMALLEST_NAME / Length::from_mm(1.0).points()
}

/// In sizes of the picture: an em that can be read where the symbol is small.
pub fn em_for(resolution: Resolution) -> f64 {
    // The ribbon is a part of the symbol's size.
    let needed = 1.2 * Length::from_mm(least_em()).pixels(Resolution::DPI) / resolution.small;
    ((needed * 50.0).ceil() / 50.0).clamp(0.18, 0.5)
}

pub struct Ribbon<'a> {
    pub name: &'a str,
    /// In sizes of the picture.
    pub em: f64,
    pub edge: Color,
    /// In the artwork's units: the faces, which it must not hide.
    pub faces: &'a [Rect],
}

impl Ribbon<'_> {
    /// `art` with the ribbon, and an em in its units.
    pub fn across(&self, art: &Artwork, fonts: &Fonts) -> (Artwork, f64) {
        let (edges, size) = edges_and_size(art);
        let picture = if edges.is_empty() { art.rect } else { edges.control_box() };
        // A spindly picture takes as much of a card as its box does, and has that much less ink.
        let em = self.em * size.max((0.7 * picture.area()).sqrt());
        let pen = Pen { weight: Weight::Display, ..Pen::new(fonts, 1.0).centred().colored(INK) };
        let width = pen.width(self.name);
        let lines = pen.wrap(self.name, |_| LONGEST_LINE.max(width / 1.7));
        let widest = lines.iter().map(|line| pen.width(line)).fold(1.0, f64::max);
        let half = widest / 2.0 + 0.4;
        let band = Rect::new(-half, 0.0, half, LEADING * lines.len() as f64 + 0.3);

        // Where no face is known, it might be anywhere.
        let overlap = if self.faces.is_empty() { 0.3 } else { 1.0 };
        let chin = self.faces.iter().map(|face| face.y1 + 0.08 * face.height() + EDGE * em);
        let top = chin.fold(picture.y1 - overlap * em, f64::max).min(picture.y1 - 0.1 * em);
        let foot = foot_of(&edges, top - 0.5 * em).unwrap_or(picture);
        let slack = (foot.width() / 2.0).max(half * em) * 0.5;
        let middle = picture.center().x.clamp(foot.center().x - slack, foot.center().x + slack);
        let to_place = Affine::translate((middle, top)) * Affine::scale(em);

        let outer = band.inflate(EDGE, EDGE).to_rounded_rect(0.5 + EDGE);
        let backing = Item::fill(outer, self.edge);
        let mut ribbon = vec![backing.clone(), Item::fill(band.to_rounded_rect(0.5), Color::WHITE)];
        for (n, line) in lines.iter().enumerate() {
            ribbon.extend(pen.write(line, (0.0, 1.02 + LEADING * n as f64)));
        }
        let solids = vec![Item::fill(edges, INK), Item::moved(to_place, vec![backing])];
        let solids = [art.drawing.items.clone(), solids].concat();
        let items = [art.drawing.items.clone(), vec![Item::moved(to_place, ribbon)]].concat();
        let rect =
            art.rect.union(to_place.transform_rect_bbox(band.inflate(2.0 * EDGE, 2.0 * EDGE)));
        (Artwork { drawing: Drawing::new(items), rect, mask: mask_of(solids, rect) }, em)
    }
}

/// The box around the part of `edges` that is below `y`.
fn foot_of(edges: &BezPath, y: f64) -> Option<Rect> {
    let corners = edges.iter().filter_map(|element: PathEl| element.end_point());
    let low = corners.filter(|at| at.y > y).map(|at: Point| Rect::from_points(at, at));
    low.reduce(|a, b| a.union(b))
}
