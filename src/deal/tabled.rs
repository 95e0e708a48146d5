//! Dealing symbols into cards that are given: by the user's table, the game, or an earlier build.

use std::path::Path;

use super::order::{FixedTable, Order, Picked};
use crate::base::diagnostic::{Diagnostic, Error, Kind, Result, Warned, closest, counted};
use crate::base::source::{Source, same_name};
use crate::design::audit::Audit;
use crate::design::plan::Explanation;
use crate::design::{Design, Game, NamedCards};
use crate::input;
use crate::layout::MOST_ON_A_CARD;
use crate::settings::{Key, Settings, key};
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
        let names = cards.iter().map(|card| card.iter().map(|&symbol| &symbols[symbol].name));
        (NamedCards::new(names), key::symbols::bundled)
    } else {
        return Ok(Warned::clean(None));
    };
    check_size(&cards, settings, cause).map_err(|problem| settings.blame(&[cause], problem))?;
    Ok(Warned::new(
        Some(FixedTable { cards, file: settings.deck.table.clone(), second_forms: None }),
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
    Err(Diagnostic::of(Kind::InvalidTable, report.join("\n"))
        .in_file(file)
        .hint("mend the table; `roundel check` gives the whole report"))
}

/// `cause` is the setting that brought the table.
fn check_size(table: &NamedCards, settings: &Settings, cause: Key) -> Result<(), Diagnostic> {
    let per_card = table.cards[0].len();
    let count = table.cards.len();
    let cause = cause.name;
    let (problem, hint) = if per_card > MOST_ON_A_CARD {
        let problem = format!(
            "the table has {per_card} symbols a card, and at most {MOST_ON_A_CARD} can be drawn"
        );
        (problem, "use a smaller table".to_owned())
    } else if settings.deck.symbols_per_card.is_some_and(|wanted| wanted != per_card) {
        let problem = format!("{cause} fixes the cards at {per_card} symbols each");
        (problem, "leave deck.symbols_per_card and -k out".to_owned())
    } else if settings.deck.cards.is_some_and(|wanted| wanted > count) {
        (format!("{cause} gives only {count} cards"), format!("ask for --cards {count} or fewer"))
    } else {
        return Ok(());
    };
    Err(Diagnostic::of(Kind::NoDeck, problem).hint(hint))
}

pub fn pick(order: &Order<'_>, table: &FixedTable, pool: &[Loaded]) -> Result<Picked> {
    let picks = matched(order, table, pool)?;
    let named = Design::new(table.cards.cards.clone(), order.game.rule())
        .and_then(|design| design.renamed(&picks));
    let mut design = named.map_err(|error| placed(error, order, table))?;
    if let Some(count) = order.settings.deck.cards {
        design = design.thinned(count)?;
    }
    let picks = design.symbols();
    let mut numbers = vec![0; pool.len()];
    for (number, &pick) in picks.iter().enumerate() {
        numbers[pick] = number;
    }
    let design = design.renamed(&numbers)?;
    Ok(Picked { design, picks, explanation: Explanation::default(), is_first_edition: false })
}

/// For each of the table's symbols, an index into the pool. Names choose the symbols of those
/// names, and numbers take the symbols in order.
fn matched(order: &Order<'_>, table: &FixedTable, pool: &[Loaded]) -> Result<Vec<usize>> {
    let names = &table.cards.names;
    let missing: Vec<&String> = names.iter().filter(|name| find(pool, name).is_none()).collect();
    // In an earlier build, a number is a word like any other.
    let numbers = table.cards.numbers().filter(|_| table.second_forms.is_none());
    let Some(numbers) = numbers.filter(|_| !missing.is_empty()) else {
        let problems = missing.into_iter().map(|name| no_such_symbol(pool, name)).collect();
        Error::unless_empty(problems).map_err(|error| placed(error, order, table))?;
        return Ok(names.iter().filter_map(|name| find(pool, name)).collect());
    };
    if numbers.len() > pool.len() {
        let cause = format!(
            "this table needs {}, but there are {}",
            counted(numbers.len(), order.noun()),
            pool.len()
        );
        let problem =
            Diagnostic::of(Kind::NoDeck, cause).hint(format!("add {}", numbers.len() - pool.len()));
        return Err(placed(problem.into(), order, table));
    }
    let chosen = order.first(pool, numbers.len())?;
    Ok(numbers
        .iter()
        .map(|number| chosen[numbers.iter().filter(|other| *other < number).count()])
        .collect())
}

fn find(pool: &[Loaded], name: &str) -> Option<usize> {
    let lower = name.to_lowercase();
    pool.iter().position(|loaded| loaded.symbol.name == name).or_else(|| {
        pool.iter().position(|Loaded { symbol, .. }| {
            same_name(&symbol.name.to_lowercase(), &lower)
                || same_name(&symbol.id.to_lowercase(), &lower)
        })
    })
}

fn no_such_symbol(pool: &[Loaded], name: &str) -> Diagnostic {
    let problem = Diagnostic::of(
        Kind::NotFound,
        format!("the table names \"{name}\", but no symbol is called that"),
    );
    match closest(name, pool.iter().map(|loaded| loaded.symbol.name.as_str())) {
        Some(meant) => problem.hint(format!("did you mean \"{meant}\"?")),
        None => problem.hint("add a picture or a word of that name"),
    }
}

fn placed(error: Error, order: &Order<'_>, table: &FixedTable) -> Error {
    match table.file.as_deref().or(order.origin) {
        Some(file) => error.in_file(file),
        None => error,
    }
}
