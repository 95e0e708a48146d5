//! Settings in layers: defaults, a template, `deck.toml`, flags. Each value remembers where it came from.

mod file;
pub mod keys;
pub mod kind;
mod spec;
pub mod template;
mod toml;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use file::SettingsFile;
use serde_json::Value;
pub use spec::{BackDesign, Duplex, Forms, Mark, SheetSpec, Spec};

use crate::diagnostic::{Diagnostic, Error, Result, closest};
use crate::source::{self, Source};
use keys::{KEYS, Key, PICTURE_KEYS, respelt};
use kind::Kind;

#[derive(Debug, Clone)]
enum Origin {
    Default,
    Flag(String),
    /// Paths in the value start from `folder`.
    File {
        path: PathBuf,
        folder: PathBuf,
        text: Arc<str>,
        span: Option<Range<usize>>,
    },
}

impl Origin {
    fn blame(&self, problem: Diagnostic) -> Diagnostic {
        match self {
            Self::Default => problem,
            Self::Flag(_) if problem.file().is_some() => problem,
            Self::Flag(flag) => problem.hint(format!("this comes from --set {flag}")),
            Self::File { path, text, span: Some(span), .. } => problem.in_file(path).at(text, span.clone()),
            Self::File { path, .. } => problem.in_file(path),
        }
    }
}

/// Checked values. A key is its dotted name, or a picture and one of the picture's keys.
#[derive(Debug, Clone, Default)]
pub struct Settings(BTreeMap<(Option<String>, &'static str), (Value, Origin)>);

impl Settings {
    pub fn defaults() -> Self {
        let default =
            |key: &Key| Some(((None, key.name), (key.kind.accept(&toml::value(key.example)?)?, Origin::Default)));
        Self(KEYS.iter().filter(|key| key.fixed).filter_map(default).collect())
    }

    pub fn from_toml(text: &str, file: &Path) -> Result<Self> {
        Self::from_file(
            toml::parse(text).map_err(|problem| problem.in_file(file))?,
            text,
            file,
            source::folder_of(file),
        )
    }

    pub fn from_json(settings: &Value, file: &Path, folder: &Path) -> Result<Self> {
        let mut assignments = Vec::new();
        toml::from_json(settings, &[], &mut assignments);
        Self::from_file(assignments, "", file, folder)
    }

    pub fn from_template(name: &str) -> Result<Self> {
        let mut settings = Self::from_toml(template::text(name)?, Path::new(name))?;
        settings.0.values_mut().for_each(|(_, origin)| *origin = Origin::Default);
        Ok(settings)
    }

    fn from_file(assignments: Vec<toml::Assignment>, text: &str, file: &Path, folder: &Path) -> Result<Self> {
        let text: Arc<str> = text.into();
        let origin = |span: &Option<Range<usize>>| Origin::File {
            path: file.to_owned(),
            folder: folder.to_owned(),
            text: Arc::clone(&text),
            span: span.clone(),
        };
        if let Some(format) = assignments.iter().find(|a| a.path == ["format"] && a.value.as_u64() > Some(1)) {
            return Err(origin(&format.value_span).blame(too_new(&format.value)).into());
        }
        let (mut settings, mut problems) = (Self::default(), Vec::new());
        for assignment in &assignments {
            let result = find(&assignment.path).map_err(|problem| origin(&assignment.key_span).blame(problem));
            problems.extend(
                result
                    .and_then(|key| {
                        settings.put(key, std::slice::from_ref(&assignment.value), origin(&assignment.value_span))
                    })
                    .err(),
            );
            // A file of nonsense has nothing more to teach.
            if problems.len() >= 50 {
                break;
            }
        }
        Error::unless_empty(problems).map(|()| settings)
    }

    /// Each value is TOML, or else a bare string.
    pub fn from_flags(flags: &[(String, String)]) -> Result<Self> {
        let (mut settings, mut problems) = (Self::default(), Vec::new());
        for (name, text) in flags {
            let readings: Vec<Value> = toml::value(text).into_iter().chain([text.as_str().into()]).collect();
            let result = find(&toml::key(name)).and_then(|key| {
                let is_text = matches!(key.1.kind, Kind::Text(_) | Kind::Path | Kind::Paper | Kind::Color);
                // Only text falls back: a list that is faulty is not a name.
                let readings = if is_text { &readings[usize::from(readings[0].is_number())..] } else { &readings[..1] };
                settings.put(key, readings, Origin::Flag(format!("{name}={text}")))
            });
            problems.extend(result.err());
        }
        Error::unless_empty(problems).map(|()| settings)
    }

    /// Takes the first of `readings` that fits the key.
    fn put(
        &mut self,
        (picture, key): (Option<String>, &'static Key),
        readings: &[Value],
        origin: Origin,
    ) -> std::result::Result<(), Diagnostic> {
        let Some(value) = readings.iter().find_map(|value| key.kind.accept(value)) else {
            let refusal = key.kind.refusal(key.name, &readings[0]);
            return Err(if matches!(origin, Origin::Flag(_)) { refusal } else { origin.blame(refusal) });
        };
        self.0.insert((picture, key.name), (value, origin));
        Ok(())
    }

    /// These settings with `later` ones on top.
    pub fn under(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }

    pub fn get(&self, key: &'static str) -> Option<&Value> {
        self.0.get(&(None, key)).map(|(value, _)| value)
    }

    /// Whether the user chose the value, in a file or with a flag.
    pub fn is_chosen(&self, key: &'static str) -> bool {
        self.0.get(&(None, key)).is_some_and(|(_, origin)| !matches!(origin, Origin::Default))
    }

    pub fn text(&self, key: &'static str) -> &str {
        self.get(key).and_then(Value::as_str).unwrap_or("")
    }

    pub fn number(&self, key: &'static str) -> Option<f64> {
        self.get(key).and_then(Value::as_f64)
    }

    pub fn is_on(&self, key: &'static str) -> bool {
        self.get(key).and_then(Value::as_bool) == Some(true)
    }

    pub fn names(&self, key: &'static str) -> Vec<&str> {
        self.get(key).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str).collect()
    }

    /// The folder that the paths in a value start from.
    pub fn base(&self, key: &'static str) -> &Path {
        match self.0.get(&(None, key)) {
            Some((_, Origin::File { folder, .. })) => folder,
            _ => Path::new(""),
        }
    }

    /// An empty path unsets the key.
    pub fn path(&self, key: &'static str) -> Option<PathBuf> {
        Some(self.text(key)).filter(|text| !text.is_empty()).map(|text| source::joined(self.base(key), text))
    }

    /// The pictures that have settings of their own, each with one of its keys.
    pub fn pictures(&self) -> impl Iterator<Item = (&str, &'static str, &Value)> {
        self.0.iter().filter_map(|((picture, key), (value, _))| Some((picture.as_deref()?, *key, value)))
    }

    /// Places `problem` at the first of `keys` that the user chose.
    pub fn blame(&self, keys: &[&'static str], problem: Diagnostic) -> Diagnostic {
        match keys.iter().find(|key| self.is_chosen(key)).and_then(|key| self.0.get(&(None, *key))) {
            Some((_, origin @ Origin::File { .. })) => origin.blame(problem),
            _ => problem,
        }
    }

    pub fn blame_picture(&self, picture: &str, key: &'static str, problem: Diagnostic) -> Diagnostic {
        match self.0.get(&(Some(picture.to_owned()), key)) {
            Some((_, origin)) => origin.blame(problem),
            None => problem,
        }
    }

    /// As nested JSON, with paths that start from `folder`. What chose the symbols is left out: they are stored whole.
    pub fn to_json(&self, source: &dyn Source, folder: &Path) -> Value {
        let chose_symbols = [
            "template",
            "symbols.path",
            "symbols.extra",
            "symbols.require",
            "symbols.exclude",
            "symbols.header",
            "symbols.columns",
            "symbols.keep_numbers",
        ];
        let mut json = Value::Null;
        for key in KEYS.iter().filter(|key| !chose_symbols.contains(&key.name)) {
            let value = match key.kind {
                Kind::Path => self
                    .path(key.name)
                    .map(|path| source::relative(&source.resolve(&path), &source.resolve(folder)).into()),
                _ => self.get(key.name).cloned(),
            };
            if let Some(value) = value {
                *key.name.split('.').fold(&mut json, |table, part| &mut table[part]) = value;
            }
        }
        json
    }
}

pub fn too_new(format: &Value) -> Diagnostic {
    Diagnostic::new(format!("this file has format {format}, and this Roundel reads format 1"))
        .hint("install a newer Roundel")
}

fn find(path: &[String]) -> std::result::Result<(Option<String>, &'static Key), Diagnostic> {
    let (picture, name, keys) = match path {
        [table, picture, rest @ ..] if table == "pictures" && !rest.is_empty() => {
            (Some(picture.clone()), rest.join("."), PICTURE_KEYS)
        }
        _ => (None, respelt(&path.join(".")), KEYS),
    };
    if let Some(key) = keys.iter().find(|key| key.name == name) {
        return Ok((picture, key));
    }
    let names = || keys.iter().map(|key| key.name);
    let last = |name: &'static str| name.rsplit('.').next().unwrap_or(name);
    let (table, tail) = name.rsplit_once('.').unwrap_or(("", &name));
    let siblings: Vec<&str> =
        names().filter(|known| known.rsplit_once('.').map_or("", |(table, _)| table) == table).map(last).collect();
    let misplaced = || closest(tail, names().map(last)).and_then(|tail| names().find(|known| last(known) == tail));
    let misspelt = closest(&name, names()).filter(|known| closest(tail, [last(known)]).is_some());
    let hint = match misspelt.or_else(misplaced) {
        _ if picture.is_some() && name.contains('.') => {
            "put the file's name in quotes: [pictures.\"cat.jpg\"]".to_owned()
        }
        Some(meant) if !meant.contains('.') && !table.is_empty() => {
            format!("did you mean {meant}? It belongs above the first [section]")
        }
        Some(meant)
            if let Some((section, key)) = meant.split_once('.')
                && section != table =>
        {
            format!("did you mean {meant}? In a file, that is {key} under [{section}]")
        }
        Some(meant) => format!("did you mean {meant}?"),
        None if siblings.is_empty() => "`roundel init` writes a deck.toml that shows every setting".to_owned(),
        None => format!("the settings here are {}", siblings.join(", ")),
    };
    let shown: String = name.chars().take(80).collect();
    Err(Diagnostic::new(format!("there is no setting called {shown}")).hint(hint))
}
