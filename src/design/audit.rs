//! The check of a table against a rule, pair by pair or three by three, and its report.

use std::collections::BTreeMap;

use super::{Cards, Rule, cards_of_symbols};
use crate::base::diagnostic::{counted, listed};

/// A table of nonsense can have millions of faults. All are counted, and this many are named.
const MOST_NAMED: usize = 10_000;
/// Checking three by three takes time with the cube of the cards.
const MOST_TRIO_CARDS: usize = 200;

#[derive(Debug, Clone)]
pub struct Audit {
    rule: Rule,
    count: usize,
    /// The most usual number of symbols on a card.
    per_card: usize,
    symbols: usize,
    /// The pairs or triples of cards that break the rule.
    pub faulty_groups: usize,
    named_groups: Vec<Vec<usize>>,
    faults_of_card: Vec<usize>,
    /// Card and symbol.
    repeated: Vec<(usize, usize)>,
    uneven: Vec<usize>,
    on_every_card: Option<usize>,
    frequency: (usize, usize),
}

/// The rule that `cards` are a valid deck of, if any.
pub fn rule_kept_by(cards: &Cards) -> Option<Rule> {
    // The first cards rule out most tables at once.
    let starts_well = |rule: &Rule| {
        let first: Vec<usize> = (0..rule.cards_compared()).collect();
        cards.len() >= rule.fewest_cards() && shared(cards, &first).len() == rule.symbols_shared()
    };
    Rule::ALL.into_iter().filter(starts_well).find(|&rule| Audit::of(cards, rule).is_valid())
}

impl Audit {
    pub fn of(cards: &Cards, rule: Rule) -> Self {
        let through = cards_of_symbols(cards);
        let mut sizes = BTreeMap::new();
        cards.iter().for_each(|card| *sizes.entry(card.len()).or_insert(0) += 1);
        let per_card =
            sizes.into_iter().max_by_key(|&(_, cards)| cards).map_or(0, |(size, _)| size);
        let frequencies = || through.iter().map(Vec::len).filter(|&f| f > 0);
        let mut audit = Self {
            rule,
            count: cards.len(),
            per_card,
            symbols: frequencies().count(),
            faulty_groups: 0,
            named_groups: Vec::new(),
            faults_of_card: vec![0; cards.len()],
            repeated: Vec::new(),
            uneven: (0..cards.len()).filter(|&card| cards[card].len() != per_card).collect(),
            on_every_card: through.iter().position(|on| on.len() == cards.len()),
            frequency: (frequencies().min().unwrap_or(0), frequencies().max().unwrap_or(0)),
        };
        for (a, card) in cards.iter().enumerate() {
            let symbols = audit.without_repeats(a, card);
            if rule.cards_compared() == 2 {
                audit.compare_with_later_cards(&[a], &symbols, &through);
            } else if !audit.is_too_large() {
                for b in a + 1..cards.len() {
                    let mut common = symbols.clone();
                    common.retain(|&symbol| through[symbol].binary_search(&b).is_ok());
                    audit.compare_with_later_cards(&[a, b], &common, &through);
                }
            }
        }
        audit
    }

    /// Each of a card's symbols once. It notes those that the card has more often.
    fn without_repeats(&mut self, number: usize, card: &[usize]) -> Vec<usize> {
        let mut symbols = card.to_vec();
        symbols.sort_unstable();
        let repeats = symbols.chunk_by(|x, y| x == y).filter(|run| run.len() > 1);
        self.repeated.extend(repeats.map(|run| (number, run[0])));
        symbols.dedup();
        symbols
    }

    /// Notes each later card that has too many or too few of the symbols `common` to `group`.
    fn compare_with_later_cards(&mut self, group: &[usize], common: &[usize], through: &Cards) {
        let next = group[group.len() - 1] + 1;
        let mut shared = vec![0_u32; self.count - next];
        for &symbol in common {
            let on = &through[symbol];
            for &card in &on[on.partition_point(|&card| card < next)..] {
                shared[card - next] += 1;
            }
        }
        let wanted = self.rule.symbols_shared() as u32;
        for (card, _) in (next..).zip(shared).filter(|&(_, shared)| shared != wanted) {
            self.faulty_groups += 1;
            self.faults_of_card[card] += 1;
            group.iter().for_each(|&member| self.faults_of_card[member] += 1);
            if self.named_groups.len() < MOST_NAMED {
                self.named_groups.push([group, &[card]].concat());
            }
        }
    }

    fn is_too_large(&self) -> bool {
        self.rule == Rule::Trio && self.count > MOST_TRIO_CARDS
    }

    pub fn is_valid(&self) -> bool {
        self.count >= self.rule.fewest_cards()
            && !self.is_too_large()
            && self.faulty_groups == 0
            && self.repeated.is_empty()
            && self.uneven.is_empty()
            && self.on_every_card.is_none()
    }

    /// The findings, a sentence a line, with cards counted from 1.
    pub fn report(&self, cards: &Cards, names: &[String]) -> Vec<String> {
        if self.is_valid() {
            return self.description();
        }
        match rule_kept_by(cards) {
            // Then nearly every group is at fault, and naming them would not help.
            Some(other) => vec![self.verdict_of_faults(), other_game(other)],
            None => self.faults(cards, names),
        }
    }

    /// The report on a valid deck.
    fn description(&self) -> Vec<String> {
        let Self { count, per_card: k, symbols, frequency: (rarest, commonest), .. } = *self;
        let spread = if rarest == commonest {
            rarest.to_string()
        } else {
            format!("{rarest} to {commonest}")
        };
        let rule = self.rule.in_words();
        let mut details: Vec<String> = self.completeness().into_iter().collect();
        details.push(format!("Each symbol is on {spread} cards."));
        let verdict = format!("Valid: {count} cards of {k} on {symbols} symbols, and {rule}.");
        vec![verdict, details.join(" ")]
    }

    fn completeness(&self) -> Option<String> {
        let k = self.per_card;
        let complete = self.rule.complete_sizes(k).pop().filter(|size| size.per_card == k);
        let Some(full) = complete.map(|size| size.cards) else {
            let most = self.rule.largest(k)?.cards;
            return Some(format!(
                "No complete deck of {k} is known. The largest that Roundel makes has {most} cards."
            ));
        };
        Some(match full.checked_sub(self.count)? {
            0 => "It is complete: no card can be added.".to_owned(),
            fewer => format!("A complete deck has {full} cards, so this one has {fewer} fewer."),
        })
    }

    fn group_noun(&self) -> &'static str {
        if self.rule.cards_compared() == 2 { "pair" } else { "triple" }
    }

    fn verdict_of_faults(&self) -> String {
        let cards = counted(self.count, "card");
        if self.is_too_large() {
            return format!("Not valid: {cards}, and a trio deck has at most {MOST_TRIO_CARDS}.");
        }
        let groups = counted(self.faulty_groups, &format!("faulty {}", self.group_noun()));
        format!("Not valid: {cards}, {groups}.")
    }

    /// The report on a table that is not a valid deck.
    fn faults(&self, cards: &Cards, names: &[String]) -> Vec<String> {
        let mut lines = vec![self.verdict_of_faults()];
        let fewest = self.rule.fewest_cards();
        if self.count < fewest {
            lines.push(format!("A deck has at least {fewest} cards, one to a line."));
        } else if let Some(symbol) = self.on_every_card {
            let name = &names[symbol];
            lines.push(format!("The symbol {name} is on every card, which makes no game."));
        }
        for group in &self.named_groups {
            let numbers = listed(group.iter().map(|card| card + 1));
            let what = in_words(&shared(cards, group), names);
            lines.push(format!("Cards {numbers} share {what}."));
        }
        if self.faulty_groups > MOST_NAMED {
            let more = self.faulty_groups - MOST_NAMED;
            lines.push(format!("{more} more {}s are faulty.", self.group_noun()));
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

    /// Names the card that is in the most faulty groups, if it is in several.
    fn culprit(&self) -> Option<String> {
        let most = self.faults_of_card.iter().copied().max().filter(|&most| most > 1)?;
        let card = self.faults_of_card.iter().position(|&faults| faults == most)? + 1;
        let noun = self.group_noun();
        Some(format!(
            "The likeliest culprit is card {card}: it is in {most} of the faulty {noun}s."
        ))
    }
}

fn other_game(rule: Rule) -> String {
    let name = rule.name();
    format!("But it is a sound {name} deck: {}. Use --game {name}.", rule.in_words())
}

/// The symbols that are on every card of `group`.
fn shared(cards: &Cards, group: &[usize]) -> Vec<usize> {
    let mut symbols = cards[group[0]].clone();
    symbols.sort_unstable();
    symbols.dedup();
    symbols.retain(|symbol| group[1..].iter().all(|&card| cards[card].contains(symbol)));
    symbols
}

fn in_words(symbols: &[usize], names: &[String]) -> String {
    if symbols.is_empty() {
        return "no symbol".to_owned();
    }
    let names = listed(symbols.iter().map(|&symbol| &names[symbol]));
    format!("{}: {names}", counted(symbols.len(), "symbol"))
}
