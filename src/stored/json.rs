//! What the two stored files have in common.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};
use crate::layout::Placement;
use crate::settings::too_new;

/// The version that both files are written in.
pub const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredPlacement {
    pub symbol: String,
    /// 1 or 2, for a symbol that has two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<usize>,
    x: f64,
    y: f64,
    size: f64,
    angle: f64,
}

impl StoredPlacement {
    pub fn new(
        symbol: &str,
        form: Option<usize>,
        &Placement { x, y, size, angle }: &Placement,
    ) -> Self {
        Self { symbol: symbol.to_owned(), form, x, y, size, angle }
    }

    pub fn placement(&self) -> Placement {
        Placement { x: self.x, y: self.y, size: self.size, angle: self.angle }
    }
}

/// Reads a JSON file that has a format number. `way_out` is the hint for a damaged one.
pub fn read<T: DeserializeOwned>(source: &dyn Source, file: &Path, way_out: &str) -> Result<T> {
    let text = source::read_text(source, file, 20 * MB, "a-stored-deck", Expected::Western)?.value;
    let Version { format } = parse(&text, file, way_out)?;
    if format > u64::from(FORMAT) {
        return Err(too_new(&format.into()).in_file(file).into());
    }
    Ok(parse(&text, file, way_out)?)
}

fn parse<T: DeserializeOwned>(text: &str, file: &Path, way_out: &str) -> Result<T, Diagnostic> {
    serde_json::from_str(text).map_err(|error| {
        Diagnostic::of(Kind::Damaged, format!("this file is damaged, or is not Roundel's: {error}"))
            .in_file(file)
            .on_line(error.line())
            .hint(way_out)
    })
}

pub fn pretty(value: &impl Serialize) -> String {
    // These types hold only text and finite numbers, so this cannot fail.
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}
