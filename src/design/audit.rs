//! The pair-by-pair check of a table, and its report.

use std::collections::BTreeMap;

use super::{Cards, FEWEST_CARDS, cards_of_symbols, plane};
use crate::base::diagnostic::{counted, listed};

/// A table of nonsense can have millions of faulty pairs. All are counted, and this many are named.
const MOST_NAMED: usize = 10_000;

#[derive(Debug, Clone)]
pub struct Audit {
    count: usize,
    /// The most usual number of symbols on a card.
    per_card: usize,
    symbols: usize,
    pub faulty_pairs: usize,
    named_pairs: Vec<(usize, usize)>,
    faults_of_card: Vec<usize>,
    /// Card and symbol.
    repeated: Vec<(usize, usize)>,
    uneven: Vec<usize>,
    on_every_card: Option<usize>,
    frequency: (usize, usize),
}

impl Audit {
    pub fn of(cards: &Cards) -> Self {
        let through = cards_of_symbols(cards);
        let mut sizes = BTreeMap::new();
        cards.iter().for_each(|card| *sizes.entry(card.len()).or_insert(0) += 1);
        let per_card =
            sizes.into_iter().max_by_key(|&(_, cards)| cards).map_or(0, |(size, _)| size);
        let frequencies = || through.iter().map(Vec::len).filter(|&f| f > 0);
        let mut audit = Self {
            count: cards.len(),
            per_card,
            symbols: frequencies().count(),
            faulty_pairs: 0,
            named_pairs: Vec::new(),
            faults_of_card: vec![0; cards.len()],
            repeated: Vec::new(),
            uneven: (0..cards.len()).filter(|&card| cards[card].len() != per_card).collect(),
            on_every_card: through.iter().position(|on| on.len() == cards.len()),
            frequency: (frequencies().min().unwrap_or(0), frequencies().max().unwrap_or(0)),
        };
        let mut shared = vec![0_u32; cards.len()];
        for (a, card) in cards.iter().enumerate() {
            let mut sorted = card.clone();
            sorted.sort_unstable();
            shared[a..].fill(0);
            for run in sorted.chunk_by(|x, y| x == y) {
                if run.len() > 1 {
                    audit.repeated.push((a, run[0]));
                }
                let on = &through[run[0]];
                on[on.partition_point(|&b| b <= a)..].iter().for_each(|&b| shared[b] += 1);
            }
            for b in (a + 1..cards.len()).filter(|&b| shared[b] != 1) {
                audit.faulty_pairs += 1;
                audit.faults_of_card[a] += 1;
                audit.faults_of_card[b] += 1;
                if audit.named_pairs.len() < MOST_NAMED {
                    audit.named_pairs.push((a, b));
                }
            }
        }
        audit
    }

    pub fn is_valid(&self) -> bool {
        self.count >= FEWEST_CARDS
            && self.faulty_pairs == 0
            && self.repeated.is_empty()
            && self.uneven.is_empty()
            && self.on_every_card.is_none()
    }

    /// The findings, a sentence a line, with cards counted from 1.
    pub fn report(&self, cards: &Cards, names: &[String]) -> Vec<String> {
        if self.is_valid() { self.description() } else { self.faults(cards, names) }
    }

    /// The report on a valid deck.
    fn description(&self) -> Vec<String> {
        let Self { count, per_card: k, symbols, frequency: (rarest, commonest), .. } = *self;
        let full = k * k - k + 1;
        let completeness = if count == full {
            "It is complete: no card can be added.".to_owned()
        } else if plane::has_plane(k) {
            format!("A complete deck has {full} cards, so this one has {} fewer.", full - count)
        } else {
            let most = plane::largest(k).0;
            format!(
                "No complete deck of {k} is known. The largest that Roundel makes has {most} cards."
            )
        };
        let spread = if rarest == commonest {
            rarest.to_string()
        } else {
            format!("{rarest} to {commonest}")
        };
        let verdict = format!(
            "Valid: {count} cards of {k} on {symbols} symbols, and any two cards share exactly one."
        );
        vec![verdict, format!("{completeness} Each symbol is on {spread} cards.")]
    }

    /// The report on a table that is not a valid deck.
    fn faults(&self, cards: &Cards, names: &[String]) -> Vec<String> {
        let pairs = counted(self.faulty_pairs, "faulty pair");
        let mut lines = vec![format!("Not valid: {}, {pairs}.", counted(self.count, "card"))];
        if self.count < FEWEST_CARDS {
            lines.push("A deck has at least 3 cards, one to a line.".to_owned());
        } else if let Some(symbol) = self.on_every_card {
            let name = &names[symbol];
            lines.push(format!("The symbol {name} is on every card, which makes no game."));
        }
        for &(a, b) in &self.named_pairs {
            let what = shared_symbols(&cards[a], &cards[b], names);
            lines.push(format!("Cards {} and {} share {what}.", a + 1, b + 1));
        }
        if self.faulty_pairs > MOST_NAMED {
            lines.push(format!("{} more pairs are faulty.", self.faulty_pairs - MOST_NAMED));
        }
        for &(card, symbol) in &self.repeated {
            lines.push(format!("Card {} has {} more than once.", card + 1, names[symbol]));
        }
        let k = self.per_card;
        for &card in &self.uneven {
            let symbols = counted(cards[card].len(), "symbol");
            lines.push(format!("Card {} has {symbols}, but most cards have {k}.", card + 1));
        }
        lines.extend(self.culprit());
        lines
    }

    /// Names the card that is in the most faulty pairs, if it is in several.
    fn culprit(&self) -> Option<String> {
        let most = self.faults_of_card.iter().copied().max().filter(|&most| most > 1)?;
        let card = self.faults_of_card.iter().position(|&faults| faults == most)? + 1;
        Some(format!("The likeliest culprit is card {card}: it is in {most} of the faulty pairs."))
    }
}

/// What two cards have in common, in words.
fn shared_symbols(a: &[usize], b: &[usize], names: &[String]) -> String {
    let mut shared: Vec<usize> = a.iter().copied().filter(|symbol| b.contains(symbol)).collect();
    shared.sort_unstable();
    shared.dedup();
    match shared.len() {
        0 => "no symbol".to_owned(),
        n => format!("{n} symbols: {}", listed(shared.iter().map(|&symbol| &names[symbol]))),
    }
}
