//! One card that can be pointed at.

use kurbo::Point;
use serde_json::{Value, json};

use crate::base::diagnostic::Result;
use crate::deck::Deck;
use crate::layout::Placement;
use crate::print::{Format, Page};

pub fn placements(deck: &Deck, number: usize) -> Value {
    let mut placements = Vec::new();
    for (name, Placement { x, y, size, angle }) in deck.card(number).unwrap_or_default() {
        placements.push(json!({ "name": name, "x": x, "y": y, "size": size, "angle": angle }));
    }
    placements.into()
}

/// Its `svg`, and its `symbols`, each with its placement and its `outline` in units of its size.
pub fn card(deck: &Deck, number: usize) -> Result<Value> {
    let svg = deck.render(Page::Card(number), Format::ScreenSvg)?;
    let deal = &deck.build().cards.deal;
    let mut symbols = placements(deck, number);
    for (place, &slot) in deal.cards.get(number).into_iter().flatten().enumerate() {
        let look = deal.look(slot);
        let pieces = &look.silhouette.pieces;
        symbols[place]["id"] = deal.symbol(slot).id().into();
        symbols[place]["outline"] = pieces.iter().map(|piece| corners(piece)).collect();
        // The gaps between the letters and the lines of a phrase are part of it.
        symbols[place]["hull"] = json!(look.is_word.then(|| corners(&look.silhouette.hull)));
        symbols[place]["radius"] = look.silhouette.radius.into();
    }
    Ok(json!({ "svg": String::from_utf8_lossy(&svg), "symbols": symbols }))
}

fn corners(ring: &[Point]) -> Value {
    let short = |value: f64| (value * 1000.0).round() / 1000.0;
    ring.iter().map(|corner| json!([short(corner.x), short(corner.y)])).collect()
}
