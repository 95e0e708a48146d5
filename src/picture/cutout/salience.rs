//! What stands out in a photo that has no face.
//!
//! A pixel stands out by the least barrier of colour that parts it from the photo's edge (Zhang and
//! others, 2015), by how rare its colour is at that edge, and by lying near the middle.

use image::RgbaImage;
use kurbo::Rect;
use ndarray::Zip;

use super::area::{self, Island};
use super::plane::{self, Plane};
use crate::draw::frame::at_most;
use crate::draw::pixels::{luma, quantile};

const SIDE: u32 = 96;

/// The frame of a small copy of the photo, and the pixels of the main thing in that.
pub fn main_thing(pixels: &RgbaImage) -> (Rect, Island) {
    let salience = salience(pixels);
    (
        plane::frame(&salience),
        heaviest_first(&salience, 0.46).into_iter().next().unwrap_or_default(),
    )
}

/// The same frame, and the box around whatever may be a part of that thing.
pub fn all_that_stands_out(pixels: &RgbaImage) -> (Rect, Option<Rect>) {
    let salience = salience(pixels);
    let islands = heaviest_first(&salience, 0.33);
    let least = islands.first().map_or(0, |island| island.len() / 5);
    let parts = islands.into_iter().filter(|island| island.len() > least);
    (plane::frame(&salience), area::bounds(parts.flatten()))
}

fn heaviest_first(salience: &Plane, level: f32) -> Vec<Island> {
    let mut islands = area::islands(&salience.mapv(|value| value > level));
    let weight = |island: &Island| island.iter().map(|&at| salience[at].powi(2)).sum::<f32>();
    islands.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    islands
}

fn salience(pixels: &RgbaImage) -> Plane {
    let colors = opponent_colors(&at_most(pixels, SIDE));
    let frame = plane::frame(&colors[0]);
    let barriers =
        colors.iter().map(barrier).fold(Plane::zeros(colors[0].dim()), |sum, one| sum + one);
    let mut salience = normalised(barriers) + normalised(novelty(&colors));
    for (at, value) in salience.indexed_iter_mut() {
        let at = plane::centre_of(at);
        let across = 2.0 * at.x / frame.width() - 1.0;
        let down = 2.0 * at.y / frame.height() - 1.0;
        *value *= (1.0 - 0.6 * across * across - 0.3 * down * down) as f32;
    }
    normalised(plane::blurred(&salience, 1))
}

/// Lightness, red against green, and yellow against blue.
fn opponent_colors(pixels: &RgbaImage) -> [Plane; 3] {
    let [red, green, blue] = plane::channels(pixels).map(|channel| channel.sqrt());
    [plane::of_pixels(pixels, luma).sqrt(), 2.0 * (&red - &green), (red + green) / 2.0 - blue]
}

fn normalised(plane: Plane) -> Plane {
    let high = quantile(plane.iter().copied(), 0.99).max(1e-3);
    plane / high
}

/// For each pixel, about the least range of values on a path to the top or a side. People are
/// often cut by the bottom edge, so that does not count.
fn barrier(values: &Plane) -> Plane {
    let (rows, columns) = values.dim();
    let is_start = |(y, x): (usize, usize)| y == 0 || x == 0 || x + 1 == columns;
    let mut ranges = Plane::from_shape_fn(values.dim(), |at| if is_start(at) { 0.0 } else { 9.0 });
    let mut bounds = values.mapv(|value| (value, value));
    for way in [1, -1, 1, -1] {
        for step in 0..rows * columns {
            let i = if way > 0 { step } else { rows * columns - 1 - step };
            let (y, x) = (i / columns, i % columns);
            for from in [(y.wrapping_add_signed(-way), x), (y, x.wrapping_add_signed(-way))] {
                let Some(&(low, high)) = bounds.get(from).filter(|_| ranges[from] < 9.0) else {
                    continue;
                };
                let (low, high) = (low.min(values[(y, x)]), high.max(values[(y, x)]));
                if high - low < ranges[(y, x)] {
                    ranges[(y, x)] = high - low;
                    bounds[(y, x)] = (low, high);
                }
            }
        }
    }
    ranges
}

/// How far each colour is from those at the edge, without the tenth of them that is most alike.
fn novelty([light, red, yellow]: &[Plane; 3]) -> Plane {
    let (rows, columns) = light.dim();
    let across = (0..columns).step_by(4).flat_map(|x| [(0, x), (rows - 1, x)]);
    let down = (0..rows).step_by(3).flat_map(|y| [(y, 0), (y, columns - 1)]);
    let edge: Vec<[f32; 3]> =
        across.chain(down).map(|at| [light[at], red[at], yellow[at]]).collect();
    Zip::from(light).and(red).and(yellow).map_collect(|&light, &red, &yellow| {
        let squares = edge
            .iter()
            .map(|[l, r, y]| (l - light).powi(2) + (r - red).powi(2) + (y - yellow).powi(2));
        quantile(squares, 0.1).sqrt()
    })
}
