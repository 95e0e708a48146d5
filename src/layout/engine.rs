//! Preparing a deck, so that each of its cards can be laid out apart from the others.

use std::sync::Arc;

use rayon::prelude::*;

use super::body::Body;
use super::energy::{Energy, Weights};
use super::hopping;
use super::judge::Measures;
use super::problem::Problem;
use super::rules::Rules;
use super::sizes::{self, Ladder, Role};
use super::task::{self, CardTask};
use crate::base::geometry::Silhouette;
use crate::base::random;
use crate::design::Cards;

/// So many cards are packed roughly first, to learn how the artwork comes out.
const TRIALS: usize = 6;
const TRIAL_BUDGET: usize = 250;

pub struct Engine {
    rules: Rules,
    seed: u64,
    silhouettes: Vec<Arc<Silhouette>>,
    bodies: Vec<Arc<Body>>,
    cards: Cards,
    roles: Vec<Vec<Role>>,
    usual: Measures,
}

impl Engine {
    /// `cards` holds indices of `silhouettes`. Each of those is on a card.
    pub fn new(rules: Rules, silhouettes: Vec<Arc<Silhouette>>, cards: Cards, seed: u64) -> Self {
        let count = cards[0].len();
        let ladder = Ladder::new(count, rules.size_ratio).with_contrast(rules.contrast);
        let bodies: Vec<Arc<Body>> = silhouettes
            .par_iter()
            .map(|silhouette| Arc::new(task::body(silhouette, &rules, count)))
            .collect();
        let ranks = sizes::ranks(&cards, &bodies, ladder, seed);
        let middles = sizes::middles(&cards, seed);

        let first_roles = sizes::roles(&cards, &ranks, &middles, &bodies, ladder, None);
        let trials = cards.len().min(TRIALS);
        let measured: Vec<Measures> = (0..trials)
            .into_par_iter()
            .map(|index| {
                let number = index * cards.len() / trials;
                let bodies = cards[number].iter().map(|&body| &*bodies[body]).collect();
                trial(&Problem::fresh(&rules, bodies, first_roles[number].clone()), seed, index)
            })
            .collect();
        let usual = Measures::mean(&measured);

        let roles = sizes::roles(&cards, &ranks, &middles, &bodies, ladder, Some(usual.growth));
        Self { rules, seed, silhouettes, bodies, cards, roles, usual }
    }

    /// Whether it was made from just these.
    pub fn is_for(
        &self,
        rules: &Rules,
        silhouettes: &[Arc<Silhouette>],
        cards: &Cards,
        seed: u64,
    ) -> bool {
        self.rules == *rules
            && self.seed == seed
            && self.cards == *cards
            && self.silhouettes.iter().zip(silhouettes).all(|(a, b)| Arc::ptr_eq(a, b))
    }

    pub fn task(&self, number: usize) -> CardTask {
        let card = &self.cards[number];
        let bodies: Vec<_> = card.iter().map(|&index| Arc::clone(&self.bodies[index])).collect();
        CardTask {
            rules: self.rules,
            seed: self.seed,
            number,
            silhouettes: card.iter().map(|&index| Arc::clone(&self.silhouettes[index])).collect(),
            roles: self.roles[number].clone(),
            usual: self.usual,
            bodies: bodies.into(),
        }
    }
}

fn trial(problem: &Problem<'_>, seed: u64, index: usize) -> Measures {
    let mut energy = Energy::new(problem, Weights::usual(problem.gap));
    let mut random = random::stream(seed, "trial", index as u64);
    let state = hopping::search(&mut energy, &mut random, TRIAL_BUDGET);
    Measures::of(problem, energy.poses(&state))
}
