//! Decks in which any two cards share exactly two symbols. Mathematicians call them biplanes.

use super::rule::Size;
use super::shifts::shifted;
use super::{Cards, plane};

pub const SIZES: [Size; 5] = [size(4), size(5), size(6), size(9), size(11)];

/// Each pair of symbols on a card is on one other card.
const fn size(per_card: usize) -> Size {
    let cards = per_card * (per_card - 1) / 2 + 1;
    Size { per_card, cards, symbols: cards }
}

/// `per_card` is that of one of the `SIZES`.
pub fn cards(per_card: usize) -> Cards {
    match per_card {
        4 => shifted(1, 7, &[&[0, 3, 5, 6]]),
        5 => shifted(1, 11, &[&[1, 3, 4, 5, 9]]),
        // A cell's row and column, without the cell.
        6 => shifted(4, 4, &[&[1, 2, 3, 4, 8, 12]]),
        // The fourth powers modulo 37.
        9 => shifted(1, 37, &[&[1, 7, 9, 10, 12, 16, 26, 33, 34]]),
        _ => gewirtz_neighbourhoods(),
    }
}

/// Each vertex of the Gewirtz graph, with its ten neighbours.
///
/// The plane of order 4 has 168 hyperovals. The vertices are the 56 that share an even number of
/// points with the first, and neighbours share none.
fn gewirtz_neighbourhoods() -> Cards {
    let mut vertices = hyperovals();
    let first = vertices[0];
    vertices.retain(|oval| (oval & first).count_ones().is_multiple_of(2));
    let mut cards = Vec::new();
    for &own in &vertices {
        let is_near = |&other: &usize| vertices[other] == own || vertices[other] & own == 0;
        cards.push((0..vertices.len()).filter(is_near).collect());
    }
    cards
}

/// The sets of six points in the plane of order 4 of which no three lie on a line. A point is a bit.
fn hyperovals() -> Vec<u32> {
    let as_bits = |line: &Vec<usize>| line.iter().map(|point| 1 << point).sum();
    let lines: Vec<u32> = plane::lines(4).iter().map(as_bits).collect();
    let sixes = (0_u32..1 << plane::size(4)).filter(|points| points.count_ones() == 6);
    sixes.filter(|points| lines.iter().all(|line| (line & points).count_ones() <= 2)).collect()
}
