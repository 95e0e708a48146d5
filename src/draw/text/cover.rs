//! Which fonts a text is drawn in, and adding those that it needs.

use unicode_segmentation::UnicodeSegmentation;
use xxhash_rust::xxh3::xxh3_64;

use super::fonts::{BOLD, Drawn, Fonts, Weight};
use super::missing::MissingScript;
use super::runs::{runs, words};
use crate::base::source::Source;

/// How far the fonts reach for one text.
#[derive(Default)]
pub struct Cover<'t> {
    /// The fonts besides the deck's own that it is drawn in.
    pub fallbacks: Vec<String>,
    /// Each script that it needs and no font has, with the first such character.
    pub missing: Vec<(MissingScript, &'t str)>,
}

impl Fonts {
    /// A number that changes when `text` would be drawn in other fonts. A font that was added for a
    /// later word does not change it.
    pub fn fingerprint(&self, text: &str) -> u64 {
        let mut hashes = vec![self.face(self.first(Weight::Display)).hash];
        for run in runs(self, Weight::Display, text) {
            if let Drawn::Typeface(face) = run.drawn {
                hashes.push(self.face(face).hash);
            }
        }
        xxh3_64(bytemuck::cast_slice(&hashes))
    }

    /// Adds what `source` has for the words of `text` that no font here draws whole.
    pub fn cover<'t>(&mut self, text: &'t str, weight: Weight, source: &dyn Source) -> Cover<'t> {
        let mut cover = Cover::default();
        for (_, word) in words(text).into_iter().filter(|(_, word)| !word.trim().is_empty()) {
            if self.find(word, source) {
                continue;
            }
            // With no one font for the word, its letters come from several.
            for cluster in word.graphemes(true) {
                let script = MissingScript::of(cluster);
                if cover.missing.iter().all(|(known, _)| *known != script)
                    && !self.find(cluster, source)
                {
                    cover.missing.push((script, cluster));
                }
            }
        }
        cover.fallbacks = self.fallbacks(text, weight);
        cover
    }

    fn fallbacks(&self, text: &str, weight: Weight) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        let first = self.face(self.first(weight));
        for run in runs(self, weight, text) {
            let Drawn::Typeface(face) = run.drawn else { continue };
            let name = &self.face(face).name;
            let is_blank = text[run.range].trim().is_empty();
            let is_listed = names.iter().any(|listed| listed == name);
            // Both are bundled, so the cards are the same on every computer.
            let is_usual = first.is_for_reading() && face == BOLD;
            if !is_blank && !is_listed && !is_usual && *name != first.name {
                names.push(name.clone());
            }
        }
        names
    }
}
