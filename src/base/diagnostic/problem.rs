//! One error or warning.

use std::fmt;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Kind, Message, Wording, message};

/// One problem: its cause, the place where it lies, and the way out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic(Box<Details>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Details {
    kind: Kind,
    cause: Message,
    file: Option<PathBuf>,
    line: Option<usize>,
    excerpt: Option<Excerpt>,
    /// Beside those that the cause has.
    hints: Vec<Message>,
    symbols: Vec<String>,
    symbol_ids: Vec<String>,
    #[serde(skip)]
    english: English,
}

/// The cause and the hints for a terminal, worded when they are first asked for.
#[derive(Debug, Clone, Default)]
struct English(OnceLock<(String, Vec<String>)>);

impl PartialEq for English {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Excerpt {
    text: String,
    columns: Range<usize>,
}

impl Diagnostic {
    /// A problem with this cause, of no particular kind, and so far with no place.
    pub fn new(message: impl Into<String>) -> Self {
        Self::of(Kind::Other, message)
    }

    /// A problem of this kind, with this cause, and so far with no place.
    pub fn of(kind: Kind, message: impl Into<String>) -> Self {
        Self::saying(kind, message!("literal", text = message.into()))
    }

    pub(crate) fn saying(kind: Kind, cause: Message) -> Self {
        Self(Box::new(Details {
            kind,
            cause,
            file: None,
            line: None,
            excerpt: None,
            hints: Vec::new(),
            symbols: Vec::new(),
            symbol_ids: Vec::new(),
            english: English::default(),
        }))
    }

    /// Names the file that the problem is in.
    #[must_use]
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        self.0.file = Some(file.as_ref().to_owned());
        self
    }

    /// Adds a way out.
    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.advise(message!("literal", text = hint.into()))
    }

    /// Adds a way out that the cause does not always have.
    pub(crate) fn advise(mut self, hint: Message) -> Self {
        self.0.hints.push(hint);
        self.0.english = English::default();
        self
    }

    pub(crate) fn cause(&self) -> &Message {
        &self.0.cause
    }

    /// Changes the cause, and keeps the rest.
    pub(crate) fn map_cause(mut self, change: impl FnOnce(Message) -> Message) -> Self {
        self.0.cause = change(self.0.cause);
        self.0.english = English::default();
        self
    }

    /// A new problem of this kind, whose message `id` has this one's cause as `$cause`.
    pub(crate) fn wrapped_in(self, id: &'static str) -> Self {
        Self::saying(self.0.kind, message!(id, cause = self.0.cause))
    }

    /// The cause, and the hints.
    pub(crate) fn worded(&self, wording: &Wording) -> (String, Vec<String>) {
        let mut hints = wording.hints(&self.0.cause);
        hints.extend(self.0.hints.iter().map(|hint| wording.text(hint)));
        hints.retain(|hint| !hint.is_empty());
        (wording.text(&self.0.cause), hints)
    }

    fn english(&self) -> &(String, Vec<String>) {
        self.0.english.0.get_or_init(|| self.worded(Wording::terminal()))
    }

    /// Unlike their names, these tell any two symbols apart.
    pub(crate) fn symbol_ids(&self) -> &[String] {
        &self.0.symbol_ids
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Points at the bytes `span` of `text`, and quotes their first line.
    pub(crate) fn at(mut self, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |i| i + 1);
        let line = text[line_start..].lines().next().unwrap_or("");
        let end = text.floor_char_boundary(span.end.min(line_start + line.len())).max(start);
        let first = text[line_start..start].chars().count();
        let last = first + text[start..end].chars().count().max(1);
        self.0.line = Some(text[..start].matches('\n').count() + 1);
        if line.len() <= 300 {
            self.0.excerpt = Some(Excerpt { text: line.replace('\t', " "), columns: first..last });
        }
        self
    }

    pub(crate) fn about(mut self, id: &str, name: &str) -> Self {
        self.0.symbol_ids.push(id.to_owned());
        self.0.symbols.push(name.to_owned());
        self
    }

    /// Why the file at `path` could not be written, and what to do about it.
    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        let hint = match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                message!("file-read-only")
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("file-disk-full"),
            _ => message!("file-check-path"),
        };
        let cause = message!("file-unwritable", cause = error.to_string());
        Self::saying(Kind::Unwritable, cause).in_file(path).advise(hint)
    }

    /// What sort of problem it is.
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.english().0
    }

    /// The file that the problem is in.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// The line of that file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// What the user can do about it.
    pub fn hints(&self) -> &[String] {
        &self.english().1
    }

    /// The names of the symbols that it concerns.
    pub fn symbols(&self) -> &[String] {
        &self.0.symbols
    }
}

/// Keeps control characters in users' text from steering the terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && c != '\n' { '\u{fffd}' } else { c }).collect()
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, line, excerpt, .. } = &*self.0;
        let (message, hints) = self.english();
        match (file.as_ref().map(|p| printable(&p.to_string_lossy())), line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&printable(message))?;
        if let (Some(Excerpt { text, columns }), Some(line)) = (excerpt, line) {
            let marker = " ".repeat(columns.start) + &"^".repeat(columns.len());
            write!(f, "\n{line:>5} | {}\n      | {marker}", printable(text))?;
        }
        hints.iter().try_for_each(|hint| write!(f, "\n  hint: {}", printable(hint)))
    }
}
