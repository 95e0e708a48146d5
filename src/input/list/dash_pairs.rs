//! Pairs as people type them: "la casa - house".

use super::numbering;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::input::delimited::Row;

/// Word makes the second of the first as one types, though not on every line.
const DASHES: [&str; 4] = [" - ", " – ", " — ", " -- "];

/// Splits the rows of one column at their dashes if nearly all have one, and then gives a warning.
pub fn split(rows: &mut [Row]) -> Option<Diagnostic> {
    if rows.iter().any(|row| row.cells.len() != 1) {
        return None;
    }
    let is_numbered = numbering::is_numbered(rows.iter().map(|row| (row.cell(0), 0)));
    let mut pairs: Vec<_> = rows.iter().map(|row| pair(row.cell(0), is_numbered)).collect();
    let count = pairs.iter().flatten().count();
    if count < 3 || count * 4 < rows.len() * 3 {
        return None;
    }
    // "Spanish - Week 3" is a title, if the only gap lies below it.
    let mut gaps = rows.windows(2).map(|two| two[1].is_apart_from(&two[0]));
    if gaps.next() == Some(true) && !gaps.any(|is_gap| is_gap) {
        pairs[0] = None;
    }
    let mut warning = None;
    for (row, pair) in rows.iter_mut().zip(pairs) {
        let Some(pair) = pair else { continue };
        warning.get_or_insert_with(|| taken_as_pairs(row));
        row.cells = pair.into();
    }
    warning
}

fn pair(line: &str, is_numbered: bool) -> Option<[String; 2]> {
    // The dash of "1 - cat" belongs to the number.
    let entry = if is_numbered { numbering::without_mark(line) } else { line };
    let places = DASHES.iter().filter_map(|dash| entry.split_once(dash));
    let (left, right) = places.min_by_key(|(left, _)| left.len())?;
    let marked = &line[..line.len() - entry.len() + left.len()];
    (!(is_operand(left) && is_operand(right))).then(|| [marked.to_owned(), right.to_owned()])
}

/// Whether one side of a dash is part of a sum, such as "7", "£5", "3 apples", "2x + 1" or "y".
fn is_operand(side: &str) -> bool {
    let has_word = side.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > 2);
    let is_unknown = side.len() == 1 || ["□", "__", "___", "…"].contains(&side);
    let has_sign_or_digit = side.contains(|c: char| c.is_numeric() || "+=".contains(c));
    side.starts_with(char::is_numeric) || is_unknown || (has_sign_or_digit && !has_word)
}

fn taken_as_pairs(row: &Row) -> Diagnostic {
    let line: String = row.cell(0).chars().take(40).collect();
    problem!(Guessed, "list-dash-pairs", line = line).on_line(row.line)
}
