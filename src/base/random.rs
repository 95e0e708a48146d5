//! Named random streams: the same seed gives the same deck on any number of threads.

use rand::SeedableRng;

pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The generator for one `purpose`, such as the search of card number `index`.
pub fn stream(seed: u64, purpose: &str, index: u64) -> Random {
    let name = [purpose.as_bytes(), &index.to_le_bytes()].concat();
    Random::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(&name, seed))
}
