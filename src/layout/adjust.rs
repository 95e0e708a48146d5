//! Making way for a symbol that the user has moved, with as little change to the others as will do.

use super::descent::{Descent, Stop};
use super::energy::{Card, State};
use super::hole::HoleFinder;
use super::sizes::{Ladder, Role};
use super::{Engine, Placement, finish, search};

/// How strongly the others are drawn back to where they were.
const PULL: f32 = 0.004;
/// No symbol shrinks below this share of its size to make way.
const SMALLEST_SHARE: f64 = 0.4;

impl Engine {
    /// The card nearest to `wanted` that keeps the gap and the margin, if there is a reasonable one.
    /// The symbol at place `pinned` gives way to the margin alone.
    pub fn adjust(&self, number: usize, wanted: &[Placement], pinned: Option<usize>) -> Option<Vec<Placement>> {
        let mut wanted = wanted.to_vec();
        if let Some(place) = pinned {
            wanted[place] = self.brought_inside(number, place, wanted[place]);
        }
        if self.holds(number, &wanted) {
            return Some(wanted);
        }
        // A symbol that lies under the pinned one can slip out sideways, or jump to the largest hole.
        let attempts = [false, true].into_iter().filter_map(|jump| self.make_way(number, &wanted, pinned, jump));
        let loss = |card: &Vec<Placement>| -> f64 {
            let change = |(a, b): (&Placement, &Placement)| {
                (b.size / a.size).ln().max(0.0).powi(2) + 1e-3 * (a.x - b.x).hypot(a.y - b.y) / self.unit
            };
            card.iter().zip(&wanted).map(change).sum()
        };
        attempts.min_by(|a, b| loss(a).total_cmp(&loss(b)))
    }

    /// Slides a symbol inward until it keeps the margin, and shrinks it if that is not enough.
    fn brought_inside(&self, number: usize, place: usize, mut placement: Placement) -> Placement {
        let silhouette = &self.silhouettes[self.cards[number][place]];
        placement.size = placement.size.min(self.rules.outline.size().max_side() / silhouette.length);
        for step in 1..=4000 {
            placement = placement.rounded();
            let transform = placement.transform();
            let measures = silhouette.hull.iter().map(|&corner| self.rules.outline.measure(transform * corner));
            let Some((distance, outward)) = measures.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            let beyond = distance + self.rules.margin + self.slack();
            if beyond <= 0.0 {
                break;
            }
            placement.x -= outward.x * (beyond + 0.005);
            placement.y -= outward.y * (beyond + 0.005);
            placement.size *= if step % 20 == 0 { 0.98 } else { 1.0 };
        }
        placement
    }

    fn make_way(
        &self,
        number: usize,
        wanted: &[Placement],
        pinned: Option<usize>,
        jump: bool,
    ) -> Option<Vec<Placement>> {
        let scaled = |mm: f64| (mm / self.unit) as f32;
        // A symbol that shrank for an earlier move may grow back towards the size that it was dealt.
        let role = |((placement, dealt), &body): ((&Placement, &Role), &usize)| {
            let size = scaled(placement.size / self.bodies[body].scale).ln();
            Role { target: size, smallest: size, largest: dealt.target.clamp(size, size + 0.05), central: false }
        };
        let roles = wanted.iter().zip(&self.roles[number]).zip(&self.cards[number]).map(role).collect();
        let mut card = self.card(number, roles, Ladder::free(wanted.len()));
        (card.middle, card.turn_limit, card.pinned, card.wishes) = (None, None, pinned, 0.02);
        let upright = self.rules.rotation < 180.0;
        let mut state = card.blank_state();
        for (i, placement) in wanted.iter().enumerate() {
            card.put(&mut state, i, [scaled(placement.x), scaled(placement.y)]);
            card.turn(&mut state, i, placement.angle.to_radians() as f32);
        }
        if let Some(pinned) = pinned {
            clear_from_under(&mut card, &mut state, pinned, jump);
        }
        card.pose(&state);
        card.anchors =
            (0..card.len()).map(|i| ([card.poses[i].at[0], card.poses[i].at[1], card.angle(i)], PULL)).collect();
        card.locked_turns = upright;
        card.pressure = search::PRESSURE / 5.0;
        Descent::new(state.len()).run(&mut card, &mut state, Stop { steps: 300, gain: 1e-3, hope: f32::INFINITY });
        (card.anchors, card.wishes) = (Vec::new(), 0.001);
        let made = finish::release(&mut card, &mut state, |card| {
            let mut placements = self.placements(card, 0.0);
            pinned.into_iter().for_each(|place| placements[place] = wanted[place]);
            self.holds(number, &placements).then_some(placements)
        })?;
        made.iter().zip(wanted).all(|(new, old)| new.size >= old.size * SMALLEST_SHARE).then_some(made)
    }
}

/// Shrinks the symbols that lie across the pinned one, so that they can get past it.
fn clear_from_under(card: &mut Card<'_>, state: &mut State, pinned: usize, jump: bool) {
    for i in (0..card.len()).filter(|&i| i != pinned) {
        card.pose(state);
        let (over, under) = (card.poses[pinned], card.poses[i]);
        if card.bodies[pinned].field.distance(over.local(under.at)) * over.size < 0.4 * under.size {
            if jump {
                card.put(state, i, HoleFinder::default().largest(card, Some(i)).centre);
            }
            card.float(state, i, -0.7);
        }
    }
}
