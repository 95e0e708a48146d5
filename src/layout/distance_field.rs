//! Signed distances to a symbol's edge, on a grid. They are negative inside.

use kurbo::{Point, Rect};
use wide::f32x4;

pub type Xy = [f32; 2];

/// The grid has about this many cells each way.
const CELLS: f64 = 48.0;

#[derive(Default)]
pub struct DistanceField {
    origin: Xy,
    pub cell: f32,
    per_cell: f32,
    columns: f32,
    /// The largest grid position that is in a cell.
    limit: Xy,
    /// For each cell, the terms of its bilinear patch: constant, u, v and uv. One load fetches all four.
    patches: Vec<f32x4>,
}

impl DistanceField {
    /// `unsigned(at, within)` is the distance from `at` to the `segments`, which is known to be at most `within`.
    pub fn new(segments: &[(Point, Point)], reach: f64, unsigned: impl Fn(Xy, f32) -> f32) -> Self {
        let first = Rect::from_points(segments[0].0, segments[0].1);
        let bounds =
            segments.iter().fold(first, |rect, s| rect.union_pt(s.0)).inflate(reach, reach);
        let cell = bounds.area().sqrt() / CELLS;
        let [columns, rows] =
            [bounds.width(), bounds.height()].map(|side| (side / cell).ceil() as usize);
        let row = |row: usize| -> Vec<f32> {
            let y = bounds.y0 + row as f64 * cell;
            let crossing = |&(a, b): &(Point, Point)| {
                ((a.y > y) != (b.y > y)).then(|| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x))
            };
            let crossings: Vec<f64> = segments.iter().filter_map(crossing).collect();
            let mut distance = (bounds.width() + bounds.height()) as f32;
            let value = |column: usize| {
                let x = bounds.x0 + column as f64 * cell;
                distance = unsigned([x as f32, y as f32], distance + 1.01 * cell as f32);
                if crossings.iter().filter(|&&crossing| crossing < x).count() % 2 == 1 {
                    -distance
                } else {
                    distance
                }
            };
            (0..=columns).map(value).collect()
        };
        let values: Vec<Vec<f32>> = (0..=rows).map(row).collect();
        let patch = |i: usize| {
            let (above, below) =
                (&values[i / columns][i % columns..], &values[i / columns + 1][i % columns..]);
            f32x4::from_array([
                above[0],
                above[1] - above[0],
                below[0] - above[0],
                below[1] - below[0] - above[1] + above[0],
            ])
        };
        Self {
            origin: [bounds.x0 as f32, bounds.y0 as f32],
            cell: cell as f32,
            per_cell: cell.recip() as f32,
            columns: columns as f32,
            limit: [columns, rows].map(|cells| cells as f32 - 0.001),
            patches: (0..columns * rows).map(patch).collect(),
        }
    }

    /// The distances at four points, and their gradients. Off the grid they are rough.
    #[inline(always)]
    pub fn measure(&self, x: f32x4, y: f32x4) -> [f32x4; 3] {
        let (free_u, free_v) =
            ((x - self.origin[0]) * self.per_cell, (y - self.origin[1]) * self.per_cell);
        let u = free_u.fast_max(f32x4::ZERO).fast_min(f32x4::splat(self.limit[0]));
        let v = free_v.fast_max(f32x4::ZERO).fast_min(f32x4::splat(self.limit[1]));
        let outside = (free_u - u).abs().fast_max((free_v - v).abs()) * self.cell;
        let (column, row) = (u.fast_trunc_int().round_float(), v.fast_trunc_int().round_float());
        let cells = (row * self.columns + column).fast_trunc_int().to_array();
        let patch =
            |lane: usize| self.patches.get(cells[lane] as usize).copied().unwrap_or_default();
        let [constant, by_u, by_v, by_uv] =
            f32x4::transpose([patch(0), patch(1), patch(2), patch(3)]);
        let (u, v) = (u - column, v - row);
        let (across, down) = (by_u + by_uv * v, by_v + by_uv * u);
        [constant + by_u * u + down * v + outside, across * self.per_cell, down * self.per_cell]
    }

    pub fn distance(&self, [x, y]: Xy) -> f32 {
        self.measure(f32x4::splat(x), f32x4::splat(y))[0].as_array()[0]
    }
}
