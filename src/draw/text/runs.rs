//! Cutting text into runs that are shaped alone: each has one script and one font.

use std::ops::Range;

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Drawn, Fonts, Weight};

pub struct Run {
    pub drawn: Drawn,
    pub range: Range<usize>,
    /// `None` for digits, spaces and punctuation, which go with any script.
    script: Option<Script>,
}

/// The script of the first letter that has one. Chinese and Japanese count as one, as they share
/// fonts and words.
pub fn script_of(text: &str) -> Option<Script> {
    text.chars().find_map(|c| match c.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        script => Some(script),
    })
}

fn go_together(a: Option<Script>, b: Option<Script>) -> bool {
    a.is_none() || b.is_none() || a == b
}

/// The parts of `text` that each take one font: a word in one script, or any other single
/// character.
pub fn words(text: &str) -> Vec<(usize, &str)> {
    let mut words: Vec<(usize, &str)> = Vec::new();
    for (at, cluster) in text.grapheme_indices(true) {
        match words.last_mut() {
            Some((start, word))
                if is_letter(word)
                    && is_letter(cluster)
                    && go_together(script_of(word), script_of(cluster)) =>
            {
                *word = &text[*start..at + cluster.len()];
            }
            _ => words.push((at, cluster)),
        }
    }
    words
}

/// A few emoji, such as Ⓜ️, are letters to Unicode.
fn is_letter(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() && !('\u{1f000}'..'\u{20000}').contains(&c))
        && !text.contains('\u{fe0f}')
}

/// The runs of `text`, in the order that it is read. A character that no font draws is in none.
pub fn runs(fonts: &Fonts, weight: Weight, text: &str) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (start, word) in words(text) {
        let for_word = fonts.choose(weight, word);
        for (at, cluster) in word.grapheme_indices(true) {
            let Some(drawn) = for_word.or_else(|| fonts.choose(weight, cluster)) else { continue };
            let range = start + at..start + at + cluster.len();
            let next = Run { drawn, range, script: script_of(cluster) };
            match runs.last_mut() {
                Some(last) if last.continues_with(&next) => {
                    last.range.end = next.range.end;
                    last.script = last.script.or(next.script);
                }
                _ => runs.push(next),
            }
        }
    }
    runs
}

impl Run {
    fn continues_with(&self, next: &Self) -> bool {
        let same_face = self.drawn == next.drawn && self.drawn != Drawn::Emoji;
        same_face && self.range.end == next.range.start && go_together(self.script, next.script)
    }
}
