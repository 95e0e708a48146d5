//! Closing the hollows of an outline, so that no other symbol is packed into one.

use kurbo::Point;

/// The edges of a closed ring.
pub fn around(ring: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| (a, b)).filter(|(a, b)| a != b)
}

pub fn area(ring: &[Point]) -> f64 {
    around(ring).map(|(a, b)| a.to_vec2().cross(b.to_vec2())).sum::<f64>().abs() / 2.0
}

/// Closes each large, round pocket, such as a crescent's, in which a neighbour would seem to be
/// part of the symbol. An angular one, such as that under a hammer's head, stays open.
pub fn without_hollows(ring: &[Point], hull: &[Point]) -> Vec<Point> {
    let tips: Vec<usize> = (0..ring.len()).filter(|&i| hull.contains(&ring[i])).collect();
    let Some(first) = tips.first() else { return ring.to_vec() };
    let ends = tips.iter().skip(1).copied().chain([first + ring.len()]);
    let mut outline = Vec::new();
    for (&from, to) in tips.iter().zip(ends) {
        let mut pocket = closed((from..=to).map(|i| ring[i % ring.len()]).collect());
        pocket.pop();
        outline.extend(pocket);
    }
    outline
}

/// The edge between two corners of the hull. A wide hollow is closed only near its bottom, or it
/// would be a hole.
fn closed(edge: Vec<Point>) -> Vec<Point> {
    let mouth = edge[edge.len() - 1] - edge[0];
    let depth = |at: &Point| mouth.cross(*at - edge[0]) / mouth.hypot();
    // Where it faces another piece, an edge can bulge past its mouth. A lid there would cut off
    // ink.
    if !edge.iter().all(|at| depth(at) > -1e-9) {
        return edge;
    }
    let deepest = edge.iter().map(depth).fold(0.0, f64::max);
    if deepest <= 0.22 * mouth.hypot() || area(&edge) <= (0.63 * deepest * mouth.hypot()).max(0.15)
    {
        return edge;
    }
    let open = if mouth.hypot() > 1.0 { deepest - 0.45 } else { 0.0 };
    let is_closed = |at: &Point| depth(at) > open.max(1e-9);
    let Some(first) = edge.iter().position(is_closed) else { return edge };
    let Some(last) = edge.iter().rposition(is_closed) else { return edge };
    let brim = |a: &Point, b: &Point| a.lerp(*b, (open - depth(a)) / (depth(b) - depth(a)));
    let lid = [brim(&edge[first - 1], &edge[first]), brim(&edge[last + 1], &edge[last])];
    [&edge[..first], if open > 0.0 { &lid } else { &[] }, &edge[last + 1..]].concat()
}
