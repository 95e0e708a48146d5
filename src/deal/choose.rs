//! Loading the symbols, and choosing those that make the deck.

use std::collections::HashSet;
use std::sync::Arc;

use super::dealt::Deal;
use super::request::{DealRequest, Picked};
use super::{fill, forms, likeness, planned, tabled};
use crate::base::diagnostic::Warned;
use crate::base::geometry::Length;
use crate::base::progress::{Progress, ready};
use crate::input::cleaned;
use crate::layout::{self, MOST_ON_A_CARD};
use crate::picture::Resolution;
use crate::settings::Settings;
use crate::symbol::duplicates::Detector;
use crate::symbol::{Loaded, Loader, Loading, Precision, Symbol};

/// So many more symbols are loaded than the deck is chosen from, in case some are repeats.
const SPARE: usize = 6;

/// Only the symbols that the deck may use are loaded, and only those in use keep their pixels.
pub fn deal(request: &DealRequest<'_>, loader: &Loader<'_>) -> Loading<Warned<Deal>> {
    let listed = likeliest_first(request);
    let candidates = candidate_count(request, listed.len());
    let mut unread = listed.len().saturating_sub(candidates + SPARE);
    let mut pool = ready!(load_pool(request, &listed, unread, loader)?);
    let mut warnings = Vec::new();
    // Each symbol is loaded again only once at a resolution. The cache alone would not end the loop,
    // since it keeps nothing for which a read failed.
    let mut loaded_again: Vec<(String, Resolution)> = Vec::new();
    loop {
        let Warned { value: distinct, warnings: repeats } = without_copies(request, &pool);
        let own_count = distinct.len();
        if unread > 0 && own_count < candidates {
            unread = 0;
            pool = ready!(load_pool(request, &listed, unread, loader)?);
            continue;
        }
        let Warned { value: fillers, warnings: unfilled } =
            ready!(fill::fillers(request, &distinct, loader)?);
        pool = [distinct, fillers].concat();
        let picked = match request.table {
            Some(table) => tabled::pick(request, table, &pool),
            None => planned::pick(request, &pool, own_count, unread),
        };
        let Picked { design, picks, explanation, planned_for, is_kept } =
            picked.map_err(|error| error.after(&repeats).after(request.listing_warnings))?;
        warnings.extend(repeats);

        let resolution = resolution(request.settings, design.symbols_per_card());
        let wanted: Vec<_> =
            picks.iter().map(|&pick| (&pool[pick].symbol, Some(resolution))).collect();
        let symbols = ready!(loader.all(&wanted)?);
        let mut is_settled = true;
        for (&pick, loaded) in picks.iter().zip(&symbols) {
            let this_load = (loaded.symbol.id.clone(), resolution);
            if !has_same_art(&pool[pick], loaded) && !loaded_again.contains(&this_load) {
                loaded_again.push(this_load);
                is_settled = false;
            }
        }
        if is_settled || loader.precision == Precision::Rough {
            warnings.extend(unfilled);
            let kept = request.kept.filter(|_| is_kept).map_or(&[][..], |it| &it.forms);
            let cards = forms::slots(request, &design, &symbols, kept);
            let deal = Deal { symbols, cards, explanation, planned_for, is_kept };
            return Ok(Progress::Done(Warned::new(deal, warnings)));
        }
        // Some were decoded again, larger, and may turn out to be repeats after all.
        for (pick, loaded) in picks.into_iter().zip(symbols) {
            pool[pick] = loaded;
        }
        pool.truncate(own_count);
    }
}

/// The cards of an earlier build keep all their symbols.
fn without_copies(request: &DealRequest<'_>, pool: &[Loaded]) -> Warned<Vec<Loaded>> {
    if request.table.is_some_and(|table| table.forms.is_some()) {
        return Warned::clean(pool.to_vec());
    }
    Detector::new(request.settings).distinct(pool)
}

/// The symbols that are not excluded: first the required ones, and then those of a stored deck.
fn likeliest_first<'a>(request: &DealRequest<'a>) -> Vec<&'a Symbol> {
    let pinned: HashSet<String> = request.pinned.iter().map(|id| cleaned(id)).collect();
    let mut listed: Vec<&Symbol> =
        request.symbols.iter().filter(|symbol| !symbol.excluded).collect();
    listed.sort_by_cached_key(|symbol| (!symbol.required, !pinned.contains(&cleaned(&symbol.id))));
    listed
}

/// How many of the likeliest symbols the deck is chosen from, out of those `listed`.
fn candidate_count(request: &DealRequest<'_>, listed: usize) -> usize {
    let may_use_any = request.table.is_some() || fill::filled(request, listed).is_some();
    let required = request.symbols.iter().filter(|symbol| symbol.required).count();
    let kept = request.kept.map_or(0, |_| request.pinned.len()).min(listed);
    match planned::symbol_count(request, listed) {
        Some(count) if !may_use_any => likeness::breadth(request, count).max(required).max(kept),
        _ => listed,
    }
}

/// All but the last `unread`. Those that will likely be used get their pixels.
fn load_pool(
    request: &DealRequest<'_>,
    listed: &[&Symbol],
    unread: usize,
    loader: &Loader<'_>,
) -> Loading<Vec<Loaded>> {
    let (per_card, needed) = match request.table {
        Some(table) => (table.cards.cards[0].len(), table.cards.names.len()),
        None => {
            let filled = fill::filled(request, listed.len());
            // For a size that does not exist, planning says so later.
            let size = filled.or_else(|| request.settings.size_for(listed.len()));
            size.map_or((MOST_ON_A_CARD, 0), |size| (size.per_card, size.symbols))
        }
    };
    let resolution = resolution(request.settings, per_card);
    let wanted: Vec<_> = listed[..listed.len() - unread]
        .iter()
        .enumerate()
        .map(|(at, &symbol)| (symbol, (at < needed).then_some(resolution)))
        .collect();
    loader.all(&wanted)
}

/// The pixels that a symbol needs at its largest.
pub fn resolution(settings: &Settings, per_card: usize) -> Resolution {
    let (size, length) = layout::largest_symbol(&settings.layout_rules(), per_card);
    let small = layout::small_symbol(&settings.layout_rules(), per_card);
    Resolution {
        size: Length::from_mm(size).pixels(Resolution::DPI),
        length: Length::from_mm(length).pixels(Resolution::DPI),
        small: Length::from_mm(small).pixels(Resolution::DPI),
    }
}

fn has_same_art(a: &Loaded, b: &Loaded) -> bool {
    a.arts.iter().zip(&b.arts).all(|(a, b)| Arc::ptr_eq(a, b))
}
