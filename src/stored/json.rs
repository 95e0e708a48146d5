//! Reading and writing the JSON of a stored deck.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Diagnostic, Result, message, problem};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};

/// The version that both files are written in.
pub const FORMAT: u64 = 2;

#[derive(Deserialize)]
pub struct Version {
    pub format: u64,
}

/// A file whose format this release knows.
pub struct JsonFile {
    pub path: PathBuf,
    pub format: u64,
    text: String,
    /// The id of the hint for a damaged one.
    way_out: &'static str,
}

impl JsonFile {
    pub fn read(source: &dyn Source, path: &Path, way_out: &'static str) -> Result<Self> {
        let text = source::read_text(source, path, 20 * MB, "a-stored-deck", Expected::Western)?;
        let file = Self { path: path.to_owned(), format: FORMAT, text: text.value, way_out };
        let Version { format } = file.parse()?;
        if format > FORMAT {
            let problem = problem!(NewerFormat, "stored-too-new", format = format, known = FORMAT);
            return Err(problem.in_file(path).into());
        }
        Ok(Self { format, ..file })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Diagnostic> {
        serde_json::from_str(&self.text).map_err(|error| {
            let problem = problem!(Damaged, "stored-damaged", cause = error.to_string());
            self.blame(problem).on_line(error.line())
        })
    }

    pub fn hash(&self) -> String {
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(self.text.as_bytes()))
    }

    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        problem.in_file(&self.path).advise(message!(self.way_out))
    }
}

pub fn pretty(value: &impl Serialize) -> String {
    // These types hold only text and finite numbers, so this cannot fail.
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}
