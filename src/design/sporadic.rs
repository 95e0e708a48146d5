//! Choosing a deck of twins or trio, which exist in a few sizes only.

use super::plan::{
    DeckPlan, Explanation, Wish, cards_flag, more, more_symbols, per_card_flag, symbol_count,
};
use super::rule::{Rule, Size};
use super::{Design, subset};
use crate::base::diagnostic::{Argument, Diagnostic, Message, Result, counted, message, problem};

pub fn plan(rule: Rule, wish: Wish<'_>) -> Result<DeckPlan> {
    let symbols = wish.symbols.unwrap_or(usize::MAX);
    let size = match wish.symbols_per_card {
        Some(k) => rule.largest(k).ok_or_else(|| no_such_size(rule, wish, k))?,
        None => rule.usual_size(symbols, wish.default_ceiling),
    };
    let cards = subset::within(&rule.complete_deck(size), symbols);
    // What is left of a deck may be too few cards, or all have one symbol.
    let all = Design::new(cards, rule).map_err(|_| too_few_symbols(rule, wish, size))?;
    let count = wish.cards.unwrap_or(all.cards().len());
    if !(rule.fewest_cards()..=all.cards().len()).contains(&count) {
        return Err(no_such_count(wish, &all, count).into());
    }
    let design = all.thinned(count)?.compacted();
    let explanation = Explanation { sentences: explain(wish, &design, size), ..Default::default() };
    Ok(DeckPlan { design, explanation })
}

fn explain(wish: Wish<'_>, design: &Design, size: Size) -> Vec<String> {
    let Some(symbols) = wish.symbols else { return Vec::new() };
    let rule = design.rule();
    let mut sentences = vec![format!(
        "{} make {} {} cards of {}.",
        counted(symbols, wish.noun),
        design.cards().len(),
        rule.name(),
        size.per_card
    )];
    if wish.cards.is_some() {
        // The user has chosen the size, so there is nothing to suggest.
    } else if symbols < size.symbols {
        let more = more(size.symbols - symbols, wish.noun);
        sentences.push(format!("{more} would make {}.", size.cards));
    } else if wish.symbols_per_card.is_none() {
        sentences.extend(larger_deck(rule, wish, symbols, size));
    }
    sentences
}

fn larger_deck(rule: Rule, wish: Wish<'_>, symbols: usize, size: Size) -> Option<String> {
    let best = rule.usual_size(symbols, wish.ceiling);
    if best != size {
        return Some(format!("With -k {} they make {} cards.", best.per_card, best.cards));
    }
    let sizes = rule.complete_sizes(wish.ceiling);
    let Size { per_card, cards, symbols: needed } =
        sizes.into_iter().find(|next| next.per_card > size.per_card)?;
    let more = more(needed - symbols, wish.noun);
    let flag = if per_card > wish.default_ceiling {
        format!(", with -k {per_card}")
    } else {
        String::new()
    };
    Some(format!("{more} would make {cards} cards of {per_card}{flag}."))
}

fn game_name(rule: Rule) -> Message {
    if rule == Rule::Trio { message!("plan-trio") } else { message!("plan-twins") }
}

fn offer(size: Size, noun: &str) -> Message {
    let Size { per_card, cards, symbols } = size;
    message!(
        "plan-offer",
        flag = per_card_flag(per_card),
        cards = cards,
        symbols = symbol_count(symbols, noun)
    )
}

fn no_such_size(rule: Rule, wish: Wish<'_>, k: usize) -> Diagnostic {
    let sizes = rule.complete_sizes(wish.ceiling);
    let known = Argument::list(sizes.iter().map(|size| size.per_card));
    let problem =
        problem!(NoDeck, "plan-no-such-size", game = game_name(rule), per_card = k, sizes = known);
    let below = sizes.iter().rfind(|size| size.per_card < k);
    let above = sizes.iter().find(|size| size.per_card > k);
    let offers = below.into_iter().chain(above).map(|&size| offer(size, wish.noun));
    offers.fold(problem, Diagnostic::advise)
}

fn too_few_symbols(rule: Rule, wish: Wish<'_>, size: Size) -> Diagnostic {
    let symbols = wish.symbols.unwrap_or(0);
    let problem = problem!(
        NoDeck,
        "plan-game-needs",
        game = game_name(rule),
        per_card = size.per_card,
        needed = symbol_count(size.symbols, wish.noun),
        count = symbols,
        more = more_symbols(size.symbols.saturating_sub(symbols), wish.noun)
    );
    let smaller = rule.usual_size(symbols, size.per_card);
    if smaller.symbols <= symbols {
        problem.advise(offer(smaller, wish.noun))
    } else {
        problem.advise(message!("plan-choose-classic"))
    }
}

fn no_such_count(wish: Wish<'_>, all: &Design, count: usize) -> Diagnostic {
    let rule = all.rule();
    let fewest = rule.fewest_cards();
    let most = all.cards().len();
    let problem = problem!(
        NoDeck,
        "plan-no-such-count",
        game = game_name(rule),
        per_card = all.symbols_per_card(),
        fewest = fewest,
        most = most,
        count = count,
        flag = cards_flag(count.clamp(fewest, most))
    );
    let large_enough =
        rule.complete_sizes(wish.ceiling).into_iter().find(|size| size.cards >= count);
    match large_enough.filter(|_| count > most) {
        Some(size) => problem.advise(offer(size, wish.noun)),
        None => problem,
    }
}
