//! The symbols that Roundel brings.

use super::symbol::{Form, Symbol};
use crate::design::{Game, Rule};
use crate::settings::{Bundled, Settings};

/// The emoji of the usual deck. The others are listed only for a deck that needs them, since each
/// that is listed has to be drawn.
pub const USUAL_COUNT: usize = 57;

const EMOJI: &str = include_str!("../../assets/emoji.txt");

pub fn symbols(deck: Bundled) -> Vec<Symbol> {
    match deck {
        Bundled::Emoji => emoji(EMOJI),
        Bundled::Animals => emoji(include_str!("../../assets/animals.txt")),
        Bundled::Food => emoji(include_str!("../../assets/food.txt")),
        Bundled::Vehicles => emoji(include_str!("../../assets/vehicles.txt")),
        Bundled::Words => named_emoji(include_str!("../../assets/words.txt"))
            .map(|(emoji, word)| Symbol::new(word, vec![text(emoji), text(word)]))
            .collect(),
        Bundled::Nim => (1..=Game::LARGEST_HEAP)
            .map(|count| Symbol::new(&count.to_string(), vec![Form::Heap(count)]))
            .collect(),
    }
}

/// Cuts the bundled symbols down to the usual ones, unless the deck needs more.
pub fn leave_out_unneeded(symbols: &mut Vec<Symbol>, settings: &Settings) {
    let deck = &settings.deck;
    let needs_more = deck.table.is_some()
        || deck.cards.is_some_and(|cards| cards > USUAL_COUNT)
        || settings.wanted_size().is_some_and(|size| size.symbols > USUAL_COUNT);
    if needs_more {
        return;
    }
    // With `symbols.fill`, others stand in for those that are excluded.
    let excluded = symbols.iter().filter(|symbol| symbol.excluded && settings.fills()).count();
    symbols.retain(|symbol| symbol.number < USUAL_COUNT + excluded || symbol.required);
}

pub(super) fn is_usual_emoji(symbol: &Symbol) -> bool {
    named_emoji(EMOJI).any(|(emoji, _)| symbol.forms[0].text() == Some(emoji))
}

/// The game that these symbols are for.
pub fn game_of(listed: &[Symbol], settings: &Settings) -> Game {
    let heaps = symbols(Bundled::Nim);
    let are_the_heaps =
        listed.iter().map(|symbol| &symbol.forms).eq(heaps.iter().map(|heap| &heap.forms));
    match settings.deck.game {
        Rule::Classic if are_the_heaps => Game::Nim,
        Rule::Classic => Game::Classic,
        Rule::Twins => Game::Twins,
        Rule::Trio => Game::Trio,
    }
}

pub(super) fn emoji(list: &str) -> Vec<Symbol> {
    named_emoji(list).map(|(emoji, name)| Symbol::new(name, vec![text(emoji)])).collect()
}

fn named_emoji(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.lines().filter_map(|line| line.split_once(' '))
}

fn text(text: &str) -> Form {
    Form::Text(text.to_owned())
}
