//! Loading the symbols, and choosing those that make the deck.

use std::collections::HashSet;
use std::sync::Arc;

use super::dealt::Deal;
use super::order::{Order, Picked, USUAL_ON_A_CARD};
use super::{fill, forms, planned, tabled};
use crate::base::diagnostic::Warned;
use crate::base::geometry::Length;
use crate::design::{self, plan};
use crate::input::cleaned;
use crate::layout;
use crate::picture::Resolution;
use crate::symbol::{Halt, Loaded, Loader, Precision, Symbol, review};

/// Every picture is decoded, so that each bad one is named, but only those in use keep their
/// pixels.
pub fn deal(order: &Order<'_>, loader: &Loader<'_>) -> Result<Warned<Deal>, Halt> {
    let mut pool = load_pool(order, loader)?;
    let mut warnings = Vec::new();
    // The cache does not keep a look for which a read failed, so it cannot be relied on to end
    // this.
    let mut loaded_again: Vec<(String, Resolution)> = Vec::new();
    loop {
        let Warned { value: distinct, warnings: repeats } = review::without_identical(&pool);
        let own_count = distinct.len();
        let Warned { value: fillers, warnings: unfilled } =
            fill::fillers(order, &distinct, loader)?;
        pool = [distinct, fillers].concat();
        let picked = match order.table {
            Some(table) => tabled::pick(order, table, &pool),
            None => planned::pick(order, &pool, own_count),
        };
        let Picked { design, picks, explanation } =
            picked.map_err(|error| error.after(&repeats).after(order.listing_warnings))?;
        warnings.extend(repeats);

        let resolution = resolution(order, design.symbols_per_card());
        let wanted: Vec<_> =
            picks.iter().map(|&pick| (&pool[pick].symbol, Some(resolution))).collect();
        let symbols = loader.all(&wanted)?;
        let mut is_settled = true;
        for (&pick, loaded) in picks.iter().zip(&symbols) {
            let this_load = (loaded.symbol.id.clone(), resolution);
            if !has_same_looks(&pool[pick], loaded) && !loaded_again.contains(&this_load) {
                loaded_again.push(this_load);
                is_settled = false;
            }
        }
        if is_settled || loader.precision == Precision::Rough {
            warnings.extend(unfilled);
            let cards = forms::slots(order, &design, &symbols);
            return Ok(Warned::new(Deal { symbols, cards, explanation }, warnings));
        }
        // Some were decoded again, larger, and may turn out to be repeats after all.
        for (pick, loaded) in picks.into_iter().zip(symbols) {
            pool[pick] = loaded;
        }
        pool.truncate(own_count);
    }
}

/// All that are not excluded, the likeliest first. Those that will likely be used get their pixels.
fn load_pool(order: &Order<'_>, loader: &Loader<'_>) -> Result<Vec<Loaded>, Halt> {
    let pinned: HashSet<String> = order.pinned.iter().map(|id| cleaned(id)).collect();
    let mut listed: Vec<&Symbol> = order.symbols.iter().filter(|symbol| !symbol.excluded).collect();
    listed.sort_by_cached_key(|symbol| (!symbol.required, !pinned.contains(&cleaned(&symbol.id))));
    let (per_card, needed) = match order.table {
        Some(table) => (table.cards.cards[0].len(), table.cards.names.len()),
        None => {
            let chosen = order.settings.deck.symbols_per_card;
            let filled = fill::filling(order, listed.len()).filter(|_| order.settings.symbols.fill);
            let per_card = chosen
                .or(filled.map(|filling| filling.symbols_per_card))
                .unwrap_or_else(|| plan::default_symbols_per_card(listed.len(), USUAL_ON_A_CARD));
            (per_card, design::largest(per_card).1)
        }
    };
    let resolution = resolution(order, per_card);
    let wanted: Vec<_> = listed
        .into_iter()
        .enumerate()
        .map(|(at, symbol)| (symbol, (at < needed).then_some(resolution)))
        .collect();
    loader.all(&wanted)
}

fn resolution(order: &Order<'_>, per_card: usize) -> Resolution {
    let (size, length) = layout::largest_symbol(&order.settings.layout_rules(), per_card);
    Resolution {
        size: Length::from_mm(size).pixels(Resolution::DPI),
        length: Length::from_mm(length).pixels(Resolution::DPI),
    }
}

fn has_same_looks(a: &Loaded, b: &Loaded) -> bool {
    a.looks.iter().zip(&b.looks).all(|(a, b)| Arc::ptr_eq(a, b))
}
