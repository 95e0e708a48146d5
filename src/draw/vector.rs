//! usvg's tree as frame items. `None` means that the tree holds something that only a raster can
//! show.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Join, Point, Rect, Stroke};
use resvg::tiny_skia::{self as skia, PathSegment};
use resvg::usvg::{self, ImageKind, Node};

use super::Artwork;
use super::frame::{Area, ColorStop, Drawing, Gradient, Group, Item, Paint, Raster};
use crate::base::color::Color;

pub fn items(root: &usvg::Group) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    group(root, Mode::Colors, &mut items)?;
    Some(items)
}

pub fn node_items(one: &Node) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    node(one, Mode::Colors, &mut items)?;
    Some(items)
}

pub fn canvas(tree: &usvg::Tree) -> Rect {
    Rect::new(0.0, 0.0, f64::from(tree.size().width()), f64::from(tree.size().height()))
}

/// The box around all that is drawn, which may reach past the canvas.
pub fn ink(tree: &usvg::Tree) -> Rect {
    tree.root().abs_layer_bounding_box().map_or(canvas(tree), |ink| rect(ink.to_rect()))
}

/// The tree's `items`, cut off at its canvas if they reach past it.
pub fn on_canvas(tree: &usvg::Tree, mut items: Vec<Item>) -> Artwork {
    let canvas = canvas(tree);
    if !canvas.inflate(canvas.width() * 1e-3, canvas.height() * 1e-3).contains_rect(ink(tree)) {
        items = vec![Item::clipped(canvas, items)];
    }
    Artwork::new(Drawing::new(items), canvas)
}

/// Clips and alpha masks become luminance masks that are painted in white.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Colors,
    Opacity,
}

pub fn affine(t: skia::Transform) -> Affine {
    Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from))
}

pub fn rect(rect: skia::Rect) -> Rect {
    Rect::from_points(point(rect.left(), rect.top()), point(rect.right(), rect.bottom()))
}

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

pub fn bez(path: &skia::Path) -> BezPath {
    let mut result = BezPath::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(p) => result.move_to(point(p.x, p.y)),
            PathSegment::LineTo(p) => result.line_to(point(p.x, p.y)),
            PathSegment::QuadTo(a, p) => result.quad_to(point(a.x, a.y), point(p.x, p.y)),
            PathSegment::CubicTo(a, b, p) => {
                result.curve_to(point(a.x, a.y), point(b.x, b.y), point(p.x, p.y))
            }
            PathSegment::Close => result.close_path(),
        }
    }
    result
}

fn children(parent: &usvg::Group, mode: Mode) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    parent.children().iter().try_for_each(|child| node(child, mode, &mut items))?;
    Some(items)
}

fn node(node: &Node, mode: Mode, out: &mut Vec<Item>) -> Option<()> {
    match node {
        Node::Group(inner) => group(inner, mode, out)?,
        Node::Text(text) => {
            let mut letters = Vec::new();
            group(text.flattened(), mode, &mut letters)?;
            out.extend((!letters.is_empty()).then(|| Item::in_black_ink(letters)));
        }
        Node::Path(inner) if inner.is_visible() => path(inner, mode, out)?,
        Node::Image(inner) if inner.is_visible() => image(inner, mode, out)?,
        _ => {}
    }
    Some(())
}

fn group(group: &usvg::Group, mode: Mode, out: &mut Vec<Item>) -> Option<()> {
    if !group.filters().is_empty() || group.blend_mode() != usvg::BlendMode::Normal {
        return None;
    }
    let mut items = children(group, mode)?;
    for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
        items = vec![clipped(items, clip)?.into()];
    }
    for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
        items = vec![masked(items, mask)?.into()];
    }
    let opacity = group.opacity().get();
    if group.transform().is_identity() && opacity >= 1.0 {
        out.append(&mut items);
    } else if !items.is_empty() {
        out.push(Group { opacity, ..Group::new(affine(group.transform()), items) }.into());
    }
    Some(())
}

fn clipped(items: Vec<Item>, clip: &usvg::ClipPath) -> Option<Group> {
    let shapes = vec![Item::moved(affine(clip.transform()), children(clip.root(), Mode::Opacity)?)];
    let inner = Group::new(Affine::IDENTITY, items);
    Some(match single_area(&shapes) {
        Some(area) => Group { clip: Some(area), ..inner },
        None => Group { mask: Some(shapes), ..inner },
    })
}

fn masked(items: Vec<Item>, mask: &usvg::Mask) -> Option<Group> {
    let mode = if mask.kind() == usvg::MaskType::Alpha { Mode::Opacity } else { Mode::Colors };
    let shapes = children(mask.root(), mode)?;
    let region = Area::of(rect(mask.rect().to_rect()));
    Some(Group { clip: Some(region), mask: Some(shapes), ..Group::new(Affine::IDENTITY, items) })
}

/// The area of a clip that is one path. Several could cancel each other out if they were joined.
fn single_area(items: &[Item]) -> Option<Area> {
    match items {
        [Item::Fill { area, .. }] => Some(area.clone()),
        [Item::Group(group)] if group.clip.is_none() && group.mask.is_none() => {
            single_area(&group.items).map(|area| Area { path: group.transform * area.path, ..area })
        }
        _ => None,
    }
}

fn color(color: usvg::Color, mode: Mode) -> Color {
    if mode == Mode::Opacity {
        Color::WHITE
    } else {
        Color::rgb([color.red, color.green, color.blue])
    }
}

fn color_stop(stop: &usvg::Stop, mode: Mode) -> ColorStop {
    ColorStop {
        offset: stop.offset().get(),
        color: color(stop.color(), mode),
        opacity: stop.opacity().get(),
    }
}

fn paint(paint: &usvg::Paint, mode: Mode) -> Option<Paint> {
    let (base, from, to, radii): (&usvg::BaseGradient, _, _, _) = match paint {
        usvg::Paint::Color(solid) => return Some(Paint::Solid(color(*solid, mode))),
        usvg::Paint::LinearGradient(g) => (g, point(g.x1(), g.y1()), point(g.x2(), g.y2()), None),
        usvg::Paint::RadialGradient(g) => (
            g,
            point(g.fx(), g.fy()),
            point(g.cx(), g.cy()),
            Some((g.fr().get().into(), g.r().get().into())),
        ),
        usvg::Paint::Pattern(_) => return None,
    };
    let stops: Vec<ColorStop> = base.stops().iter().map(|stop| color_stop(stop, mode)).collect();
    let plain = base.spread_method() == usvg::SpreadMethod::Pad
        && !stops.is_empty()
        && (from != to || radii.is_some());
    let transform = affine(base.transform());
    plain.then(|| Paint::Gradient(Arc::new(Gradient { from, to, radii, transform, stops })))
}

fn path(path: &usvg::Path, mode: Mode, out: &mut Vec<Item>) -> Option<()> {
    let first = out.len();
    let data = path.data();
    // A line has no inside, but PDF readers would fill it as a hairline.
    if let Some(fill) = path.fill()
        && data.points().len() > 2
        && data.bounds().to_non_zero_rect().is_some()
    {
        let area = Area { path: bez(data), even_odd: fill.rule() == usvg::FillRule::EvenOdd };
        let paint = paint(fill.paint(), mode)?;
        out.push(Item::Fill { area, paint, opacity: fill.opacity().get() });
    }
    if let Some(stroke) = path.stroke() {
        out.push(stroked(data, stroke, mode)?);
    }
    if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
        out[first..].reverse();
    }
    Some(())
}

fn stroked(path: &skia::Path, stroke: &usvg::Stroke, mode: Mode) -> Option<Item> {
    let opacity = stroke.opacity().get();
    Some(match paint(stroke.paint(), mode)? {
        Paint::Solid(color) => {
            Item::Stroke { path: bez(path), style: Box::new(style(stroke)), color, opacity }
        }
        paint => Item::Fill { area: area_of_stroke(path, stroke)?, paint, opacity },
    })
}

fn area_of_stroke(path: &skia::Path, stroke: &usvg::Stroke) -> Option<Area> {
    let pen = stroke.to_tiny_skia();
    let detail = 2000.0 / path.bounds().width().max(path.bounds().height()).max(pen.width);
    let line = match &pen.dash {
        Some(dash) => path.dash(dash, detail)?,
        None => path.clone(),
    };
    Some(Area::of(bez(&line.stroke(&pen, detail)?)))
}

fn style(stroke: &usvg::Stroke) -> Stroke {
    Stroke::new(stroke.width().get().into())
        .with_miter_limit(stroke.miterlimit().get().into())
        .with_dashes(
            stroke.dashoffset().into(),
            stroke.dasharray().unwrap_or_default().iter().map(|&dash| f64::from(dash)),
        )
        .with_caps(match stroke.linecap() {
            usvg::LineCap::Butt => Cap::Butt,
            usvg::LineCap::Round => Cap::Round,
            usvg::LineCap::Square => Cap::Square,
        })
        .with_join(match stroke.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Miter,
            usvg::LineJoin::Round => Join::Round,
            usvg::LineJoin::Bevel => Join::Bevel,
        })
}

fn image(image: &usvg::Image, mode: Mode, out: &mut Vec<Item>) -> Option<()> {
    let rect = Rect::from_points(Point::ZERO, point(image.size().width(), image.size().height()));
    out.push(match image.kind() {
        ImageKind::SVG(tree) => Item::clipped(rect, children(tree.root(), mode)?),
        ImageKind::JPEG(file) | ImageKind::PNG(file) if mode == Mode::Colors => {
            let pixels = image::load_from_memory(file).ok()?.into_rgba8();
            Item::Image {
                raster: Raster::new(pixels, matches!(image.kind(), ImageKind::JPEG(_)), f64::MAX),
                rect,
            }
        }
        _ => return None,
    });
    Some(())
}
