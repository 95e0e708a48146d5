//! Finding the cards that a deck lacks, from the table alone.
//!
//! In a complete deck any two symbols are together on exactly one card. So the missing cards are
//! the way to split the pairs that have not met yet into groups of k. No field is assumed.

use super::{Cards, Design, Rule, plane};
use crate::base::diagnostic::{Error, Message, Result, message, problem};

/// Bounds the search, in symbols looked at.
const WORK: usize = 1_500_000_000;

/// The cards that make `design` complete. Symbols that it lacks altogether get the next free
/// numbers.
pub fn missing_cards(design: &Design) -> Result<Cards> {
    if design.rule() != Rule::Classic {
        return Err(problem!(NoDeck, "complete-only-classic", game = design.rule().name()).into());
    }
    let k = design.symbols_per_card();
    let full = k * k - k + 1;
    let used = design.symbols().last().map_or(0, |last| last + 1);
    if !plane::has_plane(k) || k > 128 {
        return Err(impossible(message!("complete-none-known", per_card = k)));
    }
    if used > full {
        return Err(impossible(message!(
            "complete-too-many-symbols",
            used = used,
            per_card = k,
            full = full
        )));
    }
    let mut search = Completion {
        k,
        full,
        met: vec![false; full * full],
        degree: vec![0; full],
        found: Vec::new(),
        work: 0,
    };
    design.cards().iter().for_each(|card| search.mark(card, true));
    if search.solve(full - design.cards().len()) {
        search.found.iter_mut().for_each(|card| card.sort_unstable());
        search.found.sort();
        return Ok(search.found);
    }
    if search.work > WORK {
        return Err(problem!(NoDeck, "complete-too-many-missing").into());
    }
    Err(impossible(message!("complete-part-of-none")))
}

fn impossible(why: Message) -> Error {
    problem!(NoDeck, "complete-impossible", why = why).into()
}

/// A backtracking search for the missing cards.
struct Completion {
    k: usize,
    /// The number of symbols, and of cards, in the complete deck.
    full: usize,
    /// For each pair of symbols, whether a card has both.
    met: Vec<bool>,
    /// The number of cards that each symbol is on.
    degree: Vec<usize>,
    found: Cards,
    work: usize,
}

/// The cards that could hold one pair of symbols, made one at a time.
struct Candidates {
    card: Vec<usize>,
    /// For each place after the pair, the symbols still to try there.
    options: Vec<Vec<usize>>,
}

impl Completion {
    fn mark(&mut self, card: &[usize], met: bool) {
        for &a in card {
            self.degree[a] = if met { self.degree[a] + 1 } else { self.degree[a] - 1 };
            card.iter().for_each(|&b| self.met[a * self.full + b] = met);
        }
    }

    fn strangers(&mut self, symbol: usize, among: &[usize]) -> Vec<usize> {
        self.work += among.len() + 16;
        among
            .iter()
            .copied()
            .filter(|&other| other != symbol && !self.met[symbol * self.full + other])
            .collect()
    }

    /// Starts from the symbol that lacks the fewest cards, since it leaves the least choice.
    fn candidates(&mut self) -> Candidates {
        let mut open: Vec<usize> = (0..self.full).filter(|&s| self.degree[s] < self.k).collect();
        open.sort_by_key(|&s| self.degree[s]);
        let card: Vec<usize> = open.pop().into_iter().collect();
        let mut strangers = card.first().map_or(Vec::new(), |&first| self.strangers(first, &open));
        match strangers.pop() {
            Some(second) => Candidates {
                card: vec![card[0], second],
                options: vec![self.strangers(second, &strangers)],
            },
            None => Candidates { card, options: Vec::new() },
        }
    }

    fn advance(&mut self, Candidates { card, options }: &mut Candidates) -> Option<Vec<usize>> {
        while self.work <= WORK {
            let last = options.last_mut()?;
            let whole = (card.len() == self.k).then(|| card.clone());
            if whole.is_some() || card.len() + last.len() < self.k {
                options.pop();
                card.pop();
                if whole.is_some() {
                    return whole;
                }
            } else {
                let symbol = last.pop()?;
                let rest = self.strangers(symbol, last);
                card.push(symbol);
                options.push(rest);
            }
        }
        None
    }

    fn solve(&mut self, missing: usize) -> bool {
        let mut stack = Vec::new();
        while self.found.len() < missing {
            if stack.len() == self.found.len() {
                stack.push(self.candidates());
            }
            if let Some(card) = self.advance(&mut stack[self.found.len()]) {
                self.mark(&card, true);
                self.found.push(card);
            } else {
                stack.pop();
                let Some(card) = self.found.pop() else { return false };
                self.mark(&card, false);
            }
        }
        true
    }
}
