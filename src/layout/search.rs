//! Basin hopping: disturb a packed card, let it settle, and keep what is better.

use std::f32::consts::{PI, TAU};

use rand::RngExt;
use rand::seq::SliceRandom;

use super::descent::{Descent, Stop};
use super::energy::{Card, State};
use super::hole::HoleFinder;
use crate::random::Random;

/// Presses symbols about a third of a millimetre into their gaps: soft enough to slide, firm enough to compare.
pub const PRESSURE: f32 = 200.0;
/// Past this many evaluations, several short searches do better than one long one.
const ROUND: usize = 20_000;
/// The share of a search that tries fresh starts.
const STARTS: f32 = 0.1;
/// At first, a step that loses this share of the ink is taken about one time in three.
const HEAT: f32 = 0.01;
/// The shares of the steps that spin one symbol, and that move a small one into the largest hole. The rest swap two.
const SPINS: f32 = 0.25;
const JUMPS: f32 = 0.15;

/// Costs are shares of the card's ink: 0.01 is 1% less.
pub struct Search<'a, 'b> {
    card: &'b mut Card<'a>,
    random: &'b mut Random,
    descent: Descent,
    holes: HoleFinder,
    /// The symbols that may change places.
    movable: Vec<usize>,
}

#[derive(Clone)]
struct Found {
    state: State,
    cost: f32,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(card: &'b mut Card<'a>, random: &'b mut Random) -> Self {
        card.pressure = PRESSURE;
        Self {
            descent: Descent::new(card.blank_state().len()),
            holes: HoleFinder::default(),
            movable: (0..card.len()).filter(|&i| card.middle.is_none() || !card.roles[i].central).collect(),
            card,
            random,
        }
    }

    /// The best arrangement found in about `budget` evaluations.
    pub fn run(mut self, budget: usize) -> State {
        let mut best = Found { state: self.card.blank_state(), cost: f32::INFINITY };
        let rounds = (budget / ROUND).max(1);
        for _ in 0..rounds {
            let found = self.anneal(budget / rounds);
            if found.cost < best.cost {
                best = found;
            }
        }
        best.state
    }

    fn anneal(&mut self, budget: usize) -> Found {
        let start = self.descent.evaluations;
        let mut current = Found { state: self.card.blank_state(), cost: f32::INFINITY };
        let (mut best, mut trial) = (current.clone(), current.clone());
        while self.descent.evaluations - start < budget {
            let progress = (self.descent.evaluations - start) as f32 / budget as f32;
            let mut limit = current.cost;
            if progress < STARTS {
                self.scatter(&mut trial.state);
            } else {
                trial.state.copy_from_slice(&current.state);
                self.disturb(&mut trial.state);
                limit -= HEAT * (1.0 - progress) * self.random.random::<f32>().max(1e-9).ln();
            }
            if self.settle(&mut trial, limit) {
                std::mem::swap(&mut current, &mut trial);
                if current.cost < best.cost {
                    best.state.copy_from_slice(&current.state);
                    best.cost = current.cost;
                }
            }
        }
        best
    }

    /// Descends, and says whether the cost came out under `limit`.
    fn settle(&mut self, trial: &mut Found, limit: f32) -> bool {
        let pressure = self.card.pressure;
        let stop = Stop { steps: 150, gain: 0.0005 * pressure, hope: limit * pressure };
        trial.cost = self.descent.run(self.card, &mut trial.state, stop) / pressure;
        if trial.cost >= limit {
            return false;
        }
        self.card.pose(&trial.state);
        let hole = self.holes.largest(self.card, None).diameter / self.card.hole_scale();
        // Each millimetre of hole past 8 costs 1% of the ink, and more near the limit.
        trial.cost += 0.01 * (hole - 8.0).max(0.0) + 0.05 * (hole - 10.8).clamp(0.0, 3.0);
        trial.cost < limit
    }

    fn spin(&mut self, state: &mut State, i: usize) {
        let limit = self.card.turn_limit.unwrap_or(PI);
        self.card.turn(state, i, limit * self.random.random_range(-1.0..1.0));
    }

    /// A fresh start: small symbols on a ring, or on a sunflower's spiral if there are many.
    fn scatter(&mut self, state: &mut State) {
        state.fill(wide::f32x8::ZERO);
        self.card.grow_all(state, -0.4);
        self.movable.shuffle(self.random);
        let (count, size) = (self.movable.len() as f32, self.card.wall.outline.size());
        let phase = self.random.random_range(0.0..TAU);
        for (n, &i) in self.movable.iter().enumerate() {
            let n = n as f32;
            let (away, angle) = if count <= 9.0 {
                (0.64, n / count * TAU)
            } else {
                (0.9 * ((n + 1.5) / (count + 1.0)).sqrt(), n * 2.399_963)
            };
            let (sin, cos) = (angle + phase).sin_cos();
            self.card.put(state, i, [cos * away * size.width as f32 / 2.0, sin * away * size.height as f32 / 2.0]);
        }
        if self.card.middle.is_none() && count > 5.0 && self.random.random() {
            self.card.put(state, self.movable[0], [0.0; 2]);
        }
        (0..self.card.len()).for_each(|i| self.spin(state, i));
    }

    fn disturb(&mut self, state: &mut State) {
        let count = self.movable.len();
        let first = self.random.random_range(0..count);
        let (a, b) =
            (self.movable[first], self.movable[(first + self.random.random_range(0..count.max(2) - 1) + 1) % count]);
        let choice = self.random.random::<f32>();
        // What moves starts small, and everything shrinks a little, to make room for the change.
        let small = -0.25;
        if choice < SPINS && self.card.turn_limit.is_none_or(|limit| limit > 0.3) {
            let any = self.random.random_range(0..self.card.len());
            self.spin(state, any);
            self.card.float(state, any, small);
        } else if choice < 1.0 - JUMPS {
            let (here, there) = (self.card.position(state, a), self.card.position(state, b));
            for (i, at) in [(a, there), (b, here)] {
                self.card.put(state, i, at);
                self.card.float(state, i, small);
                self.spin(state, i);
            }
        } else {
            self.card.pose(state);
            let smaller = if self.card.poses[a].size < self.card.poses[b].size { a } else { b };
            self.card.put(state, smaller, self.holes.largest(self.card, None).centre);
            self.card.float(state, smaller, small);
            self.spin(state, smaller);
        }
        self.card.grow_all(state, -0.05);
    }
}
