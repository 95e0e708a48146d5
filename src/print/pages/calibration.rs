//! A two-sided page that measures how a printer turns the sheet, and how far off it puts the back.

use kurbo::{Affine, Circle, Line, Point, Rect, Size, Vec2};

use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::draw::formats::pdf;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::{Fonts, Pen};
use crate::language::Language;
use crate::print::sheet::{behind, marks, upright};
use crate::settings::Duplex;

/// The scales reach this many steps either way.
const STEPS: i32 = 12;
const STEP: f64 = 0.5;
/// From the page's centre.
const DOT: Vec2 = Vec2::new(62.0, -100.0);

const SETTINGS: &str = "[sheet]\nduplex = \"long-edge\" / \"short-edge\"\nback_offset = [A, B]";

/// Where the user is told to put what the page shows.
#[derive(Clone, Copy)]
pub enum Destination {
    SettingsFile,
    Studio,
}

pub fn pdf(
    paper: Size,
    language: &Language,
    destination: Destination,
) -> Result<Vec<u8>, Diagnostic> {
    let fonts = Fonts::bundled();
    let sample = language.sample();
    // With a script that the bundled font lacks, the page would have nothing to read.
    let language = if fonts.legible(&sample) == sample { language } else { Language::english() };
    let pages = pages(paper, &fonts, language, destination)?;
    let title = &language.text("calibration-title");
    Ok(pdf::write(pages, pdf::Options { title, ..pdf::Options::default() }))
}

/// The lines cross at the page's centre, which either flip leaves in place. Each dash on the back
/// lies its number away from the centre, so the one that lands on a line carries the shift that
/// puts the backs right.
fn pages(
    paper: Size,
    fonts: &Fonts,
    language: &Language,
    destination: Destination,
) -> Result<[Frame; 2], Diagnostic> {
    let page = upright::paper(paper);
    if page.width < 200.0 || page.height < 260.0 {
        return Err(problem!(DoesNotFit, "print-calibration-paper"));
    }
    let pen = Pen::new(fonts, 3.4);
    Ok([
        Frame::new(page, front(page, pen, language)),
        Frame::new(page, back(page, pen, language, destination)),
    ])
}

fn line(from: Point, to: Point) -> Item {
    Item::stroke(Line::new(from, to), 0.25, Color::BLACK)
}

/// The two long lines, the dot and a ruler.
fn front(page: Size, pen: Pen<'_>, language: &Language) -> Vec<Item> {
    let centre = page.to_rect().center();
    let at = |x: f64, y: f64| centre + Vec2::new(x, y);
    let mut front = vec![
        line(at(0.0, -122.0), at(0.0, 122.0)),
        line(at(-94.0, 0.0), at(94.0, 0.0)),
        Item::fill(Circle::new(centre + DOT, 3.5), Color::BLACK),
    ];
    front
        .extend(pen.bold().sized(5.0).write(&language.text("calibration-title"), at(-92.0, -70.0)));
    let end = pen.paragraph(
        &language.text("calibration-front"),
        Rect::from_points(at(-92.0, -66.0), at(-25.0, -30.0)),
        &mut front,
    );
    let below = Affine::translate((centre.x - 92.0, end + 4.0));
    front.push(Item::moved(below, marks::ruler(50, pen.sized(2.6))));
    front
}

/// A ring for each way to flip, the two scales, and how to read them.
fn back(page: Size, pen: Pen<'_>, language: &Language, destination: Destination) -> Vec<Item> {
    let centre = page.to_rect().center();
    let at = |x: f64, y: f64| centre + Vec2::new(x, y);
    let mut back = Vec::new();
    for (duplex, name) in [(Duplex::LongEdge, "long-edge"), (Duplex::ShortEdge, "short-edge")] {
        let ring = behind(page, duplex) * (centre + DOT);
        back.push(Item::stroke(Circle::new(ring, 12.0), 0.4, Color::BLACK));
        let name = language.text(&format!("calibration-{name}"));
        back.extend(pen.bold().centred().write(&name, ring + Vec2::new(0.0, 17.0)));
    }
    let small = pen.sized(2.4);
    for step in -STEPS..=STEPS {
        let place = f64::from(step);
        let value = place * STEP;
        let label = if step == 0 { "0".to_owned() } else { format!("{value:+}") };
        let y = -68.0 + place * 4.0;
        back.push(line(at(value, y - 1.7), at(value, y + 1.7)));
        back.extend(small.write(&label, at(value + 2.5, y + 0.9)));
        let x = place * 7.2;
        back.push(line(at(x - 3.0, value), at(x + 3.0, value)));
        back.extend(small.centred().write(&label, at(x, value + 4.2)));
    }
    back.extend(pen.bold().sized(6.0).write("A", at(-17.0, -66.0)));
    back.extend(pen.bold().sized(6.0).write("B", at(-89.0, -11.0)));
    let [hold, dot, upright, level] = ["hold", "dot", "upright", "level"]
        .map(|step| language.text(&format!("calibration-{step}")));
    let flip = format!("{hold}\n\n{dot}\n\n{upright}");
    let enter = match destination {
        Destination::SettingsFile => {
            format!("{}\n\n{SETTINGS}", language.text("calibration-enter"))
        }
        Destination::Studio => language.text("calibration-type"),
    };
    let offset = format!("{level}\n\n{enter}");
    pen.paragraph(&flip, Rect::from_points(at(-92.0, 22.0), at(-10.0, 80.0)), &mut back);
    pen.paragraph(&offset, Rect::from_points(at(10.0, 22.0), at(92.0, 80.0)), &mut back);
    back
}
