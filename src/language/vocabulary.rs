//! Finding emoji by what one language calls them. `build/vocabulary.rs` packs the data.

use std::collections::HashMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::bundled::CODES;
use super::inflection::{plain, singulars, without_article};
use crate::base::data;

pub struct Vocabulary {
    language: &'static str,
    entries: Vec<Entry>,
    /// By a name or a noun. `None` for a name that two emoji have.
    pictures: HashMap<String, Option<&'static str>>,
}

struct Entry {
    emoji: &'static str,
    name: &'static str,
    /// Its name and then its keywords, as they are searched.
    phrases: Vec<String>,
}

impl Vocabulary {
    /// `None` unless the language is a bundled one.
    pub fn of(code: &str) -> Option<&'static Self> {
        static ALL: [OnceLock<Vocabulary>; CODES.len()] = [const { OnceLock::new() }; CODES.len()];
        let at = CODES.iter().position(|known| *known == code)?;
        Some(ALL[at].get_or_init(|| Self::read(CODES[at])))
    }

    fn read(language: &'static str) -> Self {
        let mut entries = Vec::new();
        let mut pictures = HashMap::new();
        let mut everyday = Vec::new();
        for line in data::text_pack(&format!("vocabulary-{language}")).lines() {
            let fields: Vec<&str> = line.split('\t').collect();
            let [emoji, kind, name, keywords, nouns] = fields[..] else { continue };
            if kind == "thing" {
                pictures.entry(plain(name)).and_modify(|it| *it = None).or_insert(Some(emoji));
            }
            let nouns = nouns.split_terminator('|');
            everyday.extend(nouns.clone().map(|noun| (plain(noun), Some(emoji))));
            let phrases = [name].into_iter().chain(keywords.split_terminator('|')).chain(nouns);
            entries.push(Entry { emoji, name, phrases: phrases.map(searchable).collect() });
        }
        pictures.extend(everyday);
        Self { language, entries, pictures }
    }

    /// The emoji that surely shows `noun`. A keyword alone is never sure: "table" is one of 🏓.
    pub fn picture_of(&self, noun: &str) -> Option<&'static str> {
        let noun = plain(noun);
        let noun = without_article(&noun, self.language);
        let singular =
            || singulars(noun, self.language).iter().find_map(|it| self.pictures.get(it));
        *self.pictures.get(noun).or_else(singular)?
    }

    /// Each emoji that has to do with `query`, with its name and its rank. Rank 0 is the best.
    pub fn search(&self, query: &str) -> Vec<(u8, &'static str, &'static str)> {
        let sure = self.picture_of(query);
        let query = plain(query);
        let query = without_article(&query, self.language);
        let mut wanted = singulars(query, self.language);
        wanted.retain(|word| word.chars().count() > 2);
        let wanted: Vec<String> =
            [query].into_iter().chain(wanted.iter().map(String::as_str)).map(searchable).collect();
        let (start, has_it) =
            (wanted[0].trim_end(), |phrase: &String| wanted.iter().any(|it| phrase.contains(it)));
        let ranked = |Entry { emoji, name, phrases }: &Entry| {
            let tests = [
                sure == Some(*emoji),
                has_it(&phrases[0]),
                phrases.iter().any(has_it),
                !start.is_empty() && phrases[0].contains(start),
                !start.is_empty() && phrases.iter().any(|phrase| phrase.contains(start)),
            ];
            Some((tests.iter().position(|&passes| passes)? as u8, *emoji, *name))
        };
        self.entries.iter().filter_map(ranked).collect()
    }

    pub fn name_of(&self, emoji: &str) -> Option<&'static str> {
        let bare = emoji.replace('\u{fe0f}', "");
        let at = self.entries.binary_search_by(|entry| entry.emoji.cmp(bare.as_str())).ok()?;
        Some(self.entries[at].name)
    }
}

/// Its words without accents, each between spaces, so that "table" is not found in "potable".
fn searchable(text: &str) -> String {
    let letters: String = plain(text).nfd().filter(|&c| !is_combining_mark(c)).collect();
    let words = letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", words.collect::<Vec<_>>().join(" "))
}
