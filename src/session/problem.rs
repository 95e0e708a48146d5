//! Errors and warnings as the page gets them: in the user's language, and naming its controls.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::Serialize;

use super::action::Action;
use crate::base::diagnostic::{Diagnostic, Kind, Wording};
use crate::language::CODES;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    kind: Kind,
    message: String,
    hints: Vec<String>,
    /// From the deck's folder.
    file: Option<String>,
    line: Option<usize>,
    /// The symbols that it concerns.
    symbol_ids: Vec<String>,
    /// An action that would end it.
    pub quick_fix: Option<Action>,
}

/// Why a call did nothing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    problems: Vec<Problem>,
}

/// Makes [`Problem`]s of diagnostics.
pub struct Reporter {
    folder: PathBuf,
    language: &'static str,
    /// Made for the first problem, since a browser has to fetch the language's file.
    wording: OnceLock<Wording>,
}

impl Reporter {
    /// It speaks English, about the deck in `folder`.
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), language: "en", wording: OnceLock::new() }
    }

    /// A language that is not bundled gives English.
    pub fn set_language(&mut self, code: &str) {
        let language = CODES.iter().copied().find(|known| *known == code).unwrap_or("en");
        if language != self.language {
            (self.language, self.wording) = (language, OnceLock::new());
        }
    }

    pub fn language(&self) -> &'static str {
        self.language
    }

    pub fn problem(&self, diagnostic: &Diagnostic) -> Problem {
        let wording = self.wording.get_or_init(|| Wording::page(self.language));
        let (message, hints) = diagnostic.worded(wording);
        let file = diagnostic.file().map(|file| file.strip_prefix(&self.folder).unwrap_or(file));
        Problem {
            kind: diagnostic.kind(),
            message,
            hints,
            file: file.map(|file| file.display().to_string()).filter(|file| !file.is_empty()),
            line: diagnostic.line(),
            symbol_ids: diagnostic.symbol_ids().to_vec(),
            quick_fix: None,
        }
    }

    pub fn problems(&self, diagnostics: &[Diagnostic]) -> Vec<Problem> {
        diagnostics.iter().map(|diagnostic| self.problem(diagnostic)).collect()
    }

    /// The JSON of a [`Refusal`].
    pub fn refusal(&self, diagnostics: &[Diagnostic]) -> String {
        serde_json::to_string(&Refusal { problems: self.problems(diagnostics) }).unwrap_or_default()
    }
}
