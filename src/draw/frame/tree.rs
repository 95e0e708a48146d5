//! A page, and the items that it is made of.

use std::sync::{Arc, OnceLock};

use kurbo::{Affine, BezPath, Cap, Join, Point, Rect, Shape, Size, Stroke};

use super::raster::Raster;
use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;

/// A page. Its items are in millimetres from its top left corner, y downward.
#[derive(Debug, Clone)]
pub struct Frame {
    pub size: Size,
    /// The finished size, where the rest of the page is bleed.
    pub trim: Option<Rect>,
    pub items: Vec<Item>,
}

impl Frame {
    pub fn new(size: Size, items: Vec<Item>) -> Self {
        Self { size, trim: None, items }
    }
}

#[derive(Debug, Clone)]
pub enum Item {
    Fill {
        area: Area,
        paint: Paint,
        opacity: f32,
    },
    Stroke {
        path: BezPath,
        style: Box<Stroke>,
        color: Color,
        opacity: f32,
    },
    Image {
        raster: Arc<Raster>,
        rect: Rect,
    },
    Text(Text),
    Group(Box<Group>),
    /// Drawn in many places, and stored once in a PDF.
    Shared(Arc<Drawing>),
    /// Where a machine cuts. It is no part of the picture.
    DieLine(BezPath),
    /// Where a machine creases, for a fold. It is no part of the picture either.
    Crease(BezPath),
}

#[derive(Debug, Clone)]
pub struct Area {
    pub path: BezPath,
    pub even_odd: bool,
}

impl Area {
    pub fn of(shape: impl Shape) -> Self {
        Self { path: shape.into_path(TOLERANCE), even_odd: false }
    }
}

#[derive(Debug, Clone)]
pub enum Paint {
    Solid(Color),
    Gradient(Arc<Gradient>),
}

/// Its first and last colours continue beyond its ends.
#[derive(Debug, Clone)]
pub struct Gradient {
    pub from: Point,
    pub to: Point,
    /// For a radial gradient, the radii of the circles around `from` and `to`.
    pub radii: Option<(f64, f64)>,
    pub transform: Affine,
    /// At least one, in order.
    pub stops: Vec<ColorStop>,
}

#[derive(Debug, Clone, Copy)]
pub struct ColorStop {
    pub offset: f32,
    pub color: Color,
    pub opacity: f32,
}

impl Gradient {
    /// The colour and the opacity at `offset`, from 0 to 1.
    pub fn sample(&self, offset: f32) -> (Color, f32) {
        let after = self.stops.partition_point(|stop| stop.offset < offset);
        let a = self.stops[after.saturating_sub(1)];
        let b = self.stops[after.min(self.stops.len() - 1)];
        let share =
            if b.offset > a.offset { (offset - a.offset) / (b.offset - a.offset) } else { 0.0 };
        (a.color.mix(b.color, share), a.opacity + (b.opacity - a.opacity) * share)
    }
}

/// Which plates of a press print a colour. Screens and office printers take no notice of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plates {
    /// The inks that the press's profile chooses. This is for artwork.
    Profile,
    /// The profile's inks, but black alone for greys. This is for text and marks, which would blur
    /// in four inks when the plates are a little out of register.
    BlackForGreys,
    /// Every plate, in full. This is for the marks by which the plates are lined up.
    All,
}

/// The clip and the mask are in the same coordinates as the items, inside the transform.
#[derive(Debug, Clone)]
pub struct Group {
    pub transform: Affine,
    pub clip: Option<Area>,
    /// The items show where these are light.
    pub mask: Option<Vec<Item>>,
    pub opacity: f32,
    /// What a vector editor calls the group.
    pub name: Option<String>,
    /// Without any, those of the group around it.
    pub plates: Option<Plates>,
    pub items: Vec<Item>,
}

impl Group {
    pub fn new(transform: Affine, items: Vec<Item>) -> Self {
        Self { transform, clip: None, mask: None, opacity: 1.0, name: None, plates: None, items }
    }

    pub fn with_items(&self, items: Vec<Item>) -> Self {
        let (clip, mask, name) = (self.clip.clone(), self.mask.clone(), self.name.clone());
        Self { items, clip, mask, name, ..*self }
    }

    /// Whether it is drawn aside, and then clipped, masked or faded as a whole.
    pub fn is_layer(&self) -> bool {
        self.clip.is_some() || self.mask.is_some() || self.opacity < 1.0
    }

    /// Inside the transform.
    pub fn inner_bounds(&self) -> Rect {
        let ink = bounds(&self.items);
        self.clip.as_ref().map_or(ink, |clip| clip.path.control_box().intersect(ink))
    }
}

impl From<Group> for Item {
    fn from(group: Group) -> Self {
        Self::Group(Box::new(group))
    }
}

#[derive(Debug)]
pub struct Drawing {
    pub items: Vec<Item>,
    pub bounds: Rect,
    pub(super) redacted: OnceLock<Vec<Item>>,
    pub(super) redacted_for_screen: OnceLock<Vec<Item>>,
}

impl Drawing {
    pub fn new(items: Vec<Item>) -> Arc<Self> {
        let (redacted, redacted_for_screen) = Default::default();
        Arc::new(Self { bounds: bounds(&items), items, redacted, redacted_for_screen })
    }
}

/// Shaped glyphs on a baseline.
#[derive(Debug, Clone)]
pub struct Text {
    pub glyphs: Vec<(Glyph, Point)>,
    /// The height of an em.
    pub size: f64,
    pub color: Color,
}

#[derive(Debug, Clone)]
pub struct Glyph {
    /// The font, and the glyph's number in it.
    pub id: (usize, u32),
    /// In ems, y downward.
    pub outline: Arc<BezPath>,
    pub advance: f64,
    /// The characters that it stands for.
    pub text: String,
}

impl Text {
    pub fn path(&self) -> BezPath {
        self.glyphs.iter().flat_map(|(glyph, at)| self.placed(glyph, *at)).collect()
    }

    fn placed(&self, glyph: &Glyph, at: Point) -> BezPath {
        Affine::translate(at.to_vec2()) * Affine::scale(self.size) * &*glyph.outline
    }
}

impl Item {
    pub fn fill(shape: impl Shape, color: Color) -> Self {
        Self::Fill { area: Area::of(shape), paint: Paint::Solid(color), opacity: 1.0 }
    }

    /// A line with square ends.
    pub fn stroke(shape: impl Shape, width: f64, color: Color) -> Self {
        let style = Stroke::new(width).with_caps(Cap::Butt).with_join(Join::Miter);
        Self::styled(shape, style, color)
    }

    pub fn styled(shape: impl Shape, style: Stroke, color: Color) -> Self {
        Self::Stroke {
            path: shape.into_path(TOLERANCE),
            style: Box::new(style),
            color,
            opacity: 1.0,
        }
    }

    pub fn moved(transform: Affine, items: Vec<Self>) -> Self {
        Group::new(transform, items).into()
    }

    pub fn clipped(shape: impl Shape, items: Vec<Self>) -> Self {
        Group { clip: Some(Area::of(shape)), ..Group::new(Affine::IDENTITY, items) }.into()
    }

    /// Marks, whose greys a press prints in black ink alone.
    pub fn in_black_ink(items: Vec<Self>) -> Self {
        Group { plates: Some(Plates::BlackForGreys), ..Group::new(Affine::IDENTITY, items) }.into()
    }

    /// Registration marks.
    pub fn on_all_plates(items: Vec<Self>) -> Self {
        Group { plates: Some(Plates::All), ..Group::new(Affine::IDENTITY, items) }.into()
    }

    /// A box that holds all its ink.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Fill { area: Area { path, .. }, .. }
            | Self::DieLine(path)
            | Self::Crease(path) => path.control_box(),
            Self::Stroke { path, style, .. } => {
                let is_pointed = style.join == Join::Miter;
                let overshoot = if is_pointed { style.miter_limit.max(1.5) } else { 1.5 };
                let reach = style.width / 2.0 * overshoot;
                path.control_box().inflate(reach, reach)
            }
            Self::Image { rect, .. } => *rect,
            Self::Text(text) => text.path().control_box(),
            Self::Group(group) => group.transform.transform_rect_bbox(group.inner_bounds()),
            Self::Shared(drawing) => drawing.bounds,
        }
    }
}

pub fn bounds(items: &[Item]) -> Rect {
    items.iter().map(Item::bounds).reduce(|a, b| a.union(b)).unwrap_or_default()
}

/// Calls `visit` with every image among `items`, and the length of a unit of its rectangle on the
/// page.
pub fn for_each_image(items: &[Item], scale: f64, visit: &mut impl FnMut(&Arc<Raster>, Rect, f64)) {
    for item in items {
        match item {
            Item::Image { raster, rect } => visit(raster, *rect, scale),
            Item::Group(group) => {
                let scale = scale * group.transform.determinant().abs().sqrt();
                for_each_image(&group.items, scale, visit);
            }
            Item::Shared(drawing) => for_each_image(&drawing.items, scale, visit),
            _ => {}
        }
    }
}

/// The number of images among `items`, those in masks included.
pub fn image_count(items: &[Item]) -> usize {
    let count = |item: &Item| match item {
        Item::Image { .. } => 1,
        Item::Group(group) => {
            image_count(&group.items) + group.mask.as_deref().map_or(0, image_count)
        }
        Item::Shared(drawing) => image_count(&drawing.items),
        _ => 0,
    };
    items.iter().map(count).sum()
}

/// About how many dashes a line has, with this `pattern` of dashes and gaps.
pub fn dash_count(path: &BezPath, pattern: &[f64]) -> f64 {
    let period: f64 = pattern.iter().sum();
    if period <= 0.0 {
        return 0.0;
    }
    let length = path.perimeter(path.control_box().size().max_side() / 100.0);
    length / period * pattern.len() as f64 / 2.0
}
