//! Errors and warnings that say where, why and what to do next.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The result of anything that can meet bad input.
pub type Result<T> = std::result::Result<T, Error>;

/// One problem: its cause, the place where it lies, and the way out.
#[derive(Debug, Clone, PartialEq)]
pub struct Diagnostic(Box<Details>);

#[derive(Debug, Clone, PartialEq, Default)]
struct Details {
    message: String,
    file: Option<PathBuf>,
    line: Option<usize>,
    excerpt: Option<Excerpt>,
    hints: Vec<String>,
    symbols: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
struct Excerpt {
    text: String,
    columns: Range<usize>,
}

impl Diagnostic {
    /// A problem with this cause, and so far no place.
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// Names the file that the problem is in.
    #[must_use]
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        self.0.file = Some(file.as_ref().to_owned());
        self
    }

    /// Adds a way out.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
        self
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

    pub(crate) fn about(mut self, symbol: impl Into<String>) -> Self {
        self.0.symbols.push(symbol.into());
        self
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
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
        &self.0.hints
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
        let Details { message, file, line, excerpt, hints, .. } = &*self.0;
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
            (a, b) => Err(Self(a.err().into_iter().chain(b.err()).flat_map(|error| error.0).collect())),
        }
    }

    /// Names `file` in each problem that has none yet.
    pub(crate) fn in_file(self, file: &Path) -> Self {
        self.map(|problem| if problem.file().is_none() { problem.in_file(file) } else { problem })
    }

    pub(crate) fn map(self, change: impl Fn(Diagnostic) -> Diagnostic) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }

    /// With the warnings that led up to it in front.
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

/// A value, and the warnings that came up on the way to it.
#[derive(Debug, Clone)]
#[must_use]
pub(crate) struct Warned<T> {
    pub value: T,
    pub warnings: Vec<Diagnostic>,
}

impl<T> Warned<T> {
    pub fn new(value: T, warnings: Vec<Diagnostic>) -> Self {
        Self { value, warnings }
    }

    /// The value. Its warnings join those that the caller has gathered.
    pub fn warn_into(self, gathered: &mut Vec<Diagnostic>) -> T {
        gathered.extend(self.warnings);
        self.value
    }

    /// Names `file` in each warning.
    pub fn in_file(self, file: &Path) -> Self {
        Self::new(self.value, self.warnings.into_iter().map(|warning| warning.in_file(file)).collect())
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub(crate) fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(200).collect();
    candidates
        .into_iter()
        .map(|c| (strsim::damerau_levenshtein(&word, &c.to_lowercase()), c))
        .filter(|&(distance, c)| distance <= (c.chars().count() / 3).max(1))
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, c)| c)
}

/// "1 card", "2 cards".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The first few of `texts` in quotes, each cut short, and how many more there are.
pub(crate) fn quoted_few(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.chars().take(40).collect::<String>());
    let mut texts: Vec<String> = texts.into_iter().map(|text| quoted(text.as_ref())).collect();
    if texts.len() > 6 {
        let more = texts.len() - 5;
        texts.splice(5.., [format!("{more} more")]);
    }
    listed(texts)
}
