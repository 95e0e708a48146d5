//! How each symbol, and each theme, comes out in print.

use serde_json::{Map, Value, json};

use super::stop::{Stop, unless_waiting, wait_for_all};
use super::view::View;
use super::workspace::Workspace;
use crate::deck::{Deck, Project};
use crate::picture::{Matte, in_shares};
use crate::settings::{self, key};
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

/// The back as it would be with another theme. No symbol is loaded for it.
pub fn back_in_theme(view: &View, workspace: &Workspace, name: &str) -> Result<Vec<u8>, Stop> {
    let request = workspace.request().set(key::theme.name, settings::quoted(name));
    let drawn = workspace.as_if(&view.draft, |source| {
        Project::open_by_jobs(source, &request, &workspace.cache)?
            .back_by_jobs(source, &workspace.cache)
    });
    Ok(unless_waiting(drawn)??)
}

/// Whether its cut-out is a guess, which the user should look at.
pub fn is_doubtful(look: &Look) -> bool {
    look.picture.chosen.as_ref().is_some_and(|chosen| chosen.doubt.is_some())
}
