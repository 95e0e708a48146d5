//! A frame as one self-contained SVG file, at true size.

use std::collections::HashSet;
use std::fmt::Write;
use std::sync::Arc;

use base64::Engine;
use kurbo::{Affine, BezPath, Cap, Join, PathEl, Rect, Size, Stroke};
use svg::node::element::Element;
use svg::{Document, Node};

use super::number::number;
use crate::base::signature::SIGNATURE;
use crate::draw::frame::{Area, Colors, Frame, Gradient, Group, Item, Paint, Raster};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Print,
    /// Pictures are made small.
    Screen,
    /// A picture that may be used as a symbol again, and so is not signed.
    Reuse,
}

pub fn write(frame: &Frame, title: &str, credit: Option<&str>, purpose: Purpose) -> Vec<u8> {
    let mut writer = SvgWriter { definitions: Element::new("defs"), ids: HashSet::new(), purpose };
    let mut document = document(frame.size).set("xmlns:xlink", "http://www.w3.org/1999/xlink");
    document.assign("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
    for (tag, text) in [("title", Some(title)), ("desc", credit)] {
        if let Some(text) = text {
            let mut element = Element::new(tag);
            element.append(svg::node::Text::new(xml_safe(text)));
            document.append(element);
        }
    }
    let mut body = Element::new("g");
    writer.items(&frame.items, &mut body);
    document.append(writer.definitions);
    for child in std::mem::take(body.get_children_mut()) {
        document.append(child);
    }
    if purpose == Purpose::Reuse { document.to_string().into_bytes() } else { finish(&document) }
}

pub(super) fn document(size: Size) -> Document {
    let (width, height) = (number(size.width, 4), number(size.height, 4));
    Document::new()
        .set("width", format!("{width}mm"))
        .set("height", format!("{height}mm"))
        .set("viewBox", format!("0 0 {width} {height}"))
}

pub(super) fn finish(document: &Document) -> Vec<u8> {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- {SIGNATURE} -->\n{document}\n")
        .into_bytes()
}

/// XML cannot hold control characters, even escaped. The `svg` crate escapes the rest.
fn xml_safe(text: &str) -> String {
    text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect()
}

pub(super) fn path_data(path: &BezPath) -> String {
    // About six significant digits, whatever the drawing's units.
    let decimals = (5.0 - path.control_box().size().max_side().max(1e-6).log10())
        .ceil()
        .clamp(1.0, 9.0) as i32;
    let mut data = String::new();
    for element in path {
        let (command, points) = match element {
            PathEl::MoveTo(p) => ('M', &[p][..]),
            PathEl::LineTo(p) => ('L', &[p][..]),
            PathEl::QuadTo(a, p) => ('Q', &[a, p][..]),
            PathEl::CurveTo(a, b, p) => ('C', &[a, b, p][..]),
            PathEl::ClosePath => ('Z', &[][..]),
        };
        data.push(command);
        for point in points {
            let [x, y] = [point.x, point.y].map(|v| number(v, decimals));
            write!(data, "{x} {y} ").unwrap_or_default();
        }
        data.truncate(data.trim_end().len());
    }
    data
}

fn matrix(transform: Affine) -> String {
    format!("matrix({})", transform.as_coeffs().map(|v| (v as f32 + 0.0).to_string()).join(" "))
}

fn shape(area: &Area, rule: &str) -> Element {
    let mut element = Element::new("path");
    element.assign("d", path_data(&area.path));
    if area.even_odd {
        element.assign(rule, "evenodd");
    }
    element
}

fn place(element: &mut Element, rect: Rect) {
    for (name, value) in
        [("x", rect.x0), ("y", rect.y0), ("width", rect.width()), ("height", rect.height())]
    {
        element.assign(name, value as f32);
    }
}

fn fade(element: &mut Element, attribute: &str, opacity: f32) {
    if opacity < 1.0 {
        element.assign(attribute, opacity);
    }
}

fn stroked(path: &BezPath, style: &Stroke) -> Element {
    let mut element = Element::new("path");
    element.assign("d", path_data(path));
    element.assign("fill", "none");
    element.assign("stroke-width", style.width as f32);
    element.assign("stroke-miterlimit", style.miter_limit as f32);
    let cap = match style.start_cap {
        Cap::Butt => "butt",
        Cap::Round => "round",
        Cap::Square => "square",
    };
    element.assign("stroke-linecap", cap);
    let join = match style.join {
        Join::Miter => "miter",
        Join::Round => "round",
        Join::Bevel => "bevel",
    };
    element.assign("stroke-linejoin", join);
    if !style.dash_pattern.is_empty() {
        let dashes: Vec<f32> = style.dash_pattern.iter().map(|&dash| dash as f32).collect();
        element.assign("stroke-dasharray", dashes);
        element.assign("stroke-dashoffset", style.dash_offset as f32);
    }
    element
}

fn picture(file: &[u8], kind: &str, rect: Rect) -> Element {
    let mut element = Element::new("image");
    place(&mut element, rect);
    element.assign("preserveAspectRatio", "none");
    let data = base64::engine::general_purpose::STANDARD.encode(file);
    element.assign("xlink:href", format!("data:image/{kind};base64,{data}"));
    element
}

struct SvgWriter {
    definitions: Element,
    ids: HashSet<String>,
    purpose: Purpose,
}

impl SvgWriter {
    /// An id that nothing else in the file has, as near to `name` as XML allows.
    fn id(&mut self, name: &str) -> String {
        let mut id: String = name
            .chars()
            .map(|c| if c.is_ascii_alphanumeric() || c == '_' { c } else { '-' })
            .take(40)
            .collect();
        if !id.starts_with(|c: char| c.is_ascii_alphabetic()) {
            id.insert_str(0, "symbol-");
        }
        while !self.ids.insert(id.clone()) {
            id = format!("{id}-{}", self.ids.len());
        }
        id
    }

    /// Adds a definition, and returns the reference to it.
    fn define(&mut self, mut element: Element) -> String {
        let id = self.id(&format!("{}-{}", element.get_name(), self.ids.len()));
        element.assign("id", id.as_str());
        self.definitions.append(element);
        format!("url(#{id})")
    }

    fn items(&mut self, items: &[Item], parent: &mut Element) {
        for item in items {
            let element = match item {
                Item::Fill { area, paint, opacity } => {
                    let mut element = shape(area, "fill-rule");
                    let fill = match paint {
                        Paint::Solid(color) => color.to_string(),
                        Paint::Gradient(gradient) => self.gradient(gradient),
                    };
                    element.assign("fill", fill);
                    fade(&mut element, "fill-opacity", *opacity);
                    element
                }
                Item::Stroke { path, style, color, opacity } => {
                    let mut element = stroked(path, style);
                    element.assign("stroke", color.to_string());
                    fade(&mut element, "stroke-opacity", *opacity);
                    element
                }
                Item::Image { raster, rect } => self.image(raster, *rect),
                Item::Text(text) => {
                    let mut element = shape(&Area::of(text.path()), "fill-rule");
                    element.assign("fill", text.color.to_string());
                    element
                }
                Item::Group(group) => self.group(group),
                Item::Shared(drawing) => {
                    let items = match self.purpose {
                        Purpose::Screen => drawing.redacted_for_screen(),
                        Purpose::Print | Purpose::Reuse => drawing.redacted(),
                    };
                    self.items(items, parent);
                    continue;
                }
                Item::DieLine(_) | Item::Crease(_) => continue,
            };
            parent.append(element);
        }
    }

    fn group(&mut self, group: &Group) -> Element {
        let mut element = Element::new("g");
        if let Some(name) = &group.name {
            element.assign("id", self.id(name));
            element.assign("inkscape:label", xml_safe(name));
        }
        if group.transform != Affine::IDENTITY {
            element.assign("transform", matrix(group.transform));
        }
        if let Some(area) = &group.clip {
            let mut clip = Element::new("clipPath");
            clip.append(shape(area, "clip-rule"));
            element.assign("clip-path", self.define(clip));
        }
        if let Some(items) = &group.mask {
            let mut mask = Element::new("mask");
            self.items(items, &mut mask);
            element.assign("mask", self.mask(mask, group.inner_bounds()));
        }
        fade(&mut element, "opacity", group.opacity);
        self.items(&group.items, &mut element);
        element
    }

    fn mask(&mut self, mut mask: Element, region: Rect) -> String {
        mask.assign("maskUnits", "userSpaceOnUse");
        place(&mut mask, region);
        self.define(mask)
    }

    fn image(&mut self, raster: &Arc<Raster>, rect: Rect) -> Element {
        let raster = if self.purpose == Purpose::Screen { raster.for_screen() } else { raster };
        match &raster.colors {
            Colors::Png(opaque, whole) => picture(whole.as_ref().unwrap_or(opaque), "png", rect),
            Colors::Jpeg(file) => {
                let mut element = picture(file, "jpeg", rect);
                if let Some(alpha) = &raster.alpha {
                    let mut mask = Element::new("mask");
                    mask.append(picture(alpha, "png", rect));
                    element.assign("mask", self.mask(mask, rect));
                }
                element
            }
        }
    }

    fn gradient(&mut self, gradient: &Gradient) -> String {
        let Gradient { from, to, .. } = *gradient;
        let (tag, geometry) = match gradient.radii {
            None => {
                ("linearGradient", vec![("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)])
            }
            Some((inner, outer)) => (
                "radialGradient",
                vec![
                    ("fx", from.x),
                    ("fy", from.y),
                    ("fr", inner),
                    ("cx", to.x),
                    ("cy", to.y),
                    ("r", outer),
                ],
            ),
        };
        let mut element = Element::new(tag);
        for (name, value) in geometry {
            element.assign(name, value as f32);
        }
        element.assign("gradientUnits", "userSpaceOnUse");
        element.assign("gradientTransform", matrix(gradient.transform));
        for stop in &gradient.stops {
            let mut child = Element::new("stop");
            child.assign("offset", stop.offset);
            child.assign("stop-color", stop.color.to_string());
            fade(&mut child, "stop-opacity", stop.opacity);
            element.append(child);
        }
        self.define(element)
    }
}
