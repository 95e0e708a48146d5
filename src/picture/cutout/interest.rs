//! Finding the part of a photo that a disc should show.

use image::RgbaImage;
use kurbo::{Point, Rect};

use crate::draw::frame::resized;
use crate::draw::pixels::whole;

const SIDE: f64 = 56.0;

/// A square of `pixels` around what stands out: colours that the edge of the picture lacks, and detail.
pub fn most_interesting_square(pixels: &RgbaImage) -> Rect {
    let full = whole(pixels);
    let small = resized(pixels, full, (SIDE / full.size().max_side()).min(1.0));
    let (width, height) = small.dimensions();
    let color =
        |x: u32, y: u32| small.get_pixel(x.min(width - 1), y.min(height - 1)).0.map(f64::from);
    let apart =
        |a: [f64; 4], b: [f64; 4]| (0..3).map(|c| (a[c] - b[c]).powi(2)).sum::<f64>().sqrt();
    let across = (0..width).step_by(2).flat_map(|x| [color(x, 0), color(x, height)]);
    let edge: Vec<[f64; 4]> =
        across.chain((0..height).step_by(2).flat_map(|y| [color(0, y), color(width, y)])).collect();
    let weigh = |(x, y, _): (u32, u32, _)| {
        let at = Point::new(
            (f64::from(x) + 0.5) / f64::from(width) * full.width(),
            (f64::from(y) + 0.5) / f64::from(height) * full.height(),
        );
        let mut unlike: Vec<f64> = edge.iter().map(|&other| apart(color(x, y), other)).collect();
        let novelty = *unlike.select_nth_unstable_by(edge.len() / 12, f64::total_cmp).1;
        let detail = apart(color(x, y), color(x + 1, y)) + apart(color(x, y), color(x, y + 1));
        // People put their subject near the middle.
        let central =
            1.0 - 0.8 * at.distance_squared(full.center()) / full.size().to_vec2().hypot2() * 4.0;
        (at, (novelty + 0.4 * detail + 4.0).powi(2) * central)
    };
    let weights: Vec<(Point, f64)> = small.enumerate_pixels().map(weigh).collect();
    let best = |side: f64| {
        // From the middle outward, so that a tie goes to the middle.
        let shifts = |length: f64| {
            [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5]
                .map(move |step| length / 2.0 + f64::from(step) * (length - side) / 10.0)
        };
        let mut best = (f64::MIN, full.center());
        for centre in shifts(full.width())
            .into_iter()
            .flat_map(|x| shifts(full.height()).map(|y| Point::new(x, y)))
        {
            let inside = |&(at, weight): &(Point, f64)| {
                weight
                    * (1.6 - 1.3 * at.distance_squared(centre) * 4.0 / (side * side))
                        .clamp(0.0, 1.0)
            };
            let score: f64 = weights.iter().map(inside).sum();
            if score > best.0 * 1.005 {
                best = (score, centre);
            }
        }
        (best.0, Rect::from_center_size(best.1, (side, side)).intersect(full))
    };
    let (all, widest) = best(full.size().min_side());
    // Close in only if next to nothing is lost.
    [0.6, 0.8]
        .into_iter()
        .map(|share| best(full.size().min_side() * share))
        .find(|&(score, _)| score > 0.9 * all)
        .map_or(widest, |found| found.1)
}
