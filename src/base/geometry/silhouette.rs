//! The outline that a symbol is packed by, traced from its opacity.

use geo::{
    Area, Centroid, Contains, ConvexHull, LineString, MultiPolygon, Polygon, Simplify, Validation,
    Winding,
};
use kurbo::{Affine, Point};
use serde::{Deserialize, Serialize};

use super::mask::{Mask, polygon};

/// How far the outline may stray from the traced edge, as a share of the longer side of the mask.
const TOLERANCE: f64 = 0.0006;
/// In pixels, how far a staircase of them strays from the line that it stands for.
const STEP: f64 = 0.7;
/// Past this many corners a shape is dust or fur, and is packed by a coarser outline around it.
const MOST_CORNERS: usize = 700;

/// What a player has to read within a shape, which bounds its turn and sets its size.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Legible {
    /// It is a picture.
    #[default]
    Nothing,
    /// Bare letters, which are sized as a picture is.
    Letters,
    /// A word that is sized by its type. `em` is in the silhouette's units.
    Label { em: f64, is_one_letter: bool },
    /// A clock or the like, which never turns.
    Figure,
}

/// A shape with its holes filled, scaled to an area of 1, with its centroid at the origin.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Silhouette {
    /// Closed rings, clockwise with y downward. The first point is not repeated.
    pub pieces: Vec<Vec<Point>>,
    pub hull: Vec<Point>,
    /// The longest extent.
    pub length: f64,
    /// From the origin to the farthest point.
    pub radius: f64,
    pub hull_area: f64,
    /// Whether what fills it is too detailed to be shown as small as clip art.
    pub is_photo: bool,
    /// In mm: the size under which its name cannot be read, or 0.
    pub least_size: f64,
    pub legible: Legible,
}

impl Silhouette {
    /// The silhouette of `mask`, and the map from the mask's pixels onto it. `None` if the mask is
    /// empty.
    pub fn trace(mask: &Mask) -> Option<(Self, Affine)> {
        // A low level keeps the outline on the outer side of soft edges and thin tips.
        let level = f64::from(mask.alpha.iter().copied().max()?) * 0.35;
        let mask = &mask.with_veils(level);
        let side = mask.width.max(mask.height);
        let mut rings = rings(mask, level, 1.0, TOLERANCE * side as f64);
        let mut cell = (side / 128).max(1);
        while corner_count(&rings) > MOST_CORNERS && rings.len() > 200 {
            cell *= 2;
            rings = coarse_rings(mask, level, cell);
        }
        rings = outermost(rings);
        let shape = polygons(&rings);
        let area = shape.unsigned_area();
        let centroid = shape.centroid()?;
        if corner_count(&rings) > MOST_CORNERS {
            rings = rings.iter().map(without_steps).collect();
        }
        while corner_count(&rings) > MOST_CORNERS {
            rings = outermost(coarse_rings(mask, level, cell));
            cell *= 2;
        }
        Self::of_rings(&rings, area, centroid)
    }

    /// A polygon's silhouette, and the map from its units to the silhouette's.
    /// `None` if it crosses itself or has no area.
    pub fn of_polygon(corners: &[Point]) -> Option<(Self, Affine)> {
        let mut ring: LineString = corners.iter().map(|corner| (corner.x, corner.y)).collect();
        ring.0.dedup();
        ring.close();
        // `geo` takes y to be upward.
        ring.make_ccw_winding();
        let rings = [ring];
        let shape = polygons(&rings);
        let area = shape.unsigned_area();
        if !area.is_normal() || !shape.is_valid() {
            return None;
        }
        Self::of_rings(&rings, area, shape.centroid()?)
    }

    /// The logarithm of the room that it takes for each unit of ink. Line art counts as the thinnest
    /// solid shape.
    pub fn thinness(&self) -> f32 {
        libm::log(self.hull_area.min(3.5)) as f32
    }

    fn of_rings(rings: &[LineString], area: f64, centroid: geo::Point) -> Option<(Self, Affine)> {
        let hull = polygons(rings).convex_hull();
        let to_unit =
            Affine::scale(area.sqrt().recip()) * Affine::translate((-centroid.x(), -centroid.y()));
        let corners = corners_of(hull.exterior(), to_unit);
        let silhouette = Self {
            pieces: rings.iter().map(|ring| corners_of(ring, to_unit)).collect(),
            length: longest_extent(&corners),
            radius: corners.iter().map(|p| p.to_vec2().hypot()).fold(0.0, f64::max),
            hull_area: hull.unsigned_area() / area,
            least_size: 0.0,
            hull: corners,
            is_photo: false,
            legible: Legible::Nothing,
        };
        (area > 0.0).then_some((silhouette, to_unit))
    }
}

fn corner_count(rings: &[LineString]) -> usize {
    rings.iter().map(|ring| ring.0.len()).sum()
}

/// The points of a closed ring, each once.
fn corners_of(ring: &LineString, transform: Affine) -> Vec<Point> {
    ring.0.iter().skip(1).map(|corner| transform * Point::new(corner.x, corner.y)).collect()
}

fn longest_extent(corners: &[Point]) -> f64 {
    let squares = corners.iter().flat_map(|a| corners.iter().map(|b| a.distance_squared(*b)));
    squares.fold(0.0, f64::max).sqrt()
}

/// A picture with hard edges has a corner at every pixel's step, which says nothing of its shape.
fn without_steps(ring: &LineString) -> LineString {
    Polygon::new(ring.clone(), Vec::new()).simplify(STEP).into_inner().0
}

/// The rings around the squares of `cell` pixels that have any ink.
fn coarse_rings(mask: &Mask, level: f64, cell: usize) -> Vec<LineString> {
    rings(&mask.pooled(cell, level), 40.0, cell as f64, 0.1 * cell as f64)
}

fn polygons(rings: &[LineString]) -> MultiPolygon {
    rings.iter().map(|ring| Polygon::new(ring.clone(), Vec::new())).collect()
}

/// The outer edges of the areas above `level`, simplified.
fn rings(mask: &Mask, level: f64, scale: f64, tolerance: f64) -> Vec<LineString> {
    let outer =
        mask.edges(level, scale).into_iter().filter(|ring| polygon(ring).signed_area() > 0.0);
    outer.map(|ring| polygon(&sharpened(&ring)).simplify(tolerance).into_inner().0).collect()
}

/// Pixels blunt a tip: it is lost from where it is a third of a pixel wide. The sharper it is, the
/// more is put back.
fn sharpened(ring: &[Point]) -> Vec<Point> {
    (0..ring.len()).map(|i| sharpened_point(ring, i)).collect()
}

fn sharpened_point(ring: &[Point], i: usize) -> Point {
    const REACH: usize = 5;
    let count = ring.len();
    let before = ring[(i + REACH * (count - 1)) % count];
    let at = ring[i];
    let after = ring[(i + REACH) % count];
    let out = at - before.midpoint(after);
    let sharpness = 2.0 * out.hypot() / before.distance(after).max(0.1);
    let is_tip = count > 4 * REACH && sharpness > 0.6 && (at - before).cross(after - at) > 0.0;
    if is_tip { at + out.normalize() * (0.35 * sharpness).min(2.5) } else { at }
}

/// Drops the islands that lie in a hole of another ring, which was traced before them.
fn outermost(rings: Vec<LineString>) -> Vec<LineString> {
    let mut outer: Vec<Polygon> = Vec::new();
    for ring in rings {
        if !outer.iter().any(|polygon| polygon.contains(&ring.0[0])) {
            outer.push(Polygon::new(ring, Vec::new()));
        }
    }
    outer.into_iter().map(|polygon| polygon.into_inner().0).collect()
}
