//! The emoji that the page offers.

use std::collections::HashSet;

use serde::Serialize;

use crate::draw::emoji::{self, Asset};
use crate::language::{CODES, Vocabulary};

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
    label: &'static str,
    svg: &'static str,
}

/// The emoji that best fit `query`, each with its picture. It is looked for in the `languages` of the
/// page and of the deck, and if they have nothing, in all.
pub fn search(query: &str, languages: [&str; 2]) -> Vec<Emoji> {
    let query = query.trim();
    let found: Vec<&Asset> = if query.is_empty() {
        offered().collect()
    } else if let Some(pasted) = emoji::asset(query) {
        vec![pasted]
    } else {
        Some(ranked(query, &languages))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| ranked(query, CODES))
    };
    let names = Vocabulary::of(languages[0]);
    let described = |asset: &'static Asset| {
        let label = names.and_then(|names| names.name_of(asset.emoji)).or(asset.label)?;
        Some(Emoji { emoji: asset.emoji, label, svg: asset.svg() })
    };
    let mut seen = HashSet::new();
    let found = found.into_iter().filter(|asset| seen.insert(asset.emoji));
    found.filter_map(described).take(MOST_SHOWN).collect()
}

fn ranked(query: &str, languages: &[&str]) -> Vec<&'static Asset> {
    let vocabularies = languages.iter().filter_map(|code| Vocabulary::of(code));
    let mut found: Vec<_> = vocabularies.flat_map(|vocabulary| vocabulary.search(query)).collect();
    found.sort_by_key(|&(rank, _, name)| (rank, name.split(' ').count()));
    let named = found.into_iter().filter_map(|(_, text, _)| emoji::asset(text));
    // The newest emoji have only an English label.
    let query = query.to_lowercase();
    let is_labelled = |asset: &&Asset| {
        asset.label.is_some_and(|it| it == query || it.split(' ').any(|word| word == query))
    };
    named.chain(offered().filter(is_labelled)).collect()
}

fn offered() -> impl Iterator<Item = &'static Asset> {
    let all = BLOCKS.into_iter().flat_map(|(first, last)| first..=last);
    all.filter_map(|c| emoji::asset(&c.to_string()))
}
