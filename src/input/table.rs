//! Reading a table of cards as people write them: lists, matrices, spreadsheets and JSON.

use std::collections::HashSet;
use std::path::Path;

use serde_json::Value;

use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};
use crate::design::audit::Audit;
use crate::design::{Cards, NamedCards, cards_of_symbols};
use crate::input::delimited::{self, Row};

/// The check takes time with the square of the cards. The largest complete deck, of 128, has 16,257.
const MOST_CARDS: usize = 17_000;
/// The work of checking a table, in symbols compared, is bounded at a few seconds' worth.
const MOST_WORK: usize = 2_000_000_000;

/// One way to take a table.
type Reading = Warned<NamedCards>;

/// The cards in `file`. They need not be a valid deck.
pub fn read(source: &dyn Source, file: &Path) -> Result<Warned<NamedCards>> {
    let limit = if source::extension(file) == "json" { 20 * MB } else { 10 * MB };
    let Warned { value: text, mut warnings } =
        source::read_text(source, file, limit, "a table", Expected::AnyLanguage)?;
    let table = parse(&text).map_err(|error| error.in_file(file))?.warn_into(&mut warnings);
    Ok(Warned::new(table, warnings).in_file(file))
}

fn is_checkable(cards: &Cards) -> bool {
    let work: usize = cards_of_symbols(cards).iter().map(|on| on.len().pow(2)).sum();
    cards.len() <= MOST_CARDS && work <= MOST_WORK && cards.iter().all(|card| card.len() <= 1000)
}

fn parse(text: &str) -> Result<Reading> {
    let json = text.trim_start().starts_with('{')
        || text.split_whitespace().take(2).collect::<String>().starts_with("[[");
    let too_large = || {
        Diagnostic::of(Kind::TooLarge, "this table is larger than any deck")
            .hint("a deck has at most 16,257 cards of 128 symbols")
    };
    if !json
        && text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() > MOST_CARDS
    {
        return Err(too_large().into());
    }
    let readings = if json { vec![Warned::clean(from_json(text)?)] } else { from_rows(rows(text)) };
    if readings.iter().all(|table| table.value.cards.is_empty()) {
        return Err(Diagnostic::of(Kind::InvalidTable, "there are no cards in this table")
            .hint("write one card a line, with spaces between its symbols")
            .into());
    }
    // Where a table can be read in two ways, the one with fewer faults is the one that was meant.
    let mut readings: Vec<Reading> =
        readings.into_iter().filter(|table| is_checkable(&table.value.cards)).collect();
    if readings.len() > 1 {
        readings.sort_by_cached_key(|table| {
            let audit = Audit::of(&table.value.cards);
            (!audit.is_valid(), audit.faulty_pairs)
        });
    }
    readings.into_iter().next().ok_or_else(|| too_large().into())
}

fn from_json(text: &str) -> Result<NamedCards> {
    let value: Value = serde_json::from_str(text).map_err(|error| {
        Diagnostic::of(Kind::Damaged, format!("this is not valid JSON: {error}"))
            .on_line(error.line())
            .hint("build the deck again to get a whole deck.json")
    })?;
    let name = |symbol: &Value| match symbol.get("symbol").unwrap_or(symbol) {
        Value::String(name) => Some(name.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    let card = |card: &Value| {
        card.get("placements")
            .unwrap_or(card)
            .as_array()?
            .iter()
            .map(name)
            .collect::<Option<Vec<_>>>()
    };
    let cards = value
        .get("cards")
        .unwrap_or(&value)
        .as_array()
        .and_then(|cards| cards.iter().map(card).collect::<Option<Vec<_>>>());
    cards.map(NamedCards::new).ok_or_else(|| {
        Diagnostic::of(Kind::InvalidTable, "this JSON holds no list of cards")
            .hint("give a deck.json, or the output of `roundel table --format json`")
            .into()
    })
}

/// The cells of each line, split at a spreadsheet's separator or else at spaces.
fn rows(text: &str) -> Vec<Row> {
    let mut rows = match delimited::separator(text, b"\t;,") {
        Some(separator) => delimited::rows(text, separator),
        None => delimited::rows(&text.replace(['\t', '\u{a0}'], " "), b' ')
            .into_iter()
            .map(|row| Row { cells: row.filled().map(str::to_owned).collect(), ..row })
            .collect(),
    };
    rows.retain(|row| {
        row.cells.first().is_none_or(|cell| !cell.starts_with('#'))
            || row.cells[0].len() > 1 && !row.cells[0].starts_with("# ")
    });
    for row in &mut rows {
        // "Card 3: a b c" and "3: a, b, c".
        if let Some(end) = row.cells.iter().take(2).position(|cell| cell.contains(':')) {
            let joined = row.cells[..=end].join(" ");
            let (label, rest) = joined.split_once(':').unwrap_or_default();
            if label.ends_with(|c: char| c.is_ascii_digit())
                && (rest.is_empty() || rest.starts_with(' '))
            {
                row.cells.splice(..=end, [rest.trim().to_owned()]);
            }
        }
        for cell in &mut row.cells {
            let bare = cell.trim_matches(['[', ']', '(', ')']);
            // cards.csv guards names that look like formulas with an apostrophe.
            let guarded =
                cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@', '\'']));
            if let Some(plain) = guarded.or(bare.parse::<u32>().is_ok().then_some(bare)) {
                *cell = plain.to_owned();
            }
        }
    }
    rows.retain(|row| row.filled().next().is_some());
    rows
}

fn from_rows(mut rows: Vec<Row>) -> Vec<Reading> {
    let mut notes = Vec::new();
    let mut header = None;
    while rows.len() > 3 && notes.len() < 5 && is_heading(&rows[0], &rows[1..]) {
        let row = rows.remove(0);
        notes.push(
            Diagnostic::of(Kind::Guessed, "this line was taken as a heading, not a card")
                .on_line(row.line),
        );
        header = Some(row);
    }
    // A spreadsheet's empty columns at the left are no part of the table.
    let margin = rows
        .iter()
        .map(|row| row.cells.iter().take_while(|cell| cell.is_empty()).count())
        .min()
        .unwrap_or(0);
    let mut readings = Vec::new();
    if let Some((header, rows)) = header.as_ref().and_then(|header| symbol_columns(header, &rows)) {
        readings.extend(readings_of(&rows, Some(&header), 0));
    } else {
        if has_labels(&rows, margin) {
            readings.extend(readings_of(&rows, header.as_ref(), margin + 1));
        }
        readings.extend(readings_of(&rows, header.as_ref(), margin));
    }
    // A matrix's heading may be nothing but the symbols' numbers.
    if let [first, rest @ ..] = &rows[..] {
        let skip = margin + usize::from(has_labels(rest, margin));
        if !is_matrix(&rows, skip) && is_matrix(rest, skip) {
            readings.extend(readings_of(rest, Some(first), skip));
        }
    }
    readings.iter_mut().for_each(|table| table.warnings.splice(..0, notes.clone()).for_each(drop));
    readings
}

/// A heading without its number.
fn stem(cell: &str) -> String {
    cell.trim_end_matches(|c: char| c.is_ascii_digit()).trim().to_lowercase()
}

/// Where columns are headed "Symbol 1", "Symbol 2" and so on, the others, such as remarks, are left out.
fn symbol_columns(header: &Row, rows: &[Row]) -> Option<(Row, Vec<Row>)> {
    let is_symbol = |cell: &String| ["symbol", "picture", "image"].contains(&stem(cell).as_str());
    // A cell under no heading stays, so that a card with a symbol too many is still found.
    let is_kept = |column: usize| {
        header
            .cells
            .get(column)
            .is_none_or(|cell| is_symbol(cell) || (cell.is_empty() && column > 0))
    };
    let kept = |row: &Row| {
        let cells = row.cells.iter().enumerate().filter(|(column, _)| is_kept(*column));
        Row { line: row.line, cells: cells.map(|(_, cell)| cell.clone()).collect() }
    };
    (header.cells.iter().filter(|cell| is_symbol(cell) && cell.ends_with(char::is_numeric)).count()
        > 1)
    .then(|| (kept(header), rows.iter().map(kept).collect()))
}

/// A heading shares next to nothing with the cards, and does not look like one.
fn is_heading(row: &Row, rest: &[Row]) -> bool {
    let below = &rest[rest.len().min(rest.len() / 2).min(3)..];
    let known: HashSet<&str> = below.iter().flat_map(Row::filled).collect();
    let cells: Vec<&str> = row.filled().collect();
    let is_number = |cell: &&str| cell.parse::<u32>().is_ok();
    let titled = cells.iter().any(|cell| {
        ["card", "cards", "symbol", "symbols", "picture", "image"].contains(&stem(cell).as_str())
    });
    let shares =
        cells.iter().filter(|cell| !is_number(cell)).filter(|cell| known.contains(**cell)).count();
    let numbered = cells.len() > 1
        && cells[1..].iter().all(|cell| {
            !is_number(cell) && stem(cell) != cell.to_lowercase() && stem(cell) == stem(cells[1])
        });
    let other_width = below.iter().all(|other| other.filled().count() != cells.len());
    !cells.iter().all(is_number)
        && shares == 0
        && (titled || numbered || other_width || known.iter().all(is_number))
}

/// Whether the first column could be the cards' own numbers or names.
fn has_labels(rows: &[Row], column: usize) -> bool {
    let labels: HashSet<&String> = rows.iter().filter_map(|row| row.cells.get(column)).collect();
    labels.len() == rows.len()
}

fn mark(cell: &str) -> Option<bool> {
    match cell {
        "1" | "x" | "X" => Some(true),
        "0" | "" => Some(false),
        _ => None,
    }
}

fn is_matrix(rows: &[Row], skip: usize) -> bool {
    rows.iter().all(|row| row.cells.iter().skip(skip).all(|cell| mark(cell).is_some()))
}

/// The readings of the cells from column `skip` on: a list, or a matrix either way round.
fn readings_of(rows: &[Row], header: Option<&Row>, skip: usize) -> Vec<Reading> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_bits = |row: &Row| {
        row.cells.len() == skip + 1
            && row.cells[skip].len() > 2
            && row.cells[skip].bytes().all(|b| b == b'0' || b == b'1')
    };
    let marks: Vec<Vec<bool>> = if width <= skip {
        return Vec::new();
    } else if rows.iter().all(is_bits) {
        rows.iter().map(|row| row.cells[skip].bytes().map(|b| b == b'1').collect()).collect()
    } else if is_matrix(rows, skip) {
        rows.iter()
            .map(|row| row.cells.iter().skip(skip).map(|cell| mark(cell) == Some(true)).collect())
            .collect()
    } else {
        return vec![Warned::clean(NamedCards::new(
            rows.iter().map(|row| row.cells.iter().skip(skip).filter(|cell| !cell.is_empty())),
        ))];
    };
    let by_row: Cards =
        marks.iter().map(|row| (0..row.len()).filter(|&column| row[column]).collect()).collect();
    let name = |cell: Option<&String>, index: usize| {
        cell.filter(|c| !c.is_empty()).cloned().unwrap_or_else(|| (index + 1).to_string())
    };
    let header = header.filter(|header| header.cells.len() >= width);
    let column_name =
        |&column: &usize| name(header.and_then(|h| h.cells.get(skip + column)), column);
    let row_name =
        |&row: &usize| name(skip.checked_sub(1).and_then(|label| rows[row].cells.get(label)), row);
    let upright =
        Warned::clean(NamedCards::new(by_row.iter().map(|card| card.iter().map(column_name))));
    let turned =
        NamedCards::new(cards_of_symbols(&by_row).iter().map(|card| card.iter().map(row_name)));
    if !is_checkable(&turned.cards) || !Audit::of(&turned.cards).is_valid() {
        return vec![upright];
    }
    vec![
        upright,
        Warned::new(
            turned,
            vec![Diagnostic::of(Kind::Guessed, "each column of this matrix was taken as a card")],
        ),
    ]
}
