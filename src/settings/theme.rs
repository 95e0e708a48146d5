//! A theme's file: settings of the look, which lie under the user's own, and the art of the back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::art::{self, Art};
use super::bundled::{THEME_NAMES, THEME_TEXTS};
use super::named::Named;
use super::values::{Origin, OriginFile, Values};
use super::{parse, toml};
use crate::base::diagnostic::{Error, Result, Warned, problem};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};

pub struct Theme {
    pub(super) values: Values,
    pub art: Art,
}

pub fn read(source: &dyn Source, theme: &Named) -> Result<Warned<Theme>> {
    if let Some(path) = theme.file() {
        let text = source::read_text(source, path, MB, "a-theme", Expected::Western)?;
        return Ok(Warned::new(from_toml(text.value, path)?, text.warnings));
    }
    let text = THEME_TEXTS[THEME_NAMES.iter().position(|name| *name == theme.name).unwrap_or(0)];
    let Theme { values, art } = from_toml(text.to_owned(), &PathBuf::from(&theme.name))?;
    Ok(Warned::clean(Theme { values: values.into_defaults(), art }))
}

fn from_toml(text: String, path: &Path) -> Result<Theme> {
    let assignments = toml::parse(&text).map_err(|problem| problem.in_file(path))?;
    let folder = source::folder_of(path).to_owned();
    let file = Arc::new(OriginFile { path: path.to_owned(), folder, text });
    let (of_art, of_settings): (Vec<_>, Vec<_>) =
        assignments.into_iter().partition(|set| matches!(set.path[0].as_str(), "art" | "layer"));
    let strays = of_settings.iter().filter(|set| !is_of_the_look(&set.path)).map(|set| {
        let problem = problem!(InvalidSetting, "theme-cannot-set", name = set.path.join("."));
        Origin::File(Arc::clone(&file), set.key_span.clone()).blame(problem)
    });
    Error::unless_empty(strays.take(parse::MOST_PROBLEMS).collect())?;
    let (values, art) =
        Error::both(parse::checked(&of_settings, &file), art::read(&of_art, &file))?;
    Ok(Theme { values, art })
}

fn is_of_the_look(path: &[String]) -> bool {
    match path {
        [section, key] if section == "symbols" => key.starts_with("font"),
        [section, ..] => ["front", "back", "words", "format"].contains(&section.as_str()),
        [] => false,
    }
}
