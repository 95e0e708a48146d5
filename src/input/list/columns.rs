//! Which columns hold the symbols, when the user has not said.

use std::collections::BTreeSet;

use super::grid::{FormColumns, Grid, normal_heading};
use super::numbering;
use crate::base::diagnostic::{Argument, Diagnostic, Message, Result, Warned, message, problem};
use crate::input::delimited::Row;
use crate::input::values;

/// Headings of a column that counts the rows.
const COUNT_HEADINGS: [&str; 7] = ["#", "no", "no.", "nr", "nr.", "index", ""];
/// Headings under which long numbers are something to learn.
const VALUE_HEADINGS: [&str; 7] = ["year", "date", "answer", "result", "value", "question", "sum"];
const MOST_LISTED: usize = 30;

/// The first two columns, not counting row numbers and categories.
pub fn usual(grid: &Grid) -> Result<Warned<Vec<FormColumns>>> {
    let mut columns = grid.columns();
    let mut warnings = Vec::new();
    if let [first, _, ..] = columns[..] {
        let counts = counts_rows(grid, first, columns.len());
        if holds_ids(grid, first, columns.len(), counts) {
            return Err(class_list(grid, "list-starts-with-ids", &columns[1..]).into());
        }
        if counts {
            columns.remove(0);
            warnings.push(problem!(Skipped, "list-column-counts", number = first + 1));
        }
    }
    let mut used: Vec<usize> =
        columns.iter().copied().filter(|&column| !repeats_itself(grid, column)).take(2).collect();
    if used.is_empty() {
        used.extend(columns.last());
    }
    // IDs are no second form of a name, and neither is a first name of a surname.
    let names_people = |&column: &usize| names_people(grid.heading(column));
    let ids = columns.iter().position(|&column| is_column_of_ids(grid, column));
    match ids.map(|at| &columns[..at]).filter(|before| before.iter().all(names_people)) {
        Some(&[names]) => {
            return Ok(Warned::new(vec![vec![names]], vec![many_columns(grid, &[names])]));
        }
        Some(names @ [_, _]) => return Err(class_list(grid, "list-has-ids", names).into()),
        _ => {}
    }
    if columns.len() > 2 {
        warnings = vec![many_columns(grid, &used)];
    } else if let Some(unused) = columns.iter().find(|column| !used.contains(column)) {
        warnings.push(problem!(Repeated, "list-column-repeats", number = unused + 1));
    }
    Ok(Warned::new(used.into_iter().map(|column| vec![column]).collect(), warnings))
}

/// A bare "1" beside "one" is a pair, so plain numbers need a third column or a heading to be a
/// count.
fn counts_rows(grid: &Grid, column: usize, width: usize) -> bool {
    if numbering::are_marks_alone(&grid.rows, column) {
        return true;
    }
    let numbers: Option<Vec<u32>> =
        grid.rows.iter().map(|row| row.cell(column).parse().ok()).collect();
    let Some(numbers) = numbers else { return false };
    let heading = normal_heading(grid.heading(column));
    let has_header =
        grid.header.as_ref().is_some_and(|header| header.filled().count() + 1 >= width);
    if has_header && COUNT_HEADINGS.contains(&heading.as_str()) {
        return numbers[0] < 1000;
    }
    let hidden = |at: usize| grid.rows[at].hidden_above;
    let rises_by_one = (1..numbers.len())
        .all(|at| numbering::counts_on(numbers[at - 1], numbers[at], hidden(at) - hidden(at - 1)));
    let starts_low = numbers[0] <= 1 || numbering::counts_on(0, numbers[0], hidden(0));
    starts_low && rises_by_one && (width > 2 || is_id_heading(&heading))
}

fn is_id_heading(heading: &str) -> bool {
    let is_id = |word: &str| ["id", "studentid", "sid", "upn", "roll", "matricule"].contains(&word);
    heading.split(|c: char| !c.is_alphabetic()).any(is_id)
}

fn names_people(heading: &str) -> bool {
    let heading = normal_heading(heading);
    ["name", "student", "pupil", "nom", "apellido"].iter().any(|word| heading.contains(word))
}

fn is_column_of_ids(grid: &Grid, column: usize) -> bool {
    is_id_heading(&normal_heading(grid.heading(column)))
        && grid.cells(column).all(|cell| is_code(cell, 1))
}

/// Whether the column holds ID numbers, as the first column of a class list does.
fn holds_ids(grid: &Grid, column: usize, width: usize, counts_rows: bool) -> bool {
    let heading = normal_heading(grid.heading(column));
    if counts_rows {
        let mut headings = grid.header.iter().flat_map(Row::filled);
        let names_people = headings.any(|cell| normal_heading(cell).contains("name"));
        return is_id_heading(&heading) && width > 2 && names_people;
    }
    let fewest_digits = match width {
        _ if is_id_heading(&heading) => 1,
        _ if VALUE_HEADINGS.contains(&heading.as_str()) => return false,
        2 => 5,
        _ => 3,
    };
    grid.cells(column).all(|cell| is_code(cell, fewest_digits))
}

fn is_code(cell: &str, fewest_digits: usize) -> bool {
    let is_stray_letter = |c: char| c.is_ascii_lowercase() && !cell.starts_with(c);
    cell.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        && cell.chars().filter(char::is_ascii_digit).count() >= fewest_digits
        && !(fewest_digits > 1 && cell.contains(is_stray_letter))
}

/// Whether the column has few different cells, as one of categories or remarks does. Many sums
/// rightly have one answer.
fn repeats_itself(grid: &Grid, column: usize) -> bool {
    let count = grid.cells(column).count();
    grid.cells(column).collect::<BTreeSet<_>>().len() * 3 <= count
        && grid.rows.iter().filter(|row| answers_a_sum(row, column)).count() * 2 <= count
}

fn answers_a_sum(row: &Row, column: usize) -> bool {
    let answer = row.cell(column);
    let own = values(answer);
    let is_its_sum = |cell: &str| cell != answer && values(cell).iter().any(|it| own.contains(it));
    !own.is_empty() && row.filled().any(is_its_sum)
}

fn class_list(grid: &Grid, id: &'static str, others: &[usize]) -> Diagnostic {
    problem!(InvalidList, id, columns = all_columns(grid)).advise(how_to_choose(grid, others))
}

fn many_columns(grid: &Grid, used: &[usize]) -> Diagnostic {
    let numbers = Argument::list(used.iter().map(|column| column + 1));
    let mut warning = problem!(
        Skipped,
        "list-columns-used",
        count = used.len(),
        numbers = numbers,
        columns = all_columns(grid)
    )
    .advise(how_to_choose(grid, used));
    let widest = grid.rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let wide: Vec<usize> =
        grid.rows.iter().filter(|row| row.filled().count() == widest).map(|row| row.line).collect();
    if wide.len() * 2 < grid.rows.len() {
        warning = warning.on_line(wide[0]).advise(message!("list-quote-separator"));
    }
    warning
}

/// Each column with its heading, or else with its first cell.
pub fn all_columns(grid: &Grid) -> Argument {
    let columns = grid.columns();
    let mut names: Vec<Message> =
        columns.iter().take(MOST_LISTED).map(|&column| described(grid, column)).collect();
    if columns.len() > MOST_LISTED {
        names.push(message!("list-more", count = columns.len() - MOST_LISTED));
    }
    Argument::list(names)
}

fn described(grid: &Grid, column: usize) -> Message {
    let number = column + 1;
    match grid.heading(column) {
        "" => {
            let first = grid.cells(column).next().unwrap_or("");
            message!("list-column-starting", number = number, text = shortened(first))
        }
        heading => message!("list-column-headed", number = number, text = shortened(heading)),
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(40).collect()
}

fn how_to_choose(grid: &Grid, likely: &[usize]) -> Message {
    match *likely {
        [first, second, ..] => {
            message!("list-choose-of-two", first = name(grid, first), second = name(grid, second))
        }
        [only] => message!("list-choose-one", name = name(grid, only)),
        [] => message!("list-choose"),
    }
}

/// What `symbols.columns` would call it.
fn name(grid: &Grid, column: usize) -> String {
    match grid.heading(column) {
        "" => (column + 1).to_string(),
        heading => heading.to_owned(),
    }
}
