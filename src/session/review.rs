//! How each symbol comes out in print.

use serde_json::{Map, Value, json};

use super::stop::{Stop, unless_waiting, wait_for_all};
use super::view::View;
use super::workspace::Workspace;
use crate::deck::Deck;
use crate::picture::{Matte, in_shares};
use crate::symbol::Look;

/// For the id of each symbol in use, the longer side of its smallest appearance, in mm.
pub fn smallest(deck: &Deck) -> Result<Value, Stop> {
    wait_for_all(deck)?;
    let cards = deck.build().cards;
    let mut sides = Map::new();
    for (number, slots) in cards.deal.cards.iter().enumerate() {
        for (&slot, at) in slots.iter().zip(cards.placements(number)) {
            let side = cards.deal.look(slot).bounds.size().max_side() * at.size;
            let least = sides.entry(cards.deal.symbol(slot).id()).or_insert(side.into());
            *least = least.as_f64().map_or(side, |least| least.min(side)).into();
        }
    }
    Ok(sides.into())
}

/// The `region` of its picture that a symbol shows, in shares, and what `kind` of cut-out that is.
pub fn cutout(view: &View, workspace: &Workspace, id: &str) -> Result<Value, Stop> {
    let project = view.project()?;
    let look =
        workspace.as_if(&view.draft, |source| project.look_by_jobs(source, &workspace.cache, id));
    let picture = &unless_waiting(look)??.picture;
    let region = in_shares(picture.frame, picture.artwork.rect);
    let kind = match picture.matte() {
        Some(Matte::Disc(_)) => "disc",
        Some(Matte::Subject(_)) => "subject",
        _ => "other",
    };
    Ok(json!({
        "kind": kind,
        "region": [region.x0, region.y0, region.x1, region.y1],
        "isDrawn": picture.frame_pixels.is_none(),
    }))
}

/// Whether its cut-out is a guess, which the user should look at.
pub fn is_doubtful(look: &Look) -> bool {
    look.picture.chosen.as_ref().is_some_and(|chosen| chosen.doubt.is_some())
}
