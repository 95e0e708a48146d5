//! The deck for a printer at home, or for a print shop.

use super::stop::{Stop, unless_waiting, wait_for};
use super::view::{self, View};
use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::deck::{Deck, Project};
use crate::print::Export;
use crate::settings::print_shop_flags;
use crate::symbol::Precision;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Home,
    Shop,
}

impl Target {
    pub fn named(name: &str) -> Result<Self, Stop> {
        match name {
            "home" => Ok(Self::Home),
            "shop" => Ok(Self::Shop),
            _ => Err(Stop::NotFound),
        }
    }
}

/// One sentence on how to print the whole deck.
pub fn how_to_print(
    view: &mut View,
    workspace: &Workspace,
    target: Target,
) -> Result<String, Stop> {
    let for_shop = shop_deck(view, workspace, target)?;
    let deck = for_shop.as_ref().map_or_else(|| view.at_hand(), Ok)?;
    Ok(deck.printing(deck.card_count() + deck.extra_count()))
}

pub fn file(
    view: &mut View,
    workspace: &Workspace,
    target: Target,
    name: &str,
) -> Result<Vec<u8>, Stop> {
    let for_shop = shop_deck(view, workspace, target)?;
    let deck = for_shop.as_ref().map_or_else(|| view.at_hand(), Ok)?;
    wait_for(
        deck,
        (0..deck.card_count()).filter_map(|number| deck.build().cards.search_for(number)),
    )?;
    let export = Export::to(&workspace.folder).only([name]);
    let mut files = workspace.as_if(&view.texts, |source| deck.files(source, &export))?;
    Ok(files.remove(name).ok_or_else(|| {
        Diagnostic::of(Kind::NotFound, "this deck has no such file").in_file(name)
    })?)
}

/// Loads the exact deck. `None` if that one will do: for home, or if it is set up for a press
/// already.
fn shop_deck(view: &mut View, workspace: &Workspace, target: Target) -> Result<Option<Deck>, Stop> {
    let is_for_press = view.exact(workspace)?.build().press.is_some();
    if target == Target::Home || is_for_press {
        return Ok(None);
    }
    let mut request = workspace.request();
    request.overrides.flags = print_shop_flags()?;
    let opened = workspace
        .as_if(&view.texts, |source| Project::open_by_jobs(source, &request, &workspace.cache));
    let project = unless_waiting(opened)?;
    Ok(Some(view::load(workspace, &view.texts, &project, Precision::Exact)??))
}
