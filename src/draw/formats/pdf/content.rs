//! Frame items as PDF drawing operators.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, QuadBez, Rect, Stroke};
use pdf_writer::types::{
    ColorSpaceOperand, FunctionShadingType, LineCapStyle, LineJoinStyle, MaskType,
};
use pdf_writer::{Content, Filter, Finish, Name, Ref};

use super::{Writer, compressed, rect};
use crate::base::color::Color;
use crate::draw::frame::{Area, Drawing, Gradient, Group, Item, Paint, Plates, Stop};

/// A quarter of a point, in mm.
const DIE_LINE_WIDTH: f32 = 0.088;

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
    /// Those of the group that is being written.
    plates: Plates,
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

    fn state(&mut self, id: Ref) {
        self.content.set_parameters(Name(self.resources.add("ExtGState", id).as_bytes()));
    }

    fn clip(&mut self, area: &Area) {
        trace(&area.path, &mut self.content);
        if area.even_odd { self.content.clip_even_odd() } else { self.content.clip_nonzero() }
            .end_path();
    }

    fn fill(&mut self, area: &Area) {
        trace(&area.path, &mut self.content);
        if area.even_odd {
            self.content.fill_even_odd()
        } else {
            self.content.fill_nonzero()
        };
    }

    fn stroke(&mut self, path: &BezPath, style: &Stroke) {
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
    let (mut at, mut start) = (Point::ZERO, Point::ZERO);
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

impl Writer<'_> {
    pub(super) fn items(&mut self, items: &[Item], stream: &mut Stream) {
        for item in items {
            match item {
                // PDF has no fill or stroke without a path.
                Item::Fill { area: Area { path, .. }, .. } | Item::Stroke { path, .. }
                    if path.is_empty() => {}
                // The commonest item leaves nothing behind but a colour, which every other item sets anew.
                Item::Fill { area, paint: Paint::Solid(color), opacity: 1.0.. } => {
                    self.color(*color, false, stream);
                    stream.fill(area);
                }
                _ => {
                    stream.content.save_state();
                    self.item(item, stream);
                    stream.content.restore_state();
                }
            }
        }
    }

    fn item(&mut self, item: &Item, stream: &mut Stream) {
        match item {
            Item::Fill { area, paint: Paint::Solid(color), opacity } => {
                self.opacity(*opacity, stream);
                self.color(*color, false, stream);
                stream.fill(area);
            }
            Item::Fill { area, paint: Paint::Gradient(gradient), opacity } => {
                self.gradient(area, gradient, *opacity, stream)
            }
            Item::Stroke { path, style, color, opacity } => {
                self.opacity(*opacity, stream);
                self.color(*color, true, stream);
                stream.stroke(path, style);
            }
            Item::Image { raster, rect } => {
                stream.transform(Affine::new([
                    rect.width(),
                    0.0,
                    0.0,
                    -rect.height(),
                    rect.x0,
                    rect.y1,
                ]));
                stream.object(self.image(raster, stream.ink));
            }
            // A press file has no fonts at all, which leaves a shop's preflight nothing to query.
            Item::Text(text) if self.options.press.is_some() => {
                self.items(&[Item::in_black_ink(vec![Item::fill(text.path(), text.color)])], stream)
            }
            Item::Text(text) => {
                self.color(text.color, false, stream);
                self.text(text, stream);
            }
            Item::Group(group) => {
                let outer = stream.plates;
                stream.plates = group.plates.unwrap_or(outer);
                self.group(group, stream);
                stream.plates = outer;
            }
            Item::Shared(drawing) => stream.object(self.drawing(drawing, stream.ink)),
            Item::DieLine(path) => self.die_line(path, stream),
        }
    }

    /// Each from 0 to 1.
    fn components(&self, color: Color, ink: Ink, plates: Plates) -> Vec<f32> {
        match (ink, self.options.press) {
            (Ink::Cmyk, Some(press)) => press.color(color, plates).to_vec(),
            (Ink::Grey, _) => vec![color.luminance().min(1.0)],
            _ => color.0.map(|v| (f32::from(v) / 255.0 * 1e4).ceil() / 1e4).to_vec(),
        }
    }

    fn color(&mut self, color: Color, stroke: bool, stream: &mut Stream) {
        if stream.ink == Ink::Cmyk && stream.plates == Plates::All {
            return self.registration_color(stroke, stream);
        }
        let operator = match stream.ink {
            Ink::Rgb => ["rg", "RG"],
            Ink::Cmyk => ["k", "K"],
            Ink::Grey => ["g", "G"],
        };
        let components = self.components(color, stream.ink, stream.plates);
        stream.content.op(operator[usize::from(stroke)]).operands(components);
    }

    fn registration_color(&mut self, stroke: bool, stream: &mut Stream) {
        let name = stream.resources.add("ColorSpace", self.all_plates());
        let space = ColorSpaceOperand::Named(Name(name.as_bytes()));
        if stroke {
            stream.content.set_stroke_color_space(space).set_stroke_color([1.0]);
        } else {
            stream.content.set_fill_color_space(space).set_fill_color([1.0]);
        }
    }

    fn opacity(&mut self, opacity: f32, stream: &mut Stream) {
        if opacity < 1.0 {
            stream.state(*self.opacities.entry(opacity.to_bits()).or_insert_with(|| {
                let id = self.next.bump();
                self.pdf.ext_graphics(id).non_stroking_alpha(opacity).stroking_alpha(opacity);
                id
            }));
        }
    }

    /// A form XObject. A `flattened` one is composed on its own first, so that it can be faded or masked as a whole.
    fn form(&mut self, items: &[Item], bounds: Rect, mut stream: Stream, flattened: bool) -> Ref {
        self.items(items, &mut stream);
        let (id, data, edge) = (
            self.next.bump(),
            compressed(&stream.content.finish()),
            bounds.size().max_side() * 0.02,
        );
        let mut form = self.pdf.form_xobject(id, &data);
        form.bbox(rect(bounds.inflate(edge, edge))).filter(Filter::FlateDecode);
        if flattened {
            form.group().transparency().isolated(true).pair(Name(b"CS"), stream.ink.space());
        }
        stream.resources.write(form.resources());
        id
    }

    fn drawing(&mut self, drawing: &Arc<Drawing>, ink: Ink) -> Ref {
        let key = (Arc::as_ptr(drawing), ink);
        if let Some(&(id, _)) = self.drawings.get(&key) {
            return id;
        }
        let id = self.form(&drawing.items, drawing.bounds, Stream::new(ink), false);
        // Holding on to the drawing keeps its address from being used again.
        self.drawings.insert(key, (id, Arc::clone(drawing)));
        id
    }

    fn group(&mut self, group: &Group, stream: &mut Stream) {
        stream.transform(group.transform);
        match &group.clip {
            Some(area) if area.path.is_empty() => return,
            Some(area) => stream.clip(area),
            None => {}
        }
        if group.mask.is_none() && group.opacity >= 1.0 {
            return self.items(&group.items, stream);
        }
        let bounds = group.inner_bounds();
        if let Some(items) = &group.mask {
            let (mask, state) =
                (self.form(items, bounds, Stream::new(Ink::Grey), true), self.next.bump());
            self.pdf.ext_graphics(state).soft_mask().subtype(MaskType::Luminosity).group(mask);
            stream.state(state);
        }
        self.opacity(group.opacity, stream);
        let inner = Stream { plates: stream.plates, ..Stream::new(stream.ink) };
        stream.object(self.form(&group.items, bounds, inner, true));
    }

    fn gradient(&mut self, area: &Area, gradient: &Gradient, opacity: f32, stream: &mut Stream) {
        if gradient.stops.iter().any(|stop| stop.opacity < 1.0) {
            // A shading is opaque, so its opacity becomes a mask.
            let with = |area: Area, color: fn(&Stop) -> Color| {
                let stops = gradient
                    .stops
                    .iter()
                    .map(|stop| Stop { color: color(stop), opacity: 1.0, ..*stop })
                    .collect();
                vec![Item::Fill {
                    area,
                    paint: Paint::Gradient(Arc::new(Gradient { stops, ..*gradient })),
                    opacity: 1.0,
                }]
            };
            let around = area.path.control_box();
            let around = Area::of(around.inflate(around.width() * 0.02, around.height() * 0.02));
            let mask = Some(with(around, |stop| Color::grey((stop.opacity * 255.0).round() as u8)));
            return self.group(
                &Group {
                    mask,
                    opacity,
                    ..Group::new(Affine::IDENTITY, with(area.clone(), |stop| stop.color))
                },
                stream,
            );
        }
        // Colours are mixed in sRGB and then converted, so that the press shows what the screen does.
        let colors = (0..=255_u8).flat_map(|i| {
            self.components(gradient.sample(f32::from(i) / 255.0).0, stream.ink, Plates::Profile)
        });
        let samples: Vec<u8> = colors.map(|v| (v * 255.0 + 0.01) as u8).collect();
        let (function, id) = (self.next.bump(), self.next.bump());
        let range = [0.0, 1.0].repeat(samples.len() / 256);
        self.pdf
            .sampled_function(function, &samples)
            .domain([0.0, 1.0])
            .range(range)
            .size([256])
            .bits_per_sample(8);
        let Gradient { from, to, .. } = *gradient;
        let (kind, coordinates) = match gradient.radii {
            None => (FunctionShadingType::Axial, vec![from.x, from.y, to.x, to.y]),
            Some((inner, outer)) => {
                (FunctionShadingType::Radial, vec![from.x, from.y, inner, to.x, to.y, outer])
            }
        };
        let mut shading = self.pdf.function_shading(id);
        shading
            .shading_type(kind)
            .function(function)
            .extend([true, true])
            .coords(coordinates.into_iter().map(|v| v as f32));
        shading.pair(Name(b"ColorSpace"), stream.ink.space());
        shading.finish();
        self.opacity(opacity, stream);
        stream.clip(area);
        stream.transform(gradient.transform);
        stream.content.shading(Name(stream.resources.add("Shading", id).as_bytes()));
    }

    fn die_line(&self, path: &BezPath, stream: &mut Stream) {
        let Some(die) = self.die else { return };
        let (layer, color) = (
            stream.resources.add("Properties", die.layer),
            stream.resources.add("ColorSpace", die.color),
        );
        stream
            .content
            .begin_marked_content_with_properties(Name(b"OC"))
            .properties_named(Name(layer.as_bytes()));
        stream.state(die.state);
        stream
            .content
            .set_stroke_color_space(ColorSpaceOperand::Named(Name(color.as_bytes())))
            .set_stroke_color([1.0]);
        stream.content.set_line_width(DIE_LINE_WIDTH);
        trace(path, &mut stream.content);
        stream.content.stroke().end_marked_content();
    }
}
