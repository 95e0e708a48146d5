//! What to make: the input, and the settings that are given beside it.

use std::path::PathBuf;

/// What to make. Without an input it is `deck.toml` in the current folder, or else the bundled deck.
#[derive(Debug, Clone, Default)]
pub struct Request {
    pub(super) input: Option<PathBuf>,
    pub(super) template: Option<String>,
    pub(super) flags: Vec<(String, String)>,
    pub(super) time: i64,
}

impl Request {
    /// The default deck, with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// A `deck.toml`, a folder of pictures, a list, or the `deck.json` of an earlier build.
    #[must_use]
    pub fn input(mut self, path: impl Into<PathBuf>) -> Self {
        self.input = Some(path.into());
        self
    }

    /// Settings to start from, such as `junior`. Those in `deck.toml` win over them.
    #[must_use]
    pub fn template(mut self, name: impl Into<String>) -> Self {
        self.template = Some(name.into());
        self
    }

    /// Sets a key of `deck.toml`, such as `card.diameter`, whatever the file says. `value` is TOML, or else a bare string.
    #[must_use]
    pub fn set(mut self, key: impl Into<String>, value: impl ToString) -> Self {
        self.flags.push((key.into(), value.to_string()));
        self
    }

    /// The date that press files carry, in seconds since 1970. The library never reads the clock.
    #[must_use]
    pub fn time(mut self, seconds: i64) -> Self {
        self.time = seconds;
        self
    }
}
