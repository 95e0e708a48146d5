//! Topping up with emoji to the next complete deck, so that no symbol is left out.

use super::order::Order;
use crate::base::diagnostic::{Diagnostic, Kind, Warned, counted};
use crate::design::{self, plan};
use crate::layout::MOST_ON_A_CARD;
use crate::settings::key;
use crate::symbol::{Appearance, Halt, Loaded, Loader};

/// The complete deck that some symbols would be topped up to.
#[derive(Clone, Copy)]
pub struct Filling {
    pub symbols_per_card: usize,
    pub cards: usize,
    pub lacking: usize,
}

/// `None` if no such deck has room for `count` symbols.
pub fn filling(order: &Order<'_>, count: usize) -> Option<Filling> {
    let is_complete = |k: &usize| plan::default_symbols_per_card(usize::MAX, *k) == *k;
    let symbols_per_card = match order.settings.deck.symbols_per_card {
        Some(chosen) => chosen,
        None => {
            (2..=MOST_ON_A_CARD).filter(is_complete).find(|&k| design::largest(k).1 >= count)?
        }
    };
    let (cards, needed) = design::largest(symbols_per_card);
    let lacking = needed.checked_sub(count).filter(|_| count > 0 && order.table.is_none())?;
    Some(Filling { symbols_per_card, cards, lacking })
}

/// The sentence that offers `--fill` to one who has `count` symbols, not all of them used.
pub fn offer(order: &Order<'_>, count: usize) -> Option<String> {
    let Filling { symbols_per_card, cards, lacking } = filling(order, count)?;
    (!order.settings.symbols.fill && (1..=order.spare.len()).contains(&lacking)).then(|| {
        format!(
            "With --fill, {lacking} emoji {} them for {cards} cards of {symbols_per_card}, and none is left out.",
            if lacking == 1 { "joins" } else { "join" },
        )
    })
}

/// The emoji to add to `pool`, if the settings ask for any.
pub fn fillers(
    order: &Order<'_>,
    pool: &[Loaded],
    loader: &Loader<'_>,
) -> Result<Warned<Vec<Loaded>>, Halt> {
    let wanted = filling(order, pool.len()).filter(|_| order.settings.symbols.fill);
    let lacking = wanted.map_or(0, |filling| filling.lacking);
    if lacking == 0 || order.spare.is_empty() {
        return Ok(Warned::clean(Vec::new()));
    }
    if lacking > order.spare.len() {
        let cause = format!(
            "the next complete deck lacks {}, but there are only {} emoji to fill it with",
            counted(lacking, "symbol"),
            order.spare.len()
        );
        let warning =
            Diagnostic::of(Kind::NoDeck, cause).hint("add symbols, or put fewer on a card");
        return Ok(Warned::new(
            Vec::new(),
            vec![order.settings.blame(&[key::symbols::fill], warning)],
        ));
    }
    let candidates: Vec<_> = order.spare.iter().map(|symbol| (symbol, None)).collect();
    Ok(Warned::clean(least_alike(loader.all(&candidates)?, pool, order.pinned, lacking)))
}

/// Takes, one by one, the candidate that is least like any symbol so far. Those that are on edited
/// cards come first.
fn least_alike(
    mut candidates: Vec<Loaded>,
    pool: &[Loaded],
    pinned: &[String],
    count: usize,
) -> Vec<Loaded> {
    let mut chosen: Vec<Loaded> = Vec::new();
    for _ in 0..count {
        let distinctness = |candidate: &Loaded| {
            let others = pool.iter().chain(&chosen).map(appearance);
            let least =
                others.map(|other| appearance(candidate).unlikeness(other)).fold(9.0, f32::min);
            if pinned.contains(&candidate.symbol.id) { least + 10.0 } else { least }
        };
        let scores = candidates.iter().map(distinctness).enumerate();
        let Some((best, _)) = scores.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        chosen.push(candidates.remove(best));
    }
    chosen
}

fn appearance(loaded: &Loaded) -> &Appearance {
    &loaded.looks[0].appearance
}
