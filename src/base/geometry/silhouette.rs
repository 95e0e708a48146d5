//! The outline that a symbol is packed by, traced from its opacity.

use geo::{
    Area, Centroid, Contains, ConvexHull, LineString, MultiPolygon, Polygon, Simplify, Validation,
    Winding,
};
use kurbo::{Affine, Point};
use serde::{Deserialize, Serialize};

/// How far the outline may stray from the traced edge, as a share of the longer side of the mask.
const TOLERANCE: f64 = 0.0006;
/// Past this many corners a shape is dust or fur, and is packed by a coarser outline around it.
const MOST_CORNERS: usize = 700;

/// Opacity, row by row.
#[derive(Debug, Serialize, Deserialize)]
pub struct Mask {
    pub width: usize,
    pub height: usize,
    pub alpha: Vec<u8>,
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
}

impl Silhouette {
    /// The silhouette of `mask`, and the map from the mask's pixels onto it. `None` if the mask is
    /// empty.
    pub fn trace(mask: &Mask) -> Option<(Self, Affine)> {
        // A low level keeps the outline on the outer side of soft edges and thin tips.
        let level = f64::from(*mask.alpha.iter().max()?) * 0.35;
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
        while corner_count(&rings) > MOST_CORNERS {
            rings = outermost(coarse_rings(mask, level, cell));
            cell *= 2;
        }
        Self::of_rings(&rings, area, centroid)
    }

    /// The same for one polygon. `None` if it crosses itself or has no area.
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
            hull: corners,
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

/// The rings around the squares of `cell` pixels that have any ink.
fn coarse_rings(mask: &Mask, level: f64, cell: usize) -> Vec<LineString> {
    rings(&mask.pooled(cell, level), 40.0, cell as f64, 0.1 * cell as f64)
}

fn polygons(rings: &[LineString]) -> MultiPolygon {
    rings.iter().map(|ring| Polygon::new(ring.clone(), Vec::new())).collect()
}

impl Mask {
    /// The opacity of a pixel, which is 0 off the mask.
    #[inline]
    fn value(&self, (x, y): (i32, i32)) -> f64 {
        let (width, height) = (self.width as i32, self.height as i32);
        if x < 0 || y < 0 || x >= width || y >= height {
            return 0.0;
        }
        f64::from(self.alpha[(y * width + x) as usize])
    }

    /// Raises faint areas, such as glass or a shadow, above `level`. A soft edge has nothing beyond
    /// it, and stays.
    fn with_veils(&self, level: f64) -> Self {
        let faint = (level / 4.0).ceil() as u8;
        let level = level as u8;
        let mut alpha = self.alpha.clone();
        for (i, _) in
            self.alpha.iter().enumerate().filter(|(_, value)| (faint..=level).contains(value))
        {
            let cross = [i, i.wrapping_sub(1), i + 1, i.wrapping_sub(self.width), i + self.width];
            if cross.iter().all(|&at| self.alpha.get(at).is_some_and(|&value| value >= faint)) {
                cross.into_iter().for_each(|at| alpha[at] = alpha[at].max(2 * level + 1));
            }
        }
        Self { alpha, ..*self }
    }

    /// Squares of `cell` pixels, each solid if any of its pixels is above `level`.
    fn pooled(&self, cell: usize, level: f64) -> Self {
        let (width, height) = (self.width.div_ceil(cell), self.height.div_ceil(cell));
        let mut alpha = vec![0; width * height];
        for (i, _) in self.alpha.iter().enumerate().filter(|(_, a)| f64::from(**a) > level) {
            alpha[i / self.width / cell * width + i % self.width / cell] = 255;
        }
        Self { width, height, alpha }
    }
}

/// The outer edges of the areas above `level`, between pixel centres and simplified.
fn rings(mask: &Mask, level: f64, scale: f64, tolerance: f64) -> Vec<LineString> {
    let width = mask.width as i32;
    let mut left_edge_seen = vec![false; mask.alpha.len()];
    let mut rings = Vec::new();
    let threshold = level as u8;
    for (i, _) in mask.alpha.iter().enumerate().filter(|(_, a)| **a > threshold) {
        if (i > 0 && mask.alpha[i - 1] > threshold && i % mask.width > 0) || left_edge_seen[i] {
            continue;
        }
        // Walk along pixel edges with the ink on the right. `out` points from the ink pixel across
        // the edge.
        let start = (((i % mask.width) as i32, (i / mask.width) as i32), (-1, 0));
        let (mut at, mut out) = start;
        let mut ring = Vec::new();
        loop {
            left_edge_seen[(at.1 * width + at.0) as usize] |= out == (-1, 0);
            let inside = mask.value(at);
            let outside = mask.value((at.0 + out.0, at.1 + out.1));
            let reach = (inside - level) / (inside - outside);
            let place =
                |pixel: i32, out: i32| (f64::from(pixel) + 0.5 + f64::from(out) * reach) * scale;
            ring.push(Point::new(place(at.0, out.0), place(at.1, out.1)));
            let ahead = (-out.1, out.0);
            let next = (at.0 + ahead.0, at.1 + ahead.1);
            let diagonal = (next.0 + out.0, next.1 + out.1);
            (at, out) = if mask.value(diagonal) > level {
                (diagonal, (-ahead.0, -ahead.1))
            } else if mask.value(next) > level {
                (next, out)
            } else {
                (at, ahead)
            };
            if (at, out) == start {
                break;
            }
        }
        if polygon(&ring).signed_area() > 0.0 {
            rings.push(polygon(&sharpened(&ring)).simplify(tolerance).into_inner().0);
        }
    }
    rings
}

fn polygon(points: &[Point]) -> Polygon {
    Polygon::new(points.iter().map(|point| (point.x, point.y)).collect(), Vec::new())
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
