//! One content stream: its operators, and the objects that they name.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, QuadBez, Stroke};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Ref};

use crate::draw::frame::{Area, Plates};

/// The colour space that a stream paints in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ink {
    Rgb,
    Cmyk,
    /// For masks.
    Grey,
}

impl Ink {
    pub fn space(self) -> Name<'static> {
        match self {
            Self::Rgb => Name(b"DeviceRGB"),
            Self::Cmyk => Name(b"DeviceCMYK"),
            Self::Grey => Name(b"DeviceGray"),
        }
    }
}

/// The objects that a stream uses, by kind. Each is named after its number.
#[derive(Default)]
pub struct Resources(BTreeMap<&'static str, BTreeSet<Ref>>);

impl Resources {
    pub fn add(&mut self, kind: &'static str, id: Ref) -> String {
        self.0.entry(kind).or_default().insert(id);
        format!("R{}", id.get())
    }

    pub fn write(&self, mut resources: pdf_writer::writers::Resources<'_>) {
        for (kind, ids) in &self.0 {
            let mut dictionary = resources.insert(Name(kind.as_bytes())).dict();
            for &id in ids {
                dictionary.pair(Name(format!("R{}", id.get()).as_bytes()), id);
            }
        }
    }
}

pub struct Stream {
    pub content: Content,
    pub resources: Resources,
    pub ink: Ink,
    /// The plates of the group that is being written.
    pub plates: Plates,
}

impl Stream {
    pub fn new(ink: Ink) -> Self {
        Self {
            content: Content::new(),
            resources: Resources::default(),
            ink,
            plates: Plates::Profile,
        }
    }

    pub fn transform(&mut self, transform: Affine) {
        if transform != Affine::IDENTITY {
            self.content.transform(transform.as_coeffs().map(|v| v as f32));
        }
    }

    pub fn object(&mut self, id: Ref) {
        self.content.x_object(Name(self.resources.add("XObject", id).as_bytes()));
    }

    pub fn state(&mut self, id: Ref) {
        self.content.set_parameters(Name(self.resources.add("ExtGState", id).as_bytes()));
    }

    pub fn clip(&mut self, area: &Area) {
        trace(&area.path, &mut self.content);
        if area.even_odd {
            self.content.clip_even_odd();
        } else {
            self.content.clip_nonzero();
        }
        self.content.end_path();
    }

    pub fn fill(&mut self, area: &Area) {
        trace(&area.path, &mut self.content);
        if area.even_odd {
            self.content.fill_even_odd()
        } else {
            self.content.fill_nonzero()
        };
    }

    pub fn stroke(&mut self, path: &BezPath, style: &Stroke) {
        self.content.set_line_width(style.width as f32).set_miter_limit(style.miter_limit as f32);
        self.content.set_line_cap(match style.start_cap {
            Cap::Butt => LineCapStyle::ButtCap,
            Cap::Round => LineCapStyle::RoundCap,
            Cap::Square => LineCapStyle::ProjectingSquareCap,
        });
        self.content.set_line_join(match style.join {
            Join::Miter => LineJoinStyle::MiterJoin,
            Join::Round => LineJoinStyle::RoundJoin,
            Join::Bevel => LineJoinStyle::BevelJoin,
        });
        if !style.dash_pattern.is_empty() {
            self.content.set_dash_pattern(
                style.dash_pattern.iter().map(|&dash| dash as f32),
                style.dash_offset as f32,
            );
        }
        trace(path, &mut self.content);
        self.content.stroke();
    }
}

pub fn trace(path: &BezPath, content: &mut Content) {
    let mut at = Point::ZERO;
    let mut start = Point::ZERO;
    for element in path {
        let element = match element {
            PathEl::QuadTo(control, end) => {
                let cubic = QuadBez::new(at, control, end).raise();
                PathEl::CurveTo(cubic.p1, cubic.p2, end)
            }
            other => other,
        };
        match element {
            PathEl::MoveTo(p) => {
                start = p;
                content.move_to(p.x as f32, p.y as f32)
            }
            PathEl::LineTo(p) => content.line_to(p.x as f32, p.y as f32),
            PathEl::CurveTo(a, b, p) => content
                .cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, p.x as f32, p.y as f32),
            _ => content.close_path(),
        };
        at = element.end_point().unwrap_or(start);
    }
}
