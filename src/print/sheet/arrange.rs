//! Where cards lie on a sheet: the grid or the stagger that holds the most.

use kurbo::{Point, Size, Vec2};

use super::spec::SheetSpec;
use super::upright;
use crate::base::diagnostic::{Diagnostic, Message, flag, message, problem};
use crate::base::geometry::Length;
use crate::settings::Paper;
use crate::shape::{Outline, Shape};

const SLACK: f64 = 1e-6;
/// In inches. The machine's area is 7.44 × 9.94, but a picture must keep off its notched corners.
const CRICUT_LETTER: [f64; 2] = [6.75, 9.25];
/// The area of 7.2 × 10.62 in, less as much for the notches as on Letter.
const CRICUT_A4: [f64; 2] = [6.51, 9.93];
/// Between cuts, in mm.
const CRICUT_SPACING: f64 = 4.0;
/// In mm.
const SMALLEST_CARD: f64 = 20.0;

#[derive(Debug, Clone)]
pub struct Arrangement {
    /// The paper as the cards are laid out on it: upright, or on its side.
    pub page: Size,
    /// The cards' centres, in reading order. There is at least one.
    pub centres: Vec<Point>,
}

pub fn arrange(outline: &Outline, sheet: &SheetSpec) -> Result<Arrangement, Diagnostic> {
    on_paper(outline, sheet, sheet.paper.size).ok_or_else(|| does_not_fit(outline, sheet))
}

fn on_paper(outline: &Outline, sheet: &SheetSpec, paper: Size) -> Option<Arrangement> {
    best(&outline.grown(sheet.spacing / 2.0), paper, sheet.margin)
}

fn does_not_fit(outline: &Outline, sheet: &SheetSpec) -> Diagnostic {
    let size = outline.size();
    let mut problem = problem!(
        DoesNotFit,
        "paper-too-small",
        width = format!("{:.0}", size.width),
        height = format!("{:.0}", size.height),
        paper = sheet.paper.name.to_string(),
        around = sheet.spacing / 2.0,
        margin = sheet.margin
    );
    if let Some(hint) = largest_that_fits(outline, sheet) {
        problem = problem.advise(hint);
    }
    if best(outline, sheet.paper.size, sheet.margin).is_some() {
        problem = problem.advise(message!("paper-fits-without-spacing"));
    }
    let paper = flag("--paper", "sheet.paper", paper_that_fits(outline, sheet));
    problem.advise(message!("paper-fits-with", flag = paper))
}

/// A hint, unless not even the smallest card fits.
fn largest_that_fits(outline: &Outline, sheet: &SheetSpec) -> Option<Message> {
    let around = sheet.spacing + 2.0 * sheet.margin;
    let short = sheet.paper.size.min_side() - around;
    let long = sheet.paper.size.max_side() - around;
    if short < SMALLEST_CARD {
        return None;
    }
    let resized: &dyn Fn(f64) -> Outline = match outline.shape() {
        Shape::Rectangle => {
            return Some(message!(
                "paper-largest-card",
                width = short.floor(),
                height = long.floor()
            ));
        }
        Shape::Circle => &Outline::circle,
        Shape::Hexagon => &|diameter| Outline::hexagon(diameter, outline.corner_radius()),
    };
    let mut diameters = (SMALLEST_CARD as u32..=short as u32).rev().map(f64::from);
    let largest = diameters
        .find(|&diameter| on_paper(&resized(diameter), sheet, sheet.paper.size).is_some())
        .unwrap_or(SMALLEST_CARD);
    Some(if outline.shape() == Shape::Hexagon && outline.corner_radius() > largest / 2.0 {
        message!("paper-largest-hexagon", diameter = largest, radius = largest / 2.0)
    } else {
        message!("paper-largest-diameter", diameter = largest)
    })
}

/// A paper with a name, from the same part of the world if one will do, or else a size.
fn paper_that_fits(outline: &Outline, sheet: &SheetSpec) -> String {
    let fitting =
        Paper::named().filter(|(_, paper)| on_paper(outline, sheet, paper.size).is_some());
    if let Some((word, _)) =
        fitting.min_by_key(|(_, paper)| paper.is_american != sheet.paper.is_american)
    {
        return word.to_owned();
    }
    let needed = outline.grown(sheet.spacing / 2.0).size()
        + Size::new(2.0 * sheet.margin, 2.0 * sheet.margin);
    format!("{}x{}", needed.width.ceil(), needed.height.ceil())
}

/// Within the box that a Cricut can Print Then Cut. The machine adds its own marks and bleed.
pub fn cricut(outline: &Outline, sheet: &SheetSpec) -> Result<Arrangement, Diagnostic> {
    let inches = if sheet.paper.is_american { CRICUT_LETTER } else { CRICUT_A4 };
    let [width, height] = inches.map(|side| Length::from_inches(side).mm());
    // The picture ends at the outer cards' cuts, so the space around those may lie outside the box.
    let around = CRICUT_SPACING / 2.0;
    best(&outline.grown(around), Size::new(width, height), -around).ok_or_else(|| {
        problem!(
            DoesNotFit,
            "paper-cricut-too-small",
            width = width.floor(),
            height = height.floor()
        )
    })
}

/// `cell` is a card with half the spacing around it. Of equally full sheets the first wins: grids,
/// on upright paper.
pub fn best(cell: &Outline, paper: Size, margin: f64) -> Option<Arrangement> {
    let paper = upright::paper(paper);
    let pages = [paper, Size::new(paper.height, paper.width)];
    let mut grids = Vec::new();
    let mut staggers = Vec::new();
    for page in pages {
        let room = (page - cell.size()).to_vec2() - Vec2::new(2.0 * margin, 2.0 * margin);
        if room.x < -SLACK || room.y < -SLACK {
            continue;
        }
        for turned in [false, true] {
            let rows = Rows { cell, room, turned };
            let mut patterns = rows.patterns().into_iter().map(|centres| centred(centres, page));
            grids.extend(patterns.next());
            staggers.extend(patterns);
        }
    }
    grids
        .into_iter()
        .chain(staggers)
        .reduce(|best, next| if next.centres.len() > best.centres.len() { next } else { best })
}

fn centred(mut centres: Vec<Point>, page: Size) -> Arrangement {
    let far =
        centres.iter().fold(Vec2::ZERO, |far, at| Vec2::new(far.x.max(at.x), far.y.max(at.y)));
    for at in &mut centres {
        *at += (page.to_vec2() - far) / 2.0;
    }
    centres.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
    Arrangement { page, centres }
}

/// Rows across the page, or down it if `turned`. `room` is the box that the centres may lie in.
struct Rows<'a> {
    cell: &'a Outline,
    room: Vec2,
    turned: bool,
}

impl Rows<'_> {
    fn axes(&self, v: Vec2) -> Vec2 {
        if self.turned { Vec2::new(v.y, v.x) } else { v }
    }

    /// The grid, then rows with every second one shifted a little, then staggers that are stretched
    /// to the width.
    fn patterns(&self) -> Vec<Vec<Point>> {
        let room = self.axes(self.room).x;
        let width = self.axes(self.cell.size().to_vec2()).x;
        let spare = room - ((room + SLACK) / width).floor() * width;
        let mut patterns = vec![self.rows(width, 0.0)];
        if self.cell.shape() != Shape::Rectangle {
            patterns.push(self.rows(width, spare.clamp(0.0, width / 2.0)));
            patterns.push(self.rows(width, width / 2.0));
            let most_steps = ((room + SLACK) / (width / 2.0)) as u32;
            for count in (1..=most_steps).rev().take(12) {
                let step = room / f64::from(count);
                patterns.push(self.rows(2.0 * step, step));
            }
        }
        patterns
    }

    /// Centres lie `pitch` apart in a row, and every second row starts at `shift`.
    fn rows(&self, pitch: f64, shift: f64) -> Vec<Point> {
        let room = self.axes(self.room);
        let mut centres = Vec::new();
        for (n, y) in steps(0.0, self.rise(shift), room.y).enumerate() {
            for x in steps(shift * (n % 2) as f64, pitch, room.x) {
                centres.push(self.axes(Vec2::new(x, y)).to_point());
            }
        }
        centres
    }

    /// The least distance between rows that are shifted by `shift`, found by halving.
    fn rise(&self, shift: f64) -> f64 {
        let height = self.axes(self.cell.size().to_vec2()).y;
        // Two cells overlap just when one's centre is within the other, drawn twice as large.
        let doubled = self.cell.scaled(2.0);
        let mut close = height / 2.0;
        let mut clear = height;
        let halvings = if shift > 0.0 { 40 } else { 0 };
        for _ in 0..halvings {
            let rise = f64::midpoint(close, clear);
            if doubled.distance(self.axes(Vec2::new(shift, rise)).to_point()) >= 0.0 {
                clear = rise;
            } else {
                close = rise;
            }
        }
        clear
    }
}

fn steps(start: f64, step: f64, end: f64) -> impl Iterator<Item = f64> {
    (0..).map(move |i| start + f64::from(i) * step).take_while(move |&at| at <= end + SLACK)
}
