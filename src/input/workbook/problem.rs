//! What can be wrong with a workbook, whatever its format.

use crate::base::diagnostic::{Diagnostic, message, problem};

pub fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    problem!(Damaged, "workbook-damaged", cause = cause.to_string())
}

pub fn has_password() -> Diagnostic {
    problem!(Unsupported, "workbook-has-password")
}

/// The warning for a cell that shows `#N/A` or the like.
pub fn failed_formula(row: usize, shown: &str) -> Diagnostic {
    problem!(InvalidList, "workbook-failed-formula", shown = shown).on_line(row + 1)
}

/// Names the sheet that `problem` is in, unless it does so already.
pub fn in_sheet(problem: Diagnostic, sheet: &str) -> Diagnostic {
    if matches!(&*problem.cause().id, "workbook-in-sheet" | "workbook-one-sheet") {
        return problem;
    }
    problem.map_cause(|cause| message!("workbook-in-sheet", problem = cause, sheet = sheet))
}
