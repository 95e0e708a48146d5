//! Loading the symbols, and choosing those that make the deck.

use std::collections::HashSet;
use std::sync::Arc;

use super::dealt::Deal;
use super::order::{Order, Picked};
use super::{fill, forms, likeness, planned, tabled};
use crate::base::diagnostic::Warned;
use crate::base::geometry::Length;
use crate::input::cleaned;
use crate::layout::{self, MOST_ON_A_CARD};
use crate::picture::Resolution;
use crate::symbol::duplicates::Detector;
use crate::symbol::{Halt, Loaded, Loader, Precision, Symbol};

/// So many more symbols are loaded than the deck is chosen from, in case some are repeats.
const SPARE: usize = 6;

/// Only the symbols that the deck may use are loaded, and only those in use keep their pixels.
pub fn deal(order: &Order<'_>, loader: &Loader<'_>) -> Result<Warned<Deal>, Halt> {
    let listed = likeliest_first(order);
    let candidates = candidate_count(order, listed.len());
    let mut unread = listed.len().saturating_sub(candidates + SPARE);
    let mut pool = load_pool(order, &listed, unread, loader)?;
    let mut warnings = Vec::new();
    // The cache does not keep a look for which a read failed, so it cannot be relied on to end
    // this.
    let mut loaded_again: Vec<(String, Resolution)> = Vec::new();
    loop {
        let Warned { value: distinct, warnings: repeats } = without_copies(order, &pool);
        let own_count = distinct.len();
        if unread > 0 && own_count < candidates {
            unread = 0;
            pool = load_pool(order, &listed, unread, loader)?;
            continue;
        }
        let Warned { value: fillers, warnings: unfilled } =
            fill::fillers(order, &distinct, loader)?;
        pool = [distinct, fillers].concat();
        let picked = match order.table {
            Some(table) => tabled::pick(order, table, &pool),
            None => planned::pick(order, &pool, own_count, unread),
        };
        let Picked { design, picks, explanation, is_first_edition } =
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
            let deal = Deal { symbols, cards, explanation, is_first_edition };
            return Ok(Warned::new(deal, warnings));
        }
        // Some were decoded again, larger, and may turn out to be repeats after all.
        for (pick, loaded) in picks.into_iter().zip(symbols) {
            pool[pick] = loaded;
        }
        pool.truncate(own_count);
    }
}

/// The cards of an earlier build keep all their symbols.
fn without_copies(order: &Order<'_>, pool: &[Loaded]) -> Warned<Vec<Loaded>> {
    if order.table.is_some_and(|table| table.second_forms.is_some()) {
        return Warned::clean(pool.to_vec());
    }
    Detector::new(order.settings).distinct(pool, |symbol| order.pinned.contains(&symbol.id))
}

/// All that are not excluded.
fn likeliest_first<'a>(order: &Order<'a>) -> Vec<&'a Symbol> {
    let pinned: HashSet<String> = order.pinned.iter().map(|id| cleaned(id)).collect();
    let mut listed: Vec<&Symbol> = order.symbols.iter().filter(|symbol| !symbol.excluded).collect();
    listed.sort_by_cached_key(|symbol| (!symbol.required, !pinned.contains(&cleaned(&symbol.id))));
    listed
}

/// How many of the likeliest symbols the deck is chosen from, out of those `listed`.
fn candidate_count(order: &Order<'_>, listed: usize) -> usize {
    let may_use_any = order.table.is_some()
        || order.settings.symbols.fill
        || !order.first_edition_cards.is_empty();
    let required = order.symbols.iter().filter(|symbol| symbol.required).count();
    match planned::symbol_count(order, listed) {
        Some(count) if !may_use_any => likeness::breadth(order, count).max(required),
        _ => listed,
    }
}

/// All but the last `unread`. Those that will likely be used get their pixels.
fn load_pool(
    order: &Order<'_>,
    listed: &[&Symbol],
    unread: usize,
    loader: &Loader<'_>,
) -> Result<Vec<Loaded>, Halt> {
    let (per_card, needed) = match order.table {
        Some(table) => (table.cards.cards[0].len(), table.cards.names.len()),
        None => {
            let filled = fill::filling(order, listed.len()).filter(|_| order.settings.symbols.fill);
            // For a size that does not exist, planning says so later.
            let size = filled.or_else(|| order.settings.size_for(listed.len()));
            size.map_or((MOST_ON_A_CARD, 0), |size| (size.per_card, size.symbols))
        }
    };
    let resolution = resolution(order, per_card);
    let wanted: Vec<_> = listed[..listed.len() - unread]
        .iter()
        .enumerate()
        .map(|(at, &symbol)| (symbol, (at < needed).then_some(resolution)))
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
