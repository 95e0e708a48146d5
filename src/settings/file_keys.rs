//! What a `deck.toml` says, key by key, even if it is faulty. The studio mends and undoes by this.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::Value;

use super::definition::Key;
use super::file::SettingsFile;
use super::lookup::{is_key, is_path};
use super::toml;
use crate::base::diagnostic::Result;
use crate::base::source::encoding::{self, Expected};

struct Written {
    /// Its whole name, such as `pictures."cat.jpg".crop`.
    key: String,
    path: Vec<String>,
    value: Value,
    /// The value as it is spelt.
    text: String,
    /// From 1.
    lines: RangeInclusive<usize>,
}

impl SettingsFile {
    fn written(&self) -> Vec<Written> {
        let text = self.to_string().replace('\r', "");
        let line_at = |at: usize| text[..at].matches('\n').count() + 1;
        let mut all = Vec::new();
        for assignment in toml::parse(&text).unwrap_or_default() {
            let span = assignment.value_span.unwrap_or_default();
            let parts = assignment.path.iter().map(toml_edit::Key::new);
            let parts: Vec<String> = parts.map(|part| part.display_repr().into_owned()).collect();
            all.push(Written {
                key: parts.join("."),
                path: assignment.path,
                value: assignment.value,
                lines: line_at(span.start)..=line_at(span.end),
                text: text[span].to_owned(),
            });
        }
        all
    }

    /// The key that is set on this line, counted from 1.
    pub(crate) fn key_on(&self, line: usize) -> Option<String> {
        let mut on_line = self.written().into_iter().filter(|it| it.lines.contains(&line));
        on_line.next().map(|it| it.key)
    }

    /// The entries of a key that takes a list of names.
    pub(crate) fn names(&self, key: Key) -> Vec<String> {
        let written = self.written().into_iter().find(|it| is_key(&it.key, key));
        written
            .and_then(|it| match it.value {
                Value::String(only) => Some(vec![only]),
                list => serde_json::from_value(list).ok(),
            })
            .unwrap_or_default()
    }

    /// The value of every key but these.
    pub(crate) fn values_but(&self, keys: &[Key]) -> BTreeMap<String, Value> {
        let written = self.written().into_iter();
        let others = written.filter(|it| keys.iter().all(|&key| !is_key(&it.key, key)));
        others.map(|it| (it.key, it.value)).collect()
    }

    /// Each key that names a file or a folder, with that path as it is written.
    pub(crate) fn paths(&self) -> Vec<(String, PathBuf)> {
        let paths = self.written().into_iter().filter(|it| is_path(&it.key));
        paths.filter_map(|it| Some((it.key, it.value.as_str()?.into()))).collect()
    }

    /// The pictures that have keys of their own.
    pub(crate) fn pictures(&self) -> Vec<String> {
        self.written().iter().filter_map(picture_of).map(str::to_owned).collect()
    }

    pub(crate) fn remove_picture(&mut self, picture: &str) {
        for written in self.written().iter().filter(|it| picture_of(it) == Some(picture)) {
            self.remove(&written.key);
        }
    }

    /// Makes here the changes that lead `from` one file `to` another. A key that has been given yet
    /// another value here keeps it, but a list gains and loses the same entries.
    pub(crate) fn follow(&mut self, from: &Self, to: &Self) -> Result<()> {
        let files = [self.written(), from.written(), to.written()];
        for key in files[1].iter().chain(&files[2]).map(|it| &it.key) {
            let written = files.each_ref().map(|file| file.iter().find(|it| it.key == *key));
            let [here, from, to] = written.map(|it| it.map(|it| &it.value));
            let text = match written[2] {
                _ if from == to => continue,
                written if here == from => written.map(|it| it.text.clone()),
                _ if key.starts_with("symbols.") => match merged_list(here, from, to) {
                    Some(list) => Some(Value::from(list).to_string()),
                    None => continue,
                },
                _ => continue,
            };
            match text.and_then(|text| text.parse().ok()) {
                Some(value) => self.put(key, value)?,
                None => self.remove(key),
            }
        }
        Ok(())
    }

    /// A file that need not be TOML, with this line, counted from 1, made a comment.
    pub(crate) fn struck(file: &[u8], line: usize) -> Result<Vec<u8>> {
        let text = encoding::decode(file, Expected::Western)?.value;
        let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
        // What was never closed is reported at the end of the file.
        let mut up_to = lines.iter_mut().take(line);
        let is_live = |line: &&mut String| !line.trim().is_empty() && !line.trim().starts_with('#');
        if let Some(faulty) = up_to.rfind(is_live) {
            faulty.insert_str(0, "# ");
        }
        Ok(lines.concat().into_bytes())
    }
}

fn picture_of(written: &Written) -> Option<&str> {
    match &written.path[..] {
        [table, picture, _] if table == "pictures" => Some(picture),
        _ => None,
    }
}

/// `None` unless all that are set are lists.
fn merged_list(
    here: Option<&Value>,
    from: Option<&Value>,
    to: Option<&Value>,
) -> Option<Vec<Value>> {
    let items = |list: Option<&Value>| list.map_or(Some(Vec::new()), |it| it.as_array().cloned());
    let [mut merged, from, to] = [items(here)?, items(from)?, items(to)?];
    merged.retain(|item| to.contains(item) || !from.contains(item));
    for item in to {
        if !from.contains(&item) && !merged.contains(&item) {
            merged.push(item);
        }
    }
    Some(merged)
}
