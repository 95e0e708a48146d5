//! The problems that stop a run.

use std::fmt;
use std::path::Path;

use super::Diagnostic;

/// The result of anything that can meet bad input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Every problem that stopped one run.
#[derive(Debug, Clone, PartialEq)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    /// The problems, in the order of the input. There is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    pub(crate) fn unless_empty(problems: Vec<Diagnostic>) -> Result<()> {
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }

    /// Both values, or the problems of both.
    pub(crate) fn both<A, B>(a: Result<A>, b: Result<B>) -> Result<(A, B)> {
        match (a, b) {
            (Ok(a), Ok(b)) => Ok((a, b)),
            (a, b) => {
                Err(Self(a.err().into_iter().chain(b.err()).flat_map(|error| error.0).collect()))
            }
        }
    }

    /// Names `file` in each problem that has none yet.
    pub(crate) fn in_file(self, file: &Path) -> Self {
        self.map(|problem| if problem.file().is_none() { problem.in_file(file) } else { problem })
    }

    pub(crate) fn map(self, change: impl Fn(Diagnostic) -> Diagnostic) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }

    /// Puts the warnings that led up to this error in front of its problems.
    pub(crate) fn after(self, causes: &[Diagnostic]) -> Self {
        Self([causes, &self.0].concat())
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}
