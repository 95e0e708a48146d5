//! Choosing the best deck for the symbols at hand, and explaining the choice.

use super::plane::{self, has_plane, largest};
use super::{Cards, Design, FEWEST_CARDS, subset, thin};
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
pub struct Plan {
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
}

/// The symbols that `cards` cards need when each pair has its own. At most k + 1 cards can be made so.
fn pairwise_symbols(cards: usize, k: usize) -> usize {
    cards * k - cards * (cards - 1) / 2
}

/// The largest k up to `ceiling` whose complete deck fits on `symbols`.
pub fn default_symbols_per_card(symbols: usize, ceiling: usize) -> usize {
    (2..=ceiling).rev().find(|&k| has_plane(k) && largest(k).1 <= symbols).unwrap_or(2)
}

/// The most cards of `k` that `symbols` allow: at least k + 1, or none.
fn most_cards(k: usize, symbols: usize) -> Cards {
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

pub fn plan(wish: Wish<'_>) -> Result<Plan> {
    let symbols = wish.symbols.unwrap_or(usize::MAX);
    if symbols < 3 {
        let message = format!(
            "a deck needs at least 3 {}s, but there {}",
            wish.noun,
            match symbols {
                0 => "are none",
                1 => "is only 1",
                _ => "are only 2",
            }
        );
        return Err(Diagnostic::of(Kind::NoDeck, message)
            .hint("3 make 3 cards, 7 make 7, 13 make 13, and 57 make the full game")
            .into());
    }
    let k = wish
        .symbols_per_card
        .unwrap_or_else(|| default_symbols_per_card(symbols, wish.default_ceiling));
    let cards = match wish.cards {
        Some(count) if count < FEWEST_CARDS => {
            return Err(Diagnostic::of(
                Kind::NoDeck,
                format!("a deck has at least 3 cards, not {count}"),
            )
            .hint("ask for --cards 3 or more")
            .into());
        }
        Some(count) if count <= k + 1 && pairwise_symbols(count, k) <= symbols => {
            plane::pairwise(count, k)
        }
        _ => {
            let all = most_cards(k, symbols);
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
    let design = Design::new(cards)?.compacted();
    Ok(Plan { explanation: explain(wish, &design), design })
}

fn explain(wish: Wish<'_>, design: &Design) -> Explanation {
    let (k, count, noun) = (design.symbols_per_card(), design.cards().len(), wish.noun);
    let mut sentences = Vec::new();
    if let Some(symbols) = wish.symbols {
        sentences.push(format!("{} make {count} cards of {k}.", counted(symbols, noun)));
        let more = |k: usize| counted(largest(k).1 - symbols, &format!("more {noun}"));
        let larger = |from: usize| (from..=wish.ceiling).filter(|&k| has_plane(k));
        if wish.cards.is_some() {
            // The user has chosen the size, so there is nothing to suggest.
        } else if symbols < largest(k).1 {
            sentences.push(format!("{} would make {}.", more(k), largest(k).0));
            let smaller = default_symbols_per_card(symbols, k);
            if largest(smaller).0 > count {
                sentences
                    .push(format!("With -k {smaller} they make {} cards.", largest(smaller).0));
            }
        } else if wish.symbols_per_card.is_none() && symbols > largest(k).1 {
            if let Some(best) = larger(k + 1).rfind(|&k| largest(k).1 <= symbols) {
                sentences.push(format!("With -k {best} they make {} cards.", largest(best).0));
            } else if let Some(next) = larger(k + 1).next() {
                let (now, full) = (most_cards(next, symbols).len(), largest(next).0);
                let flag = if next > wish.default_ceiling {
                    format!(", with -k {next}")
                } else {
                    String::new()
                };
                sentences.push(match now {
                    0 => format!("{} would make {full} cards of {next}{flag}.", more(next)),
                    _ => format!(
                        "With -k {next} they make {now} cards; {} would make {full}.",
                        more(next)
                    ),
                });
            }
        }
    }
    let why_incomplete = (!has_plane(k)).then(|| why_no_plane(k));
    sentences.extend(why_incomplete.clone());
    Explanation { sentences, why_incomplete }
}

fn why_no_plane(k: usize) -> String {
    let order = k - 1;
    // Bruck and Ryser rule out orders of 1 or 2 modulo 4 that are no sum of two squares. A search
    // ruled out 10.
    let two_squares = (0..=order.isqrt()).any(|a| (order - a * a).isqrt().pow(2) == order - a * a);
    let impossible = order == 10 || (matches!(order % 4, 1 | 2) && !two_squares);
    format!(
        "No complete deck with {k} symbols a card {}, so the largest one here is the deck of {} \
         with {} added to each card, which no other card has.",
        if impossible { "exists" } else { "is known" },
        plane::order_for(k) + 1,
        counted(k - 1 - plane::order_for(k), "symbol"),
    )
}

/// Why the wish cannot be met, and the nearest ones that can.
fn refusal(wish: Wish<'_>, k: usize, possible: usize) -> Diagnostic {
    let (symbols, noun) = (wish.symbols.unwrap_or(usize::MAX), wish.noun);
    let (full, needed) = largest(k);
    let mut refusal = if possible == 0 {
        let fewest = pairwise_symbols(k + 1, k);
        Diagnostic::of(
            Kind::NoDeck,
            format!("cards of {k} need at least {fewest} {noun}s, but there are {symbols}"),
        )
        .hint(format!(
            "{} would make {} cards of {k}, and {} more would make {full}",
            counted(fewest - symbols, &format!("more {noun}")),
            most_cards(k, fewest).len(),
            needed - symbols
        ))
    } else {
        let limit = if possible == full {
            "there are".to_owned()
        } else {
            format!("{symbols} {noun}s make")
        };
        Diagnostic::of(
            Kind::NoDeck,
            format!("{limit} at most {possible} cards of {k}, not {}", wish.cards.unwrap_or(0)),
        )
        .hint(format!("ask for --cards {possible} or fewer"))
    };
    if possible == 0 {
        let complete = default_symbols_per_card(symbols, k);
        let widest = (complete + 1..k).rev().find(|&k| pairwise_symbols(k + 1, k) <= symbols);
        for k in [complete].into_iter().chain(widest) {
            refusal = refusal
                .hint(format!("with -k {k} these make {} cards", most_cards(k, symbols).len()));
        }
    } else if let Some(k) =
        (2..=wish.ceiling).find(|&k| has_plane(k) && Some(largest(k).0) >= wish.cards)
    {
        let (full, needed) = largest(k);
        refusal = refusal.hint(match needed.saturating_sub(symbols) {
            0 => format!("-k {k} makes up to {full} cards"),
            more => format!(
                "with {}, -k {k} makes up to {full} cards",
                counted(more, &format!("more {noun}"))
            ),
        });
    }
    refusal
}
