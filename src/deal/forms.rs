//! Which form of a symbol each card shows.

use std::collections::BTreeSet;

use super::dealt::{Deal, Slot};
use super::request::DealRequest;
use crate::base::diagnostic::{Argument, Diagnostic, problem};
use crate::base::random;
use crate::design::{Design, balance};
use crate::settings::Forms;
use crate::symbol::{Loaded, Symbol};

/// `kept` has the forms that a stored deck shows. They stay, unless that would leave one unprinted.
pub fn slots(
    request: &DealRequest<'_>,
    design: &Design,
    symbols: &[Loaded],
    kept: &[Vec<Option<usize>>],
) -> Vec<Vec<Slot>> {
    let unshown = |card: &Vec<usize>| card.iter().map(|&symbol| Slot { symbol, form: 0 }).collect();
    let mut slots: Vec<Vec<Slot>> = design.cards().iter().map(unshown).collect();
    let mut places = vec![Vec::new(); symbols.len()];
    for (number, card) in design.cards().iter().enumerate() {
        card.iter().enumerate().for_each(|(place, &symbol)| places[symbol].push((number, place)));
    }
    let is_split = request.settings.symbols.forms == Forms::Split;
    let seconds = second_places(design, is_split);
    let built = request.table.and_then(|table| table.forms.as_ref());
    for (Loaded { symbol, .. }, mut places) in symbols.iter().zip(places) {
        places.sort_by_key(|&(card, place)| seconds[card][place]);
        let first_places = places.partition_point(|&(card, place)| !seconds[card][place]);
        let fresh = spread(symbol, first_places, places.len() - first_places, is_split);
        let stored = |(&(card, place), &fresh): (&(usize, usize), &usize)| {
            let form = match built {
                Some(built) => built.get(card).and_then(|card| card.get(place).copied()),
                None => kept.get(card).and_then(|card| *card.get(place)?),
            };
            form.filter(|&form| form < symbol.forms.len()).unwrap_or(fresh)
        };
        let stored: Vec<usize> = places.iter().zip(&fresh).map(stored).collect();
        let variety = |forms: &[usize]| BTreeSet::from_iter(forms).len();
        let holds = built.is_some() || variety(&stored) >= variety(&fresh);
        for ((card, place), form) in places.into_iter().zip(if holds { stored } else { fresh }) {
            slots[card][place].form = form;
        }
    }
    slots
}

/// The form at each of a symbol's places: those for the first column, and then those for the second.
/// Each form is shown about as often as any other, so that a match is seldom the same one twice.
fn spread(symbol: &Symbol, firsts: usize, seconds: usize, is_split: bool) -> Vec<usize> {
    let count = symbol.forms.len();
    let in_turn = |forms: std::ops::Range<usize>, places: usize| {
        // Where they do not come out even, the answers have more.
        let mut shown: Vec<usize> = forms.rev().cycle().take(places).collect();
        shown.sort_unstable();
        shown
    };
    let border = match count {
        _ if is_split && symbol.firsts < count => symbol.firsts,
        2 => 1,
        _ => return in_turn(0..count, firsts + seconds),
    };
    [in_turn(0..border, firsts), in_turn(border..count, seconds)].concat()
}

/// It does not depend on the seed, so that a locked card keeps its forms when the deck is shuffled.
fn second_places(design: &Design, is_split: bool) -> Vec<Vec<bool>> {
    let mut random = random::stream(0, "forms", 0);
    if is_split {
        let halves = balance::half_decks(design.cards(), &mut random);
        return halves.into_iter().map(|half| vec![half; design.symbols_per_card()]).collect();
    }
    balance::halves(design.cards(), &mut random)
}

/// Warnings of the entries that are on no card, where rows were merged: a lesson should have all its
/// facts, and the count of symbols does not tell that some are missing.
pub fn unprinted(deal: &Deal, listed: &[Symbol]) -> Vec<Diagnostic> {
    let shown: BTreeSet<Slot> = deal.cards.iter().flatten().copied().collect();
    let mut crowded = Vec::new();
    for (number, Loaded { symbol, .. }) in deal.symbols.iter().enumerate() {
        let is_unshown = |form: &usize| !shown.contains(&Slot { symbol: number, form: *form });
        let forms = (0..symbol.forms.len()).filter(is_unshown).filter(|_| symbol.forms.len() > 2);
        crowded.extend(forms.map(|form| symbol.forms[form].text().unwrap_or(symbol.name())));
    }
    let mut warnings = Vec::new();
    if !crowded.is_empty() {
        warnings.push(problem!(
            Skipped,
            "deal-too-many-forms",
            entries = Argument::quoted_few(crowded)
        ));
    }
    let dealt: BTreeSet<&str> = deal.symbols.iter().map(|loaded| loaded.symbol.id()).collect();
    let own: Vec<&Symbol> = listed.iter().filter(|symbol| !symbol.excluded).collect();
    let left: Vec<&str> =
        own.iter().filter(|it| !dealt.contains(it.id())).map(|it| it.name()).collect();
    if own.len() > dealt.len() && own.iter().any(|symbol| !symbol.merged.is_empty()) {
        warnings.push(problem!(
            Skipped,
            "deal-too-many-facts",
            count = own.len(),
            room = dealt.len(),
            entries = Argument::quoted_few(left),
        ));
    }
    warnings
}
