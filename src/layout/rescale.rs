//! Fitting a card that the user has edited to other rules, as a whole: nothing turns, and nothing
//! changes its place among the others.

use super::placement::Placement;
use super::task::CardTask;

/// Against the distances between them, symbols may lose this share of their size, or else the width
/// of the gap.
const MOST_LOST: f64 = 0.2;
/// Nor does any end up below this share of its size.
const SMALLEST_SCALE: f64 = 0.5;
/// In mm. It covers the rounding of a placement.
const SPARE: f64 = 0.003;

/// `wanted` with one factor on all positions and one on all sizes, so that the gap and the margin
/// hold. A single factor could not do it, since it narrows the gaps too.
pub fn rescale(card: &CardTask, wanted: &[Placement]) -> Option<Vec<Placement>> {
    let mean_size = wanted.iter().map(|at| at.size).sum::<f64>() / wanted.len() as f64;
    let most_lost = (card.rules.gap / mean_size).clamp(MOST_LOST, 1.0 - SMALLEST_SCALE);
    // The first steps are the finest, since a small change needs little.
    let losses = (0..).map(|step| 0.0005 * f64::from(step * step));
    losses.take_while(|&lost| lost <= most_lost).find_map(|lost| {
        let at_scale = |scale: f64| scaled(wanted, scale / (1.0 - lost), scale);
        let scale = largest_scale(|scale| keeps_margin(card, &at_scale(scale)))?;
        let made: Vec<Placement> = at_scale(scale).into_iter().map(Placement::rounded).collect();
        card.holds(&made).then_some(made)
    })
}

fn scaled(placements: &[Placement], spread: f64, scale: f64) -> Vec<Placement> {
    let one = |at: &Placement| Placement {
        x: at.x * spread,
        y: at.y * spread,
        size: at.size * scale,
        angle: at.angle,
    };
    placements.iter().map(one).collect()
}

/// Up to 1, by bisection. A card is convex, so what fits at one scale fits at any smaller one.
fn largest_scale(fits: impl Fn(f64) -> bool) -> Option<f64> {
    if fits(1.0) {
        return Some(1.0);
    }
    let (mut low, mut high) = (SMALLEST_SCALE, 1.0);
    for _ in 0..13 {
        let middle = (low + high) / 2.0;
        if fits(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    (low > SMALLEST_SCALE).then_some(low)
}

fn keeps_margin(card: &CardTask, placements: &[Placement]) -> bool {
    card.silhouettes.iter().zip(placements).all(|(silhouette, at)| {
        let transform = at.transform();
        let depth = |&corner| -card.rules.outline.distance(transform * corner);
        silhouette.hull.iter().map(depth).all(|depth| depth >= card.rules.margin + SPARE)
    })
}
