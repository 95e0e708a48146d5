//! One layer of checked values, each of which remembers where it was written.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::definition::Key;
use super::typed::Typed;
use crate::base::diagnostic::{Argument, Diagnostic, Result, message, problem};

#[derive(Debug)]
pub struct OriginFile {
    pub path: PathBuf,
    /// Where the paths in it start from.
    pub folder: PathBuf,
    /// Empty unless it is TOML, whose lines a diagnostic can quote.
    pub text: String,
}

#[derive(Debug, Clone)]
pub enum Origin {
    /// A default, or a template.
    Roundel,
    /// Such as `card.gap=3`.
    Flag(String),
    File(Arc<OriginFile>, Option<Range<usize>>),
}

impl Origin {
    /// Places `problem` where the value was written.
    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        match self {
            Self::Roundel => problem,
            Self::Flag(_) if problem.file().is_some() => problem,
            Self::Flag(flag) => problem.advise(message!("setting-from-flag", flag = flag)),
            Self::File(file, Some(span)) => {
                problem.in_file(&file.path).at(&file.text, span.clone())
            }
            Self::File(file, None) => problem.in_file(&file.path),
        }
    }

    /// Such as "line 4 of deck.toml", if it is in a file.
    pub fn place(&self) -> Option<Argument> {
        let Self::File(file, span) = self else { return None };
        let before = span.as_ref().and_then(|span| file.text.get(..span.start));
        let path = file.path.as_path();
        Some(match before {
            Some(text) => {
                message!("setting-line-of-file", line = text.matches('\n').count() + 1, file = path)
                    .into()
            }
            None => path.into(),
        })
    }

    fn folder(&self) -> &Path {
        match self {
            Self::File(file, _) => &file.folder,
            _ => Path::new(""),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Sourced {
    pub value: Value,
    pub origin: Origin,
}

/// By the picture that they belong to, if any, and their key's name.
#[derive(Debug, Clone, Default)]
pub struct Values(BTreeMap<(Option<String>, &'static str), Sourced>);

impl Values {
    pub fn insert(&mut self, picture: Option<String>, key: Key, value: Value, origin: Origin) {
        self.0.insert((picture, key.name), Sourced { value, origin });
    }

    pub fn remove(&mut self, key: Key) {
        self.0.remove(&(None, key.name));
    }

    /// These values with `later` ones on top.
    pub fn under(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }

    /// These values, but for those that `other` has too.
    pub fn without(mut self, other: &Self) -> Self {
        self.0.retain(|key, own| other.0.get(key).is_none_or(|theirs| theirs.value != own.value));
        self
    }

    /// Marks every value as Roundel's own choice.
    pub fn into_defaults(mut self) -> Self {
        for written in self.0.values_mut() {
            written.origin = Origin::Roundel;
        }
        self
    }

    pub fn get(&self, picture: Option<&str>, key: Key) -> Option<&Sourced> {
        self.0.get(&(picture.map(str::to_owned), key.name))
    }

    /// Whether the user or a theme of theirs has set the key.
    pub fn is_chosen(&self, key: Key) -> bool {
        self.get(None, key).is_some_and(|written| !matches!(written.origin, Origin::Roundel))
    }

    pub fn is_on(&self, key: Key) -> bool {
        self.get(None, key).is_some_and(|written| written.value == true)
    }

    /// Each value with its picture, if it has one, and its key's name.
    pub fn iter(&self) -> impl Iterator<Item = (Option<&str>, &'static str, &Sourced)> {
        self.0.iter().map(|((picture, name), written)| (picture.as_deref(), *name, written))
    }

    /// The pictures that have values of their own.
    pub fn pictures(&self) -> Vec<&str> {
        let mut pictures: Vec<&str> = self.iter().filter_map(|(picture, ..)| picture).collect();
        pictures.dedup();
        pictures
    }

    /// It fails only if `keys.rs` gives a field a type that its key cannot take.
    pub fn typed<T: Typed>(&self, picture: Option<&str>, key: Key) -> Result<T> {
        let typed = match self.get(picture, key) {
            Some(written) => T::from_value(&written.value, written.origin.folder()),
            None => T::when_unset(),
        };
        typed.ok_or_else(|| problem!(InvalidSetting, "setting-wrong-type", name = key.name).into())
    }
}
