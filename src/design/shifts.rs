//! Making many sets from a few, by shifting them over a grid that wraps around.

use std::collections::BTreeSet;

use super::Cards;

/// Every shift of each of the `starts`, once. Cells are numbered row by row.
pub fn shifted(rows: usize, columns: usize, starts: &[&[usize]]) -> Cards {
    let add = |a: usize, b: usize| (a / columns + b / columns) % rows * columns + (a + b) % columns;
    let mut sets = BTreeSet::new();
    for start in starts {
        for shift in 0..rows * columns {
            let mut set: Vec<usize> = start.iter().map(|&cell| add(cell, shift)).collect();
            set.sort_unstable();
            sets.insert(set);
        }
    }
    sets.into_iter().collect()
}
