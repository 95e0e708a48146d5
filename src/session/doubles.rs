//! Symbols that are the same thing by their names: "cat" and "Cat", or `cat.png` and its emoji.

use std::collections::HashMap;

use crate::base::diagnostic::{Diagnostic, Kind};
use crate::draw::emoji;
use crate::symbol::{Form, Symbol};

pub fn warnings(symbols: &[Symbol]) -> Vec<Diagnostic> {
    let mut seen: HashMap<String, (&Symbol, usize)> = HashMap::new();
    let mut warnings = Vec::new();
    for symbol in symbols.iter().filter(|symbol| !symbol.is_excluded()) {
        let things = symbol.forms.iter().enumerate();
        let things: Vec<_> = things.filter_map(|(at, it)| Some((thing(symbol, it)?, at))).collect();
        if let Some((thing, form)) = things.iter().find(|(thing, _)| seen.contains_key(thing)) {
            warnings.push(double((symbol, *form), seen[thing]));
        }
        for (thing, form) in things {
            seen.entry(thing).or_insert((symbol, form));
        }
    }
    warnings
}

/// What a player would call it.
fn thing(symbol: &Symbol, form: &Form) -> Option<String> {
    let name = match form {
        Form::Text(text) => match emoji::asset(text) {
            Some(asset) => asset.label?.trim_end_matches(" face"),
            None => return Some(text.to_lowercase()),
        },
        Form::Picture(_) if symbol.forms.len() == 1 => symbol.name(),
        _ => return None,
    };
    Some(name.to_lowercase().replace(['-', '_'], " "))
}

fn double((second, form): (&Symbol, usize), (first, first_form): (&Symbol, usize)) -> Diagnostic {
    let [second_name, first_name] = [second.mention(form), first.mention(first_form)];
    Diagnostic::of(Kind::Repeated, format!("{second_name} and {first_name} are the same thing"))
        .about(second.name())
        .about(first.name())
        .hint("players may take them for a match; remove one of them")
}
