//! What to make: the input, and what is given beside it.

use std::path::{Path, PathBuf};

use crate::base::source::{Memory, name_as_text};
use crate::input::cleaned;
use crate::settings::Overrides;
use crate::symbol::{Form, Symbol};

/// What to make. With no input and no symbols of its own, it is `deck.toml` in the current folder,
/// or else the bundled deck.
#[derive(Debug, Clone, Default)]
pub struct Request {
    pub(crate) input: Option<PathBuf>,
    pub(crate) overrides: Overrides,
    pub(crate) time: i64,
    pub(crate) earlier_build: Option<PathBuf>,
    pub(crate) redeal: bool,
    /// Those that were given straight to it, and the files of the pictures among them.
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) pictures: Memory,
}

impl Request {
    /// The default deck, with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// A `deck.toml`, a folder of pictures, a list, a saved zip, or the `deck.json` of an earlier build.
    #[must_use]
    pub fn input(mut self, path: impl Into<PathBuf>) -> Self {
        self.input = Some(path.into());
        self
    }

    /// Adds words, phrases or emoji, after any symbols of the input. They are taken as they are:
    /// none is a heading, or the name of a file.
    #[must_use]
    pub fn words(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for word in words {
            self.add_texts(&[word.as_ref()]);
        }
        self
    }

    /// Adds symbols that have two forms each, such as a sum and its answer.
    #[must_use]
    pub fn pairs(
        mut self,
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Self {
        for (first, second) in pairs {
            self.add_texts(&[first.as_ref(), second.as_ref()]);
        }
        self
    }

    /// Adds a picture, from the bytes of its file. `name`, such as `cat.jpg`, is what settings,
    /// messages and `deck.json` call that file. Of two with one name, the first is used.
    #[must_use]
    pub fn picture(mut self, name: impl AsRef<str>, bytes: impl Into<Vec<u8>>) -> Self {
        let name = name.as_ref();
        if !self.pictures.has_file(Path::new(name)) {
            self.pictures.insert(name, bytes);
        }
        self.symbols.push(Symbol::new(name, vec![Form::Picture(name.into())]));
        self
    }

    /// Adds a picture from its file in the source.
    #[must_use]
    pub fn picture_file(mut self, path: impl Into<PathBuf>) -> Self {
        let path: PathBuf = path.into();
        let id = name_as_text(path.file_name().unwrap_or_default());
        self.symbols.push(Symbol::new(&id, vec![Form::Picture(path)]));
        self
    }

    /// Settings to start from, such as `junior`. Those in `deck.toml` win over them.
    #[must_use]
    pub fn template(mut self, name: impl Into<String>) -> Self {
        self.overrides.template = Some(name.into());
        self
    }

    /// Sets a key of `deck.toml`, such as `card.diameter`, whatever the file says. `value` is TOML,
    /// or else a bare string.
    #[must_use]
    pub fn set(mut self, key: impl Into<String>, value: impl ToString) -> Self {
        self.overrides.flags.push((key.into(), value.to_string()));
        self
    }

    /// The `deck.json` of an earlier build, which need not exist. If it has mostly these symbols,
    /// they stay on their cards, and [`Deck::changes`](crate::Deck::changes) tells what differs.
    #[must_use]
    pub fn earlier_build(mut self, path: impl Into<PathBuf>) -> Self {
        self.earlier_build = Some(path.into());
        self
    }

    /// Deals anew, whatever a stored deck has decided.
    #[must_use]
    pub fn redeal(mut self) -> Self {
        self.redeal = true;
        self
    }

    /// The date that press files carry, in seconds since 1970. The library never reads the clock.
    #[must_use]
    pub fn time(mut self, seconds: i64) -> Self {
        self.time = seconds;
        self
    }

    /// Adds one symbol with these forms. Empty ones are passed over, as in a list.
    fn add_texts(&mut self, texts: &[&str]) {
        let texts: Vec<String> =
            texts.iter().map(|text| cleaned(text)).filter(|text| !text.is_empty()).collect();
        if let Some(id) = texts.first().cloned() {
            self.symbols.push(Symbol::new(&id, texts.into_iter().map(Form::Text).collect()));
        }
    }
}
