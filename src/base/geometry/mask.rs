//! A picture's opacity, and the edges in it.

use geo::{Polygon, Simplify};
use kurbo::{BezPath, Point};
use serde::{Deserialize, Serialize};

/// Opacity, row by row.
#[derive(Debug, Serialize, Deserialize)]
pub struct Mask {
    pub width: usize,
    pub height: usize,
    pub alpha: Vec<u8>,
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
    pub(super) fn with_veils(&self, level: f64) -> Self {
        let faint = (level / 4.0).ceil() as u8;
        let level = level as u8;
        let mut alpha = self.alpha.clone();
        for i in
            places_where(&self.alpha, &self.alpha, |value, _| (faint <= value) & (value <= level))
        {
            let cross = [i, i.wrapping_sub(1), i + 1, i.wrapping_sub(self.width), i + self.width];
            if cross.iter().all(|&at| self.alpha.get(at).is_some_and(|&value| value >= faint)) {
                cross.into_iter().for_each(|at| alpha[at] = alpha[at].max(2 * level + 1));
            }
        }
        Self { alpha, ..*self }
    }

    /// Squares of `cell` pixels, each solid if any of its pixels is above `level`.
    pub(super) fn pooled(&self, cell: usize, level: f64) -> Self {
        let (width, height) = (self.width.div_ceil(cell), self.height.div_ceil(cell));
        let mut alpha = vec![0; width * height];
        for (i, _) in self.alpha.iter().enumerate().filter(|(_, a)| f64::from(**a) > level) {
            alpha[i / self.width / cell * width + i % self.width / cell] = 255;
        }
        Self { width, height, alpha }
    }

    /// The edges of what is more than half opaque, holes included, within `tolerance` pixels.
    pub fn contours(&self, tolerance: f64) -> BezPath {
        let mut path = BezPath::new();
        for ring in self.edges(127.5, 1.0) {
            let simple = polygon(&ring).simplify(tolerance);
            path.extend(super::polygon(simple.exterior().points().skip(1).map(|at| at.x_y())));
        }
        path
    }

    /// In pixels: the mean width of its parts, as their ink over half the length of their edges.
    pub fn stroke_width(&self) -> f64 {
        let steps = |ahead: usize| {
            let pairs = self.alpha.iter().zip(self.alpha.get(ahead..).unwrap_or_default());
            pairs.map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>()
        };
        let ink: u32 = self.alpha.iter().map(|&alpha| u32::from(alpha)).sum();
        2.0 * f64::from(ink) / libm::hypot(steps(1).into(), steps(self.width).into()).max(1.0)
    }

    /// The pixels above `threshold` that have none such to their left, row by row.
    fn left_edges(&self, threshold: u8) -> Vec<usize> {
        let mut found = Vec::new();
        for (y, row) in self.alpha.chunks(self.width.max(1)).enumerate() {
            let start = y * self.width;
            found.extend((row[0] > threshold).then_some(start));
            let rises =
                places_where(row, &row[1..], |left, own| (left <= threshold) & (own > threshold));
            found.extend(rises.map(|x| start + x + 1));
        }
        found
    }

    /// The edges of the areas above `level`, between pixel centres. Those of holes run the other way.
    pub(super) fn edges(&self, level: f64, scale: f64) -> Vec<Vec<Point>> {
        let width = self.width as i32;
        let mut left_edge_seen = vec![false; self.alpha.len()];
        let mut rings = Vec::new();
        let threshold = level as u8;
        for i in self.left_edges(threshold) {
            if left_edge_seen[i] {
                continue;
            }
            // Walk along pixel edges with the ink on the right. `out` points from the ink pixel across
            // the edge.
            let start = (((i % self.width) as i32, (i / self.width) as i32), (-1, 0));
            let (mut at, mut out) = start;
            let mut ring = Vec::new();
            loop {
                left_edge_seen[(at.1 * width + at.0) as usize] |= out == (-1, 0);
                let inside = self.value(at);
                let outside = self.value((at.0 + out.0, at.1 + out.1));
                let reach = (inside - level) / (inside - outside);
                let place = |pixel: i32, out: i32| {
                    (f64::from(pixel) + 0.5 + f64::from(out) * reach) * scale
                };
                ring.push(Point::new(place(at.0, out.0), place(at.1, out.1)));
                let ahead = (-out.1, out.0);
                let next = (at.0 + ahead.0, at.1 + ahead.1);
                let diagonal = (next.0 + out.0, next.1 + out.1);
                (at, out) = if self.value(diagonal) > level {
                    (diagonal, (-ahead.0, -ahead.1))
                } else if self.value(next) > level {
                    (next, out)
                } else {
                    (at, ahead)
                };
                if (at, out) == start {
                    break;
                }
            }
            rings.push(ring);
        }
        rings
    }
}

/// The places at which `first` and `second` pass a test that few do. Whole runs are ruled out at
/// once, which the compiler does with vector instructions.
fn places_where(
    first: &[u8],
    second: &[u8],
    test: impl Fn(u8, u8) -> bool + Copy,
) -> impl Iterator<Item = usize> {
    const RUN: usize = 32;
    let runs = first.chunks(RUN).zip(second.chunks(RUN)).enumerate();
    let likely = runs
        .filter(move |(_, (a, b))| a.iter().zip(*b).fold(false, |any, (&a, &b)| any | test(a, b)));
    likely.flat_map(move |(run, (a, b))| {
        (0..b.len()).filter(move |&at| test(a[at], b[at])).map(move |at| run * RUN + at)
    })
}

pub(super) fn polygon(points: &[Point]) -> Polygon {
    Polygon::new(points.iter().map(|point| (point.x, point.y)).collect(), Vec::new())
}
