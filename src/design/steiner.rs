//! Classic decks between the planes, from Steiner systems.
//!
//! In such a system any two points lie in exactly one block. So its points are cards, and its
//! blocks are symbols.

use super::shifts::shifted;
use super::{Cards, cards_of_symbols, plane, subset};

/// With more filler symbols than this on a card, a part of a plane has as many cards.
const MOST_FILLERS: usize = 1;

/// The points are the cells of a grid, and the blocks are all shifts of the base blocks.
struct System {
    rows: usize,
    columns: usize,
    base_blocks: &'static [&'static [usize]],
}

const SYSTEMS: [System; 10] = [
    System::new(1, 13, &[&[0, 1, 4], &[0, 2, 7]]),
    System::new(1, 15, &[&[0, 1, 4], &[0, 2, 8], &[0, 5, 10]]),
    System::new(5, 5, &[&[0, 1, 5, 12], &[0, 2, 10, 24]]),
    System::new(1, 19, &[&[0, 1, 4], &[0, 2, 9], &[0, 5, 11]]),
    System::new(1, 21, &[&[0, 1, 3], &[0, 4, 12], &[0, 5, 11], &[0, 7, 14]]),
    System::new(1, 41, &[&[1, 10, 16, 18, 37], &[2, 20, 32, 33, 36]]),
    System::new(3, 15, &[&[0, 2, 7, 18, 33], &[0, 1, 23, 36, 40], &[0, 3, 6, 9, 12]]),
    System::new(1, 37, &[&[0, 1, 3, 24], &[0, 4, 9, 15], &[0, 7, 17, 25]]),
    System::new(1, 40, &[&[0, 1, 4, 13], &[0, 2, 7, 24], &[0, 6, 14, 25], &[0, 10, 20, 30]]),
    System::new(1, 61, &[&[0, 1, 3, 13, 34], &[0, 4, 9, 23, 45], &[0, 6, 17, 24, 32]]),
];

impl System {
    const fn new(rows: usize, columns: usize, base_blocks: &'static [&'static [usize]]) -> Self {
        Self { rows, columns, base_blocks }
    }

    fn card_count(&self) -> usize {
        self.rows * self.columns
    }

    fn symbols_per_card(&self) -> usize {
        (self.card_count() - 1) / (self.base_blocks[0].len() - 1)
    }

    fn cards(&self) -> Cards {
        // Turning the table round gives each point the blocks that it lies in.
        cards_of_symbols(&shifted(self.rows, self.columns, self.base_blocks))
    }
}

/// The most cards of `k` that a system, or a part of one, makes of `symbols`, if they are more than
/// `to_beat`.
pub fn more_cards(k: usize, symbols: usize, mut to_beat: usize) -> Option<Cards> {
    let mut best = None;
    for system in &SYSTEMS {
        let per_card = system.symbols_per_card();
        if !(per_card..=per_card + MOST_FILLERS).contains(&k) || system.card_count() <= to_beat {
            continue;
        }
        let cards = subset::within(&plane::padded(system.cards(), k), symbols);
        if cards.len() > to_beat {
            to_beat = cards.len();
            best = Some(cards);
        }
    }
    best
}
