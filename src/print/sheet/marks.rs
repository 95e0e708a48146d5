//! What is printed on a sheet besides the cards. All of it is white, grey or black.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Shape as _, Size, Vec2};

use super::sheets::{Sheets, Side};
use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;
use crate::card::Face;
use crate::draw::frame::Item;
use crate::draw::text::Pen;
use crate::settings::{Duplex, Mark};
use crate::shape::Shape;

const HAIR: f64 = 0.15;
/// An outline's inner edge is 0.1 mm outside the cut.
const OUTLINE_OFFSET: f64 = 0.1 + HAIR / 2.0;
pub const OUTLINE_REACH: f64 = OUTLINE_OFFSET + HAIR / 2.0;
const CROP_LENGTH: f64 = 5.0;
const TARGET: f64 = 5.0;

fn lines(lines: impl IntoIterator<Item = Line>) -> BezPath {
    lines.into_iter().flat_map(|line| line.path_elements(TOLERANCE)).collect()
}

fn cross(at: Point, arm: f64) -> [Line; 2] {
    [Vec2::new(arm, 0.0), Vec2::new(0.0, arm)].map(|arm| Line::new(at - arm, at + arm))
}

fn has(sheets: &Sheets<'_>, mark: Mark) -> bool {
    sheets.spec.marks.contains(&mark)
}

fn abut(sheets: &Sheets<'_>) -> bool {
    sheets.outline.shape() == Shape::Rectangle && sheets.spec.spacing < 2.0 * OUTLINE_REACH
}

/// The marks of one card, from its centre.
pub fn on_card(sheets: &Sheets<'_>, face: &Face, side: Side) -> Vec<Item> {
    let mut items = Vec::new();
    if side == Side::Front && has(sheets, Mark::Outline) && !abut(sheets) {
        let ground = if face.bleed > OUTLINE_REACH { face.color } else { Color::WHITE };
        items.push(Item::stroke(
            sheets.outline.grown(OUTLINE_OFFSET).path(),
            HAIR,
            if ground.is_dark() { Color::WHITE } else { Color::grey(110) },
        ));
    }
    if has(sheets, Mark::Centre) && (side == Side::Back || sheets.spec.duplex == Duplex::None) {
        // Rings of black and white show the point on any picture or title.
        items.extend(
            [(1.1, Color::BLACK), (0.9, Color::WHITE), (0.3, Color::BLACK)]
                .map(|(radius, color)| Item::fill(Circle::new(Point::ZERO, radius), color)),
        );
    }
    items
}

/// Crop marks, registration marks, the slug and the ruler.
pub fn around_cards(
    sheets: &Sheets<'_>,
    centres: &[Point],
    side: Side,
    slug: &str,
    ground: Option<Color>,
) -> Vec<Item> {
    let bleed = if side == Side::Front { sheets.spec.front_bleed } else { sheets.spec.back_bleed };
    let mut space = Space { sheets, centres, bleed, taken: Vec::new() };
    let mut items = Vec::new();
    // Between cards that abut there is no room for outlines, so crop marks stand in for them.
    if side == Side::Front
        && (has(sheets, Mark::Crop) || (abut(sheets) && has(sheets, Mark::Outline)))
    {
        let marks = crop_marks(sheets, centres);
        space.taken.extend(marks.iter().map(Line::bounding_box));
        // On a dark bleed, black would not show.
        let color = if ground.is_some_and(Color::is_dark) && !sheets.spec.is_for_press {
            Color::grey(150)
        } else {
            Color::BLACK
        };
        items.push(Item::stroke(lines(marks), if abut(sheets) { 0.1 } else { HAIR }, color));
    }
    if has(sheets, Mark::Registration) {
        for at in targets(sheets).into_iter().map(|at| sheets.flip(side) * at) {
            let mut target = lines(cross(at, TARGET / 2.0));
            target.extend(Circle::new(at, TARGET * 0.3).path_elements(TOLERANCE));
            items.push(Item::on_all_plates(vec![Item::stroke(target, HAIR, Color::BLACK)]));
            space.taken.push(Rect::from_center_size(at, (TARGET, TARGET)));
        }
    }
    let pen = Pen::new(sheets.fonts, 2.2);
    if has(sheets, Mark::Slug) {
        let pen = pen.narrowed(slug, 80.0);
        let size = Size::new(pen.width(slug), 2.8);
        let place = space.find(size).unwrap_or_else(|| {
            Affine::translate((sheets.spec.margin + 12.0, (sheets.spec.margin - 4.0).max(0.5)))
        });
        items.push(Item::moved(place, pen.write(slug, (0.0, 2.1))));
    }
    if side == Side::Front && sheets.spec.has_ruler {
        let found = [50_u32, 30, 20].into_iter().find_map(|length| {
            Some((length, space.find(Size::new(f64::from(length) + 10.0, 2.6))?))
        });
        let below = Affine::translate((
            sheets.arrangement.page.width / 2.0 - 30.0,
            sheets.arrangement.page.height - sheets.spec.margin + 0.8,
        ));
        if let Some((length, place)) = found.or((sheets.spec.margin >= 3.5).then_some((50, below)))
        {
            items.push(Item::moved(place, ruler(length, pen)));
        }
    }
    items
}

/// A cross at each corner of each card's box, less whatever would touch a card.
/// Every card has its own, so that each strip still has marks after the first cut.
fn crop_marks(sheets: &Sheets<'_>, centres: &[Point]) -> Vec<Line> {
    let keep_off = if sheets.spec.is_for_press { sheets.spec.front_bleed.max(0.5) } else { 0.1 };
    let shift = if sheets.spec.is_for_press || abut(sheets) { 0.0 } else { OUTLINE_OFFSET };
    let bounds = sheets.outline.bounds().inflate(shift, shift);
    let corners = [
        (bounds.x0, bounds.y0),
        (bounds.x1, bounds.y0),
        (bounds.x1, bounds.y1),
        (bounds.x0, bounds.y1),
    ];
    let mut marks = Vec::new();
    for corner in
        centres.iter().flat_map(|centre| corners.map(|corner| *centre + Vec2::from(corner)))
    {
        let near: Vec<&Point> = centres
            .iter()
            .filter(|centre| {
                sheets.outline.distance((corner - **centre).to_point())
                    < 2.0 * keep_off + CROP_LENGTH
            })
            .collect();
        let is_clear = |at: &Point| {
            near.iter().all(|centre| {
                sheets.outline.distance((*at - **centre).to_point()) >= keep_off + HAIR / 2.0 - 1e-6
            })
        };
        for line in cross(corner, keep_off + CROP_LENGTH) {
            let points: Vec<Point> =
                (0..=60).map(|i| line.p0.lerp(line.p1, f64::from(i) / 60.0)).collect();
            let runs = points
                .split(|at| !is_clear(at))
                .filter_map(|run| Some(Line::new(*run.first()?, *run.last()?)));
            marks.extend(runs.filter(|run| run.length() >= 1.0));
        }
        // Where cards abut, a tiny cross on the cuts themselves guides the blade on the inner strips.
        if abut(sheets) && near.len() > 2 {
            marks.extend(cross(corner, 1.0));
        }
    }
    marks
}

/// Places that are free on both sides of every sheet, one near each corner.
fn targets(sheets: &Sheets<'_>) -> Vec<Point> {
    let page = sheets.arrangement.page;
    let space = Space {
        sheets,
        centres: &sheets.arrangement.centres,
        bleed: sheets.spec.front_bleed.max(sheets.spec.back_bleed),
        taken: Vec::new(),
    };
    let inset = sheets.spec.margin + TARGET / 2.0;
    let near = |(right, bottom): (bool, bool)| {
        let place = |x: f64, y: f64| {
            Point::new(
                if right { page.width - x } else { x },
                if bottom { page.height - y } else { y },
            )
        };
        let along = (0..60).flat_map(|step| {
            [place(inset + f64::from(step), inset), place(inset, inset + f64::from(step))]
        });
        let in_margin = place(sheets.spec.margin / 2.0, sheets.spec.margin / 2.0);
        along
            .into_iter()
            .find(|&at| space.is_free(Rect::from_center_size(at, (TARGET, TARGET))))
            .or((sheets.spec.margin >= TARGET).then_some(in_margin))
    };
    [(false, false), (true, false), (false, true), (true, true)]
        .into_iter()
        .filter_map(near)
        .collect()
}

/// From the origin to the right, with its length written at its end.
pub fn ruler(length: u32, pen: Pen<'_>) -> Vec<Item> {
    let tick = |mm: u32| {
        let height = [(10, 2.4), (5, 1.7)]
            .into_iter()
            .find(|(every, _)| mm.is_multiple_of(*every))
            .map_or(1.0, |(_, height)| height);
        Line::new((f64::from(mm), 2.5), (f64::from(mm), 2.5 - height))
    };
    let marks =
        lines((0..=length).map(tick).chain([Line::new((0.0, 2.5), (f64::from(length), 2.5))]));
    [
        vec![Item::stroke(marks, 0.12, Color::BLACK)],
        pen.write(&format!("{length} mm"), (f64::from(length) + 1.0, 2.3)),
    ]
    .concat()
}

/// What the cards, their bleed and other marks leave of a sheet.
struct Space<'a> {
    sheets: &'a Sheets<'a>,
    centres: &'a [Point],
    bleed: f64,
    taken: Vec<Rect>,
}

impl Space<'_> {
    fn is_free(&self, area: Rect) -> bool {
        let outline = self.sheets.outline.grown(self.bleed);
        // A card is symmetric about both axes, so the point of a box that is nearest to its centre is nearest to it.
        let clear = |centre: &Point| {
            let nearest =
                Point::new(centre.x.clamp(area.x0, area.x1), centre.y.clamp(area.y0, area.y1));
            outline.distance((nearest - *centre).to_point()) > 0.6
        };
        self.centres.iter().all(clear)
            && !self.taken.iter().any(|taken| taken.inflate(1.0, 1.0).overlaps(area))
    }

    /// Takes a free strip along an edge of the printable area. The result leads from the strip's top left corner.
    fn find(&mut self, size: Size) -> Option<Affine> {
        let area = self.sheets.arrangement.page.to_rect().inset(-self.sheets.spec.margin);
        // From the middle of each edge outward.
        let along = |from: f64, to: f64| {
            let (middle, slack) = ((from + to - size.width) / 2.0, (to - from - size.width) / 2.0);
            (0..=slack.floor() as i32)
                .flat_map(move |step| [middle - f64::from(step), middle + f64::from(step)])
        };
        let level = [area.y1 - size.height, area.y0]
            .into_iter()
            .flat_map(|y| along(area.x0, area.x1).map(move |x| Affine::translate((x, y))));
        let upright = [area.x0 + size.height, area.x1].into_iter().flat_map(|x| {
            along(area.y0, area.y1)
                .map(move |y| Affine::translate((x, y)) * Affine::rotate(FRAC_PI_2))
        });
        let place = level
            .chain(upright)
            .find(|place| self.is_free(place.transform_rect_bbox(size.to_rect())))?;
        self.taken.push(place.transform_rect_bbox(size.to_rect()));
        Some(place)
    }
}
