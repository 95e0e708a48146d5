//! Dealing out sizes and the middle, so that every symbol gets its turn at each.
//!
//! Sizes are natural logarithms of millimetres on the reference card.

use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::rules::{REFERENCE_AREA, Rules};
use crate::base::random;
use crate::design::{Cards, balance, cards_of_symbols};

/// The ratio of sizes for which the figures below were chosen. They scale with the logarithm of another.
const USUAL_RATIO: f32 = 2.1;
/// In mm, with eight symbols. With the gap at its mouth, such a hollow is just under the largest hole.
const WIDEST_HOLLOW: f32 = 8.8;

/// What one symbol is to be on one card.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Role {
    pub target: f32,
    pub smallest: f32,
    pub largest: f32,
    pub central: bool,
}

/// The sizes on a card: evenly spaced rungs, and how far each may stray.
#[derive(Debug, Clone, Copy)]
pub struct Ladder {
    k: usize,
    span: f32,
    /// How far a symbol may stray from its rung.
    pub leeway: f32,
    /// Bounds on the largest size on a card less the smallest.
    pub narrowest: f32,
    pub widest: f32,
}

impl Ladder {
    pub fn new(k: usize, ratio: f64) -> Self {
        let span = (ratio as f32).ln();
        let spread = (span / USUAL_RATIO.ln()).min(1.0);
        Self {
            k,
            span,
            leeway: 0.25 * spread,
            narrowest: span - 0.19 * spread,
            widest: span + 0.185 * spread,
        }
    }

    /// No rule about sizes at all.
    pub fn free(k: usize) -> Self {
        Self { k, span: 0.0, leeway: 10.0, narrowest: -10.0, widest: 10.0 }
    }

    fn spread(&self) -> f32 {
        (self.span / USUAL_RATIO.ln()).min(1.0)
    }

    /// The size of a rank, from 0 for the smallest, when the ink covers half the card.
    fn rung(&self, rank: usize) -> f32 {
        let height = |rank: usize| self.span * rank as f32 / (self.k - 1) as f32;
        let ink: f32 = (0..self.k).map(|rank| (2.0 * height(rank)).exp()).sum();
        height(rank) + (REFERENCE_AREA / 2.0 / ink).ln() / 2.0
    }

    pub fn typical_size(&self) -> f32 {
        self.rung(self.k / 2).exp()
    }

    /// No symbol is larger than this, in mm.
    pub fn largest_size(&self) -> f32 {
        self.rung(self.k - 1).exp() * 1.4
    }

    /// The largest size for a symbol with a hollow of this diameter, which would show as a hole in the card.
    fn largest_around(&self, hollow: f32) -> f32 {
        (WIDEST_HOLLOW * (8.0 / self.k as f32).sqrt() / hollow)
            .max(self.typical_size())
            .min(self.largest_size())
    }

    /// Bounds on a symbol's longest extent, in mm. They are 12 and 48 for eight symbols, less a little for error.
    pub fn lengths(&self) -> (f32, f32) {
        let fewer = 8.0 / self.k as f32;
        let wider = (self.span - USUAL_RATIO.ln()).max(0.0);
        (
            12.3 * fewer.sqrt().min(1.0) * (-wider).exp(),
            if self.k < 4 { 60.0 } else { 47.6 * (fewer * 1.5).sqrt().min(1.0) },
        )
    }
}

/// The largest size and the longest extent that the search gives any of `count` symbols, in mm.
pub fn largest_symbol(rules: &Rules, count: usize) -> (f64, f64) {
    let ladder = Ladder::new(count, rules.size_ratio);
    (f64::from(ladder.largest_size()) * rules.unit(), f64::from(ladder.lengths().1) * rules.unit())
}

/// Each card's ranks. `cards` holds indices of `bodies`.
///
/// It starts with every symbol on every rung once. Exchanges within cards then give the top rungs of a card
/// full of spindly symbols to its solid ones, while each symbol keeps a wide range and a middling mean.
pub fn ranks(cards: &Cards, bodies: &[Arc<Body>], ladder: Ladder, seed: u64) -> Cards {
    let mut random = random::stream(seed, "ranks", 0);
    let mut ranks = balance::ranks(cards, &mut random);
    let (k, places) = (ladder.k, places(cards));
    let top = (k - 1) as f32;
    let unfairness = |ranks: &Cards, body: usize| {
        let held = places[body].iter().map(|&(card, place)| ranks[card][place] as f32 / top);
        let (low, high, sum) = held.fold((1.0_f32, 0.0_f32, 0.0), |(low, high, sum), rank| {
            (low.min(rank), high.max(rank), sum + rank)
        });
        let narrow = if places[body].len() < 2 { 0.0 } else { (0.85 - (high - low)).max(0.0) };
        50.0 * narrow + 20.0 * (sum / places[body].len() as f32 - 0.5).powi(2)
    };
    let ink: Vec<f32> =
        (0..k).map(|rank| (2.0 * ladder.rung(rank)).exp() * 2.0 / REFERENCE_AREA).collect();
    let usual = bodies.iter().map(|body| body.waste).sum::<f32>() / bodies.len() as f32;
    let sparseness = |ranks: &Cards, card: usize| {
        let waste: f32 = cards[card]
            .iter()
            .zip(&ranks[card])
            .map(|(&body, &rank)| ink[rank] * bodies[body].waste)
            .sum();
        (10.0 * (waste - usual).clamp(0.0, 0.3)).powi(3)
    };
    for _ in 0..40 * k * cards.len() {
        let (card, a, b) = (
            random.random_range(0..cards.len()),
            random.random_range(0..k),
            random.random_range(0..k),
        );
        let cost = |ranks: &Cards| {
            unfairness(ranks, cards[card][a])
                + unfairness(ranks, cards[card][b])
                + sparseness(ranks, card)
        };
        let before = cost(&ranks);
        ranks[card].swap(a, b);
        if cost(&ranks) >= before {
            ranks[card].swap(a, b);
        }
    }
    ranks
}

/// For each body, the cards that it is on and its place on each.
fn places(cards: &Cards) -> Vec<Vec<(usize, usize)>> {
    let on = |(body, on): (usize, Vec<usize>)| {
        on.into_iter()
            .filter_map(|card| Some((card, cards[card].iter().position(|&b| b == body)?)))
            .collect()
    };
    cards_of_symbols(cards).into_iter().enumerate().map(on).collect()
}

/// The roles on every card. `growth` is how much larger than the ladder this artwork tends to come out.
/// Once it is known, each symbol's largest and smallest appearance are bound to differ by half.
pub fn roles(
    cards: &Cards,
    ranks: &Cards,
    middles: &[usize],
    bodies: &[Arc<Body>],
    ladder: Ladder,
    growth: Option<f32>,
) -> Vec<Vec<Role>> {
    // A spindly symbol takes more room for its ink, so it gets less ink.
    let mut wastes: Vec<f32> = bodies.iter().map(|body| body.waste).collect();
    wastes.sort_by(f32::total_cmp);
    let usual = wastes[wastes.len() / 2];
    let (limit, power) = (0.2, 0.8);
    let handicap =
        |body: &Body| (power * (usual - body.waste)).clamp(-limit, limit) * ladder.spread();
    let (shortest, longest) = ladder.lengths();
    let rungs: Vec<f32> =
        (0..ladder.k).map(|rank| ladder.rung(rank) + growth.unwrap_or(0.0)).collect();
    let role = |card: usize, place: usize| {
        let body = &bodies[cards[card][place]];
        let largest = (longest / body.length).min(ladder.largest_around(body.hollow)).ln();
        let smallest = (shortest / body.length).ln().min(largest);
        Role {
            target: rungs[ranks[card][place]] + handicap(body),
            smallest,
            largest,
            central: middles[card] == place,
        }
    };
    let mut roles: Vec<Vec<Role>> = (0..cards.len())
        .map(|card| (0..ladder.k).map(|place| role(card, place)).collect())
        .collect();
    let apart = 1.525_f32.ln() * ladder.spread();
    for on in places(cards).into_iter().filter(|_| growth.is_some()) {
        let rank = |&&(card, place): &&(usize, usize)| ranks[card][place];
        let (Some(&top), Some(&bottom)) = (on.iter().max_by_key(rank), on.iter().min_by_key(rank))
        else {
            continue;
        };
        let (high, low) = (roles[top.0][top.1], roles[bottom.0][bottom.1]);
        if apart > 0.0
            && high.target - low.target > apart
            && high.largest - low.smallest > apart + 0.04
        {
            let floor = ((high.target + low.target + apart) / 2.0)
                .clamp(low.smallest + apart + 0.02, high.largest - 0.02);
            roles[top.0][top.1].smallest = floor;
            roles[bottom.0][bottom.1].largest = floor - apart;
        }
    }
    for role in roles.iter_mut().flatten() {
        role.target = role.target.clamp(role.smallest, role.largest);
    }
    roles
}

/// For each card, the place of its central symbol. No symbol is central twice.
pub fn middles(cards: &Cards, seed: u64) -> Vec<usize> {
    let turns = balance::ranks(cards, &mut random::stream(seed, "middles", 0));
    turns.iter().map(|card| card.iter().position(|&turn| turn == 0).unwrap_or(0)).collect()
}
