//! From a card that is nearly right to one that the exact check accepts.

use kurbo::Point;

use super::descent::{Descent, Stop};
use super::energy::{Card, State};
use super::{Placement, Rules, search};
use crate::geometry::Outline;

/// Lets loose symbols drift to the middle of their room.
pub fn even_out(card: &mut Card<'_>, state: &mut State) {
    card.pressure = search::PRESSURE;
    card.spacing.cushion = 4.0 * card.hole_scale();
    Descent::new(state.len()).run(card, state, Stop { steps: 60, gain: 0.002, hope: f32::INFINITY });
    card.spacing.cushion = 0.0;
}

/// Lowers the pressure to nothing on exact outlines, until `accept` takes the card.
///
/// Overlaps that remain are removed by shrinking and descending again, never by shrinking in place:
/// shapes that interlock do not come apart that way.
pub fn release<T>(card: &mut Card<'_>, state: &mut State, mut accept: impl FnMut(&Card<'_>) -> Option<T>) -> Option<T> {
    let mut descent = Descent::new(state.len());
    card.set_exact(true);
    for (share, steps) in [(0.4, 30), (0.08, 40), (0.015, 30)] {
        card.pressure = search::PRESSURE * share;
        descent.run(card, state, Stop { steps, gain: 1e-4 * card.pressure, hope: f32::INFINITY });
    }
    card.pressure = 0.0;
    for (shrink, wishes) in
        [(0.0, 1.0_f32), (0.005, 1.0), (0.02, 0.1), (0.02, 0.003), (0.05, 0.0), (0.15, 0.0), (0.3, 0.0), (0.6, 0.0)]
    {
        card.wishes = wishes.min(card.wishes);
        card.spacing.hollows = wishes;
        card.grow_all(state, -shrink);
        descent.run(card, state, Stop { steps: 120, gain: 1e-6, hope: f32::INFINITY });
        card.pose(state);
        if let Some(accepted) = accept(card) {
            return Some(accepted);
        }
    }
    None
}

/// `count` centres in rows, and the largest radius of discs on them that keep the gap and the margin.
pub fn discs(rules: &Rules, count: usize) -> Option<(Vec<Point>, f64)> {
    let bounds = rules.outline.bounds();
    let fit = |outline: &Outline, radius: f64, shift: f64| {
        let pitch = 2.0 * radius + rules.gap + 0.02;
        let reach = (bounds.size().max_side() / pitch).ceil().min(40.0) as i32;
        let lattice =
            (-reach..=reach).flat_map(|row| (-reach..=reach).map(move |column| (f64::from(row), f64::from(column))));
        let mut centres: Vec<Point> = lattice
            .map(|(row, column)| Point::new((column + shift + row / 2.0) * pitch, row * pitch * 0.866_1))
            .filter(|&centre| outline.distance(centre) <= -(rules.margin + radius + 0.02))
            .collect();
        centres.sort_by(|a, b| a.to_vec2().hypot2().total_cmp(&b.to_vec2().hypot2()));
        centres.truncate(count);
        (centres.len() == count).then_some((centres, radius))
    };
    let radii = std::iter::successors(Some(rules.outline.inradius()), |radius| Some(radius * 0.95));
    radii
        .take_while(|&radius| radius > 0.25)
        .find_map(|radius| [0.0, 0.5].into_iter().find_map(|shift| fit(&rules.outline, radius, shift)))
}

/// The layout that cannot fail: each symbol upright within a disc of its own. `radii` are the symbols' at size 1.
pub fn in_discs(rules: &Rules, radii: impl ExactSizeIterator<Item = f64>) -> Vec<Placement> {
    let (centres, room) = discs(rules, radii.len()).unwrap_or_default();
    centres
        .into_iter()
        .zip(radii)
        .map(|(at, radius)| Placement { x: at.x, y: at.y, size: room / radius, angle: 0.0 }.rounded())
        .collect()
}
