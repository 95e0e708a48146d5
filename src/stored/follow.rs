//! Finding the symbols of a stored deck among those that are listed now, though they have been
//! renamed, corrected or replaced.

use std::collections::{HashMap, HashSet};

use super::format::{StoredDeck, StoredForm, StoredSymbol, id_hash};
use crate::base::source::same_name;
use crate::design::Game;
use crate::symbol::{Form, Pictures, Symbol};

/// The symbols that an input has now.
pub struct Listing<'a> {
    pub symbols: &'a mut [Symbol],
    /// The emoji that `symbols.fill` may add.
    pub spare: &'a mut [Symbol],
    pub game: Game,
    pub is_bundled: bool,
}

/// Gives the stored symbols the ids that they have now. It gives false, and changes nothing, if most
/// of them have gone, since that is another deck.
pub fn follow(deck: &mut StoredDeck, listing: &Listing<'_>, pictures: &Pictures<'_>) -> bool {
    let own = listing.symbols.iter().filter(|symbol| !symbol.excluded);
    let listed: Vec<&Symbol> = own.chain(&*listing.spare).collect();
    let mut matches = Matches { stored: &deck.symbols, listed: &listed, found: HashMap::new() };
    let has_same_content = |stored: &StoredSymbol, symbol: &Symbol| {
        let is_same = |(stored, form): (&StoredForm, &Form)| match form {
            Form::Picture(path) => {
                let hash = stored.decided().hash;
                hash.is_some() && hash == pictures.hash_of(path)
            }
            Form::Text(text) => stored.content().as_ref() == Some(text),
            Form::Heap(_) => false,
        };
        let face = stored.aim.as_ref().and_then(|aim| aim.face);
        stored.forms.len() == symbol.forms.len()
            && face == symbol.cutting.aim.face
            && stored.forms.iter().zip(&symbol.forms).all(is_same)
    };
    let has_same_id = |stored: &StoredSymbol, symbol: &Symbol| same_name(&stored.id, &symbol.id);
    matches.pair(|stored, symbol| stored.id == symbol.id && has_same_content(stored, symbol));
    matches.pair(has_same_content);
    matches.pair(has_same_id);
    if matches.found.len() * 2 < deck.symbols.len() || deck.symbols.is_empty() {
        return false;
    }

    // One that comes as another goes takes its place. A corrected word is on the same line.
    let unused: HashSet<&String> = deck.provenance.unused.iter().collect();
    let own_count = listed.len() - listing.spare.len();
    let mut newcomers = matches.free();
    newcomers.retain(|&at| at < own_count && !unused.contains(&id_hash(&listed[at].id)));
    for (place, stored) in deck.symbols.iter().enumerate() {
        let apart = |&at: &usize| listed[newcomers[at]].number.abs_diff(stored.number as usize);
        if !matches.found.contains_key(&place)
            && let Some(nearest) = (0..newcomers.len()).min_by_key(apart)
        {
            matches.found.insert(place, newcomers.remove(nearest));
        }
    }

    let taken: HashSet<&str> = matches.found.values().map(|&at| listed[at].id()).collect();
    let new_id = |(place, stored): (usize, &StoredSymbol)| {
        let id = match matches.found.get(&place) {
            Some(&at) => listed[at].id.clone(),
            None if taken.contains(stored.id.as_str()) => format!("{} (gone)", stored.id),
            None => return None,
        };
        (id != stored.id).then(|| (stored.id.clone(), id))
    };
    let new_ids = deck.symbols.iter().enumerate().filter_map(new_id).collect();
    deck.rename(&new_ids);
    true
}

struct Matches<'a> {
    stored: &'a [StoredSymbol],
    listed: &'a [&'a Symbol],
    /// From a place among the stored symbols to one among the listed ones.
    found: HashMap<usize, usize>,
}

impl Matches<'_> {
    /// The places of the listed symbols that no stored one has been found to be.
    fn free(&self) -> Vec<usize> {
        let taken: HashSet<&usize> = self.found.values().collect();
        (0..self.listed.len()).filter(|at| !taken.contains(at)).collect()
    }

    fn pair(&mut self, is_it: impl Fn(&StoredSymbol, &Symbol) -> bool) {
        let mut free = self.free();
        for (place, stored) in self.stored.iter().enumerate() {
            if !self.found.contains_key(&place)
                && let Some(at) = free.iter().position(|&at| is_it(stored, self.listed[at]))
            {
                self.found.insert(place, free.remove(at));
            }
        }
    }
}
