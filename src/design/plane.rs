//! The constructions: projective planes, and the deck with one symbol for each pair of cards.

use super::Cards;
use super::galois::{GaloisField, prime_base};

/// The order of the largest plane whose lines have at most `k` points. Order 1 is the triangle.
pub fn order_for(k: usize) -> usize {
    (2..k).rev().find(|&q| prime_base(q).is_some()).unwrap_or(1)
}

/// The number of points, and of lines, in a plane of this order.
pub fn size(order: usize) -> usize {
    order * order + order + 1
}

/// The lines of the plane over GF(`order`).
///
/// Point (x, y) is `x * q + y`, slope m is `q * q + m`, and the last point is the upright
/// direction. Line y = mx + b is `m * q + b`, line x = c is `q * q + c`, and the last line holds
/// the directions.
pub fn lines(order: usize) -> Cards {
    let Some(field) = GaloisField::new(order) else { return pairwise(3, 2) };
    let q = order;
    let sloped = (0..q * q).map(|line| sloped_line(&field, q, line / q, line % q));
    let upright = (0..=q).map(|c| (c * q..c * q + q).chain([q * q + q]).collect());
    sloped.chain(upright).collect()
}

/// The points of y = mx + b.
fn sloped_line(field: &GaloisField, q: usize, m: usize, b: usize) -> Vec<usize> {
    (0..q).map(|x| x * q + field.add(field.multiply(m, x), b)).chain([q * q + m]).collect()
}

/// Lines of which no three meet in a point: q + 1 of them, or q + 2 if q is even.
pub fn scattered_lines(order: usize) -> Vec<usize> {
    let Some(field) = GaloisField::new(order) else { return vec![0, 1, 2] };
    let q = order;
    let parabola = (0..q).map(|m| m * q + field.multiply(m, m));
    parabola.chain([q * q + q]).chain(q.is_multiple_of(2).then_some(q * q)).collect()
}

/// `count` cards, at most k + 1, in which each pair has a symbol to itself.
pub fn pairwise(count: usize, k: usize) -> Cards {
    let mut cards = vec![Vec::new(); count];
    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    for (symbol, (a, b)) in pairs.enumerate() {
        cards[a].push(symbol);
        cards[b].push(symbol);
    }
    padded(cards, k)
}

/// Fills each card up to `k` with symbols of its own, which never match.
pub fn padded(mut cards: Cards, k: usize) -> Cards {
    let mut fresh = cards.iter().flatten().max().map_or(0, |last| last + 1)..;
    for card in &mut cards {
        card.extend(fresh.by_ref().take(k - card.len()));
    }
    cards
}

/// The number of cards and of symbols in the largest deck with `k` symbols a card.
pub fn largest(k: usize) -> (usize, usize) {
    let order = order_for(k);
    (size(order), size(order) * (k - order))
}

pub fn has_plane(k: usize) -> bool {
    order_for(k) + 1 == k
}
