//! Telling titles and a header from the symbols below them.

use super::grid::{Grid, normal_heading};
use super::options::ListOptions;
use super::{named_columns, numbering};
use crate::base::diagnostic::{Argument, Diagnostic, Warned, message, problem};
use crate::input::delimited::Row;
use crate::input::folder::has_picture_extension;

/// Titles and the header are among this many rows at the top.
const TOP_ROWS: usize = 5;

/// Column names that mark a row as a header.
const HEADINGS: &str = "\
    word,words,picture,pictures,image,images,emoji,symbol,symbols,name,names,term,terms,text,\
    entry,item,items,phrase,translation,meaning,definition,question,answer,front,back,file,\
    filename,path,photo,label,vocabulary,vocab,sum,problem,result,english,french,german,spanish,\
    italian,dutch,portuguese,russian,arabic,hebrew,greek,chinese,japanese,polish,turkish,deutsch,\
    englisch,français,anglais,español,inglés,wort,wörter,bild,mot,mots,palabra,imagen,id,\
    student id,student,pupil,first name,last name,full name,given name,family name,surname,email,\
    vorname,nachname,prénom,nom,nombre,apellido";

/// In a single column, "name" or "back" may well be a word to learn. Only these are headings there.
const PLAINEST_HEADINGS: [&str; 10] = [
    "word",
    "words",
    "symbol",
    "symbols",
    "emoji",
    "vocabulary",
    "first name",
    "last name",
    "full name",
    "student name",
];

pub fn split_off(mut rows: Vec<Row>, options: &ListOptions) -> Warned<Grid> {
    let top = &rows[..rows.len().min(TOP_ROWS)];
    let named = top.iter().position(|row| named_columns::is_header_for(row, &options.columns));
    let count = match (options.header, named) {
        (Some(false), _) => return Warned::new(Grid { header: None, rows }, Vec::new()),
        (_, Some(header)) => header + 1,
        (Some(true), None) => heading_count(&rows).max(narrow_titles(&rows) + 1).min(rows.len()),
        (None, None) => heading_count(&rows),
    };
    let mut headings: Vec<Row> = rows.drain(..count).collect();
    let is_guess = options.header.is_none() && named.is_none();
    let mut skipped = if is_guess { headings.clone() } else { Vec::new() };
    skipped.extend(take_subheadings(&mut rows));

    let mut warnings = Vec::from_iter(taken_as_headings(&skipped));
    if is_guess {
        warnings.extend(taken_as_symbol(&rows, headings.is_empty()));
    }
    Warned::new(Grid { header: headings.pop(), rows }, warnings)
}

fn shown(row: &Row) -> String {
    row.filled().collect::<Vec<_>>().join(", ")
}

fn taken_as_headings(skipped: &[Row]) -> Option<Diagnostic> {
    let first = skipped.first()?;
    let rows = Argument::quoted_few(skipped.iter().map(shown));
    Some(problem!(Guessed, "list-took-as-heading", rows = rows).on_line(first.line))
}

/// A warning if the first symbol may be a heading after all.
fn taken_as_symbol(rows: &[Row], is_top_row: bool) -> Option<Diagnostic> {
    let (first, rest) = rows.split_first()?;
    let below: Vec<&str> = rest.iter().flat_map(Row::filled).collect();
    let is_set_apart = |mark| rest.len() >= 4 && is_only_in(first, &below, mark);
    let marks = [is_capitalized, is_in_capitals, is_capitalized_phrase];
    let is_doubtful =
        (is_top_row && first.filled().any(is_heading_word)) || marks.into_iter().any(is_set_apart);
    let hint =
        if is_top_row { message!("list-set-header") } else { message!("list-remove-heading") };
    let warning = problem!(Guessed, "list-took-as-symbol", row = shown(first));
    is_doubtful.then(|| warning.on_line(first.line).advise(hint))
}

/// Whether every cell of `row` has the `mark`, and none `below` it does.
fn is_only_in(row: &Row, below: &[&str], mark: fn(&str) -> bool) -> bool {
    row.filled().all(mark) && !below.iter().copied().any(mark)
}

fn is_capitalized(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

fn is_in_capitals(cell: &str) -> bool {
    cell.len() > 1 && cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase)
}

fn is_capitalized_phrase(cell: &str) -> bool {
    is_capitalized(cell) && cell.contains(' ')
}

/// Takes out rows such as "Verbs:" and "## Week 4", unless the list is full of them.
fn take_subheadings(rows: &mut Vec<Row>) -> Vec<Row> {
    if rows.iter().filter(|row| is_marked_as_title(row)).count() * 3 > rows.len() {
        return Vec::new();
    }
    rows.extract_if(.., |row| is_marked_as_title(row)).collect()
}

pub fn is_marked_as_title(row: &Row) -> bool {
    let [cell] = row.filled().collect::<Vec<_>>()[..] else { return false };
    let has_colon = cell.ends_with([':', '：']) && cell.contains(char::is_alphabetic);
    let has_hashes = cell.starts_with('#') && cell.trim_start_matches('#').starts_with(' ');
    has_colon || has_hashes || is_rule(cell)
}

/// A line of dashes, such as people type under a title.
fn is_rule(cell: &str) -> bool {
    cell.len() >= 3 && ['-', '=', '_'].into_iter().any(|dash| cell.chars().all(|c| c == dash))
}

/// How many rows at the top are titles and a header.
fn heading_count(rows: &[Row]) -> usize {
    if let Some(header) = single_column_header(rows).or_else(|| lower_header(rows)) {
        return header + 1;
    }
    let titles = narrow_titles(rows).max(titles_set_apart(rows));
    match rows[titles..].split_first() {
        Some((first, rest)) if is_header(first, rest) => titles + 1,
        _ => titles,
    }
}

/// A header below a title of several cells, or the last row of a header that has several.
fn lower_header(rows: &[Row]) -> Option<usize> {
    (1..rows.len().min(TOP_ROWS)).rev().find(|&at| {
        let (titles, header, rest) = (&rows[..at], &rows[at], &rows[at + 1..]);
        let heads_numbers = |column| {
            let is_entry = |row: &Row| !row.cell(column).is_empty() && !is_word(row.cell(column));
            heads_wordless_column(header, rest, column)
                && rest.iter().filter(|row| is_entry(row)).count() > at + 1
                && (header.filled().all(is_heading_word) || !titles.iter().any(is_entry))
                && (header.filled().any(is_heading_word) || header.filled().all(is_capitalized))
        };
        !is_narrow(header)
            && rest.len() >= 3
            && ((0..header.cells.len()).any(heads_numbers) || stands_out(titles, header, rest))
    })
}

/// "name, nom" may be a pair to learn, so such words head a list only if they and the rows above
/// look unlike the rest.
fn stands_out(titles: &[Row], header: &Row, rest: &[Row]) -> bool {
    let has_capitals = |row: &Row| row.filled().all(is_capitalized);
    let has_digit = |row: &Row| row.filled().any(|cell| cell.contains(char::is_numeric));
    let is_rare =
        |mark: &dyn Fn(&Row) -> bool| rest.iter().filter(|row| mark(row)).count() * 3 < rest.len();
    let is_title = |row: &Row| {
        (row.filled().any(is_capitalized) && has_capitals(header) && is_rare(&has_capitals))
            || (has_digit(row) && is_rare(&has_digit))
            || (is_phrase(row) && has_capitals(header) && is_rare(&is_phrase))
            || (header.is_apart_from(row) && !rest[1].is_apart_from(&rest[0]))
    };
    header.filled().all(is_heading_word)
        && titles.iter().all(|row| is_narrow(row) || is_title(row))
        && !titles.iter().all(is_narrow)
}

fn is_narrow(row: &Row) -> bool {
    row.filled().count() == 1
}

/// The rows at the top that have one cell where the list has more.
fn narrow_titles(rows: &[Row]) -> usize {
    let is_wide = rows.iter().filter(|row| !is_narrow(row)).count() * 2 > rows.len();
    if is_wide {
        rows.iter().take(TOP_ROWS - 1).take_while(|row| is_narrow(row)).count()
    } else {
        0
    }
}

/// The rows at the top that a colon, a line, a gap or the lack of a number sets apart.
fn titles_set_apart(rows: &[Row]) -> usize {
    (1..=2).rev().find(|&count| starts_with_titles(rows, count)).unwrap_or(0)
}

fn starts_with_titles(rows: &[Row], count: usize) -> bool {
    let Some((titles, rest)) = rows.split_at_checked(count) else { return false };
    if rest.len() < 3 {
        return false;
    }
    let is_marked = is_marked_as_title(&titles[count - 1]) && !is_marked_as_title(&rest[1]);
    let is_unnumbered = !titles.iter().any(is_numbered) && rest.iter().all(is_numbered);
    // A word that a subheading follows is an entry, so several rows must read as a title.
    let reads_as_title =
        count == 1 || titles.iter().any(is_phrase) || is_rule(titles[count - 1].cell(0));
    titles.iter().all(is_narrow)
        && reads_as_title
        && (is_marked || is_unnumbered || is_above_gap(titles, rest))
}

fn is_numbered(row: &Row) -> bool {
    row.filled().next().is_some_and(numbering::starts_with_mark)
}

fn is_phrase(row: &Row) -> bool {
    row.filled().any(|cell| cell.contains(' '))
}

/// Whether an empty line parts `titles` from the list. In a list with gaps all through, it means
/// nothing.
fn is_above_gap(titles: &[Row], rest: &[Row]) -> bool {
    let has_gap = titles.last().is_some_and(|title| rest[0].is_apart_from(title));
    let later_gaps = rest.windows(2).filter(|pair| pair[1].is_apart_from(&pair[0])).count();
    let phrases_above_words = titles.iter().all(is_phrase)
        && rest.iter().filter(|row| is_phrase(row)).count() * 2 < rest.len();
    let stands_alone = titles.len() == 1 && later_gaps == 0;
    let is_entry = titles.iter().any(|row| is_numbered(row) || !row.filled().all(is_word));
    has_gap && !is_entry && (stands_alone || (phrases_above_words && later_gaps * 3 < rest.len()))
}

/// Below the first row, a heading counts only where a phrase or a gap marks the rows above as a
/// title.
fn single_column_header(rows: &[Row]) -> Option<usize> {
    if narrow_titles(rows) > 0 {
        return None;
    }
    let mut top = 0..rows.len().min(TOP_ROWS - 1);
    top.find(|&at| is_plain_heading(&rows[at]) && are_titles_above(&rows[..at], &rows[at]))
}

fn is_plain_heading(row: &Row) -> bool {
    is_narrow(row) && PLAINEST_HEADINGS.contains(&normal_heading(&shown(row)).as_str())
}

fn are_titles_above(rows: &[Row], header: &Row) -> bool {
    rows.iter().all(|row| is_narrow(row) && (is_phrase(row) || header.is_apart_from(row)))
}

fn is_header(first: &Row, rest: &[Row]) -> bool {
    let known = first.filled().filter(|cell| is_heading_word(cell)).count();
    if !is_narrow(first) && known * 2 >= first.filled().count() {
        return true;
    }
    // pandas and R write no heading above their row numbers.
    if first.cell(0).is_empty()
        && !rest.is_empty()
        && rest.iter().all(|row| row.cell(0).parse::<u32>().is_ok())
    {
        return true;
    }
    (0..first.cells.len()).any(|column| heads_wordless_column(first, rest, column))
}

/// A column of numbers, emoji or files under a plain word has a header too.
fn heads_wordless_column(first: &Row, rest: &[Row], column: usize) -> bool {
    let cell = first.cell(column);
    let cells = rest.iter().map(|row| row.cell(column));
    let mut below = cells.filter(|cell| !cell.is_empty()).peekable();
    let may_head =
        if is_narrow(first) { is_heading_word(cell) } else { is_word(cell) || cell == "#" };
    may_head && below.peek().is_some() && !below.any(is_word)
}

fn is_word(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic) && !has_picture_extension(cell.as_ref())
}

fn is_heading_word(cell: &str) -> bool {
    let cell = normal_heading(cell);
    HEADINGS.split(',').any(|heading| heading == cell)
}
