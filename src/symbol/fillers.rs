//! The emoji that fill up a deck, and which of them suit its company.

use std::cmp::Reverse;

use super::bundled::{self, emoji};
use super::symbol::{Form, Symbol};
use crate::settings::{Bundled, Settings};

/// No two are one shape and colour at any turn, as a blue diamond and a blue square are.
const SHAPES: &str = include_str!("../../assets/fillers/shapes.txt");
const OF_THEMES: [(&str, &str); 4] = [
    ("birthday", include_str!("../../assets/fillers/birthday.txt")),
    ("wedding", include_str!("../../assets/fillers/wedding.txt")),
    ("winter", include_str!("../../assets/fillers/winter.txt")),
    ("classroom", include_str!("../../assets/fillers/classroom.txt")),
];
/// Nobody wants these beside their child's face. Only a stored deck that has one keeps it.
const UNWELCOME: &str = "🔥🐍🕷👾👻🦇🦂🦟🪳🐀🐊🔨✂🌋🍆🩱👄💷🦴🔮🎃🚑🚓";

/// How well a filler suits a deck. The better ones are all taken before any other is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Welcome {
    Never,
    Usual,
    /// With its place in its list, which has the most fitting first.
    Best(Reverse<usize>),
}

/// Every filler that a deck with these settings may have, or may have had under another theme.
pub fn all(settings: &Settings) -> Vec<Symbol> {
    let mut all = bundled::symbols(match settings.symbols.bundled {
        Bundled::Words | Bundled::Nim => Bundled::Emoji,
        by_subject => by_subject,
    });
    if !has_a_subject(settings) {
        let lists = OF_THEMES.iter().map(|(_, list)| *list).chain([SHAPES]);
        for filler in lists.flat_map(emoji) {
            if !all.iter().any(|known| known.forms == filler.forms) {
                all.push(filler);
            }
        }
    }
    all.into_iter().map(|symbol| Symbol { is_filler: true, ..symbol }).collect()
}

fn has_a_subject(settings: &Settings) -> bool {
    !matches!(settings.symbols.bundled, Bundled::Emoji | Bundled::Words | Bundled::Nim)
}

fn place_in(list: &str, filler: &Symbol) -> Option<usize> {
    let own = filler.forms[0].text();
    list.lines().position(|line| line.split(' ').next() == own)
}

pub fn is_shape(filler: &Symbol) -> bool {
    place_in(SHAPES, filler).is_some()
}

/// Among words, a picture of a thing would ask for its word, so they get plain shapes.
pub fn are_mostly_words(listed: &[Symbol]) -> bool {
    let words = listed.iter().filter(|symbol| symbol.forms.iter().any(Form::is_word));
    2 * words.count() > listed.len()
}

pub fn welcome(filler: &Symbol, settings: &Settings, is_among_words: bool) -> Welcome {
    let own = filler.forms[0].text().and_then(|text| text.chars().next());
    if own.is_some_and(|own| UNWELCOME.contains(own)) {
        return Welcome::Never;
    }
    let of_theme = OF_THEMES.iter().find(|(name, _)| *name == settings.theme.name);
    let best = if is_among_words { Some(SHAPES) } else { of_theme.map(|(_, list)| *list) };
    if let Some(place) = best.and_then(|list| place_in(list, filler))
        && !has_a_subject(settings)
    {
        Welcome::Best(Reverse(place))
    } else if has_a_subject(settings) || bundled::is_usual_emoji(filler) {
        Welcome::Usual
    } else {
        Welcome::Never
    }
}
