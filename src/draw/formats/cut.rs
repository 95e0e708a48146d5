//! Cut files for plotters and lasers: the die lines of a page, and nothing else.

use std::fmt::Write;

use kurbo::{Affine, BezPath, PathEl, Point};
use svg::node::element::Path;

use super::number::number;
use crate::draw::frame::{Frame, Item};

/// Curves become straight pieces that stray no more than this, in mm. Every cutter's software reads
/// those.
const FLATNESS: f64 = 0.005;

fn die_lines(items: &[Item], transform: Affine, lines: &mut Vec<BezPath>) {
    for item in items {
        match item {
            Item::DieLine(path) => lines.push(transform * path),
            Item::Group(group) => die_lines(&group.items, transform * group.transform, lines),
            _ => {}
        }
    }
}

pub fn svg(page: &Frame) -> Vec<u8> {
    let mut lines = Vec::new();
    die_lines(&page.items, Affine::IDENTITY, &mut lines);
    let mut document = super::svg::document(page.size);
    for line in &lines {
        let path = Path::new().set("d", super::svg::path_data(line)).set("fill", "none");
        document = document.add(path.set("stroke", "#ff0000").set("stroke-width", 0.1));
    }
    super::svg::finish(&document)
}

/// DXF release 12, in millimetres from the page's bottom left corner, y upward.
/// That release has no way to name the unit.
pub fn dxf(page: &Frame) -> Vec<u8> {
    let mut lines = Vec::new();
    die_lines(&page.items, Affine::translate((0.0, page.size.height)) * Affine::FLIP_Y, &mut lines);
    let mut dxf = Dxf(String::new());
    let [width, height] = coordinates(page.size.to_vec2().to_point());
    dxf.put(&[(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]);
    dxf.put(&[(9, "$LIMMIN"), (10, "0.0"), (20, "0.0")]);
    dxf.put(&[(9, "$LIMMAX"), (10, &width), (20, &height)]);
    dxf.put(&[(0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]);
    for line in lines {
        dxf.closed_polyline(&corners(line));
    }
    dxf.put(&[(0, "ENDSEC"), (0, "EOF")]);
    dxf.0.into_bytes()
}

struct Dxf(String);

impl Dxf {
    /// Each pair is a group code and its value.
    fn put(&mut self, pairs: &[(u16, &str)]) {
        for (code, value) in pairs {
            write!(self.0, "{code:>3}\r\n{value}\r\n").unwrap_or_default();
        }
    }

    fn closed_polyline(&mut self, corners: &[[String; 2]]) {
        self.put(&[(0, "POLYLINE"), (8, "CUT"), (66, "1")]);
        self.put(&[(10, "0.0"), (20, "0.0"), (30, "0.0"), (70, "1")]);
        for [x, y] in corners {
            self.put(&[(0, "VERTEX"), (8, "CUT"), (10, x), (20, y), (30, "0.0")]);
        }
        self.put(&[(0, "SEQEND"), (8, "CUT")]);
    }
}

fn coordinates(point: Point) -> [String; 2] {
    [point.x, point.y].map(|v| format!("{:.4}", number(v, 4)))
}

/// The ends of the straight pieces of a closed `line`, each once.
fn corners(line: BezPath) -> Vec<[String; 2]> {
    let mut corners = Vec::new();
    kurbo::flatten(line, FLATNESS, |element| {
        if let PathEl::MoveTo(point) | PathEl::LineTo(point) = element {
            corners.push(coordinates(point));
        }
    });
    if corners.first() == corners.last() {
        corners.pop();
    }
    corners
}
