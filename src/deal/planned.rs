//! Dealing symbols into the best design that they fill.

use super::kept::PlannedFor;
use super::request::{DealRequest, Picked};
use super::{fill, likeness};
use crate::base::diagnostic::{Error, Result, counted};
use crate::base::source::same_name;
use crate::design::Design;
use crate::design::plan::{DeckPlan, Explanation};
use crate::settings::{Choice, key};
use crate::symbol::Loaded;

/// How many symbols the deck has that so many `listed` ones make, if they make one.
pub fn symbol_count(request: &DealRequest<'_>, listed: usize) -> Option<usize> {
    let plan = request.game.rule().plan(planned_for(request, listed).wish("")).ok()?;
    Some(plan.design.symbols().len())
}

/// The first `own_count` of the pool are the user's, and the rest fill it up. The user has `unread`
/// more, which the deck does not need.
pub fn pick(
    request: &DealRequest<'_>,
    pool: &[Loaded],
    own_count: usize,
    unread: usize,
) -> Result<Picked> {
    let (count, own_count) = (pool.len() + unread, own_count + unread);
    let planned_for = planned_for(request, count);
    let wish = planned_for.wish(if count > own_count { "symbol" } else { request.noun() });
    let planned = request.game.rule().plan(wish).map_err(|error| placed(error, request, count))?;
    let DeckPlan { design: planned, mut explanation } = planned;
    let planned_cards = planned.cards().len();

    let kept = request.kept.and_then(|kept| kept.design(&planned_for, &planned));
    let kept = kept.filter(|design| design.symbols().len() <= pool.len()).and_then(|design| {
        let first = request.first(pool, design.symbols().len()).ok()?;
        Some((design, as_pinned(request.pinned, pool, &first)?))
    });
    let is_kept = kept.is_some();
    let (design, picks) = if let Some(kept) = kept {
        kept
    } else {
        let first = request.first(pool, planned.symbols().len())?;
        let pinned = as_pinned(request.pinned, pool, &first);
        let picks = pinned.map_or_else(|| likeness::picks(request, &planned, pool), Ok)?;
        (planned, picks)
    };

    let is_held_back = design.cards().len() != planned_cards;
    if is_held_back {
        let sentence = format!(
            "Your edited cards keep this deck at {} cards of {}. Without them it would have \
             {planned_cards}.",
            design.cards().len(),
            design.symbols_per_card(),
        );
        explanation = Explanation { sentences: vec![sentence], ..Explanation::default() };
    }
    let sentences = &mut explanation.sentences;
    if count > own_count {
        sentences.insert(0, format!("The deck is filled up with {} emoji.", count - own_count));
    } else if picks.len() < own_count && wish.cards.is_none() && !is_held_back {
        sentences.splice(1..1, fill::offer(request, own_count));
    }
    explanation.why_easier = why_easier(request, &design, wish.noun);
    explanation.sentences.extend(explanation.why_easier.clone());
    Ok(Picked { design, picks, explanation, planned_for: Some(planned_for), is_kept })
}

fn planned_for(request: &DealRequest<'_>, count: usize) -> PlannedFor {
    PlannedFor::new(request.settings, request.game.rule(), count, request.spare.len())
}

/// Points at the folder or list that has next to no symbols, or else at the setting.
fn placed(error: Error, request: &DealRequest<'_>, count: usize) -> Error {
    let causes = [key::deck::cards, key::deck::symbols_per_card, key::deck::game];
    match request.origin {
        Some(origin) if count < 3 => error.in_file(origin),
        _ => error.map(|problem| request.settings.blame(&causes, problem)),
    }
}

/// Says so if the symbols are too few for the difficulty that the user chose.
fn why_easier(request: &DealRequest<'_>, design: &Design, noun: &str) -> Option<String> {
    let settings = request.settings;
    let wanted = settings.wanted_size().filter(|_| settings.has_own_difficulty())?;
    (design.symbols_per_card() < wanted.per_card).then(|| {
        format!(
            "The {} level needs {} for {} on a card, so this is the largest deck that these fill, \
             with {}.",
            settings.difficulty.word(),
            counted(wanted.symbols, noun),
            wanted.per_card,
            design.symbols_per_card()
        )
    })
}

/// The symbols of a stored deck stay on their cards, and a newcomer takes the place of one that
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
