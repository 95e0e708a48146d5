//! Lists of words, emoji and picture paths, as people save them.

use std::collections::BTreeSet;

use super::delimited::{self, Row};
use super::typed;
use crate::diagnostic::{Diagnostic, Error, Result};

pub const MOST_SYMBOLS: usize = 5_000;
const LONGEST_ENTRY: usize = 200;

/// Column names that mark a row as a header.
const HEADINGS: &str = "word words picture pictures image images emoji symbol symbols name names term terms text entry item items \
    phrase translation meaning definition question answer front back file filename path photo label vocabulary vocab \
    sum problem result english french german spanish italian dutch portuguese russian arabic hebrew greek chinese japanese \
    deutsch englisch français anglais español inglés wort wörter bild mot mots palabra imagen";

/// One symbol: what it shows, and perhaps a second form of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Item {
    pub line: usize,
    pub first: String,
    pub second: Option<String>,
}

impl Item {
    pub fn entries(&self) -> impl Iterator<Item = &String> {
        [&self.first].into_iter().chain(&self.second)
    }
}

/// Reads a list. In plain text, which is not a `spreadsheet`, commas and quotes belong to the words.
/// `header` says whether the first row names the columns, or is `None` to find out.
pub fn parse(text: &str, spreadsheet: bool, header: Option<bool>, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Item>> {
    if text.lines().filter(|line| line.chars().any(|c| !c.is_whitespace() && c != ',' && c != ';')).count()
        > MOST_SYMBOLS + 5
    {
        return Err(too_many().into());
    }
    let separator = delimited::separator(text, if spreadsheet { b"\t;," } else { b"\t" });
    let mut rows = match separator {
        Some(separator) => delimited::rows(text, separator),
        // A separator that no text holds: each line is one cell, and quotes are still undone.
        None if spreadsheet => delimited::rows(text, 0),
        None => {
            (1..).zip(text.lines()).map(|(line, text)| Row { line, cells: vec![delimited::cleaned(text)] }).collect()
        }
    };
    rows.retain(|row| row.filled().next().is_some());
    if spreadsheet || separator.is_some() {
        unclosed_quote(text, &rows)?;
    } else {
        warnings.extend(typed::unsplit(text));
    }
    let headings = match header {
        Some(false) => 0,
        Some(true) => heading_rows(&rows).max(title_rows(&rows) + 1).min(rows.len()),
        None => heading_rows(&rows),
    };
    let skipped: Vec<Row> = rows.drain(..headings).collect();
    if let (Some(last), None) = (skipped.last(), header) {
        let shown: Vec<String> =
            skipped.iter().map(|row| format!("\"{}\"", row.filled().collect::<Vec<_>>().join(", "))).collect();
        let message = format!("took {} as a heading, not as a symbol", crate::diagnostic::listed(shown));
        warnings.push(Diagnostic::new(message).on_line(last.line).hint("if that is wrong, set symbols.header = false"));
    }
    typed::drop_marks(&mut rows, warnings);
    let columns = columns(&rows, skipped.last(), warnings);
    let mut problems = Vec::new();
    let mut items = Vec::new();
    for row in &rows {
        let mut forms =
            columns.iter().filter_map(|&column| row.cells.get(column)).filter(|cell| !cell.is_empty()).cloned();
        let Some(first) = forms.next() else { continue };
        let item = Item { line: row.line, first, second: forms.next() };
        let length = item.entries().map(|entry| entry.chars().count()).fold(0, usize::max);
        if length > LONGEST_ENTRY {
            let message = format!("this entry has {length} characters, and the limit is {LONGEST_ENTRY}");
            problems.push(Diagnostic::new(message).on_line(row.line).hint("put one word or short phrase on each line"));
        } else if columns.len() == 2 && item.second.is_none() {
            let message = format!("\"{}\" has no second form, so it stands for both", item.first);
            warnings.push(Diagnostic::new(message).on_line(row.line).about(&item.first).hint("fill in the empty cell"));
        }
        items.push(item);
    }
    problems.extend((items.len() > MOST_SYMBOLS).then(too_many));
    Error::unless_empty(problems)?;
    Ok(items)
}

pub fn too_many() -> Diagnostic {
    Diagnostic::new("there are more than the 5,000 symbols that Roundel reads")
        .hint("the largest deck uses 993, so choose some")
}

/// A quote that is never closed swallows the rest of the file into one cell.
fn unclosed_quote(text: &str, rows: &[Row]) -> Result<()> {
    let Some(last) = rows.last() else { return Ok(()) };
    let rest: Vec<&str> = text.lines().skip(last.line - 1).filter(|line| !line.trim().is_empty()).collect();
    if rest.len() > 1 && rest.iter().map(|line| line.matches('"').count()).sum::<usize>() % 2 == 1 {
        let problem = Diagnostic::new("a quotation mark opens here and is never closed").on_line(last.line);
        return Err(problem.hint("close it, or remove it").into());
    }
    Ok(())
}

/// The rows at the top that have one cell where the list has more.
fn title_rows(rows: &[Row]) -> usize {
    let wide = rows.iter().filter(|row| row.filled().count() > 1).count() * 2 > rows.len();
    if wide { rows.iter().take(4).take_while(|row| row.filled().count() == 1).count() } else { 0 }
}

/// How many rows at the top are titles and a header.
fn heading_rows(rows: &[Row]) -> usize {
    let is_heading =
        |cell: &str| HEADINGS.split_whitespace().any(|heading| heading == cell.trim_end_matches(':').to_lowercase());
    let named = |row: &Row| row.filled().filter(|cell| is_heading(cell)).count() * 2 >= row.filled().count();
    let titles = title_rows(rows);
    let Some((first, rest)) = rows[titles..].split_first() else { return titles };
    if first.filled().count() == 1 {
        // In one column, "name" or "back" may well be a word to learn. Only the plainest headings count,
        // and below the first row only where a phrase or a blank line marks the rows above as a title.
        let plain = |row: &Row| {
            row.filled().all(|cell| {
                ["word", "words", "symbol", "symbols", "emoji", "vocabulary"].contains(&cell.to_lowercase().as_str())
            })
        };
        let titled = |at: usize| {
            rows[..at].iter().all(|row| row.filled().any(|cell| cell.contains(' ')) || rows[at].line > row.line + 1)
        };
        if let Some(at) = (0..rows.len().min(4)).find(|&at| plain(&rows[at]) && titled(at)) {
            return at + 1;
        }
    }
    // A column of numbers, emoji or files under a plain word has a header too.
    let is_word =
        |cell: &String| cell.chars().any(char::is_alphabetic) && !super::folder::has_picture_extension(cell.as_ref());
    let stands_out = |(column, cell): (usize, &String)| {
        let mut below = rest.iter().filter_map(|row| row.cells.get(column)).filter(|cell| !cell.is_empty()).peekable();
        is_word(cell)
            && (first.filled().count() > 1 || is_heading(cell))
            && below.peek().is_some()
            && !below.any(is_word)
    };
    titles + usize::from((first.filled().count() > 1 && named(first)) || first.cells.iter().enumerate().any(stands_out))
}

/// As a column of categories or remarks does.
fn repeats_itself(rows: &[Row], column: usize) -> bool {
    let cells: Vec<&String> =
        rows.iter().filter_map(|row| row.cells.get(column)).filter(|cell| !cell.is_empty()).collect();
    cells.iter().collect::<BTreeSet<_>>().len() * 3 <= cells.len()
}

/// The one or two columns that hold the symbols.
fn columns(rows: &[Row], header: Option<&Row>, warnings: &mut Vec<Diagnostic>) -> Vec<usize> {
    let mut filled = BTreeSet::new();
    rows.iter().for_each(|row| filled.extend((0..row.cells.len()).filter(|&column| !row.cells[column].is_empty())));
    let mut columns: Vec<usize> = filled.into_iter().collect();
    if let [first, _, ..] = columns[..] {
        let counts = (1..).zip(rows).all(|(n, row): (usize, _)| {
            row.cells.get(first).is_some_and(|cell| cell.trim_end_matches('.') == n.to_string())
        });
        let heading = header.and_then(|row| row.cells.get(first)).map(|cell| cell.to_lowercase());
        if counts
            && (columns.len() > 2
                || heading.is_some_and(|h| ["#", "no", "no.", "nr", "nr.", "id", ""].contains(&h.as_str())))
        {
            columns.remove(0);
        }
    }
    while let Some(at) = columns.iter().position(|&column| columns.len() > 1 && repeats_itself(rows, column)) {
        let message =
            format!("column {} holds the same few entries again and again, so it is not used", columns.remove(at) + 1);
        warnings.push(Diagnostic::new(message).hint("each symbol, and each second form, must be different"));
    }
    if let Some(&third) = columns.get(2) {
        let line =
            rows.iter().find(|row| row.cells.get(third).is_some_and(|cell| !cell.is_empty())).map_or(1, |row| row.line);
        let warning = Diagnostic::new("only two columns are used: a symbol, and its second form").on_line(line);
        warnings.push(warning.hint("remove the other columns, or put quotes around an entry that holds the separator"));
        columns.truncate(2);
    }
    columns
}
