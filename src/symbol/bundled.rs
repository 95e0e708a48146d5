//! The symbols that Roundel brings.

use super::listed::{Form, Symbol};
use crate::design::Game;
use crate::settings::{Bundled, Settings};

pub fn symbols(deck: Bundled) -> Vec<Symbol> {
    match deck {
        Bundled::Emoji => named_emoji(include_str!("../../assets/emoji.txt"))
            .map(|(emoji, name)| Symbol::new(name, vec![text(emoji)]))
            .collect(),
        Bundled::Words => named_emoji(include_str!("../../assets/words.txt"))
            .map(|(emoji, word)| Symbol::new(word, vec![text(emoji), text(word)]))
            .collect(),
        Bundled::Nim => (1..=Game::LARGEST_HEAP)
            .map(|count| Symbol::new(&count.to_string(), vec![Form::Heap(count)]))
            .collect(),
    }
}

/// The emoji that `symbols.fill` draws on.
pub fn fillers(settings: &Settings) -> Vec<Symbol> {
    symbols(match settings.symbols.bundled {
        Bundled::Words | Bundled::Nim => Bundled::Emoji,
        other => other,
    })
}

/// The game that these symbols are for.
pub fn game_of(listed: &[Symbol]) -> Game {
    let heaps = symbols(Bundled::Nim);
    let are_the_heaps =
        listed.iter().map(|symbol| &symbol.forms).eq(heaps.iter().map(|heap| &heap.forms));
    if are_the_heaps { Game::Nim } else { Game::Classic }
}

fn named_emoji(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.lines().filter_map(|line| line.split_once(' '))
}

fn text(text: &str) -> Form {
    Form::Text(text.to_owned())
}
