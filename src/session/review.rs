//! How each symbol, and each theme, comes out in print.

use std::collections::BTreeMap;

use serde::Serialize;

use super::job::{Job, wait_for_all_layouts};
use super::view::View;
use super::workspace::Workspace;
use crate::base::diagnostic::Result;
use crate::base::progress::{Progress, ready};
use crate::deck::Deck;
use crate::picture::{Matte, in_shares};
use crate::settings::{self, key};
use crate::symbol::{SymbolArt, thumbnail};

/// The part of its picture that a symbol shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Cutout {
    is_disc: bool,
    /// Left, top, right and bottom, in shares of the picture.
    region: [f64; 4],
    /// Whether the picture is a vector drawing.
    is_drawn: bool,
}

/// For the id of each symbol in use, the longer side of its smallest appearance, in mm.
pub fn smallest(deck: &Deck) -> Result<Progress<BTreeMap<String, f64>, Job>> {
    ready!(wait_for_all_layouts(deck));
    let cards = deck.build().cards;
    let mut sides = BTreeMap::new();
    for (number, slots) in cards.deal.cards.iter().enumerate() {
        for (&slot, at) in slots.iter().zip(cards.placements(number)) {
            let side = cards.deal.art(slot).bounds.size().max_side() * at.size;
            let least = sides.entry(cards.deal.symbol(slot).id().to_owned()).or_insert(side);
            *least = side.min(*least);
        }
    }
    Ok(Progress::Done(sides))
}

/// A small SVG of a symbol, or of its `whole` picture.
pub fn thumbnail(
    view: &View,
    workspace: &Workspace,
    id: &str,
    whole: bool,
) -> Result<Progress<Vec<u8>, Job>> {
    let project = view.project()?;
    let drawn = workspace.as_if(&view.draft, |source| {
        project.with_symbol(source, &workspace.cache, id, |loader, symbol| {
            thumbnail::thumbnail(loader, symbol, whole)
        })
    });
    Ok(Progress::Done(ready!(drawn?)))
}

pub fn cutout(view: &View, workspace: &Workspace, id: &str) -> Result<Progress<Cutout, Job>> {
    let project = view.project()?;
    let art = ready!(workspace.as_if(&view.draft, |source| {
        project.with_symbol(source, &workspace.cache, id, |loader, symbol| {
            let picture = symbol.forms.iter().position(|form| form.file().is_some());
            Ok(loader.art(symbol, picture.unwrap_or(0), None)?)
        })
    })?);
    let picture = &art.picture;
    let region = in_shares(picture.frame, picture.artwork.rect);
    Ok(Progress::Done(Cutout {
        is_disc: matches!(picture.matte(), Some(Matte::Disc(_))),
        region: [region.x0, region.y0, region.x1, region.y1],
        is_drawn: picture.frame_pixels.is_none(),
    }))
}

/// The back as it would be with another theme. No symbol is loaded for it.
pub fn back_in_theme(
    view: &View,
    workspace: &Workspace,
    name: &str,
) -> Result<Progress<Vec<u8>, Job>> {
    let request = workspace.request().set(key::theme.name, settings::quoted(name));
    workspace.as_if(&view.draft, |source| {
        let project = ready!(workspace.open_in(source, &request)?);
        Ok(Progress::Done(ready!(project.back(source, &workspace.cache)?)))
    })
}

/// Whether its cut-out is a guess, which the user should look at.
pub fn is_doubtful(art: &SymbolArt) -> bool {
    art.picture.chosen.as_ref().is_some_and(|chosen| chosen.doubt.is_some())
}
