//! Choosing and placing symbols by how alike they look.
//!
//! In a complete deck any two symbols meet on some card. So only the choice of symbols can change
//! how alike they are on average, and placing them can only give each a look-alike on every card.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Design, cards_of_symbols};
use crate::base::random;

/// The exchanges that are tried while placing symbols, times the cube of the symbols on a card.
const WORK: usize = 30_000_000;
const MOST_STEPS: usize = 20_000;

/// How alike each pair of symbols looks, from 0 to 1.
pub struct Likenesses {
    count: usize,
    values: Vec<f32>,
}

impl Likenesses {
    pub fn new(count: usize, of_pair: impl Fn(usize, usize) -> f32) -> Self {
        let mut values = vec![0.0; count * count];
        for a in 0..count {
            for b in 0..a {
                values[a * count + b] = of_pair(a, b);
                values[b * count + a] = values[a * count + b];
            }
        }
        Self { count, values }
    }

    fn between(&self, a: usize, b: usize) -> f32 {
        self.values[a * self.count + b]
    }

    /// The `count` symbols that are least like each other. The first `required` are among them.
    pub fn least_alike(&self, count: usize, required: usize) -> Vec<usize> {
        self.chosen(count, required, 1.0)
    }

    /// The `count` symbols that are most like each other. The first `required` are among them.
    pub fn most_alike(&self, count: usize, required: usize) -> Vec<usize> {
        self.chosen(count, required, -1.0)
    }

    /// Drops the worst symbol until `count` are left. Then it lets each of the others back in for a
    /// moment, in case another is worse. Likeness counts against a symbol, times `sign`.
    fn chosen(&self, count: usize, required: usize, sign: f32) -> Vec<usize> {
        let drop_worst = |kept: &mut Vec<usize>| {
            let cost = |a: usize| sign * kept.iter().map(|&b| self.between(a, b)).sum::<f32>();
            let costs = (required..kept.len()).map(|at| (at, cost(kept[at])));
            if let Some((worst, _)) = costs.max_by(|a, b| a.1.total_cmp(&b.1)) {
                kept.remove(worst);
            }
        };
        let mut kept: Vec<usize> = (0..self.count).collect();
        for _ in count..self.count {
            drop_worst(&mut kept);
        }
        for symbol in (0..self.count).chain(0..self.count) {
            if !kept.contains(&symbol) {
                kept.push(symbol);
                drop_worst(&mut kept);
            }
        }
        kept.sort_unstable();
        kept
    }

    /// For each symbol number of `design`, one of these symbols, so that on each card as many as
    /// can have a look-alike.
    pub fn paired_up(&self, design: &Design, seed: u64) -> Vec<usize> {
        let mut random = random::stream(seed, "likeness", 0);
        let cards = design.cards();
        let through = cards_of_symbols(cards);
        let mut placed: Vec<usize> = (0..self.count).collect();
        placed.shuffle(&mut random);
        let mut scores: Vec<f32> = cards.iter().map(|card| self.score(card, &placed)).collect();
        for _ in 0..(WORK / design.symbols_per_card().pow(3)).min(MOST_STEPS) {
            let a = random.random_range(0..self.count);
            let b = random.random_range(0..self.count);
            placed.swap(a, b);
            let touched = through[a].iter().chain(&through[b]);
            let changed: Vec<(usize, f32)> =
                touched.map(|&card| (card, self.score(&cards[card], &placed))).collect();
            if changed.iter().map(|&(card, score)| score - scores[card]).sum::<f32>() > 0.0 {
                changed.into_iter().for_each(|(card, score)| scores[card] = score);
            } else {
                placed.swap(a, b);
            }
        }
        placed
    }

    /// The sum, over a card's symbols, of the likeness to the nearest other one.
    fn score(&self, card: &[usize], placed: &[usize]) -> f32 {
        let mut sum = 0.0;
        for &own in card {
            let likenesses = card.iter().map(|&other| self.between(placed[own], placed[other]));
            sum += likenesses.fold(0.0, f32::max);
        }
        sum
    }
}
