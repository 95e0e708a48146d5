//! Dealing symbols into the best design that they fill.

use super::fill;
use super::order::{Order, Picked, USUAL_ON_A_CARD};
use crate::base::diagnostic::Result;
use crate::base::source::same_name;
use crate::design::plan::Wish;
use crate::design::{Design, assign};
use crate::layout::MOST_ON_A_CARD;
use crate::settings::key;
use crate::symbol::Loaded;

/// The first `own_count` of the pool are the user's, and the rest fill it up.
pub fn pick(order: &Order<'_>, pool: &[Loaded], own_count: usize) -> Result<Picked> {
    let settings = order.settings;
    let fills_a_deck = settings.symbols.fill
        && fill::filling(order, pool.len()).is_some_and(|filling| filling.lacking == 0);
    let wish = Wish {
        symbols: Some(pool.len()),
        symbols_per_card: settings.deck.symbols_per_card,
        cards: settings.deck.cards,
        default_ceiling: if fills_a_deck { MOST_ON_A_CARD } else { USUAL_ON_A_CARD },
        ceiling: MOST_ON_A_CARD,
        noun: if pool.len() > own_count { "symbol" } else { order.noun() },
    };
    let mut plan = order.game.plan(wish).map_err(|error| match order.origin {
        Some(origin) if pool.len() < 3 => error.in_file(origin),
        _ => error.map(|problem| {
            settings.blame(&[key::deck::cards, key::deck::symbols_per_card], problem)
        }),
    })?;
    let chosen = order.first(pool, plan.design.symbols().len())?;
    let picks = as_pinned(order.pinned, pool, &chosen)
        .unwrap_or_else(|| by_color(&plan.design, pool, &chosen, settings.seed));
    let sentences = &mut plan.explanation.sentences;
    if pool.len() > own_count {
        sentences
            .insert(0, format!("The deck is filled up with {} emoji.", pool.len() - own_count));
    } else if chosen.len() < own_count && settings.deck.cards.is_none() {
        sentences.splice(1..1, fill::offer(order, own_count));
    }
    Ok(Picked { design: plan.design, picks, explanation: plan.explanation })
}

fn by_color(design: &Design, pool: &[Loaded], chosen: &[usize], seed: u64) -> Vec<usize> {
    let colors: Vec<_> = chosen.iter().map(|&pick| pool[pick].looks[0].main_color()).collect();
    assign::spread_colors(design, &colors, seed).into_iter().map(|at| chosen[at]).collect()
}

/// Once a card is edited, symbols stay on their cards, and a newcomer takes the place of one that
/// has gone. `None` if the deck has another size now, or is mostly new.
fn as_pinned(pinned: &[String], pool: &[Loaded], chosen: &[usize]) -> Option<Vec<usize>> {
    let mut newcomers = chosen.to_vec();
    let mut kept = Vec::new();
    for id in pinned {
        let at = newcomers.iter().position(|&pick| same_name(&pool[pick].symbol.id, id));
        kept.push(at.map(|at| newcomers.remove(at)));
    }
    if kept.len() != chosen.len() || newcomers.len() * 2 > chosen.len() {
        return None;
    }
    kept.into_iter().map(|pick| pick.or_else(|| newcomers.pop())).collect()
}
