//! How much work an SVG is to draw, estimated before any of it is drawn.
//!
//! Work is an area in pixels times a weight for what is done to it. The weights are roughly
//! nanoseconds, but no clock is read, so a deck is the same on every computer.

use kurbo::{Affine, Rect, Size};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, ImageKind, Node, Paint, Path, Pattern, Tree};

use super::guard::too_complex;
use crate::base::diagnostic::{Diagnostic, message};
use crate::draw::frame::{Item, dash_count};
use crate::draw::vector::{affine, bez, rect};

const MOST_WORK: f64 = 2.4e9;
/// Patterns within patterns multiply the shapes to draw, however small they are.
const MOST_SHAPES: u32 = 1_000_000;
/// Each is a shape to every program that draws the file, however small it is.
const MOST_DASHES: f64 = 100_000.0;
/// Vectors are drawn several times, for their outline and for previews: about this large in all.
const VECTOR_SIDE: f64 = 700.0;

const FLAT: f64 = 0.5;
const SHADED: f64 = 8.0;
/// A picture of its own, for a group with an opacity, a clip, a mask or a filter.
const LAYER: f64 = 10.0;
const MASK: f64 = 20.0;
const SIMPLE_FILTER: f64 = 12.0;
const BLUR: f64 = 40.0;
const LIGHTING: f64 = 80.0;
const NOISE_OCTAVE: f64 = 40.0;
const KERNEL_CELL: f64 = 3.0;

/// Whether `items` have few enough layers to be drawn anew each time that pixels are needed.
pub fn can_stay_vector(items: &[Item], shown: Rect) -> bool {
    let scale = VECTOR_SIDE / shown.size().max_side();
    shown.is_zero_area()
        || LAYER * layer_area(items, Affine::IDENTITY, shown) * scale * scale <= MOST_WORK
}

fn layer_area(items: &[Item], transform: Affine, shown: Rect) -> f64 {
    let mut area = 0.0;
    for item in items {
        let Item::Group(group) = item else { continue };
        let transform = transform * group.transform;
        let mut shown = shown;
        if group.is_layer() {
            shown = shown.intersect(transform.transform_rect_bbox(group.inner_bounds()));
            area += shown.area();
        }
        if let Some(mask) = &group.mask {
            area += shown.area() + layer_area(mask, transform, shown);
        }
        area += layer_area(&group.items, transform, shown);
    }
    area
}

/// The most pixels along the longer side of `shown` with which resvg stays within the limit.
pub fn most_pixels(tree: &Tree, shown: Rect) -> f64 {
    let tally = Tally::of(tree, shown);
    if tally.shapes > MOST_SHAPES || !tally.work.is_finite() {
        return 0.0;
    }
    shown.size().max_side() * (MOST_WORK / tally.work).sqrt()
}

pub fn check_dashes(tree: &Tree, shown: Rect) -> Result<(), Diagnostic> {
    if Tally::of(tree, shown).dashes > MOST_DASHES {
        return Err(too_complex(message!("svg-too-many-dashes")));
    }
    Ok(())
}

/// What is being drawn on: the picture itself, a layer, or a pattern's tile.
#[derive(Clone, Copy)]
struct Surface {
    /// From the units of what is drawn to those of the canvas.
    transform: Affine,
    size: Size,
}

impl Surface {
    fn moved(self, transform: Affine) -> Self {
        Self { transform: self.transform * transform, ..self }
    }

    /// As much of it as `bounds` can cover.
    fn part(self, bounds: Rect) -> Self {
        Self { size: self.transform.transform_rect_bbox(bounds).size().min(self.size), ..self }
    }
}

/// The work at one pixel for each unit of the canvas.
struct Tally {
    work: f64,
    shapes: u32,
    dashes: f64,
    filter_room: Size,
}

impl Tally {
    fn of(tree: &Tree, shown: Rect) -> Self {
        // resvg cuts a filter's region to five times the picture each way.
        let mut tally = Self { work: 0.0, shapes: 0, dashes: 0.0, filter_room: shown.size() * 5.0 };
        tally.group(tree.root(), Surface { transform: Affine::IDENTITY, size: shown.size() });
        tally
    }

    fn add(&mut self, weight: f64, surface: Surface) {
        self.work += weight * surface.size.area();
    }

    fn group(&mut self, group: &Group, surface: Surface) {
        let mut surface = surface.moved(affine(group.transform()));
        if group.should_isolate() {
            let Some(bounds) = group.layer_bounding_box() else { return };
            if !group.filters().is_empty() {
                surface.size = self.filter_room;
            }
            surface = surface.part(rect(bounds.to_rect()));
            self.add(LAYER, surface);
            self.effects(group, surface);
        }
        for node in group.children() {
            self.shapes += 1;
            if self.shapes > MOST_SHAPES {
                return;
            }
            self.node(node, surface);
        }
    }

    fn node(&mut self, node: &Node, surface: Surface) {
        match node {
            Node::Group(group) => self.group(group, surface),
            Node::Text(text) => self.group(text.flattened(), surface),
            Node::Path(path) => self.path(path, surface),
            Node::Image(image) => {
                let size = Size::new(image.size().width().into(), image.size().height().into());
                self.add(LAYER + SHADED, surface.part(size.to_rect()));
                if let ImageKind::SVG(tree) = image.kind() {
                    self.add(LAYER, surface);
                    self.group(tree.root(), surface);
                }
            }
        }
    }

    fn effects(&mut self, group: &Group, layer: Surface) {
        for step in group.filters().iter().flat_map(|filter| filter.nodes()) {
            self.add(weight(&step.primitive, step.inputs.len()), layer);
            if let Primitive::Image(root) = &step.primitive {
                self.group(root, layer);
            }
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.add(LAYER, layer);
            self.group(clip.root(), layer.moved(affine(clip.transform())));
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            self.add(MASK, layer);
            self.group(mask.root(), layer);
        }
    }

    fn path(&mut self, path: &Path, surface: Surface) {
        let covered = surface.part(rect(path.data().bounds()));
        if let Some(pattern) = path.stroke().and_then(|stroke| stroke.dasharray()) {
            let pattern: Vec<f64> = pattern.iter().copied().map(f64::from).collect();
            self.dashes += dash_count(&bez(path.data()), &pattern);
        }
        let fill = path.fill().map(|fill| fill.paint());
        let stroke = path.stroke().map(|stroke| stroke.paint());
        for paint in fill.into_iter().chain(stroke) {
            self.add(if matches!(paint, Paint::Color(_)) { FLAT } else { SHADED }, covered);
            if let Paint::Pattern(pattern) = paint {
                self.tile(pattern, surface);
            }
        }
    }

    /// A pattern's whole tile is drawn anew for each shape, however little of it shows.
    fn tile(&mut self, pattern: &Pattern, surface: Surface) {
        let transform = surface.transform * affine(pattern.transform());
        let size = transform.transform_rect_bbox(rect(pattern.rect().to_rect())).size();
        let tile = Surface { transform, size };
        self.add(LAYER, tile);
        self.group(pattern.root(), tile);
    }
}

fn weight(primitive: &Primitive<Group>, inputs: usize) -> f64 {
    match primitive {
        Primitive::GaussianBlur(_) | Primitive::Morphology(_) => BLUR,
        Primitive::DropShadow(_) => BLUR + SIMPLE_FILTER,
        Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => LIGHTING,
        Primitive::Turbulence(noise) => NOISE_OCTAVE * f64::from(noise.num_octaves.max(1)),
        Primitive::ConvolveMatrix(matrix) => {
            SIMPLE_FILTER + KERNEL_CELL * matrix.kernel.len() as f64
        }
        _ => SIMPLE_FILTER * inputs.max(1) as f64,
    }
}
