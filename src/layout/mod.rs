//! Where each symbol lies on each card. `docs/layout.md` explains the method.

mod adjust;
mod body;
mod contact;
mod descent;
mod energy;
mod field;
mod finish;
mod hole;
mod judge;
mod search;
mod sizes;
mod verify;

use std::sync::Arc;

use kurbo::Affine;
use rand::RngExt;
use rayon::prelude::*;

use crate::design::Cards;
use crate::geometry::{Outline, Shape, Silhouette, rounded};
use crate::random;
use body::Body;
use energy::Card;
use judge::{Usual, Verdict};
use search::Search;
use sizes::{Ladder, Role};

/// The search works on a card with the area of this disc.
const REFERENCE_RADIUS: f64 = 37.5;
const REFERENCE_AREA: f32 = (std::f64::consts::PI * REFERENCE_RADIUS * REFERENCE_RADIUS) as f32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Draft,
    Normal,
    Best,
}

/// What a layout must keep to. Lengths are in mm.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rules {
    pub outline: Outline,
    pub margin: f64,
    pub gap: f64,
    /// `None` leaves it to the number of symbols.
    pub center: Option<bool>,
    pub size_ratio: f64,
    /// Degrees either way.
    pub rotation: f64,
}

impl Rules {
    /// Millimetres on this card for each one on the reference card.
    fn unit(&self) -> f64 {
        self.outline.mean_radius() / REFERENCE_RADIUS
    }

    /// The largest size and the longest extent that the search gives any of `k` symbols, in mm.
    pub fn largest_symbol(&self, k: usize) -> (f64, f64) {
        let ladder = Ladder::new(k, self.size_ratio);
        (f64::from(ladder.largest_size()) * self.unit(), f64::from(ladder.lengths().1) * self.unit())
    }

    /// Whether the gap and the margin leave any room for `k` symbols. If so, layout cannot fail.
    pub fn has_room_for(&self, k: usize) -> bool {
        finish::discs(self, k).is_some()
    }
}

/// Where a symbol lies on a card.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    /// Millimetres to the right of the card's centre, to the centroid of the silhouette.
    pub x: f64,
    /// Millimetres below the card's centre.
    pub y: f64,
    /// The square root of the silhouette's area, in millimetres.
    pub size: f64,
    /// Degrees clockwise.
    pub angle: f64,
}

impl Placement {
    /// From a silhouette's units to the card's millimetres.
    pub(crate) fn transform(&self) -> Affine {
        Affine::translate((self.x, self.y)) * Affine::rotate(self.angle.to_radians()) * Affine::scale(self.size)
    }

    /// Rounded as it is stored, with the angle from −180 to 180.
    pub(crate) fn rounded(self) -> Self {
        let angle = 180.0 - (180.0 - self.angle).rem_euclid(360.0);
        Self { x: rounded(self.x), y: rounded(self.y), size: rounded(self.size), angle: rounded(angle) }
    }
}

/// Lays out the cards of one deck, each independently of the others.
pub struct Engine {
    rules: Rules,
    seed: u64,
    unit: f64,
    ladder: Ladder,
    silhouettes: Vec<Arc<Silhouette>>,
    bodies: Vec<Body>,
    cards: Cards,
    roles: Vec<Vec<Role>>,
    usual: Usual,
}

impl Engine {
    /// `cards` holds indices of `silhouettes`. Each of those is on a card, and on no more cards than a card has symbols.
    pub fn new(rules: Rules, silhouettes: Vec<Arc<Silhouette>>, cards: Cards, seed: u64) -> Self {
        let (unit, ladder) = (rules.unit(), Ladder::new(cards[0].len(), rules.size_ratio));
        let reach = (rules.gap / unit + 4.0) / f64::from(ladder.typical_size());
        let bodies: Vec<Body> = silhouettes.par_iter().map(|silhouette| Body::new(silhouette, reach)).collect();
        let (ranks, middles) = (sizes::ranks(&cards, &bodies, ladder, seed), sizes::middles(&cards, seed));
        let mut engine =
            Self { rules, seed, unit, ladder, silhouettes, bodies, cards, roles: Vec::new(), usual: Usual::default() };
        engine.roles = sizes::roles(&engine.cards, &ranks, &middles, &engine.bodies, ladder, None);
        engine.usual = engine.trials();
        engine.roles = sizes::roles(&engine.cards, &ranks, &middles, &engine.bodies, ladder, Some(engine.usual.growth));
        engine
    }

    /// Whether it was made from just these.
    pub fn is_for(&self, rules: &Rules, silhouettes: &[Arc<Silhouette>], cards: &Cards, seed: u64) -> bool {
        (&self.rules, &self.cards, self.seed) == (rules, cards, seed)
            && self.silhouettes.iter().zip(silhouettes).all(|(a, b)| Arc::ptr_eq(a, b))
    }

    /// Packs a few cards roughly, to learn how this artwork comes out.
    fn trials(&self) -> Usual {
        let count = self.cards.len().min(6);
        let trial = |trial: usize| {
            let number = trial * self.cards.len() / count;
            let mut card = self.card(number, self.roles[number].clone(), self.ladder);
            let state = Search::new(&mut card, &mut random::stream(self.seed, "trial", trial as u64)).run(250);
            card.pose(&state);
            Usual::of(&card)
        };
        Usual::mean(&(0..count).into_par_iter().map(trial).collect::<Vec<Usual>>())
    }

    /// What the search adds to the gap and the margin, in mm: for its own error, and for that of the outlines.
    fn slack(&self) -> f64 {
        0.03 * self.unit
    }

    fn card(&self, number: usize, roles: Vec<Role>, ladder: Ladder) -> Card<'_> {
        let Rules { outline, margin, gap, center, rotation, .. } = self.rules;
        let wall = outline.grown(-margin - self.slack()).scaled(self.unit.recip());
        let bodies = self.cards[number].iter().map(|&body| &self.bodies[body]).collect();
        let mut card = Card::new(bodies, roles, ladder, wall, ((gap + self.slack()) / self.unit) as f32);
        card.middle = center.unwrap_or(card.len() >= 6).then_some((outline.inradius() / self.unit) as f32);
        card.turn_limit = (rotation < 180.0).then_some(rotation.to_radians() as f32);
        card
    }

    /// The card's poses in millimetres, with the whole card turned by `turn` radians.
    fn placements(&self, card: &Card<'_>, turn: f64) -> Vec<Placement> {
        let placement = |(i, pose): (usize, &contact::Pose)| {
            let at = Affine::rotate(turn)
                * kurbo::Point::new(f64::from(pose.at[0]) * self.unit, f64::from(pose.at[1]) * self.unit);
            Placement {
                x: at.x,
                y: at.y,
                size: f64::from(pose.size) * self.unit * card.bodies[i].scale,
                angle: (f64::from(card.angle(i)) + turn).to_degrees(),
            }
            .rounded()
        };
        card.poses.iter().enumerate().map(placement).collect()
    }

    /// Whether the exact check accepts these placements for card `number`.
    pub fn holds(&self, number: usize, placements: &[Placement]) -> bool {
        let silhouettes = self.cards[number].iter().map(|&body| &*self.silhouettes[body]);
        placements.len() == self.cards[number].len() && verify::holds(&self.rules, silhouettes.zip(placements))
    }

    /// One placement for each symbol of card `number`. Each `variation` is another arrangement of it.
    pub fn lay_out(&self, number: usize, effort: Effort, variation: u32) -> Vec<Placement> {
        // Evaluations of the energy for one try, and the most tries for a card that comes out flawed.
        let (budget, tries) = match effort {
            Effort::Draft => (350, 3),
            Effort::Normal => (1900, 5),
            Effort::Best => (80_000, 3),
        };
        // Only a few symbols move in one step of the search, so a crowded card needs more steps.
        let budget = budget * self.cards[number].len().clamp(8, 12) / 8;
        let mut random = random::stream(self.seed, "card", (u64::from(variation) << 32) + number as u64);
        // Turning a round card as a whole makes every angle and place equally likely.
        let free = self.rules.outline.shape() == Shape::Circle && self.rules.rotation >= 180.0;
        let turn = if free { random.random_range(0.0..std::f64::consts::TAU) } else { 0.0 };
        let (mut best, mut failures, mut tried) = (None::<(Verdict, Vec<Placement>)>, 0, 0);
        while failures < 3 && best.as_ref().is_none_or(|(verdict, _)| verdict.flawed && tried < tries) {
            let mut card = self.card(number, self.roles[number].clone(), self.ladder);
            // With next to no gap, thin shapes would cross between the points that the search looks at.
            let gap = card.spacing.gap;
            card.spacing.gap = gap.max(1.0) + failures as f32;
            let mut state = Search::new(&mut card, &mut random).run(budget);
            finish::even_out(&mut card, &mut state);
            card.spacing.gap = gap;
            let checked =
                |card: &Card<'_>| Some(self.placements(card, turn)).filter(|placements| self.holds(number, placements));
            let Some(placements) = finish::release(&mut card, &mut state, checked) else {
                failures += 1;
                continue;
            };
            tried += 1;
            let verdict = self.usual.judge(&mut card, effort);
            if best.as_ref().is_none_or(|(best, _)| verdict.cost < best.cost) {
                best = Some((verdict, placements));
            }
        }
        let radii = self.cards[number].iter().map(|&body| self.silhouettes[body].radius);
        best.map_or_else(|| finish::in_discs(&self.rules, radii), |(_, placements)| placements)
    }
}
