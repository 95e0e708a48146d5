//! One card that can be pointed at.

use kurbo::Point;
use serde::Serialize;

use crate::base::diagnostic::Result;
use crate::deck::Deck;
use crate::layout::Placement;
use crate::print::{Format, Page};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    svg: String,
    symbols: Vec<PlacedSymbol>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlacedSymbol {
    id: String,
    name: String,
    #[serde(flatten)]
    placement: Placement,
    /// The corners of each piece, in units of its size.
    outline: Vec<Vec<[f64; 2]>>,
    /// For a phrase, in which the gaps between letters and lines can be pointed at too.
    hull: Option<Vec<[f64; 2]>>,
}

pub fn placements(deck: &Deck, number: usize) -> Vec<Placement> {
    deck.card(number).into_iter().flatten().map(|(_, placement)| placement).collect()
}

pub fn card(deck: &Deck, number: usize) -> Result<Card> {
    let svg = deck.render(Page::Card(number), Format::ScreenSvg)?;
    let deal = &deck.build().cards.deal;
    let slots = deal.cards.get(number).into_iter().flatten();
    let symbols = slots.zip(placements(deck, number)).map(|(&slot, placement)| {
        let art = deal.art(slot);
        PlacedSymbol {
            id: deal.symbol(slot).id().to_owned(),
            name: deal.symbol(slot).name().to_owned(),
            placement,
            outline: art.silhouette.pieces.iter().map(|piece| corners(piece)).collect(),
            hull: art.is_word.then(|| corners(&art.silhouette.hull)),
        }
    });
    Ok(Card { svg: String::from_utf8_lossy(&svg).into_owned(), symbols: symbols.collect() })
}

fn corners(ring: &[Point]) -> Vec<[f64; 2]> {
    let short = |value: f64| (value * 1000.0).round() / 1000.0;
    ring.iter().map(|corner| [short(corner.x), short(corner.y)]).collect()
}
