//! The last word on the gap and the margin: exact distances between polygons. It shares nothing
//! with the search.

use kurbo::{Line, ParamCurveNearest, Point, Rect};

use super::placement::Placement;
use super::rules::Rules;
use crate::base::geometry::Silhouette;

struct Polygons {
    edges: Vec<Line>,
    /// One point of each piece.
    samples: Vec<Point>,
    bounds: Rect,
}

fn bounds(edges: &[Line]) -> Rect {
    edges
        .iter()
        .map(|edge| Rect::from_points(edge.p0, edge.p1))
        .reduce(|a, b| a.union(b))
        .unwrap_or_default()
}

impl Polygons {
    fn new(silhouette: &Silhouette, placement: &Placement) -> Self {
        let transform = placement.transform();
        let mut edges = Vec::new();
        for ring in &silhouette.pieces {
            for i in 0..ring.len() {
                edges.push(transform * Line::new(ring[i], ring[(i + 1) % ring.len()]));
            }
        }
        Self {
            bounds: bounds(&edges),
            samples: silhouette.pieces.iter().map(|ring| transform * ring[0]).collect(),
            edges,
        }
    }

    fn contains(&self, point: Point) -> bool {
        self.edges.iter().filter(|edge| passes_left_of(edge, point)).count() % 2 == 1
    }

    fn is_clear_of(&self, other: &Self, gap: f64) -> bool {
        if !self.bounds.inflate(gap, gap).overlaps(other.bounds) {
            return true;
        }
        if self.samples.iter().any(|&p| other.contains(p))
            || other.samples.iter().any(|&p| self.contains(p))
        {
            return false;
        }
        let theirs: Vec<(Rect, &[Line])> =
            other.edges.chunks(8).map(|run| (bounds(run), run)).collect();
        self.edges.chunks(8).all(|ours| run_is_clear(ours, &theirs, gap))
    }
}

fn passes_left_of(Line { p0, p1 }: &Line, point: Point) -> bool {
    (p0.y > point.y) != (p1.y > point.y)
        && p0.x + (point.y - p0.y) / (p1.y - p0.y) * (p1.x - p0.x) < point.x
}

/// Whether a run of edges keeps the gap from all of `theirs`, which come with their bounds.
fn run_is_clear(ours: &[Line], theirs: &[(Rect, &[Line])], gap: f64) -> bool {
    let reach = bounds(ours).inflate(gap, gap);
    for (_, run) in theirs.iter().filter(|(bounds, _)| reach.overlaps(*bounds)) {
        for b in *run {
            let is_near = reach.overlaps(Rect::from_points(b.p0, b.p1));
            if is_near && !ours.iter().all(|a| are_apart(a, b, gap)) {
                return false;
            }
        }
    }
    true
}

/// Whether the ends of `b` lie on opposite sides of the line through `a`.
fn straddles(a: &Line, b: &Line) -> bool {
    (a.p1 - a.p0).cross(b.p0 - a.p0) * (a.p1 - a.p0).cross(b.p1 - a.p0) < 0.0
}

/// Each corner starts one edge, so testing the starts of all edges tests every corner.
fn are_apart(a: &Line, b: &Line, gap: f64) -> bool {
    a.nearest(b.p0, 0.0).distance_sq >= gap * gap
        && b.nearest(a.p0, 0.0).distance_sq >= gap * gap
        && !(straddles(a, b) && straddles(b, a))
}

/// Whether every symbol keeps the margin, and every pair the gap.
pub fn holds<'a>(
    rules: &Rules,
    symbols: impl IntoIterator<Item = (&'a Silhouette, &'a Placement)>,
) -> bool {
    let mut placed: Vec<Polygons> = Vec::new();
    for (silhouette, placement) in symbols {
        let next = Polygons::new(silhouette, placement);
        // A card is convex, so an edge whose ends are inside is inside.
        let inside = placement.size > 0.0
            && next.edges.iter().all(|edge| rules.outline.distance(edge.p0) <= -rules.margin);
        if !inside || !placed.iter().all(|earlier| earlier.is_clear_of(&next, rules.gap)) {
            return false;
        }
        placed.push(next);
    }
    true
}
