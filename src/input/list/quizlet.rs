//! Quizlet's exports. It quotes nothing, so a definition may hold the separator of cards.

use crate::base::diagnostic::{Argument, Diagnostic, problem};
use crate::input::delimited::{Row, cleaned};

/// What may stand between a term and its definition.
const SEPARATORS: [&str; 3] = ["\t", " - ", ","];
/// More lines than this after a pair are entries of their own.
const MOST_FURTHER_LINES: usize = 3;

/// The cards of an export with semicolons between them. `None` for any other text.
pub fn semicolon_rows(text: &str) -> Option<impl Iterator<Item = Row>> {
    let mut counts = text.lines().filter(|it| !it.is_empty()).map(|it| it.matches(';').count());
    let first = counts.next()?;
    // A spreadsheet's rows have as many semicolons each.
    if counts.clone().next().is_some() && counts.all(|count| count == first) {
        return None;
    }
    let separator = SEPARATORS.into_iter().find(|it| is_between_forms(text, it))?;
    let mut pieces = text.split(';').peekable();
    let mut line = 1;
    Some(std::iter::from_fn(move || {
        let mut card = pieces.next()?.to_owned();
        while let Some(rest) = pieces.next_if(|piece| !piece.contains(separator)) {
            card.extend([";", rest]);
        }
        let forms = card.trim_end_matches(|c: char| c == ';' || c.is_whitespace());
        let row = Row::new(line, forms.splitn(2, separator));
        line += card.matches('\n').count();
        Some(row)
    }))
}

fn is_between_forms(text: &str, separator: &str) -> bool {
    let lines_with_it = |text: &str| text.lines().filter(|line| line.contains(separator)).count();
    let cards = || text.split(';').filter(|piece| piece.contains(separator));
    // "Lee, Ann; Kim, Bo" are names, and a spreadsheet's rows end at line breaks.
    let is_card = |card: &str| {
        let is_prose =
            separator == "," && card.split(',').nth(1).is_some_and(|it| it.starts_with(' '));
        lines_with_it(card) == 1 && card.matches('\t').count() <= 1 && !is_prose
    };
    text.split(';').next().is_some_and(is_card)
        && cards().count() > lines_with_it(text).max(2)
        && cards().all(is_card)
}

/// Joins each line that has no tab to the definition right above it, if the list is one of pairs. A
/// spreadsheet ends a row that lacks its second form with a tab, so that row stays.
pub fn join_definitions(rows: &mut Vec<Row>) -> Option<Diagnostic> {
    let is_pair = |row: &Row| row.cells.len() == 2 && row.filled().count() == 2;
    let pairs = rows.iter().filter(|row| is_pair(row)).count();
    let has_long_run = rows.split(is_pair).skip(1).any(|run| run.len() > MOST_FURTHER_LINES);
    if pairs * 2 < rows.len() || has_long_run || rows.iter().any(|row| row.cells.len() > 2) {
        return None;
    }
    let mut joined: Vec<Row> = Vec::new();
    let mut next_line = 0;
    rows.dedup_by(|row, above| {
        let follows = row.line == next_line.max(above.line + 1);
        let is_further = row.cells.len() == 1 && !super::heading::is_marked_as_title(row);
        if !(follows && is_further && is_pair(above)) {
            return false;
        }
        above.cells[1] = cleaned(&format!("{} {}", above.cells[1], row.cells[0]));
        next_line = row.line + 1;
        joined.push(row.clone());
        true
    });
    let lines = Argument::quoted_few(joined.iter().map(|row| row.cell(0)));
    Some(problem!(Guessed, "list-joined-lines", lines = lines).on_line(joined.first()?.line))
}
