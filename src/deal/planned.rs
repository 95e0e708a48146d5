//! Dealing symbols into the best design that they fill.

use super::order::{Order, Picked};
use super::{fill, first_edition, likeness};
use crate::base::diagnostic::{Error, Result, counted};
use crate::base::source::same_name;
use crate::design::Design;
use crate::design::plan::{DeckPlan, Wish};
use crate::layout::MOST_ON_A_CARD;
use crate::settings::{Choice, key};
use crate::symbol::Loaded;

/// How many symbols the deck has that so many `listed` ones make, if they make one.
pub fn symbol_count(order: &Order<'_>, listed: usize) -> Option<usize> {
    let plan = order.game.rule().plan(wish(order, listed, listed)).ok()?;
    Some(plan.design.symbols().len())
}

/// The first `own_count` of the pool are the user's, and the rest fill it up. The user has `unread`
/// more, which the deck does not need.
pub fn pick(order: &Order<'_>, pool: &[Loaded], own_count: usize, unread: usize) -> Result<Picked> {
    let (count, own_count) = (pool.len() + unread, own_count + unread);
    let wish = wish(order, count, own_count);
    let current = order.game.rule().plan(wish).map_err(|error| placed(error, order, count))?;
    let kept = first_edition::kept(order, pool, wish, &current.design);
    let is_first_edition = kept.is_some();
    let DeckPlan { design, mut explanation } = kept.unwrap_or(current);

    let first = order.first(pool, design.symbols().len())?;
    let picks = match as_pinned(order.pinned, pool, &first) {
        Some(picks) => picks,
        None => likeness::picks(order, &design, pool)?,
    };

    let sentences = &mut explanation.sentences;
    if count > own_count {
        sentences.insert(0, format!("The deck is filled up with {} emoji.", count - own_count));
    } else if picks.len() < own_count && wish.cards.is_none() && !is_first_edition {
        sentences.splice(1..1, fill::offer(order, own_count));
    }
    explanation.why_easier = why_easier(order, &design, wish.noun);
    explanation.sentences.extend(explanation.why_easier.clone());
    Ok(Picked { design, picks, explanation, is_first_edition })
}

fn wish(order: &Order<'_>, count: usize, own_count: usize) -> Wish<'static> {
    let settings = order.settings;
    let filling = fill::filling(order, count).filter(|_| settings.symbols.fill);
    let fills_a_deck = filling.is_some_and(|size| size.symbols == count);
    let usual_ceiling = settings.difficulty.on_a_card();
    Wish {
        symbols: Some(count),
        symbols_per_card: settings.deck.symbols_per_card,
        cards: settings.deck.cards,
        default_ceiling: if fills_a_deck { MOST_ON_A_CARD } else { usual_ceiling },
        ceiling: MOST_ON_A_CARD,
        noun: if count > own_count { "symbol" } else { order.noun() },
    }
}

/// Points at the folder or list that has next to no symbols, or else at the setting.
fn placed(error: Error, order: &Order<'_>, count: usize) -> Error {
    let causes = [key::deck::cards, key::deck::symbols_per_card, key::deck::game];
    match order.origin {
        Some(origin) if count < 3 => error.in_file(origin),
        _ => error.map(|problem| order.settings.blame(&causes, problem)),
    }
}

/// Says so if the symbols are too few for the difficulty that the user chose.
fn why_easier(order: &Order<'_>, design: &Design, noun: &str) -> Option<String> {
    let settings = order.settings;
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
