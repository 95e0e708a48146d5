//! The layout that cannot fail: each symbol upright, within a disc of its own.

use kurbo::Point;

use super::placement::Placement;
use super::rules::Rules;
use crate::base::diagnostic::{Diagnostic, problem};

/// Whether the gap and the margin leave any room for `count` symbols. If so, layout cannot fail.
pub fn has_room(rules: &Rules, count: usize) -> Result<(), Diagnostic> {
    if discs(rules, count).is_some() {
        return Ok(());
    }
    Err(problem!(
        DoesNotFit,
        "layout-no-room",
        margin = rules.margin,
        gap = rules.gap,
        count = count
    ))
}

/// `radii` are the symbols' at size 1.
pub fn in_discs(rules: &Rules, radii: &[f64]) -> Vec<Placement> {
    let (centres, room) = discs(rules, radii.len()).unwrap_or_default();
    let mut placements = Vec::new();
    for (at, radius) in centres.into_iter().zip(radii) {
        placements.push(Placement { x: at.x, y: at.y, size: room / radius, angle: 0.0 }.rounded());
    }
    placements
}

/// `count` centres, and the largest radius of discs on them that keep the gap and the margin.
fn discs(rules: &Rules, count: usize) -> Option<(Vec<Point>, f64)> {
    let mut radius = rules.outline.inradius();
    while radius > 0.25 {
        for shift in [0.0, 0.5] {
            let centres = lattice(rules, radius, shift);
            if centres.len() >= count {
                return Some((centres[..count].to_vec(), radius));
            }
        }
        radius *= 0.95;
    }
    None
}

/// The centres of staggered rows of discs that lie on the card, from its middle outward.
fn lattice(rules: &Rules, radius: f64, shift: f64) -> Vec<Point> {
    let pitch = 2.0 * radius + rules.gap + 0.02;
    let reach = (rules.outline.size().max_side() / pitch).ceil().min(40.0) as i32;
    let mut centres = Vec::new();
    for row in (-reach..=reach).map(f64::from) {
        for column in (-reach..=reach).map(f64::from) {
            let centre = Point::new((column + shift + row / 2.0) * pitch, row * pitch * 0.866_1);
            if rules.outline.distance(centre) <= -(rules.margin + radius + 0.02) {
                centres.push(centre);
            }
        }
    }
    centres.sort_by(|a, b| a.to_vec2().hypot2().total_cmp(&b.to_vec2().hypot2()));
    centres
}
