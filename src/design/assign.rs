//! Giving each place in a design a symbol, so that no card is ruled by one colour, or by thin
//! symbols, which would leave it empty.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Cards, Design, cards_of_symbols};
use crate::base::color::{Family, Oklab};
use crate::base::random;

const GROUPS: usize = Family::COUNT;
/// The number of steps that the annealing takes.
const STEPS: i32 = 20_000;
/// A card whose symbols are this much thinner than the mean costs 1, and far more beyond.
const TOO_THIN: f32 = 0.06;

/// For each symbol number of `design`, an index into `colors`, which has one entry for each.
/// So has `thinness`: the logarithm of the room that a symbol takes for its ink.
///
/// Colours are grouped twice: by their everyday names, and by clustering, which tells apart
/// the shades in a deck of mostly blue things. Annealing spreads both groupings over the cards.
pub fn spread(design: &Design, colors: &[Oklab], thinness: &[f32], seed: u64) -> Vec<usize> {
    let mut random = random::stream(seed, "assign", 0);
    let count = colors.len();
    let mut tally = Tally::new(design, colors, thinness);
    let mut chosen: Vec<usize> = (0..count).collect();
    chosen.shuffle(&mut random);
    let mut total: f32 = (0..count).map(|place| tally.put(place, chosen[place], 1)).sum();
    let mut best = (total, chosen.clone());
    for step in 0..STEPS {
        let temperature = 4.0 * libm::powf(0.08, step as f32 / STEPS as f32);
        let a = random.random_range(0..count);
        let b = random.random_range(0..count);
        if a == b {
            continue;
        }
        let change = tally.exchange([a, b], [chosen[a], chosen[b]]);
        if change <= 0.0 || random.random::<f32>() < libm::expf(-change / temperature) {
            chosen.swap(a, b);
            total += change;
            if total < best.0 {
                best = (total, chosen.clone());
            }
        } else {
            tally.exchange([a, b], [chosen[b], chosen[a]]);
        }
    }
    best.1
}

/// How many symbols of each group of colours are on each card, and how thin they are.
struct Tally {
    /// For each symbol, its group by name and its group by cluster.
    groups: Vec<[usize; 2]>,
    /// For each group, the most symbols that one card should have.
    allowed: [i32; 2 * GROUPS],
    /// For each place in the design, the cards that it is on.
    through: Cards,
    on_card: Vec<[i32; 2 * GROUPS]>,
    /// For each symbol, what it adds to a card's thinness, in units of `TOO_THIN`.
    thinness: Vec<f32>,
    card_thinness: Vec<f32>,
}

impl Tally {
    /// With no symbol on any card yet.
    fn new(design: &Design, colors: &[Oklab], thinness: &[f32]) -> Self {
        let mut groups = Vec::new();
        for (color, cluster) in colors.iter().zip(clusters(colors)) {
            groups.push([color.family() as usize, GROUPS + cluster]);
        }
        let mut allowed = [0; 2 * GROUPS];
        for (group, most) in allowed.iter_mut().enumerate() {
            let members = groups.iter().filter(|of| of.contains(&group)).count();
            let fair_share = (members * design.symbols_per_card()).div_ceil(colors.len());
            *most = (fair_share as i32 + 1).max(2);
        }
        let on_card = vec![[0; 2 * GROUPS]; design.cards().len()];
        let mean = thinness.iter().sum::<f32>() / thinness.len() as f32;
        let unit = TOO_THIN * design.symbols_per_card() as f32;
        Self {
            groups,
            allowed,
            through: cards_of_symbols(design.cards()),
            on_card,
            thinness: thinness.iter().map(|own| (own - mean) / unit).collect(),
            card_thinness: vec![0.0; design.cards().len()],
        }
    }

    /// Puts a symbol on the cards of a place (a `step` of 1), or takes it off (−1). Returns the
    /// change in cost.
    #[inline]
    fn put(&mut self, place: usize, symbol: usize, step: i32) -> f32 {
        let mut change = 0;
        let mut by_thinness = 0.0;
        for &card in &self.through[place] {
            for group in self.groups[symbol] {
                let count = &mut self.on_card[card][group];
                change += step * cost(*count + step.max(0), self.allowed[group]);
                *count += step;
            }
            let sum = &mut self.card_thinness[card];
            by_thinness -= cost_of_thinness(*sum);
            *sum += step as f32 * self.thinness[symbol];
            by_thinness += cost_of_thinness(*sum);
        }
        change as f32 + by_thinness
    }

    /// Exchanges the symbols `x` and `y`, which are at `a` and `b`. Returns the change in cost.
    fn exchange(&mut self, [a, b]: [usize; 2], [x, y]: [usize; 2]) -> f32 {
        self.put(a, x, -1) + self.put(b, y, -1) + self.put(a, y, 1) + self.put(b, x, 1)
    }
}

/// The cost of the nth symbol of a group on one card: a little for the last one allowed, and much
/// beyond.
fn cost(nth: i32, allowed: i32) -> i32 {
    if nth > allowed { 12 * (nth - allowed) } else { i32::from(nth == allowed) }
}

fn cost_of_thinness(sum: f32) -> f32 {
    let square = sum.max(0.0) * sum.max(0.0);
    square * square
}

/// k-means, started from the colours that lie farthest apart.
fn clusters(colors: &[Oklab]) -> Vec<usize> {
    // Lightness counts for less than hue: dark green and light green are one family.
    let colors: Vec<Oklab> =
        colors.iter().map(|&c| Oklab { lightness: c.lightness * 0.4, ..c }).collect();
    let mut centres = vec![colors[0]];
    for _ in 1..GROUPS {
        let remoteness = |color: &Oklab| nearest(&centres, *color).1;
        let farthest = colors.iter().max_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
        centres.extend(farthest);
    }
    let mut groups = Vec::new();
    for _ in 0..8 {
        groups = colors.iter().map(|&color| nearest(&centres, color).0).collect();
        for (group, centre) in centres.iter_mut().enumerate() {
            let members: Vec<&Oklab> =
                colors.iter().zip(&groups).filter(|(_, g)| **g == group).map(|(c, _)| c).collect();
            if !members.is_empty() {
                *centre = mean(&members);
            }
        }
    }
    groups
}

/// The index of the centre nearest to `color`, and its distance.
fn nearest(centres: &[Oklab], color: Oklab) -> (usize, f32) {
    let distances = centres.iter().map(|centre| centre.distance(color));
    distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, 0.0))
}

fn mean(colors: &[&Oklab]) -> Oklab {
    let count = colors.len() as f32;
    Oklab {
        lightness: colors.iter().map(|color| color.lightness).sum::<f32>() / count,
        a: colors.iter().map(|color| color.a).sum::<f32>() / count,
        b: colors.iter().map(|color| color.b).sum::<f32>() / count,
    }
}
