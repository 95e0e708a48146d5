//! Changing `deck.toml` while keeping its comments and its order.

use std::fmt;

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::keys::respelt;
use super::{Settings, template, toml};
use crate::diagnostic::{Diagnostic, Result};
use crate::source::encoding;

/// The text of a `deck.toml`. Changes keep its comments, its order and its line ends; `to_string` gives it back.
#[derive(Debug, Clone, Default)]
pub struct SettingsFile {
    document: DocumentMut,
    crlf: bool,
}

/// The key as this table spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let own = table.iter().map(|(key, _)| key).find(|key| !table.contains_key(name) && respelt(key) == name);
    own.unwrap_or(name).to_owned()
}

impl SettingsFile {
    /// Reads a file in any encoding that editors save. Its keys and values are not checked here.
    ///
    /// # Errors
    /// If it is not TOML.
    pub fn parse(file: &[u8]) -> Result<Self> {
        let text = encoding::decode(file, encoding::Expected::Western)?.value;
        toml::parse(&text)?;
        Ok(Self { document: text.parse().unwrap_or_default(), crlf: file.contains(&b'\r') })
    }

    /// Sets a key such as `card.diameter` or `pictures."cat.jpg".name`. `value` is TOML, or else a bare string.
    ///
    /// # Errors
    /// If there is no such key, or it cannot have this value.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let checked = Settings::from_flags(&[(key.to_owned(), value.to_owned())])?;
        let is_text = checked.0.values().all(|(value, _)| value.is_string());
        let mut value = value
            .trim()
            .parse::<Value>()
            .ok()
            .filter(|parsed| parsed.is_str() || !is_text)
            .unwrap_or_else(|| value.into());
        let path = toml::key(key);
        let Some((name, tables)) = path.split_last() else { return Ok(()) };
        if key == "template" {
            // The file's own keys would hide the template that the user has just chosen.
            toml::parse(template::text(checked.text("template"))?)?
                .iter()
                .for_each(|set| self.remove(&set.path.join(".")));
        }
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for part in tables {
            let mut new = Table::new();
            new.set_implicit(true);
            let inner = table.entry(part).or_insert(Item::Table(new)).as_table_like_mut();
            table = inner.ok_or_else(|| {
                Diagnostic::new(format!("{part} is not a section in this file")).hint("remove that line")
            })?;
        }
        match table.get_mut(&spelling(table, name)) {
            Some(Item::Value(old)) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            _ => drop(table.insert(name, Item::Value(value))),
        }
        Ok(())
    }

    /// Takes a key out, so that it has its default. A line with a comment stays, as a comment.
    pub fn remove(&mut self, key: &str) {
        let (path, text) = (toml::key(key), self.document.to_string());
        let same = |found: &toml::Assignment| {
            found.path.len() == path.len() && found.path.iter().zip(&path).all(|(a, b)| a == b || respelt(a) == *b)
        };
        let Some(found) = toml::parse(&text).ok().and_then(|all| all.into_iter().find(same)) else { return };
        let Some(span) = found.value_span else { return };
        // Whole lines are cut from the text, since the document would take the comments above a key with it.
        let start = text[..span.start].rfind('\n').map_or(0, |i| i + 1);
        let end = text[span.end..].find('\n').map_or(text.len(), |i| span.end + i + 1);
        let lines = &text[start..end];
        if toml::parse(lines).is_ok_and(|alone| alone.len() == 1) {
            let commented = text[span.end..end].contains('#') || lines.lines().count() > 1 && lines.contains('#');
            let kept: String =
                lines.split_inclusive('\n').filter(|_| commented).flat_map(|line| ["# ", line]).collect();
            if let Ok(document) = [&text[..start], &kept, &text[end..]].concat().parse() {
                self.document = document;
                return;
            }
        }
        let Some((name, tables)) = found.path.split_last() else { return };
        let table = tables.iter().try_fold(self.document.as_item_mut(), |item, part| item.get_mut(part));
        table.and_then(Item::as_table_like_mut).map(|table| table.remove(name));
    }
}

impl fmt::Display for SettingsFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.document.to_string().replace('\n', if self.crlf { "\r\n" } else { "\n" }))
    }
}
