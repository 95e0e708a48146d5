//! Reading a table of cards as people write them: lists, matrices, spreadsheets and JSON.

mod heading;
mod json;
mod limit;
mod matrix;
mod readings;
mod rows;

use std::path::Path;

use self::limit::{has_too_many_lines, has_too_many_values, is_checkable, too_large};
use self::readings::Reading;
use crate::base::diagnostic::{Result, Warned, problem};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};
use crate::design::audit::{Audit, rule_kept_by};
use crate::design::{NamedCards, Rule};

/// The cards in `file`. They need not be a valid deck. Without a `rule`, it is the one that the file
/// names, or else the classic one.
pub fn read(
    source: &dyn Source,
    file: &Path,
    rule: Option<Rule>,
    expected: Option<Expected>,
) -> Result<Warned<(NamedCards, Rule)>> {
    let limit = if source::extension(file) == "json" { 20 * MB } else { 10 * MB };
    let Warned { value: text, mut warnings } =
        source::read_text(source, file, limit, "a-table", expected.unwrap_or_default())?;
    if json::is_json(&text) && has_too_many_values(&text) {
        return Err(too_large().in_file(file).into());
    }
    let rule = rule.or_else(|| json::rule(&text)).unwrap_or_default();
    let table = parse(&text, rule).map_err(|error| error.in_file(file))?.warn_into(&mut warnings);
    Ok(Warned::new((table, rule), warnings).in_file(file))
}

fn parse(text: &str, rule: Rule) -> Result<Reading> {
    let mut readings = if json::is_json(text) {
        vec![Warned::clean(json::parse(text)?)]
    } else if has_too_many_lines(text) {
        return Err(too_large().into());
    } else {
        readings::of(rows::of(text)?)
    };
    if readings.iter().all(|reading| reading.value.cards.is_empty()) {
        return Err(problem!(InvalidTable, "table-empty").into());
    }
    readings.retain(|reading| is_checkable(&reading.value.cards));
    // Where a table can be read in two ways, the one with fewer faults is the one that was meant.
    if readings.len() > 1 {
        readings.sort_by_cached_key(|reading| faults(reading, rule));
    }
    readings.into_iter().next().ok_or_else(|| too_large().into())
}

/// A key that sorts valid decks first, then those of another game, and then the least faulty.
fn faults(reading: &Reading, rule: Rule) -> impl Ord + use<> {
    let cards = &reading.value.cards;
    let audit = Audit::of(cards, rule);
    let is_no_deck = !audit.is_valid() && rule_kept_by(cards).is_none();
    (!audit.is_valid(), is_no_deck, audit.faulty_groups)
}
