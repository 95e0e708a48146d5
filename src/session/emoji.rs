//! The emoji that the page offers.

use serde::Serialize;

use crate::draw::emoji::{self, Asset};

const MOST_SHOWN: usize = 60;
/// Animals and food first, since they make the best symbols.
const BLOCKS: [(char, char); 9] = [
    ('\u{1f400}', '\u{1f43c}'),
    ('\u{1f330}', '\u{1f3fa}'),
    ('\u{1f950}', '\u{1f9ff}'),
    ('\u{1f680}', '\u{1f6ff}'),
    ('\u{1f43d}', '\u{1f64f}'),
    ('\u{1f300}', '\u{1f32f}'),
    ('\u{1fa70}', '\u{1faff}'),
    ('\u{1f900}', '\u{1f94f}'),
    ('\u{2190}', '\u{2b55}'),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Emoji {
    emoji: &'static str,
    /// Its English name.
    label: &'static str,
    svg: &'static str,
}

/// The first emoji whose English name has `word` in it, each with its picture.
pub fn search(word: &str) -> Vec<Emoji> {
    let word = word.trim().to_lowercase();
    let all = BLOCKS.into_iter().flat_map(|(first, last)| first..=last).filter_map(asset);
    all.filter_map(|asset| Some((asset, asset.label?)))
        .filter(|(_, label)| label.to_lowercase().contains(&word))
        .take(MOST_SHOWN)
        .map(|(asset, label)| Emoji { emoji: asset.emoji, label, svg: asset.svg() })
        .collect()
}

fn asset(c: char) -> Option<&'static Asset> {
    emoji::asset(&c.to_string())
}
