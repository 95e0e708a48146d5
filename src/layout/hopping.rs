//! Basin hopping: perturb a packed card, minimise again, and keep what is better.

use std::f32::consts::{PI, TAU};

use libm::{logf, sincosf};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::energy::Energy;
use super::hole::HoleFinder;
use super::lbfgs::{Lbfgs, StopRule};
use super::problem::Problem;
use super::variables::State;
use crate::base::random::Random;

/// Past this many evaluations, several short searches do better than one long one.
const LONGEST_ROUND: usize = 20_000;
/// A card that falls short gets further rounds of this many.
const EXTRA_ROUND: usize = 500;
/// The share of a search that tries fresh starts.
const RESTARTS: f32 = 0.1;
/// At first, a hop that loses this share of the ink is taken about one time in three.
const TEMPERATURE: f32 = 0.004;
/// The share of the hops that spin one symbol.
const SPINS: f32 = 0.35;
/// The share that move a small symbol into the largest hole. The rest swap two.
const JUMPS: f32 = 0.15;
/// What moves starts this much smaller, as a logarithm, to make room for the change.
const SHRINK: f32 = -0.25;

/// How long to search, in evaluations of the energy. They are counted, not timed, so every machine
/// gives the same cards.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    pub least: usize,
    /// So many more are spent only while the card falls short of the goal.
    pub spare: usize,
    /// A cost that is good enough.
    pub goal: f32,
}

impl Budget {
    pub fn fixed(least: usize) -> Self {
        Self { least, spare: 0, goal: 0.0 }
    }
}

/// The best arrangement that is found within the budget.
pub fn search(energy: &mut Energy<'_>, random: &mut Random, budget: Budget) -> State {
    let problem = energy.problem;
    let mut search = BasinHopping {
        lbfgs: Lbfgs::new(problem.variables.blank_state().len()),
        holes: HoleFinder::default(),
        movable: (0..problem.count())
            .filter(|&i| problem.middle.is_none() || !problem.roles[i].central)
            .collect(),
        problem,
        energy,
        random,
    };
    let mut best = Minimum::none(problem);
    let rounds = (budget.least / LONGEST_ROUND).max(1);
    for _ in 0..rounds {
        best = best.or_better(search.anneal(budget.least / rounds, None));
    }
    // Further rounds go on from the best so far and start afresh, by turns.
    let mut goes_on = true;
    while best.cost > budget.goal && search.lbfgs.evaluations < budget.least + budget.spare {
        let found = search.anneal(EXTRA_ROUND.max(budget.least / 4), goes_on.then(|| best.clone()));
        best = best.or_better(found);
        goes_on = !goes_on;
    }
    best.state
}

/// Each millimetre past 8 costs 1% of the ink, and more near the limit.
pub fn cost_of_hole(diameter: f32) -> f32 {
    0.01 * (diameter - 8.0).max(0.0) + 0.05 * (diameter - 10.8).clamp(0.0, 3.0)
}

struct BasinHopping<'a, 'b> {
    problem: &'a Problem<'a>,
    energy: &'b mut Energy<'a>,
    random: &'b mut Random,
    lbfgs: Lbfgs,
    holes: HoleFinder,
    /// The symbols that may change places.
    movable: Vec<usize>,
}

/// A local minimum. Costs are shares of the card's ink: 0.01 is 1% less.
#[derive(Clone)]
struct Minimum {
    state: State,
    cost: f32,
}

impl Minimum {
    fn none(problem: &Problem<'_>) -> Self {
        Self { state: problem.variables.blank_state(), cost: f32::INFINITY }
    }

    fn or_better(self, other: Self) -> Self {
        if other.cost < self.cost { other } else { self }
    }
}

impl BasinHopping<'_, '_> {
    /// Without a minimum to go on `from`, it first tries fresh starts.
    fn anneal(&mut self, budget: usize, from: Option<Minimum>) -> Minimum {
        let restarts = if from.is_some() { 0.0 } else { RESTARTS };
        let start = self.lbfgs.evaluations;
        let mut current = from.unwrap_or_else(|| Minimum::none(self.problem));
        let mut best = Minimum::none(self.problem);
        let mut trial = Minimum::none(self.problem);
        while self.lbfgs.evaluations - start < budget {
            let progress = (self.lbfgs.evaluations - start) as f32 / budget as f32;
            let mut threshold = current.cost;
            if progress < restarts {
                self.scatter(&mut trial.state);
            } else {
                trial.state.copy_from_slice(&current.state);
                self.perturb(&mut trial.state);
                // Metropolis's rule, drawn beforehand so that a hopeless descent can stop early.
                threshold -=
                    TEMPERATURE * (1.0 - progress) * logf(self.random.random::<f32>().max(1e-9));
            }
            if self.minimise(&mut trial, threshold) {
                std::mem::swap(&mut current, &mut trial);
                if current.cost < best.cost {
                    best.state.copy_from_slice(&current.state);
                    best.cost = current.cost;
                }
            }
        }
        best
    }

    /// Descends, and says whether the cost came out under `threshold`.
    fn minimise(&mut self, trial: &mut Minimum, threshold: f32) -> bool {
        let pressure = self.energy.weights().pressure;
        let stop =
            StopRule { cutoff: threshold * pressure, ..StopRule::after(150, 0.001 * pressure) };
        trial.cost = self.lbfgs.minimise(self.energy, &mut trial.state, stop) / pressure;
        if trial.cost >= threshold {
            return false;
        }
        let poses = self.energy.poses(&trial.state);
        let hole =
            self.holes.largest(self.problem, poses, None).diameter / self.problem.hole_scale();
        trial.cost += cost_of_hole(hole);
        trial.cost < threshold
    }

    /// A fresh start: small symbols on a ring, or on a sunflower's spiral if there are many.
    fn scatter(&mut self, state: &mut State) {
        let variables = &self.problem.variables;
        state.fill(wide::f32x8::ZERO);
        variables.grow_all(state, -0.3);
        self.movable.shuffle(self.random);
        let count = self.movable.len() as f32;
        let size = self.problem.container.outline.size();
        let phase = self.random.random_range(0.0..TAU);
        for (n, &symbol) in self.movable.iter().enumerate() {
            let n = n as f32;
            let (away, angle) = if count <= 9.0 {
                (0.64, n / count * TAU)
            } else {
                (0.9 * ((n + 1.5) / (count + 1.0)).sqrt(), n * 2.399_963)
            };
            let (sin, cos) = sincosf(angle + phase);
            let at = [cos * away * size.width as f32 / 2.0, sin * away * size.height as f32 / 2.0];
            variables.set_position(state, symbol, at);
        }
        if self.problem.middle.is_none() && count > 5.0 && self.random.random() {
            variables.set_position(state, self.movable[0], [0.0; 2]);
        }
        for symbol in 0..self.problem.count() {
            self.spin(state, symbol);
        }
    }

    fn perturb(&mut self, state: &mut State) {
        let variables = &self.problem.variables;
        let count = self.movable.len();
        let first = self.random.random_range(0..count);
        let second = (first + self.random.random_range(0..count.max(2) - 1) + 1) % count;
        let [a, b] = [self.movable[first], self.movable[second]];
        let choice = self.random.random::<f32>();
        let can_spin = |limit: &Option<f32>| limit.is_none_or(|limit| limit > 0.3);
        if choice < SPINS && variables.turn_limits.iter().any(can_spin) {
            let any = self.random.random_range(0..self.problem.count());
            self.shrink_and_spin(state, any);
        } else if choice < 1.0 - JUMPS {
            let places = [variables.position(state, b), variables.position(state, a)];
            for (symbol, at) in [a, b].into_iter().zip(places) {
                variables.set_position(state, symbol, at);
                self.shrink_and_spin(state, symbol);
            }
        } else {
            let poses = self.energy.poses(state);
            let smaller = if poses[a].size < poses[b].size { a } else { b };
            let hole = self.holes.largest(self.problem, poses, None);
            variables.set_position(state, smaller, hole.centre);
            self.shrink_and_spin(state, smaller);
        }
        variables.grow_all(state, -0.01);
    }

    fn shrink_and_spin(&mut self, state: &mut State, symbol: usize) {
        self.problem.variables.set_growth(state, symbol, SHRINK);
        self.spin(state, symbol);
    }

    fn spin(&mut self, state: &mut State, symbol: usize) {
        let variables = &self.problem.variables;
        let limit = variables.turn_limits[symbol].unwrap_or(PI);
        variables.set_angle(state, symbol, limit * self.random.random_range(-1.0..1.0));
    }
}
