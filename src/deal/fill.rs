//! Topping up with emoji to the next complete deck, so that no symbol is left out.

use super::order::Order;
use crate::base::diagnostic::{Diagnostic, Kind, Warned, counted};
use crate::design::Size;
use crate::layout::MOST_ON_A_CARD;
use crate::settings::{Difficulty, Settings, key};
use crate::symbol::duplicates::Detector;
use crate::symbol::{Appearance, Halt, Loaded, Loader, bundled};

/// The complete deck that `count` symbols would be topped up to, if one has room for them.
pub fn filling(order: &Order<'_>, count: usize) -> Option<Size> {
    next_complete(order.settings, count, order.spare.len()).filter(|_| order.table.is_none())
}

/// The same, with so many `spare` emoji at hand.
pub fn next_complete(settings: &Settings, count: usize, spare: usize) -> Option<Size> {
    if count == 0 {
        return None;
    }
    if settings.deck.symbols_per_card.is_some() || settings.difficulty != Difficulty::Normal {
        let wanted = settings.wanted_size().filter(|size| size.symbols >= count)?;
        let is_in_reach = wanted.symbols <= count + spare;
        if is_in_reach || settings.deck.symbols_per_card.is_some() {
            return Some(wanted);
        }
    }
    let sizes = settings.deck.game.complete_sizes(MOST_ON_A_CARD);
    sizes.into_iter().find(|size| size.symbols >= count)
}

/// The sentence that offers `--fill` to one who has `count` symbols, not all of them used.
pub fn offer(order: &Order<'_>, count: usize) -> Option<String> {
    let Size { per_card, cards, symbols } = filling(order, count)?;
    let lacking = symbols - count;
    let join = if lacking == 1 { "joins" } else { "join" };
    (!order.settings.symbols.fill && (1..=order.spare.len()).contains(&lacking)).then(|| {
        format!(
            "With --fill, {lacking} emoji {join} them for {cards} cards of {per_card}, and none is \
             left out."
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
    let lacking = wanted.map_or(0, |size| size.symbols - pool.len());
    if lacking == 0 || order.spare.is_empty() {
        return Ok(Warned::clean(Vec::new()));
    }
    // Each candidate has to be drawn, so at first only enough for a good choice are.
    for breadth in [bundled::USUAL_COUNT.max(lacking + lacking / 2), order.spare.len()] {
        let mut candidates = Vec::new();
        for (at, symbol) in order.spare.iter().enumerate().filter(|_| lacking <= order.spare.len())
        {
            if at < breadth || order.pinned.contains(&symbol.id) {
                candidates.push((symbol, None));
            }
        }
        let chosen = least_alike(order, loader.all(&candidates)?, pool, lacking);
        if chosen.len() == lacking {
            return Ok(Warned::clean(chosen));
        }
    }
    let cause = format!(
        "the next complete deck lacks {}, but there are only {} emoji to fill it with",
        counted(lacking, "symbol"),
        order.spare.len()
    );
    let warning = Diagnostic::of(Kind::NoDeck, cause).hint("add symbols, or put fewer on a card");
    Ok(Warned::new(Vec::new(), vec![order.settings.blame(&[key::symbols::fill], warning)]))
}

/// A symbol that may be taken.
struct Candidate {
    loaded: Loaded,
    is_pinned: bool,
    /// To the symbol of the deck that is most like it.
    unlikeness: f32,
}

impl Candidate {
    fn compare_with(&mut self, other: &Loaded) {
        let unlikeness = appearance(&self.loaded).unlikeness(appearance(other));
        self.unlikeness = self.unlikeness.min(unlikeness);
    }
}

/// Takes, one by one, the candidate that is least like any symbol so far, and never a copy of one.
/// Those that are on edited cards come first.
fn least_alike(
    order: &Order<'_>,
    spare: Vec<Loaded>,
    pool: &[Loaded],
    count: usize,
) -> Vec<Loaded> {
    let detector = Detector::new(order.settings);
    let mut candidates = Vec::new();
    for loaded in spare {
        let is_pinned = order.pinned.contains(&loaded.symbol.id);
        let mut candidate = Candidate { loaded, is_pinned, unlikeness: f32::MAX };
        pool.iter().for_each(|own| candidate.compare_with(own));
        candidates.push(candidate);
    }
    let mut chosen = Vec::new();
    while chosen.len() < count {
        let best = candidates.iter().enumerate().max_by(|(_, a), (_, b)| {
            a.is_pinned.cmp(&b.is_pinned).then(a.unlikeness.total_cmp(&b.unlikeness))
        });
        let Some((best, _)) = best else { break };
        let Candidate { loaded: taken, is_pinned, .. } = candidates.remove(best);
        if !is_pinned && pool.iter().chain(&chosen).any(|other| detector.are_same(&taken, other)) {
            continue;
        }
        candidates.iter_mut().for_each(|candidate| candidate.compare_with(&taken));
        chosen.push(taken);
    }
    chosen
}

fn appearance(loaded: &Loaded) -> &Appearance {
    &loaded.looks[0].appearance
}
