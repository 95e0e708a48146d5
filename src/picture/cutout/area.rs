//! A set of pixels, and the ways to tidy one.

use kurbo::{BezPath, Point, Rect};
use ndarray::Array2;

use super::grid::PixelGrid;
use super::plane::{self, Plane};
use crate::base::geometry::Mask;

/// Indexed by row, and then by column.
pub type Area = Array2<bool>;
/// The rows and columns of pixels that touch.
pub type Island = Vec<(usize, usize)>;

pub fn count(area: &Area) -> usize {
    area.iter().filter(|&&is_in| is_in).count()
}

pub fn as_plane(area: &Area) -> Plane {
    area.mapv(f32::from)
}

pub fn contains(area: &Area, at: Point) -> bool {
    at.x >= 0.0 && at.y >= 0.0 && area.get((at.y as usize, at.x as usize)) == Some(&true)
}

pub fn pixels(area: &Area) -> impl Iterator<Item = (usize, usize)> {
    area.indexed_iter().filter(|(_, is_in)| **is_in).map(|(at, _)| at)
}

pub fn bounds(pixels: impl IntoIterator<Item = (usize, usize)>) -> Option<Rect> {
    let squares =
        pixels.into_iter().map(|at| Rect::from_center_size(plane::centre_of(at), (1.0, 1.0)));
    squares.reduce(|a, b| a.union(b))
}

/// The largest first.
pub fn islands(area: &Area) -> Vec<Island> {
    let width = area.ncols();
    let outside: Vec<bool> = area.iter().map(|is_in| !is_in).collect();
    let numbered = PixelGrid { width, height: area.nrows() }.islands(&outside);
    let mut islands: Vec<Island> = Vec::new();
    for island in numbered {
        islands.push(island.into_iter().map(|i| (i / width, i % width)).collect());
    }
    islands.sort_by_key(|island| std::cmp::Reverse(island.len()));
    islands
}

pub fn of_islands<'a>(
    shape: (usize, usize),
    islands: impl IntoIterator<Item = &'a Island>,
) -> Area {
    let mut area = Area::default(shape);
    for &at in islands.into_iter().flatten() {
        area[at] = true;
    }
    area
}

/// How many of an island's pixels lie on the edge of a picture of this shape.
pub fn on_edge(island: &Island, (rows, columns): (usize, usize)) -> usize {
    island.iter().filter(|&&(y, x)| x == 0 || y == 0 || x + 1 == columns || y + 1 == rows).count()
}

/// Without the islands that have less than this `share` of the largest one's pixels.
pub fn without_specks(area: &Area, share: f64) -> Area {
    let islands = islands(area);
    let least = share * islands.first().map_or(0, Vec::len) as f64;
    of_islands(area.dim(), islands.iter().filter(|island| island.len() as f64 >= least))
}

/// With the holes filled that have less than this `share` of its pixels.
pub fn without_holes(area: &Area, share: f64) -> Area {
    let least = share * count(area) as f64;
    let gaps = islands(&!area);
    let stays = |gap: &&Island| gap.len() as f64 >= least || on_edge(gap, area.dim()) > 0;
    !of_islands(area.dim(), gaps.iter().filter(stays))
}

/// For each pixel, about how far the nearest one of `area` is.
pub fn distances(area: &Area) -> Plane {
    const DIAGONAL: f32 = 1.37;
    const BEHIND: [(isize, isize, f32); 4] =
        [(0, -1, 0.96), (-1, 0, 0.96), (-1, -1, DIAGONAL), (-1, 1, DIAGONAL)];
    let (rows, columns) = area.dim();
    let mut result = area.mapv(|is_in| if is_in { 0.0_f32 } else { 1e6 });
    for way in [1, -1] {
        for step in 0..rows * columns {
            let i = if way > 0 { step } else { rows * columns - 1 - step };
            let (y, x) = (i / columns, i % columns);
            for (down, across, length) in BEHIND {
                let other =
                    (y.wrapping_add_signed(way * down), x.wrapping_add_signed(way * across));
                if let Some(&known) = result.get(other) {
                    result[(y, x)] = result[(y, x)].min(known + length);
                }
            }
        }
    }
    result
}

pub fn grown(area: &Area, reach: f64) -> Area {
    distances(area).mapv(|away| f64::from(away) <= reach)
}

/// The picture's own edge does not wear it away.
pub fn shrunk(area: &Area, reach: f64) -> Area {
    !grown(&!area, reach)
}

/// Its edges, in pixels, with corners rounded over `reach` of them.
pub fn contours(area: &Area, reach: usize) -> BezPath {
    let soft = plane::smoothed(&as_plane(area), reach);
    let alpha = soft.iter().map(|share| (share * 255.0).round() as u8).collect();
    Mask { width: area.ncols(), height: area.nrows(), alpha }.contours(0.25)
}
