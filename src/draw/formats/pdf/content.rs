//! Frame items as PDF drawing operators.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect};
use pdf_writer::types::{ColorSpaceOperand, MaskType};
use pdf_writer::{Filter, Name, Ref};

use super::stream::{Ink, Stream, trace};
use super::writer::{Die, PdfWriter, compressed, rect};
use crate::base::color::Color;
use crate::draw::frame::{Area, Drawing, Group, Item, Paint, Plates};

/// A quarter of a point, in mm.
const DIE_LINE_WIDTH: f32 = 0.088;

impl PdfWriter<'_> {
    pub(super) fn items(&mut self, items: &[Item], stream: &mut Stream) {
        for item in items {
            match item {
                // PDF has no fill or stroke without a path.
                Item::Fill { area: Area { path, .. }, .. } | Item::Stroke { path, .. }
                    if path.is_empty() => {}
                // The commonest item leaves nothing behind but a colour, which every other item
                // sets anew.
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
                let onto_rect = [rect.width(), 0.0, 0.0, -rect.height(), rect.x0, rect.y1];
                stream.transform(Affine::new(onto_rect));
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
            Item::DieLine(path) => die_line(self.die, path, stream),
            Item::Crease(path) => die_line(self.crease(), path, stream),
        }
    }

    /// Each from 0 to 1.
    pub(super) fn components(&self, color: Color, ink: Ink, plates: Plates) -> Vec<f32> {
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

    pub(super) fn opacity(&mut self, opacity: f32, stream: &mut Stream) {
        if opacity < 1.0 {
            stream.state(*self.opacities.entry(opacity.to_bits()).or_insert_with(|| {
                let id = self.next.bump();
                self.pdf.ext_graphics(id).non_stroking_alpha(opacity).stroking_alpha(opacity);
                id
            }));
        }
    }

    /// A form XObject. A `flattened` one is composed on its own first, so that it can be faded or
    /// masked as a whole.
    fn form(&mut self, items: &[Item], bounds: Rect, mut stream: Stream, flattened: bool) -> Ref {
        self.items(items, &mut stream);
        let id = self.next.bump();
        let data = compressed(&stream.content.finish());
        let edge = bounds.size().max_side() * 0.02;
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
        let id = self.form(drawing.redacted(), drawing.bounds, Stream::new(ink), false);
        // Holding on to the drawing keeps its address from being used again.
        self.drawings.insert(key, (id, Arc::clone(drawing)));
        id
    }

    pub(super) fn group(&mut self, group: &Group, stream: &mut Stream) {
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
            let mask = self.form(items, bounds, Stream::new(Ink::Grey), true);
            let state = self.next.bump();
            self.pdf.ext_graphics(state).soft_mask().subtype(MaskType::Luminosity).group(mask);
            stream.state(state);
        }
        self.opacity(group.opacity, stream);
        let inner = Stream { plates: stream.plates, ..Stream::new(stream.ink) };
        stream.object(self.form(&group.items, bounds, inner, true));
    }
}

fn die_line(die: Option<Die>, path: &BezPath, stream: &mut Stream) {
    let Some(die) = die else { return };
    let layer = stream.resources.add("Properties", die.layer);
    let color = stream.resources.add("ColorSpace", die.color);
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
