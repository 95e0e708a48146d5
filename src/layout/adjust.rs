//! Making way for a symbol that the user has moved, with as little change to the others as will do.

use super::body::Body;
use super::contact::ContactSpacing;
use super::energy::{Energy, PRESSURE, Weights};
use super::finish;
use super::hole::HoleFinder;
use super::lbfgs::{Lbfgs, StopRule};
use super::placement::Placement;
use super::problem::Problem;
use super::rules::Rules;
use super::sizes::Role;
use super::task::CardTask;
use super::variables::State;
use crate::base::geometry::Silhouette;

/// No symbol shrinks below this share of its size to make way.
const SMALLEST_SHARE: f64 = 0.4;

/// How a symbol that lies under the pinned one gets out.
#[derive(Clone, Copy, PartialEq)]
enum Escape {
    Sideways,
    ToLargestHole,
}

/// The card nearest to `wanted` that keeps the gap and the margin, if there is a reasonable one.
/// The symbol at place `pinned` gives way to the margin alone.
pub fn adjust(
    card: &CardTask,
    wanted: &[Placement],
    pinned: Option<usize>,
) -> Option<Vec<Placement>> {
    let mut wanted = wanted.to_vec();
    if let Some(place) = pinned {
        wanted[place] = brought_inside(&card.rules, &card.silhouettes[place], wanted[place]);
    }
    if card.holds(&wanted) {
        return Some(wanted);
    }
    let unit = card.rules.unit();
    [Escape::Sideways, Escape::ToLargestHole]
        .into_iter()
        .filter_map(|escape| make_way(card, &wanted, pinned, escape))
        .min_by(|a, b| loss(a, &wanted, unit).total_cmp(&loss(b, &wanted, unit)))
}

/// How much the symbols have shrunk, and a little for how far they have moved.
fn loss(made: &[Placement], wanted: &[Placement], unit: f64) -> f64 {
    let mut loss = 0.0;
    for (new, old) in made.iter().zip(wanted) {
        loss += libm::log(old.size / new.size).max(0.0).powi(2)
            + 1e-3 * libm::hypot(new.x - old.x, new.y - old.y) / unit;
    }
    loss
}

/// Slides a symbol inward until it keeps the margin, and shrinks it if that is not enough.
fn brought_inside(rules: &Rules, silhouette: &Silhouette, mut placement: Placement) -> Placement {
    placement.size = placement.size.min(rules.outline.size().max_side() / silhouette.length);
    for step in 1..=4000 {
        placement = placement.rounded();
        let transform = placement.transform();
        let measures =
            silhouette.hull.iter().map(|&corner| rules.outline.measure(transform * corner));
        let Some((distance, outward)) = measures.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        let beyond = distance + rules.margin + rules.slack();
        if beyond <= 0.0 {
            break;
        }
        placement.x -= outward.x * (beyond + 0.005);
        placement.y -= outward.y * (beyond + 0.005);
        if step % 20 == 0 {
            placement.size *= 0.98;
        }
    }
    placement
}

fn make_way(
    card: &CardTask,
    wanted: &[Placement],
    pinned: Option<usize>,
    escape: Escape,
) -> Option<Vec<Placement>> {
    let unit = card.rules.unit();
    let bodies = card.bodies();
    let roles = (0..wanted.len())
        .map(|i| present_role(&wanted[i], bodies[i], &card.roles[i], unit))
        .collect();
    let problem = Problem::mending(&card.rules, bodies, roles, pinned);
    let spacing = ContactSpacing { both_ways: true, ..Weights::usual(problem.gap).spacing };
    let weights = Weights { pressure: PRESSURE / 5.0, soft_rules: 0.02, spacing };
    let mut energy = Energy::new(&problem, weights);

    let mut state = problem.variables.blank_state();
    for (i, placement) in wanted.iter().enumerate() {
        let at = [(placement.x / unit) as f32, (placement.y / unit) as f32];
        problem.variables.set_position(&mut state, i, at);
        problem.variables.set_angle(&mut state, i, placement.angle.to_radians() as f32);
    }
    if let Some(pinned) = pinned {
        clear_from_under(&mut energy, &mut state, pinned, escape);
    }

    let anchors = energy.poses(&state).to_vec();
    energy.set_anchors(anchors);
    Lbfgs::new(state.len()).minimise(
        &mut energy,
        &mut state,
        StopRule { stride: 3.0, ..StopRule::after(300, 1e-3) },
    );
    energy.set_anchors(Vec::new());
    let made = finish::release(&mut energy, &mut state, 0.001, |poses| {
        let mut placements = problem.placements(poses, 0.0);
        if let Some(place) = pinned {
            placements[place] = wanted[place];
        }
        card.holds(&placements).then_some(placements)
    })?;
    made.iter().zip(wanted).all(|(new, old)| new.size >= old.size * SMALLEST_SHARE).then_some(made)
}

/// A symbol keeps its size. One that shrank for an earlier move may grow back towards the size that
/// it was `dealt`.
fn present_role(placement: &Placement, body: &Body, dealt: &Role, unit: f64) -> Role {
    let size = libm::logf((placement.size / body.scale / unit) as f32);
    Role {
        target: size,
        smallest: size,
        largest: dealt.target.clamp(size, size + 0.05),
        central: false,
    }
}

/// Shrinks the symbols that lie across the pinned one, so that they can get past it.
fn clear_from_under(energy: &mut Energy<'_>, state: &mut State, pinned: usize, escape: Escape) {
    let problem = energy.problem;
    for i in (0..problem.count()).filter(|&i| i != pinned) {
        let poses = energy.poses(state);
        let centre = poses[pinned].local(poses[i].at);
        let distance = problem.bodies[pinned].field.distance(centre) * poses[pinned].size;
        if distance < 0.4 * poses[i].size {
            if escape == Escape::ToLargestHole {
                let hole = HoleFinder::default().largest(problem, poses, Some(i));
                problem.variables.set_position(state, i, hole.centre);
            }
            problem.variables.set_growth(state, i, -0.7);
        }
    }
}
