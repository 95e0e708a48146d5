//! The class list that Canvas exports from its gradebook.

use super::grid::{Grid, normal_heading};
use crate::base::diagnostic::{Argument, Warned, problem};
use crate::input::delimited::Row;

/// One of these follows the column "ID".
const HEADINGS_AFTER_ID: [&str; 4] = ["sis user id", "sis login id", "integration id", "section"];
/// The pupil that Canvas makes up for a teacher's "Student View".
const TEST_STUDENT: [&str; 3] = ["student, test", "test student", "student test"];
/// That pupil's login, in any language, is a hash of so many hexadecimal digits.
const TEST_LOGIN_LENGTH: usize = 40;

/// The column of IDs, if these rows are such a list. Names come before it.
pub fn id_column(rows: &[Row]) -> Option<usize> {
    let heading = |column| rows.first().map(|header| normal_heading(header.cell(column)));
    let is_before = |column| heading(column).is_some_and(|it| HEADINGS_AFTER_ID.contains(&&*it));
    (1..=2).find(|&column| heading(column).as_deref() == Some("id") && is_before(column + 1))
}

/// Rows such as "Points Possible" have no ID.
pub fn pupils(mut rows: Vec<Row>, id_column: usize) -> Warned<Grid> {
    let header = rows.drain(..1).next();
    let name = |row: &Row| (0..id_column).map(|at| row.cell(at)).collect::<Vec<_>>().join(" ");
    let is_hash =
        |it: &str| it.len() == TEST_LOGIN_LENGTH && it.bytes().all(|b| b.is_ascii_hexdigit());
    let first_pupil = rows.iter().find(|row| !row.cell(id_column).is_empty()).map(|row| row.line);
    let is_no_pupil = |row: &mut Row| {
        Some(row.line) < first_pupil
            || TEST_STUDENT.contains(&name(row).to_lowercase().as_str())
            || (row.filled().any(is_hash) && name(row).to_lowercase().contains("test"))
    };
    let others: Vec<Row> = rows.extract_if(.., is_no_pupil).collect();
    let names: Vec<&str> =
        others.iter().map(|row| row.cell(0)).filter(|name| !name.is_empty()).collect();
    let warning = problem!(Skipped, "list-canvas-rows", names = Argument::quoted_few(&names));
    Warned::new(Grid { header, rows }, Vec::from_iter((!names.is_empty()).then_some(warning)))
}
