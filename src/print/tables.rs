//! A table of cards as text.

use serde_json::Value;

use crate::design::NamedCards;

/// One card a line, with spaces between its symbols.
pub fn list(table: &NamedCards) -> String {
    let mut text = String::new();
    for card in &table.cards {
        let names: Vec<String> = card.iter().map(|&symbol| quoted(&table.names[symbol])).collect();
        text += &(names.join(" ") + "\n");
    }
    text
}

/// One card a line, with a 0 or a 1 for each symbol.
pub fn matrix(table: &NamedCards) -> String {
    let mut text = String::new();
    for card in &table.cards {
        let mut cells = vec!["0"; table.names.len()];
        for &symbol in card {
            cells[symbol] = "1";
        }
        text += &(cells.join(" ") + "\n");
    }
    text
}

/// JSON with one card a line, which a pretty printer would not give.
pub fn json(table: &NamedCards) -> String {
    let mut rows = Vec::new();
    for card in &table.cards {
        let symbols: Value =
            card.iter().map(|&symbol| number_or_name(&table.names[symbol])).collect();
        rows.push(format!("    {symbols}"));
    }
    format!(
        "{{\n  \"symbols_per_card\": {},\n  \"symbols\": {},\n  \"cards\": [\n{}\n  ]\n}}\n",
        table.cards.first().map_or(0, Vec::len),
        table.names.len(),
        rows.join(",\n")
    )
}

fn quoted(name: &str) -> String {
    if name.contains([' ', '"', ',', ';']) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.to_owned()
    }
}

fn number_or_name(name: &str) -> Value {
    name.parse::<u32>().map_or_else(|_| name.into(), Into::into)
}
