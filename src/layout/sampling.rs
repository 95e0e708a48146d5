//! Choosing a few points that stand for a whole outline.

use kurbo::Point;

use crate::base::geometry::Silhouette;

/// Sorted around the centroid, so that the points of a group are near the same things.
pub fn in_order(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| libm::atan2(a.y, a.x).total_cmp(&libm::atan2(b.y, b.x)));
    points
}

/// Up to `count` corners of the hull, no two of them close together.
pub fn tips(silhouette: &Silhouette, count: usize) -> Vec<Point> {
    let corners = spread(&silhouette.hull, &[], count);
    let mut tips = Vec::new();
    for (i, &tip) in corners.iter().enumerate() {
        if corners[..i].iter().all(|earlier| earlier.distance(tip) > silhouette.length * 0.06) {
            tips.push(tip);
        }
    }
    tips
}

/// Adds to `start` the candidate that is farthest from those chosen, until there are `count`.
pub fn spread(candidates: &[Point], start: &[Point], count: usize) -> Vec<Point> {
    let mut chosen = start.to_vec();
    let mut distances: Vec<f64> = candidates.iter().map(|&at| remoteness(at, start)).collect();
    while chosen.len() < count {
        let unchosen = distances.iter().enumerate().filter(|(_, distance)| **distance > 0.0);
        let Some((far, _)) = unchosen.max_by(|a, b| a.1.total_cmp(b.1)) else { break };
        chosen.push(candidates[far]);
        for (distance, candidate) in distances.iter_mut().zip(candidates) {
            *distance = distance.min(candidate.distance_squared(candidates[far]));
        }
    }
    chosen
}

/// The squared distance to the nearest of `chosen`. With none, it is vast, and largest for the
/// point that is farthest out.
fn remoteness(at: Point, chosen: &[Point]) -> f64 {
    let nearest = chosen.iter().map(|point| point.distance_squared(at)).reduce(f64::min);
    nearest.unwrap_or(1e9 + at.to_vec2().hypot2())
}
