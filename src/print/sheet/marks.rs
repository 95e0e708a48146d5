//! What is printed on a sheet besides the cards. All of it is white, grey or black.

use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Shape as _, Size, Vec2};

use super::sheets::{Sheets, Side};
use super::space::Space;
use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;
use crate::card::CardFace;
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
pub fn on_card(sheets: &Sheets<'_>, face: &CardFace, side: Side) -> Vec<Item> {
    let mut items = Vec::new();
    if side == Side::Front && has(sheets, Mark::Outline) && !abut(sheets) {
        let ground = if face.bleed > OUTLINE_REACH { face.color } else { Color::WHITE };
        let color = if ground.is_dark() { Color::WHITE } else { Color::grey(110) };
        items.push(Item::stroke(sheets.outline.grown(OUTLINE_OFFSET).path(), HAIR, color));
    }
    if has(sheets, Mark::Centre) && (side == Side::Back || sheets.spec.duplex == Duplex::None) {
        // Rings of black and white show the point on any picture or title.
        for (radius, color) in [(1.1, Color::BLACK), (0.9, Color::WHITE), (0.3, Color::BLACK)] {
            items.push(Item::fill(Circle::new(Point::ZERO, radius), color));
        }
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
        items.push(placed_slug(&mut space, slug, pen));
    }
    if side == Side::Front && sheets.spec.has_ruler {
        items.extend(placed_ruler(&mut space, pen));
    }
    items
}

/// In free space, or else in the top margin.
fn placed_slug(space: &mut Space<'_>, slug: &str, pen: Pen<'_>) -> Item {
    let pen = pen.narrowed(slug, 80.0);
    let margin = space.sheets.spec.margin;
    let above = Affine::translate((margin + 12.0, (margin - 4.0).max(0.5)));
    let place = space.find(Size::new(pen.width(slug), 2.8)).unwrap_or(above);
    Item::moved(place, pen.write(slug, (0.0, 2.1)))
}

/// The longest that has free space, or else one in the bottom margin, if that is wide enough.
fn placed_ruler(space: &mut Space<'_>, pen: Pen<'_>) -> Option<Item> {
    for length in [50_u32, 30, 20] {
        if let Some(place) = space.find(Size::new(f64::from(length) + 10.0, 2.6)) {
            return Some(Item::moved(place, ruler(length, pen)));
        }
    }
    let page = space.sheets.arrangement.page;
    let margin = space.sheets.spec.margin;
    let below = Affine::translate((page.width / 2.0 - 30.0, page.height - margin + 0.8));
    (margin >= 3.5).then(|| Item::moved(below, ruler(50, pen)))
}

/// A cross at each corner of each card's box, less whatever would touch a card.
/// Every card has its own, so that each strip still has marks after the first cut.
fn crop_marks(sheets: &Sheets<'_>, centres: &[Point]) -> Vec<Line> {
    let keep_off = if sheets.spec.is_for_press { sheets.spec.front_bleed.max(0.5) } else { 0.1 };
    let shift = if sheets.spec.is_for_press || abut(sheets) { 0.0 } else { OUTLINE_OFFSET };
    let Rect { x0, y0, x1, y1 } = sheets.outline.bounds().inflate(shift, shift);
    let mut marks = Vec::new();
    for &centre in centres {
        for corner in [(x0, y0), (x1, y0), (x1, y1), (x0, y1)] {
            marks.extend(corner_marks(sheets, centres, centre + Vec2::from(corner), keep_off));
        }
    }
    marks
}

/// What is left of the cross at one `corner`, if it stays `keep_off` from every card.
fn corner_marks(sheets: &Sheets<'_>, centres: &[Point], corner: Point, keep_off: f64) -> Vec<Line> {
    let mut near = centres.to_vec();
    near.retain(|&centre| from_card(sheets, centre, corner) < 2.0 * keep_off + CROP_LENGTH);
    let least = keep_off + HAIR / 2.0 - 1e-6;
    let is_clear = |at: Point| near.iter().all(|&centre| from_card(sheets, centre, at) >= least);
    let mut marks = Vec::new();
    for line in cross(corner, keep_off + CROP_LENGTH) {
        marks.extend(clear_parts(line, is_clear));
    }
    // Where cards abut, a tiny cross on the cuts themselves guides the blade on the inner strips.
    if abut(sheets) && near.len() > 2 {
        marks.extend(cross(corner, 1.0));
    }
    marks
}

/// How far `at` is from the cut of the card at `centre`.
fn from_card(sheets: &Sheets<'_>, centre: Point, at: Point) -> f64 {
    sheets.outline.distance((at - centre).to_point())
}

/// The stretches of `line` that are clear for at least 1 mm.
fn clear_parts(line: Line, is_clear: impl Fn(Point) -> bool) -> Vec<Line> {
    let points: Vec<Point> = (0..=60).map(|i| line.p0.lerp(line.p1, f64::from(i) / 60.0)).collect();
    let runs = points.split(|&at| !is_clear(at));
    let parts = runs.filter_map(|run| Some(Line::new(*run.first()?, *run.last()?)));
    parts.filter(|part| part.length() >= 1.0).collect()
}

/// Places that are free on both sides of every sheet, one near each corner.
fn targets(sheets: &Sheets<'_>) -> Vec<Point> {
    let space = Space {
        sheets,
        centres: &sheets.arrangement.centres,
        bleed: sheets.spec.front_bleed.max(sheets.spec.back_bleed),
        taken: Vec::new(),
    };
    let corners = [(false, false), (true, false), (false, true), (true, true)];
    corners.into_iter().filter_map(|(right, bottom)| target_near(&space, right, bottom)).collect()
}

/// The first free place along either edge from one corner, or else a place in a wide margin.
fn target_near(space: &Space<'_>, right: bool, bottom: bool) -> Option<Point> {
    let page = space.sheets.arrangement.page;
    let margin = space.sheets.spec.margin;
    let across = |x: f64| if right { page.width - x } else { x };
    let down = |y: f64| if bottom { page.height - y } else { y };
    let inset = margin + TARGET / 2.0;
    for step in 0..60 {
        let along = inset + f64::from(step);
        for (x, y) in [(along, inset), (inset, along)] {
            let at = Point::new(across(x), down(y));
            if space.is_free(Rect::from_center_size(at, (TARGET, TARGET))) {
                return Some(at);
            }
        }
    }
    (margin >= TARGET).then_some(Point::new(across(margin / 2.0), down(margin / 2.0)))
}

/// From the origin to the right, with its length written at its end.
pub fn ruler(length: u32, pen: Pen<'_>) -> Vec<Item> {
    let edge = Line::new((0.0, 2.5), (f64::from(length), 2.5));
    let marks = lines((0..=length).map(tick).chain([edge]));
    let mut items = vec![Item::stroke(marks, 0.12, Color::BLACK)];
    items.extend(pen.write(&format!("{length} mm"), (f64::from(length) + 1.0, 2.3)));
    items
}

fn tick(mm: u32) -> Line {
    let height = match mm % 10 {
        0 => 2.4,
        5 => 1.7,
        _ => 1.0,
    };
    Line::new((f64::from(mm), 2.5), (f64::from(mm), 2.5 - height))
}
