//! A table in JSON: a `deck.json`, or a bare list of cards.

use serde_json::Value;

use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::design::{NamedCards, Rule};

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
        || text.split_whitespace().take(2).collect::<String>().starts_with("[[")
}

pub fn parse(text: &str) -> Result<NamedCards> {
    let value: Value = serde_json::from_str(text).map_err(not_valid)?;
    let cards = cards(&value).ok_or_else(no_cards)?;
    Ok(NamedCards::new(cards))
}

/// The rule that a `deck.json` was built for.
pub fn rule(text: &str) -> Option<Rule> {
    let deck: Value = serde_json::from_str(text).ok()?;
    let name = deck.pointer("/settings/deck/game")?.as_str()?;
    Rule::ALL.into_iter().find(|rule| rule.name() == name)
}

fn cards(table: &Value) -> Option<Vec<Vec<String>>> {
    let cards = table.get("cards").unwrap_or(table);
    cards.as_array()?.iter().map(names_on).collect()
}

fn names_on(card: &Value) -> Option<Vec<String>> {
    let symbols = card.get("placements").unwrap_or(card);
    symbols.as_array()?.iter().map(name_of).collect()
}

/// A placement has an `id` where two symbols share its name.
fn name_of(symbol: &Value) -> Option<String> {
    match symbol.get("id").or(symbol.get("symbol")).unwrap_or(symbol) {
        Value::String(name) => Some(name.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn not_valid(error: serde_json::Error) -> Diagnostic {
    Diagnostic::of(Kind::Damaged, format!("this is not valid JSON: {error}"))
        .on_line(error.line())
        .hint("build the deck again to get a whole deck.json")
}

fn no_cards() -> Diagnostic {
    Diagnostic::of(Kind::InvalidTable, "this JSON holds no list of cards")
        .hint("give a deck.json, or the output of `roundel table --format json`")
}
