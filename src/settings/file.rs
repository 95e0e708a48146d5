//! Changing `deck.toml` while keeping its comments and its order.

use std::fmt;
use std::ops::Range;

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::value_type::respelt;
use super::{parse, toml};
use crate::base::diagnostic::{Result, problem};
use crate::base::source::encoding::{self, Expected};

/// The text of a `deck.toml`. Changes keep its comments, its order and its line ends; `to_string`
/// gives it back.
#[derive(Debug, Clone, Default)]
pub struct SettingsFile {
    document: DocumentMut,
    crlf: bool,
}

impl SettingsFile {
    /// Reads a file in any encoding that editors save. Its keys and values are not checked here.
    ///
    /// # Errors
    /// If it is not TOML.
    pub fn parse(file: &[u8]) -> Result<Self> {
        let text = encoding::decode(file, Expected::Western)?.value;
        toml::parse(&text)?;
        Ok(Self { document: text.parse().unwrap_or_default(), crlf: file.contains(&b'\r') })
    }

    /// Sets a key such as `card.diameter` or `pictures."cat.jpg".name`. `value` is TOML, or else a
    /// bare string.
    ///
    /// # Errors
    /// If there is no such key, or it cannot have this value.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let checked = parse::flags(&[(key.to_owned(), value.to_owned())])?;
        let is_text = checked.iter().all(|(.., written)| written.value.is_string());
        let parsed =
            value.trim().parse::<Value>().ok().filter(|parsed| parsed.is_str() || !is_text);
        self.put(key, parsed.unwrap_or_else(|| value.into()))
    }

    /// Sets a key, and checks neither its name nor its value.
    pub(super) fn put(&mut self, key: &str, mut value: Value) -> Result<()> {
        let path = toml::key(key);
        let Some((name, sections)) = path.split_last() else { return Ok(()) };
        let table = self.section(sections)?;
        if let Some(Item::Value(old)) = table.get_mut(&spelling(table, name)) {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        } else {
            table.insert(name, Item::Value(value));
        }
        Ok(())
    }

    /// Takes a key out, so that it has its default. A line with a comment stays, as a comment.
    pub fn remove(&mut self, key: &str) {
        let path = toml::key(key);
        let text = self.document.to_string();
        let assignments = toml::parse(&text).unwrap_or_default();
        let Some(found) = assignments.into_iter().find(|found| is_spelling_of(&found.path, &path))
        else {
            return;
        };
        if let Some(document) = found.value_span.and_then(|span| without_lines(&text, span)) {
            self.document = document;
        } else if let Some((name, sections)) = found.path.split_last()
            && let Ok(table) = self.section(sections)
        {
            table.remove(name);
        }
    }

    /// The table at `path`, which is made if it is not there.
    fn section(&mut self, path: &[String]) -> Result<&mut dyn TableLike> {
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for part in path {
            let mut new = Table::new();
            new.set_implicit(true);
            let inner = table.entry(part).or_insert(Item::Table(new)).as_table_like_mut();
            table = inner
                .ok_or_else(|| problem!(InvalidSetting, "setting-not-a-section", name = part))?;
        }
        Ok(table)
    }
}

/// The key as this table spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let own = table
        .iter()
        .map(|(key, _)| key)
        .find(|key| !table.contains_key(name) && respelt(key) == name);
    own.unwrap_or(name).to_owned()
}

fn is_spelling_of(written: &[String], wanted: &[String]) -> bool {
    written.len() == wanted.len()
        && written.iter().zip(wanted).all(|(a, b)| a == b || respelt(a) == *b)
}

/// The document without the lines of the value at `span`, if they hold nothing else.
///
/// Whole lines are cut from the text, since the document would take the comments above a key too.
fn without_lines(text: &str, span: Range<usize>) -> Option<DocumentMut> {
    let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
    let end = text[span.end..].find('\n').map_or(text.len(), |at| span.end + at + 1);
    let lines = &text[start..end];
    if toml::parse(lines).ok()?.len() != 1 {
        return None;
    }
    let has_comment =
        text[span.end..end].contains('#') || (lines.lines().count() > 1 && lines.contains('#'));
    let mut kept = String::new();
    if has_comment {
        kept.extend(lines.split_inclusive('\n').flat_map(|line| ["# ", line]));
    }
    [&text[..start], &kept, &text[end..]].concat().parse().ok()
}

impl fmt::Display for SettingsFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.document.to_string().replace('\n', if self.crlf { "\r\n" } else { "\n" }))
    }
}
