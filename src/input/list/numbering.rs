//! The numbers, letters and bullets that people type before the entries of a list.

use std::collections::BTreeSet;

use super::item::ListItem;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::input::delimited::Row;

/// The last is Word's, from its Symbol font.
const BULLETS: [char; 9] = ['•', '◦', '▪', '‣', '·', '●', '○', '☐', '\u{f0b7}'];
/// These need a space after them, since "-ing" is an entry.
const DASHES: [&str; 4] = ["- ", "* ", "– ", "— "];
const OPENERS: [char; 3] = ['(', '[', '（'];
const CLOSERS: [char; 6] = ['.', ')', ']', '）', '．', '、'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum ListMark {
    Bullet,
    /// Letters count too: "b)" is 2.
    Number(u32),
}

/// The mark at the start of `cell`, and what follows it.
fn split_mark(cell: &str) -> Option<(ListMark, &str)> {
    if let Some(entry) = cell.strip_prefix(BULLETS) {
        return Some((ListMark::Bullet, entry.trim_start()));
    }
    if let Some(entry) = DASHES.iter().find_map(|dash| cell.strip_prefix(dash)) {
        // "- 5" is a number below zero.
        return (!entry.starts_with(|c: char| c.is_ascii_digit()))
            .then_some((ListMark::Bullet, entry));
    }
    if DASHES.iter().any(|dash| dash.trim_end() == cell) {
        return Some((ListMark::Bullet, ""));
    }
    let unopened = cell.strip_prefix(OPENERS).unwrap_or(cell);
    let (label, rest) = unopened.split_at(unopened.find(|c: char| !c.is_ascii_alphanumeric())?);
    let entry = rest.strip_prefix(".)").or_else(|| rest.strip_prefix(CLOSERS));
    let entry = entry.or_else(|| spaced_dash_or_colon(rest))?;
    let number = match label.as_bytes() {
        // "e.g." is an entry.
        [b'a'..=b'z' | b'A'..=b'Z']
            if rest.starts_with('.') && entry.starts_with(char::is_alphabetic) =>
        {
            return None;
        }
        [letter @ (b'a'..=b'z' | b'A'..=b'Z')] => u32::from(letter.to_ascii_lowercase() - b'a') + 1,
        // So is "1.5".
        _ if entry.starts_with(|c: char| c.is_ascii_digit()) => return None,
        _ => label.parse().ok().filter(|&number| number < 10_000)?,
    };
    Some((ListMark::Number(number), entry.trim_start()))
}

/// "1 - cat" and "1: cat" are numbered, but "9 - 4" is a sum.
fn spaced_dash_or_colon(rest: &str) -> Option<&str> {
    let entry = [" - ", " – ", ": "].iter().find_map(|sign| rest.strip_prefix(sign))?;
    (entry.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2).then_some(entry)
}

pub fn starts_with_mark(cell: &str) -> bool {
    split_mark(cell).is_some()
}

/// Whether most marks follow the one before, or start again at 1. Dates such as "9. Juni" do not.
/// Each comes with the count of hidden rows above it, whose numbers may be missing.
fn are_in_order(marks: &[(ListMark, usize)]) -> bool {
    let is_in_order = |two: &&[(ListMark, usize)]| follows(two[0].0, two[1].0, two[1].1 - two[0].1);
    marks.windows(2).filter(is_in_order).count() * 2 >= marks.len()
}

fn follows(before: ListMark, after: ListMark, hidden: usize) -> bool {
    match (before, after) {
        (_, ListMark::Bullet | ListMark::Number(1)) | (ListMark::Bullet, _) => true,
        (ListMark::Number(before), ListMark::Number(after)) => counts_on(before, after, hidden),
    }
}

/// Whether `after` is the next number, but for those of the `hidden` rows between the two.
pub fn counts_on(before: u32, after: u32, hidden: usize) -> bool {
    after > before && (after - before - 1) as usize <= hidden
}

/// Whether a column holds a list's marks and nothing else, as when a tab follows each.
pub fn are_marks_alone(rows: &[Row], column: usize) -> bool {
    let alone = |row: &Row| {
        let (mark, entry) = split_mark(row.cell(column))?;
        entry.is_empty().then_some((mark, row.hidden_above))
    };
    let filled = rows.iter().filter(|row| !row.cell(column).is_empty());
    filled.map(alone).collect::<Option<Vec<_>>>().is_some_and(|marks| are_in_order(&marks))
}

/// Whether most of these cells start with marks that are no part of their entries. Each comes with
/// the count of hidden rows above it.
pub fn is_numbered<'a>(cells: impl ExactSizeIterator<Item = (&'a str, usize)>) -> bool {
    let count = cells.len();
    let marked = cells.filter_map(|(cell, hidden)| {
        mark_and_entry(cell).map(|(mark, entry)| ((mark, hidden), entry))
    });
    let (marks, entries): (Vec<_>, BTreeSet<&str>) = marked.unzip();
    // In "1. Mai, 2. Mai, 3. Mai", the numbers are what tells the entries apart.
    entries.len() * 2 > count && are_in_order(&marks)
}

pub fn without_mark(cell: &str) -> &str {
    mark_and_entry(cell).map_or(cell, |(_, entry)| entry)
}

/// Takes the marks off a list that has them on most rows, and returns a warning if it did.
pub fn leave_off(items: &mut [ListItem]) -> Option<Diagnostic> {
    if !is_numbered(items.iter().map(|item| (item.first.as_str(), item.hidden_above))) {
        return None;
    }
    let mut warning = None;
    for item in items {
        let Some((_, entry)) = mark_and_entry(&item.first) else { continue };
        warning.get_or_insert_with(|| left_off(item, entry));
        item.first = entry.to_owned();
    }
    warning
}

/// A cell's mark and its entry. `None` unless it has both.
fn mark_and_entry(cell: &str) -> Option<(ListMark, &str)> {
    split_mark(cell).filter(|(_, entry)| !entry.is_empty())
}

fn left_off(item: &ListItem, entry: &str) -> Diagnostic {
    problem!(Guessed, "list-marks-left-off", marked = &item.first, entry = entry).on_line(item.line)
}
