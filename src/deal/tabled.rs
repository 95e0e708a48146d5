//! Dealing symbols into cards that are given: by the user's table, the game, or an earlier build.

use std::path::Path;

use super::request::{DealRequest, FixedTable, Picked};
use crate::base::diagnostic::{
    Argument, Diagnostic, Error, Result, Warned, closest, message, problem,
};
use crate::base::source::{Source, same_name};
use crate::design::audit::Audit;
use crate::design::plan::Explanation;
use crate::design::{Design, Game, NamedCards};
use crate::input;
use crate::layout::MOST_ON_A_CARD;
use crate::settings::{Key, Settings, key};
use crate::symbol::resolve::table_names;
use crate::symbol::{Loaded, Symbol};

/// The table that `deck.table` names, or else the game's own, if there is either.
pub fn fixed_table(
    source: &dyn Source,
    settings: &Settings,
    game: Game,
    symbols: &[Symbol],
) -> Result<Warned<Option<FixedTable>>> {
    let mut warnings = Vec::new();
    let (cards, cause) = if let Some(file) = &settings.deck.table {
        let read = input::table::read(
            source,
            file,
            Some(game.rule()),
            Some(input::encoding_hint(settings)),
        )?;
        let (table, _) = read.warn_into(&mut warnings);
        check_valid(&table, game, file)?;
        (table, key::deck::table)
    } else if let Some(cards) = game.fixed_cards() {
        let names = cards.iter().map(|card| card.iter().map(|&symbol| &symbols[symbol].id));
        (NamedCards::new(names), key::symbols::bundled)
    } else {
        return Ok(Warned::clean(None));
    };
    check_size(&cards, settings, cause).map_err(|problem| settings.blame(&[cause], problem))?;
    Ok(Warned::new(
        Some(FixedTable { cards, file: settings.deck.table.clone(), forms: None }),
        warnings,
    ))
}

fn check_valid(table: &NamedCards, game: Game, file: &Path) -> Result<(), Diagnostic> {
    let audit = Audit::of(&table.cards, game.rule());
    if audit.is_valid() {
        return Ok(());
    }
    let mut report = audit.report(&table.cards, &table.names);
    report.truncate(12);
    Err(problem!(InvalidTable, "deal-table-faulty", report = report.join("\n")).in_file(file))
}

/// `cause` is the setting that brought the table.
fn check_size(table: &NamedCards, settings: &Settings, cause: Key) -> Result<(), Diagnostic> {
    let per_card = table.cards[0].len();
    let count = table.cards.len();
    let key = Argument::Setting(cause.name.into());
    if per_card > MOST_ON_A_CARD {
        Err(problem!(NoDeck, "deal-table-too-wide", count = per_card, most = MOST_ON_A_CARD))
    } else if settings.deck.symbols_per_card.is_some_and(|wanted| wanted != per_card) {
        Err(problem!(NoDeck, "deal-table-fixes-size", key = key, count = per_card))
    } else if settings.deck.cards.is_some_and(|wanted| wanted > count) {
        Err(problem!(NoDeck, "deal-table-too-few-cards", key = key, count = count))
    } else {
        Ok(())
    }
}

pub fn pick(request: &DealRequest<'_>, table: &FixedTable, pool: &[Loaded]) -> Result<Picked> {
    let picks = matched(request, table, pool)?;
    let named = Design::new(table.cards.cards.clone(), request.game.rule())
        .and_then(|design| design.renamed(&picks));
    let mut design = named.map_err(|error| placed(error, request, table))?;
    if let Some(count) = request.settings.deck.cards {
        design = design.thinned(count)?;
    }
    let picks = design.symbols();
    let mut numbers = vec![0; pool.len()];
    for (number, &pick) in picks.iter().enumerate() {
        numbers[pick] = number;
    }
    let design = design.renamed(&numbers)?;
    Ok(Picked {
        design,
        picks,
        explanation: Explanation::default(),
        planned_for: None,
        is_kept: false,
    })
}

/// For each of the table's symbols, an index into the pool. Names choose the symbols of those
/// names, and numbers take the symbols in order.
fn matched(request: &DealRequest<'_>, table: &FixedTable, pool: &[Loaded]) -> Result<Vec<usize>> {
    let names = &table.cards.names;
    let own_names = table_names(pool.iter().map(|loaded| &loaded.symbol));
    let find = |name: &String| match table.file {
        Some(_) => pool
            .iter()
            .position(|it| own_names[it.symbol.id()] == *name)
            .or_else(|| loosely(pool, name)),
        None => pool.iter().position(|it| it.symbol.id == *name),
    };
    let missing: Vec<&String> = names.iter().filter(|name| find(name).is_none()).collect();
    // In an earlier build, a number is a word like any other.
    let numbers = table.cards.numbers().filter(|_| table.forms.is_none());
    let Some(numbers) = numbers.filter(|_| !missing.is_empty()) else {
        let problems = missing.into_iter().map(|name| no_such_symbol(pool, name)).collect();
        Error::unless_empty(problems).map_err(|error| placed(error, request, table))?;
        return Ok(names.iter().filter_map(find).collect());
    };
    if numbers.len() > pool.len() {
        let problem = problem!(
            NoDeck,
            "deal-table-needs-more",
            count = numbers.len(),
            noun = request.noun(),
            there = pool.len(),
            lacking = numbers.len() - pool.len(),
        );
        return Err(placed(problem.into(), request, table));
    }
    let chosen = request.first(pool, numbers.len())?;
    Ok(numbers
        .iter()
        .map(|number| chosen[numbers.iter().filter(|other| *other < number).count()])
        .collect())
}

/// The symbol that has this name or this id, in any letter case.
fn loosely(pool: &[Loaded], name: &str) -> Option<usize> {
    let lower = name.to_lowercase();
    pool.iter().position(|Loaded { symbol, .. }| {
        [&symbol.name, &symbol.id].iter().any(|own| same_name(&own.to_lowercase(), &lower))
    })
}

fn no_such_symbol(pool: &[Loaded], name: &str) -> Diagnostic {
    let hint = match closest(name, pool.iter().map(|loaded| loaded.symbol.name.as_str())) {
        Some(meant) => message!("symbol-did-you-mean", name = message!("quoted", text = meant)),
        None => message!("deal-table-add-symbol"),
    };
    problem!(NotFound, "deal-table-unknown", name = name).advise(hint)
}

fn placed(error: Error, request: &DealRequest<'_>, table: &FixedTable) -> Error {
    match table.file.as_deref().or(request.origin) {
        Some(file) => error.in_file(file),
        None => error,
    }
}
