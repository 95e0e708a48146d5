//! Giving each place in a design a symbol, so that no card is ruled by one colour.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Design, cards_of_symbols};
use crate::base::color::{Family, Oklab};
use crate::base::random;

const GROUPS: usize = Family::COUNT;

/// For each symbol number of `design`, an index into `colors`, which has one entry for each.
///
/// Colours are grouped twice: by their everyday names, and by clustering, which tells apart
/// the shades in a deck of mostly blue things. Annealing spreads both groupings over the cards.
pub fn spread_colors(design: &Design, colors: &[Oklab], seed: u64) -> Vec<usize> {
    let mut random = random::stream(seed, "assign", 0);
    let (k, count) = (design.symbols_per_card(), colors.len());
    let groups: Vec<[usize; 2]> = colors
        .iter()
        .zip(clusters(colors))
        .map(|(c, g)| [c.family() as usize, GROUPS + g])
        .collect();
    // The cost of the nth symbol of a group on one card: a little for the last one allowed, and much beyond.
    let allowed: [i32; 2 * GROUPS] = std::array::from_fn(|group| {
        let members = groups.iter().filter(|of| of.contains(&group)).count();
        ((members * k).div_ceil(count) as i32 + 1).max(2)
    });
    let cost = |group: usize, nth: i32| {
        if nth > allowed[group] {
            12 * (nth - allowed[group])
        } else {
            i32::from(nth == allowed[group])
        }
    };
    let through = cards_of_symbols(design.cards());
    let mut tally = vec![[0; 2 * GROUPS]; design.cards().len()];
    // Puts a symbol on the cards of a place, or takes it off. Returns the change in cost.
    let mut put = |place: usize, symbol: usize, step: i32| {
        let mut change = 0;
        for &card in &through[place] {
            for group in groups[symbol] {
                change += step * cost(group, tally[card][group] + step.max(0));
                tally[card][group] += step;
            }
        }
        change
    };
    let mut chosen: Vec<usize> = (0..count).collect();
    chosen.shuffle(&mut random);
    let mut total: i32 = (0..count).map(|place| put(place, chosen[place], 1)).sum();
    let mut best = (total, chosen.clone());
    let steps = 40_000;
    for step in 0..steps {
        let temperature = 4.0 * (0.08_f32).powf(step as f32 / steps as f32);
        let (a, b) = (random.random_range(0..count), random.random_range(0..count));
        if groups[chosen[a]] == groups[chosen[b]] {
            continue;
        }
        let mut exchange =
            |x: usize, y: usize| put(a, x, -1) + put(b, y, -1) + put(a, y, 1) + put(b, x, 1);
        let change = exchange(chosen[a], chosen[b]);
        if change <= 0 || random.random::<f32>() < (-change as f32 / temperature).exp() {
            chosen.swap(a, b);
            total += change;
            if total < best.0 {
                best = (total, chosen.clone());
            }
        } else {
            exchange(chosen[b], chosen[a]);
        }
    }
    best.1
}

/// k-means, started from the colours that lie farthest apart.
fn clusters(colors: &[Oklab]) -> Vec<usize> {
    // Lightness counts for less than hue: dark green and light green are one family.
    let colors: Vec<Oklab> =
        colors.iter().map(|&c| Oklab { lightness: c.lightness * 0.4, ..c }).collect();
    let nearest = |centres: &[Oklab], color: Oklab| {
        centres
            .iter()
            .map(|c| c.distance(color))
            .enumerate()
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or((0, 0.0))
    };
    let mut centres = vec![colors[0]];
    for _ in 1..GROUPS {
        let farthest = colors
            .iter()
            .max_by(|a, b| nearest(&centres, **a).1.total_cmp(&nearest(&centres, **b).1));
        centres.extend(farthest);
    }
    let mut groups = Vec::new();
    for _ in 0..8 {
        groups = colors.iter().map(|&color| nearest(&centres, color).0).collect();
        for (group, centre) in centres.iter_mut().enumerate() {
            let members: Vec<&Oklab> =
                colors.iter().zip(&groups).filter(|(_, g)| **g == group).map(|(c, _)| c).collect();
            let mean = |of: fn(&Oklab) -> f32| {
                members.iter().map(|c| of(c)).sum::<f32>() / members.len() as f32
            };
            if !members.is_empty() {
                *centre =
                    Oklab { lightness: mean(|c| c.lightness), a: mean(|c| c.a), b: mean(|c| c.b) };
            }
        }
    }
    groups
}
