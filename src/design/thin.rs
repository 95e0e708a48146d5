//! Dropping cards so that the symbols stay about equally frequent.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Cards, cards_of_symbols};
use crate::base::random::{self, Random};

/// Bounds each attempt, in symbol counts read. It is a count and not a time, so results repeat.
const WORK: usize = 12_000_000;

/// The `count` cards whose symbols' frequencies lie in the narrowest range that the search finds.
/// Of two equally narrow ranges it takes the lower, since a very frequent symbol spoils the game
/// most.
///
/// `scattered` lists cards of which no three share a symbol, if some are known.
pub fn thinned(cards: &Cards, count: usize, scattered: &[usize]) -> Cards {
    if count >= cards.len() {
        return cards.clone();
    }
    let mut order: Vec<usize> = (0..cards.len()).filter(|c| !scattered.contains(c)).collect();
    let mut random = random::stream(0, "thin", 0);
    order.shuffle(&mut random);
    order.extend(scattered);
    if count <= scattered.len() {
        order.reverse();
    } else if cards.len() - count > scattered.len() {
        order = Choice::new(cards, order, count).narrowed(&mut random).order;
    }
    order[..count].sort_unstable();
    order[..count].iter().map(|&card| cards[card].clone()).collect()
}

#[derive(Clone)]
struct Choice {
    /// Each card's symbols, without those that never match.
    cards: Cards,
    /// The cards that are kept come first.
    order: Vec<usize>,
    count: usize,
    frequency: Vec<i32>,
    matching: Vec<usize>,
}

impl Choice {
    fn new(cards: &Cards, order: Vec<usize>, count: usize) -> Self {
        let through = cards_of_symbols(cards);
        let matches = |symbol: &usize| through[*symbol].len() > 1;
        let cards: Cards =
            cards.iter().map(|card| card.iter().copied().filter(matches).collect()).collect();
        let mut frequency = vec![0; through.len()];
        for &card in &order[..count] {
            for &symbol in &cards[card] {
                frequency[symbol] += 1;
            }
        }
        Self {
            cards,
            order,
            count,
            frequency,
            matching: (0..through.len()).filter(matches).collect(),
        }
    }

    fn range(&self) -> (i32, i32) {
        let frequencies = self.matching.iter().map(|&symbol| self.frequency[symbol]);
        frequencies.fold((i32::MAX, 0), |(low, high), f| (low.min(f), high.max(f)))
    }

    fn narrowed(mut self, random: &mut Random) -> Self {
        loop {
            let (low, high) = self.range();
            let wishes = [(low, high - 1), (low + 1, high), (low - 1, high - 1)];
            let mut possible = wishes.into_iter().filter(|&wish| self.could_reach(wish));
            match possible.find_map(|wish| self.clone().reach(wish, random)) {
                Some(better) => self = better,
                None => return self,
            }
        }
    }

    /// Every pair of cards shares equally many symbols, which fixes the frequencies' variance. A
    /// range must have room for it.
    fn could_reach(&self, (low, high): (i32, i32)) -> bool {
        let symbols = self.matching.len() as f64;
        let mean = f64::from(self.frequency.iter().sum::<i32>()) / symbols;
        let squares: f64 = self.frequency.iter().map(|&f| f64::from(f * f)).sum();
        let variance = squares / symbols - mean * mean;
        low >= 0
            && low <= high
            && (f64::from(high) - mean) * (mean - f64::from(low)) >= variance - 1e-9
    }

    /// Tabu search: take in the card that helps most, then drop the one that is missed least.
    fn reach(mut self, range: (i32, i32), random: &mut Random) -> Option<Self> {
        let mut faults: i32 =
            self.matching.iter().map(|&symbol| excess(self.frequency[symbol], range)).sum();
        // Symbols that stay out of range weigh more and more, which drives the search off plateaus.
        let mut weight = vec![1; self.frequency.len()];
        let mut frozen_until = vec![0; self.cards.len()];
        let work_per_step = self.cards.iter().map(Vec::len).sum::<usize>().max(400);
        for step in 1..WORK / work_per_step {
            let mut chosen = [0; 2];
            let turns = [(self.count..self.order.len(), 1), (0..self.count, -1)];
            for (turn, (places, change)) in turns.into_iter().enumerate() {
                chosen[turn] = places.min_by_key(|&place| {
                    let card = self.order[place];
                    let cost = self.cost(card, change, range, &weight);
                    (frozen_until[card] > step, cost, random.random::<u16>())
                })?;
                let card = self.order[chosen[turn]];
                frozen_until[card] = step + random.random_range(2..5);
                for &symbol in &self.cards[card] {
                    faults += added_excess(self.frequency[symbol], change, range);
                    self.frequency[symbol] += change;
                }
            }
            self.order.swap(chosen[0], chosen[1]);
            if faults == 0 {
                return Some(self);
            }
            for &symbol in &self.matching {
                let decay = i32::from(step % 16 == 0 && weight[symbol] > 1);
                weight[symbol] += excess(self.frequency[symbol], range).min(1) - decay;
            }
        }
        None
    }

    /// The weighted faults that come of taking `card` in (a `change` of 1) or dropping it (−1).
    #[inline]
    fn cost(&self, card: usize, change: i32, range: (i32, i32), weight: &[i32]) -> i32 {
        let mut cost = 0;
        for &symbol in &self.cards[card] {
            cost += weight[symbol] * added_excess(self.frequency[symbol], change, range);
        }
        cost
    }
}

/// How far `frequency` lies outside the range.
#[inline]
fn excess(frequency: i32, (low, high): (i32, i32)) -> i32 {
    (low - frequency).max(frequency - high).max(0)
}

#[inline]
fn added_excess(frequency: i32, change: i32, range: (i32, i32)) -> i32 {
    excess(frequency + change, range) - excess(frequency, range)
}
