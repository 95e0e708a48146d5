//! The part of a photo that a disc shows in a format-1 deck that has no mattes.

use image::RgbaImage;
use kurbo::{Point, Rect};

/// A square of `full` around what stands out in its `small` copy: colours that the edge of the
/// picture lacks, and detail.
pub fn most_interesting_square(small: &RgbaImage, full: Rect) -> Rect {
    let weights = weights(small, full);
    let side = full.size().min_side();
    let (all, widest) = best_square(&weights, full, side);
    // Close in only if next to nothing is lost.
    for share in [0.6, 0.8] {
        let (score, square) = best_square(&weights, full, side * share);
        if score > 0.9 * all {
            return square;
        }
    }
    widest
}

/// For each pixel of the `small` copy, its place within `full` and how much it stands out.
fn weights(small: &RgbaImage, full: Rect) -> Vec<(Point, f64)> {
    let edge = edge_colors(small);
    let mut weights = Vec::new();
    for (x, y, _) in small.enumerate_pixels() {
        let at = Point::new(
            (f64::from(x) + 0.5) / f64::from(small.width()) * full.width(),
            (f64::from(y) + 0.5) / f64::from(small.height()) * full.height(),
        );
        let own = color(small, x, y);
        let detail = apart(own, color(small, x + 1, y)) + apart(own, color(small, x, y + 1));
        // People put their subject near the middle.
        let central =
            1.0 - 0.8 * at.distance_squared(full.center()) / full.size().to_vec2().hypot2() * 4.0;
        weights.push((at, (novelty(own, &edge) + 0.4 * detail + 4.0).powi(2) * central));
    }
    weights
}

/// Every second pixel around the picture.
fn edge_colors(pixels: &RgbaImage) -> Vec<[f64; 4]> {
    let (width, height) = pixels.dimensions();
    let across = (0..width).step_by(2).flat_map(|x| [(x, 0), (x, height)]);
    let down = (0..height).step_by(2).flat_map(|y| [(0, y), (width, y)]);
    across.chain(down).map(|(x, y)| color(pixels, x, y)).collect()
}

/// Past the edge, that of the nearest pixel.
fn color(pixels: &RgbaImage, x: u32, y: u32) -> [f64; 4] {
    pixels.get_pixel(x.min(pixels.width() - 1), y.min(pixels.height() - 1)).0.map(f64::from)
}

fn apart(a: [f64; 4], b: [f64; 4]) -> f64 {
    (0..3).map(|c| (a[c] - b[c]).powi(2)).sum::<f64>().sqrt()
}

/// How far `color` is from the `edge`, without the twelfth of it that is most alike.
fn novelty(color: [f64; 4], edge: &[[f64; 4]]) -> f64 {
    let mut unlike: Vec<f64> = edge.iter().map(|&other| apart(color, other)).collect();
    *unlike.select_nth_unstable_by(edge.len() / 12, f64::total_cmp).1
}

/// The highest score of a square of this `side`, and that square.
fn best_square(weights: &[(Point, f64)], full: Rect, side: f64) -> (f64, Rect) {
    let mut best_score = f64::MIN;
    let mut best_centre = full.center();
    for x in centres(full.width(), side) {
        for y in centres(full.height(), side) {
            let centre = Point::new(x, y);
            let shown = weights.iter().map(|&(at, weight)| weight * coverage(at, centre, side));
            let score: f64 = shown.sum();
            if score > best_score * 1.005 {
                best_score = score;
                best_centre = centre;
            }
        }
    }
    (best_score, Rect::from_center_size(best_centre, (side, side)).intersect(full))
}

/// The places to try along a `length`: from the middle outward, so that a tie goes to the middle.
fn centres(length: f64, side: f64) -> [f64; 11] {
    let steps = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];
    steps.map(|step| length / 2.0 + f64::from(step) * (length - side) / 10.0)
}

/// How well a disc that is `side` across shows the point `at`, from 0 to 1.
fn coverage(at: Point, centre: Point, side: f64) -> f64 {
    (1.6 - 1.3 * at.distance_squared(centre) * 4.0 / (side * side)).clamp(0.0, 1.0)
}
