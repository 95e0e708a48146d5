//! Decks in which any three cards share exactly one symbol.
//!
//! In a Steiner 3-design any three points lie in exactly one block. So its points are cards, and its
//! blocks are symbols.

use std::collections::BTreeSet;

use super::galois::GaloisField;
use super::rule::Size;
use super::{Cards, cards_of_symbols};

pub const SIZES: [Size; 3] = [
    Size { per_card: 7, cards: 8, symbols: 14 },
    Size { per_card: 12, cards: 10, symbols: 30 },
    Size { per_card: 20, cards: 17, symbols: 68 },
];

/// `per_card` is that of one of the `SIZES`.
pub fn cards(per_card: usize) -> Cards {
    let blocks = match per_card {
        7 => cube_slices(),
        12 => circles(3),
        _ => circles(4),
    };
    cards_of_symbols(&blocks)
}

/// The 14 sets of four corners of a cube whose numbers have an exclusive or of zero.
fn cube_slices() -> Cards {
    let mut slices = Vec::new();
    for mask in 1..8_usize {
        let (even, odd) = (0..8).partition(|corner| (corner & mask).count_ones().is_multiple_of(2));
        slices.extend([even, odd]);
    }
    slices
}

/// The circles of the inversive plane of order `q`, whose points are GF(q²) and infinity.
///
/// One circle is GF(q) with infinity. Shifting, scaling and inverting it gives the others.
fn circles(q: usize) -> Cards {
    let infinity = q * q;
    let Some(field) = GaloisField::new(q * q) else { return Vec::new() };
    let is_in_subfield = |&x: &usize| (0..q).fold(1, |power, _| field.multiply(power, x)) == x;
    let first: Vec<usize> = (0..infinity).filter(is_in_subfield).chain([infinity]).collect();
    let maps = circle_maps(&field, infinity);
    let mut found = BTreeSet::from([first.clone()]);
    let mut waiting = vec![first];
    while let Some(circle) = waiting.pop() {
        for map in &maps {
            let mut image: Vec<usize> = circle.iter().map(|&point| map[point]).collect();
            image.sort_unstable();
            if found.insert(image.clone()) {
                waiting.push(image);
            }
        }
    }
    found.into_iter().collect()
}

/// Where each point goes under x → 1/x, and under each x → ax + 1. Infinity is the point `order`.
fn circle_maps(field: &GaloisField, order: usize) -> Vec<Vec<usize>> {
    let inverse = |x: usize| (0..order).find(|&y| field.multiply(x, y) == 1).unwrap_or(order);
    let mut maps = vec![(0..order).map(inverse).chain([0]).collect()];
    for a in 1..order {
        maps.push((0..order).map(|x| field.add(field.multiply(a, x), 1)).chain([order]).collect());
    }
    maps
}
