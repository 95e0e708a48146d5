//! The most cards of a deck that fit on fewer symbols. Cards are lines here, and symbols points.

use rand::RngExt;

use super::{Cards, cards_of_symbols, plane};
use crate::base::random;

/// Bounds the annealing, in steps times the points on a line.
const WORK: usize = 2_400_000;
/// The annealing is heated up again after this many steps.
const ROUND: usize = 20_000;

/// The lines to keep when only `points` symbols are at hand, and each line also uses up `own` of
/// them.
pub fn densest(lines: &Cards, order: usize, points: usize, own: usize) -> Vec<usize> {
    let through = cards_of_symbols(lines);
    let mut best = grown(lines, &through, &plane::scattered_lines(order), points, own);
    // The points that may be used shrink as the lines grow, so aim at one more line each time.
    while let Some(allowed) = points.checked_sub((best.len() + 1) * own) {
        let mut found = carved(lines, &through, lines.len().saturating_sub(allowed));
        if found.len() <= best.len() {
            break;
        }
        if own == 0 {
            return found;
        }
        found.truncate(best.len() + 1);
        best = grown(lines, &through, &found, points, own);
    }
    best.sort_unstable();
    best
}

/// The most of `cards` that use no more than `symbols` of their symbols.
pub fn within(cards: &Cards, symbols: usize) -> Cards {
    let through = cards_of_symbols(cards);
    let kept = carved(cards, &through, through.len().saturating_sub(symbols));
    kept.into_iter().map(|card| cards[card].clone()).collect()
}

/// Takes the lines of `start`, then always the line that brings the fewest new points.
fn grown(
    lines: &Cards,
    through: &Cards,
    start: &[usize],
    mut budget: usize,
    own: usize,
) -> Vec<usize> {
    let mut new_points: Vec<usize> = lines.iter().map(Vec::len).collect();
    let mut used = vec![false; through.len()];
    let mut taken = vec![false; lines.len()];
    let mut kept = Vec::new();
    loop {
        let cheapest = || (0..lines.len()).filter(|&l| !taken[l]).min_by_key(|&l| new_points[l]);
        let Some(line) = start.get(kept.len()).copied().or_else(cheapest) else { return kept };
        let Some(left) = budget.checked_sub(new_points[line] + own) else { return kept };
        budget = left;
        taken[line] = true;
        kept.push(line);
        for &point in &lines[line] {
            if !std::mem::replace(&mut used[point], true) {
                through[point].iter().for_each(|&l| new_points[l] -= 1);
            }
        }
    }
}

/// Leaves out `count` points so that the most lines stay whole, by annealing from a greedy start.
fn carved(lines: &Cards, through: &Cards, count: usize) -> Vec<usize> {
    let mut hits = vec![0_u32; lines.len()];
    let mut whole_through: Vec<usize> = through.iter().map(Vec::len).collect();
    let mut points: Vec<usize> = (0..through.len()).collect();
    for i in 0..count {
        let next = (i..points.len()).min_by_key(|&j| whole_through[points[j]]).unwrap_or(i);
        points.swap(i, next);
        for &line in &through[points[i]] {
            hits[line] += 1;
            if hits[line] == 1 {
                lines[line].iter().for_each(|&p| whole_through[p] -= 1);
            }
        }
    }
    let whole = |hits: &[u32]| (0..hits.len()).filter(|&l| hits[l] == 0).collect::<Vec<_>>();
    let mut best = whole(&hits);
    if count < 3 || count >= points.len() {
        return best;
    }
    let mut random = random::stream(0, "subset", 0);
    let mut current = best.len() as i32;
    for step in 0..WORK / lines[0].len() {
        let temperature = 0.55 - 0.4 * (step % ROUND) as f32 / ROUND as f32;
        let i = random.random_range(0..count);
        let j = random.random_range(count..points.len());
        let gain = exchange(through, &mut hits, points[i], points[j]);
        if gain >= 0 || random.random::<f32>() < libm::expf(gain as f32 / temperature) {
            points.swap(i, j);
            current += gain;
            if current > best.len() as i32 {
                best = whole(&hits);
            }
        } else {
            exchange(through, &mut hits, points[j], points[i]);
        }
    }
    best
}

/// Puts one point back and leaves another out. Returns the number of lines gained. `hits` counts
/// the points that are left out of each line.
#[inline]
fn exchange(through: &Cards, hits: &mut [u32], back: usize, out: usize) -> i32 {
    let mut gain = 0;
    for &line in &through[back] {
        hits[line] -= 1;
        gain += i32::from(hits[line] == 0);
    }
    for &line in &through[out] {
        gain -= i32::from(hits[line] == 0);
        hits[line] += 1;
    }
    gain
}
