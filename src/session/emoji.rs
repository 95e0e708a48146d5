//! The emoji that the page offers.

use serde_json::{Value, json};
use twemoji_assets::svg::SvgTwemojiAsset;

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

/// The first emoji whose English name has `word` in it, each with its picture.
pub fn search(word: &str) -> Value {
    let word = word.trim().to_lowercase();
    let all = BLOCKS.into_iter().flat_map(|(first, last)| first..=last).filter_map(asset);
    let matching =
        all.filter(|asset| asset.label.is_some_and(|label| label.to_lowercase().contains(&word)));
    matching
        .take(MOST_SHOWN)
        .map(|asset| json!({ "emoji": asset.emoji, "label": asset.label, "svg": asset.data.0 }))
        .collect()
}

fn asset(c: char) -> Option<&'static SvgTwemojiAsset> {
    SvgTwemojiAsset::from_emoji(&format!("{c}\u{fe0f}"))
        .or_else(|| SvgTwemojiAsset::from_emoji(&c.to_string()))
}
