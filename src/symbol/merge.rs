//! Rows that mean the same are one symbol, or two cards would have two true matches.

use std::collections::{HashMap, HashSet};

use super::symbol::{Form, Symbol};
use crate::base::diagnostic::{Diagnostic, Warned, problem};
use crate::input::Value;
use crate::settings::Merge;

#[derive(PartialEq, Eq, Hash)]
enum Meaning<'a> {
    Entry(&'a Form),
    Value(Value),
}

/// A later row's forms join those of the first that it shares anything with, however indirectly. A
/// row that brings nothing new stays, to be reported as a repeat.
pub fn merge(rows: Vec<Symbol>, how: Merge) -> Warned<Vec<Symbol>> {
    if how == Merge::None {
        return Warned::clean(rows);
    }
    let heads = heads(&rows, how);
    let mut seen = HashSet::new();
    let mut groups: Vec<Vec<Symbol>> = vec![Vec::new(); rows.len()];
    for (at, row) in rows.into_iter().enumerate() {
        let new_forms = row.forms.iter().filter(|&form| seen.insert(form.clone())).count();
        let is_link = || row.forms.len() > 1 && links(&row, &groups[heads[at]]);
        let place = if new_forms > 0 || is_link() { heads[at] } else { at };
        groups[place].push(row);
    }
    let mut merged = Warned::clean(Vec::new());
    for symbol in groups.into_iter().filter_map(joined) {
        merged.warnings.extend(unequal(&symbol));
        merged.value.push(symbol);
    }
    merged
}

/// Whether `row` says something that none of the `earlier` rows does alone.
fn links(row: &Symbol, earlier: &[Symbol]) -> bool {
    !earlier.iter().any(|other| row.forms.iter().all(|form| other.forms.contains(form)))
}

/// For each row, the first one that it is linked to. The symbols of a build are final.
fn heads(rows: &[Symbol], how: Merge) -> Vec<usize> {
    fn head(links: &[usize], mut at: usize) -> usize {
        while links[at] != at {
            at = links[at];
        }
        at
    }
    let mut links: Vec<usize> = (0..rows.len()).collect();
    let mut first_rows = HashMap::new();
    for (at, row) in rows.iter().enumerate().filter(|(_, row)| !row.is_from_build) {
        let values = row.forms.iter().filter(|_| how == Merge::Values).flat_map(Form::values);
        for meaning in row.forms.iter().map(Meaning::Entry).chain(values.map(Meaning::Value)) {
            let [a, b] = [at, *first_rows.entry(meaning).or_insert(at)].map(|it| head(&links, it));
            links[a.max(b)] = a.min(b);
        }
    }
    (0..rows.len()).map(|at| head(&links, at)).collect()
}

fn joined(rows: Vec<Symbol>) -> Option<Symbol> {
    let (firsts, others): (Vec<_>, Vec<_>) = rows.iter().map(Symbol::columns).unzip();
    let mut rows = rows.into_iter();
    let mut symbol = rows.next()?;
    if firsts.len() > 1 {
        symbol.merged.extend(rows.flat_map(|row| [vec![row.id], row.merged].concat()));
        symbol.set_forms(&firsts.concat(), &others.concat());
    }
    Some(symbol)
}

/// A warning if rows that were joined have different numbers, as one wrong answer makes them.
fn unequal(symbol: &Symbol) -> Option<Diagnostic> {
    let number = |(at, form): (usize, &Form)| match form.values()[..] {
        [Value::Number(number)] => Some((at, number)),
        _ => None,
    };
    let mut numbers =
        symbol.forms.iter().enumerate().filter(|_| !symbol.merged.is_empty()).filter_map(number);
    let (first, value) = numbers.next()?;
    let (second, _) = numbers.find(|(_, other)| *other != value)?;
    let [one, other] = [first, second].map(|form| symbol.mention(form));
    Some(symbol.blame(first, problem!(Repeated, "symbol-merged-unequal", one = one, other = other)))
}
