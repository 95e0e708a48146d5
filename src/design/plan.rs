//! Choosing the best classic deck for the symbols at hand, and explaining the choice.

use super::plane::{self, has_plane, largest};
use super::{Cards, Design, FEWEST_CARDS, Rule, steiner, subset, thin};
use crate::base::diagnostic::{Diagnostic, Kind, Result, counted};

#[derive(Debug, Clone, Copy)]
pub struct Wish<'a> {
    /// How many symbols there are. `None` is as many as it takes.
    pub symbols: Option<usize>,
    pub symbols_per_card: Option<usize>,
    pub cards: Option<usize>,
    /// The most symbols on a card when the user names no number.
    pub default_ceiling: usize,
    /// The most symbols on a card that may be suggested.
    pub ceiling: usize,
    /// What the symbols are called: "picture", "word" or "symbol".
    pub noun: &'a str,
}

#[derive(Debug, Clone)]
pub struct DeckPlan {
    /// Its symbols are numbered from 0 without a break.
    pub design: Design,
    pub explanation: Explanation,
}

/// Whole sentences on why a deck was chosen, and what else could be had.
#[derive(Debug, Clone, Default)]
pub struct Explanation {
    pub sentences: Vec<String>,
    /// The one among them that says why there is no complete deck with so many symbols on a card.
    pub why_incomplete: Option<String>,
    /// The one that says that the symbols are too few for the chosen difficulty.
    pub why_easier: Option<String>,
}

/// The symbols that `cards` cards need when each pair has its own. At most k + 1 cards can be made
/// so.
fn pairwise_symbols(cards: usize, k: usize) -> usize {
    cards * k - cards * (cards - 1) / 2
}

/// The largest k up to `ceiling` whose complete deck fits on `symbols`.
fn default_symbols_per_card(symbols: usize, ceiling: usize) -> usize {
    Rule::Classic.usual_size(symbols, ceiling).per_card
}

/// The most cards of `k` that `symbols` allow: at least k + 1, or none.
fn most_cards(k: usize, symbols: usize) -> Cards {
    let of_plane = most_cards_of_a_plane(k, symbols);
    if of_plane.is_empty() {
        return of_plane;
    }
    steiner::more_cards(k, symbols, of_plane.len()).unwrap_or(of_plane)
}

/// The same without Steiner systems. Stored decks rely on it, so its cards never change.
fn most_cards_of_a_plane(k: usize, symbols: usize) -> Cards {
    if symbols < pairwise_symbols(k + 1, k) {
        return Vec::new();
    }
    let order = plane::order_for(k);
    let lines = plane::lines(order);
    if symbols >= largest(k).1 {
        return plane::padded(lines, k);
    }
    let kept = subset::densest(&lines, order, symbols, k - order - 1);
    if kept.len() <= k + 1 {
        return plane::pairwise(k + 1, k);
    }
    plane::padded(kept.into_iter().map(|line| lines[line].clone()).collect(), k)
}

pub fn plan(wish: Wish<'_>) -> Result<DeckPlan> {
    let design = design(wish, most_cards)?;
    Ok(DeckPlan { explanation: explain(wish, &design), design })
}

/// The deck that a plane gives, even where a Steiner system has more cards.
pub fn of_a_plane(wish: Wish<'_>) -> Option<Design> {
    design(wish, most_cards_of_a_plane).ok()
}

/// `most` gives the most cards for a number on a card and a number of symbols.
fn design(wish: Wish<'_>, most: fn(usize, usize) -> Cards) -> Result<Design> {
    let symbols = wish.symbols.unwrap_or(usize::MAX);
    if symbols < 3 {
        return Err(too_few_symbols(symbols, wish.noun).into());
    }
    let k = wish
        .symbols_per_card
        .unwrap_or_else(|| default_symbols_per_card(symbols, wish.default_ceiling));
    let cards = match wish.cards {
        Some(count) if count < FEWEST_CARDS => {
            let message = format!("a deck has at least 3 cards, not {count}");
            let problem = Diagnostic::of(Kind::NoDeck, message);
            return Err(problem.hint("ask for --cards 3 or more").into());
        }
        Some(count) if count <= k + 1 && pairwise_symbols(count, k) <= symbols => {
            plane::pairwise(count, k)
        }
        _ => {
            // A wish for fewer cards is met from the plane, if that has enough.
            let of_plane = wish.cards.map(|_| most_cards_of_a_plane(k, symbols));
            let enough = of_plane.filter(|cards| Some(cards.len()) >= wish.cards);
            let all = enough.unwrap_or_else(|| most(k, symbols));
            let count = wish.cards.unwrap_or(all.len());
            if all.is_empty() || count > all.len() {
                return Err(refusal(wish, k, all.len()).into());
            }
            let whole_plane = symbols >= largest(k).1;
            let scattered =
                if whole_plane { plane::scattered_lines(plane::order_for(k)) } else { Vec::new() };
            thin::thinned(&all, count, &scattered)
        }
    };
    Ok(Design::new(cards, Rule::Classic)?.compacted())
}

fn too_few_symbols(symbols: usize, noun: &str) -> Diagnostic {
    let are = match symbols {
        0 => "are none",
        1 => "is only 1",
        _ => "are only 2",
    };
    Diagnostic::of(Kind::NoDeck, format!("a deck needs at least 3 {noun}s, but there {are}"))
        .hint("3 make 3 cards, 7 make 7, 13 make 13, and 57 make the full game")
}

fn explain(wish: Wish<'_>, design: &Design) -> Explanation {
    let k = design.symbols_per_card();
    let count = design.cards().len();
    let mut sentences = Vec::new();
    if let Some(symbols) = wish.symbols {
        sentences.push(format!("{} make {count} cards of {k}.", counted(symbols, wish.noun)));
        let (full, needed) = largest(k);
        if wish.cards.is_some() {
            // The user has chosen the size, so there is nothing to suggest.
        } else if symbols < needed {
            sentences.push(format!("{} would make {full}.", more(needed - symbols, wish.noun)));
            let smaller = default_symbols_per_card(symbols, k);
            let cards = largest(smaller).0;
            if cards > count {
                sentences.push(format!("With -k {smaller} they make {cards} cards."));
            }
        } else if wish.symbols_per_card.is_none() && symbols > needed {
            sentences.extend(larger_deck(wish, symbols, k));
        }
    }
    let why_incomplete = (!has_plane(k)).then(|| why_no_plane(k, wish.symbols));
    sentences.extend(why_incomplete.clone());
    Explanation { sentences, why_incomplete, why_easier: None }
}

/// "1 more picture", "2 more pictures".
pub(super) fn more(count: usize, noun: &str) -> String {
    counted(count, &format!("more {noun}"))
}

/// Suggests more than `k` symbols a card, to one who has symbols to spare.
fn larger_deck(wish: Wish<'_>, symbols: usize, k: usize) -> Option<String> {
    let mut larger = (k + 1..=wish.ceiling).filter(|&k| has_plane(k));
    if let Some(best) = larger.clone().rfind(|&k| largest(k).1 <= symbols) {
        return Some(format!("With -k {best} they make {} cards.", largest(best).0));
    }
    let next = larger.next()?;
    let (full, needed) = largest(next);
    let more = more(needed - symbols, wish.noun);
    let flag =
        if next > wish.default_ceiling { format!(", with -k {next}") } else { String::new() };
    Some(match most_cards(next, symbols).len() {
        0 => format!("{more} would make {full} cards of {next}{flag}."),
        now => format!("With -k {next} they make {now} cards; {more} would make {full}."),
    })
}

fn why_no_plane(k: usize, symbols: Option<usize>) -> String {
    let order = k - 1;
    // Bruck and Ryser rule out orders of 1 or 2 modulo 4 that are no sum of two squares. A search
    // ruled out 10.
    let two_squares = (0..=order.isqrt()).any(|a| (order - a * a).isqrt().pow(2) == order - a * a);
    let impossible = order == 10 || (matches!(order % 4, 1 | 2) && !two_squares);
    let exists = if impossible { "exists" } else { "is known" };
    if symbols.is_some_and(|symbols| symbols < largest(k).1) {
        return format!("No complete deck with {k} symbols a card {exists}.");
    }
    format!(
        "No complete deck with {k} symbols a card {exists}, so the largest one here is the deck of \
         {} with {} added to each card, which no other card has.",
        plane::order_for(k) + 1,
        counted(k - 1 - plane::order_for(k), "symbol"),
    )
}

/// Why the wish cannot be met, and the nearest ones that can.
fn refusal(wish: Wish<'_>, k: usize, possible: usize) -> Diagnostic {
    let symbols = wish.symbols.unwrap_or(usize::MAX);
    match possible {
        0 => cards_too_full(symbols, wish.noun, k),
        _ => too_many_cards(wish, symbols, k, possible),
    }
}

/// The symbols make no deck at all with `k` on a card.
fn cards_too_full(symbols: usize, noun: &str, k: usize) -> Diagnostic {
    let (full, needed) = largest(k);
    let fewest = pairwise_symbols(k + 1, k);
    let message = format!("cards of {k} need at least {fewest} {noun}s, but there are {symbols}");
    let mut refusal = Diagnostic::of(Kind::NoDeck, message).hint(format!(
        "{} would make {} cards of {k}, and {} more would make {full}",
        more(fewest - symbols, noun),
        most_cards(k, fewest).len(),
        needed - symbols
    ));
    let complete = default_symbols_per_card(symbols, k);
    let widest = (complete + 1..k).rev().find(|&k| pairwise_symbols(k + 1, k) <= symbols);
    for k in [complete].into_iter().chain(widest) {
        let cards = most_cards(k, symbols).len();
        refusal = refusal.hint(format!("with -k {k} these make {cards} cards"));
    }
    refusal
}

/// The symbols make only `possible` cards of `k`, which is fewer than were wished for.
fn too_many_cards(wish: Wish<'_>, symbols: usize, k: usize, possible: usize) -> Diagnostic {
    let noun = wish.noun;
    let is_full = possible == largest(k).0;
    let limit = if is_full { "there are".to_owned() } else { format!("{symbols} {noun}s make") };
    let wished = wish.cards.unwrap_or(0);
    let message = format!("{limit} at most {possible} cards of {k}, not {wished}");
    let refusal =
        Diagnostic::of(Kind::NoDeck, message).hint(format!("ask for --cards {possible} or fewer"));
    let Some(k) = (2..=wish.ceiling).find(|&k| has_plane(k) && largest(k).0 >= wished) else {
        return refusal;
    };
    let (full, needed) = largest(k);
    refusal.hint(match needed.saturating_sub(symbols) {
        0 => format!("-k {k} makes up to {full} cards"),
        lacking => format!("with {}, -k {k} makes up to {full} cards", more(lacking, noun)),
    })
}
