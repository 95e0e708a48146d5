//! What can be wrong with a workbook, whatever its format.

use crate::base::diagnostic::{Diagnostic, Kind};

const SAVE_AS: &str = "open it in a spreadsheet program, and save it as .xlsx or \"CSV UTF-8\"";

pub fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::of(Kind::Damaged, format!("this workbook is damaged or cut short: {cause}"))
        .hint(SAVE_AS)
}

pub fn not_supported(cause: &str) -> Diagnostic {
    Diagnostic::of(Kind::Unsupported, format!("this workbook is not supported: {cause}"))
        .hint(SAVE_AS)
}

pub fn has_password() -> Diagnostic {
    Diagnostic::of(Kind::Unsupported, "this workbook has a password")
        .hint("save a copy without one")
}

/// For a cell that shows `#N/A` or the like.
pub fn failed_formula(row: usize, shown: &str) -> Diagnostic {
    Diagnostic::of(
        Kind::InvalidList,
        format!("a formula in this row has failed, and shows {shown}"),
    )
    .on_line(row + 1)
    .hint("mend it, or it may be printed like that")
}

/// The workbook as a whole is past a limit.
pub fn too_large(cause: &str) -> Diagnostic {
    Diagnostic::of(Kind::TooLarge, cause).hint("copy the list into a workbook of its own")
}

/// The same problem, with the name of the sheet that it is in.
pub fn in_sheet(problem: Diagnostic, sheet: &str) -> Diagnostic {
    let sheet = format!("sheet \"{sheet}\"");
    if problem.message().contains(&sheet) {
        return problem;
    }
    let message = format!("{} ({sheet})", problem.message());
    let mut named = Diagnostic::of(problem.kind(), message);
    named = problem.file().into_iter().fold(named, Diagnostic::in_file);
    named = problem.line().into_iter().fold(named, Diagnostic::on_line);
    named = problem.hints().iter().fold(named, Diagnostic::hint);
    problem.symbols().iter().fold(named, |problem, name| problem.about(name, name))
}
