//! Damaged files for every reader.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::readers::READERS;

const PIECES: [&str; 16] = [
    "\"",
    "\n",
    "\r",
    "\t",
    ",",
    "0",
    "-1",
    "1e308",
    "99999999999999999999",
    "[",
    "{",
    "<",
    "é",
    "\u{202e}",
    "\0",
    "nan",
];

fn damaged(seed: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..random.random_range(1..4) {
        let from = random.random_range(0..=bytes.len());
        let range = from..bytes.len().min(from + random.random_range(0..12));
        let new = match random.random_range(0..4) {
            0 => Vec::new(),
            1 => vec![random.random()],
            2 => bytes[range.clone()].repeat(2),
            _ => PIECES.choose(random).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(range, new);
    }
    bytes
}

#[test]
fn no_damage_makes_a_reader_panic() {
    for reader in READERS {
        assert!(reader.seeds.iter().all(|seed| (reader.read)(seed)), "{}", reader.name);
        let mut random = Random::seed_from_u64(1);
        let rounds = if matches!(reader.name, "list" | "table" | "settings") { 3000 } else { 200 };
        let accepted = (0..rounds)
            .filter(|_| {
                (reader.read)(&damaged(reader.seeds.choose(&mut random).unwrap(), &mut random))
            })
            .count();
        assert!(accepted > 0 && accepted < rounds, "{}: {accepted} accepted", reader.name);
    }
}
