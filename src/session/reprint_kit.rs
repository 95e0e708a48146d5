//! A downloaded `deck.json` with the files that it names, so that it reprints wherever it is unzipped.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::Value;

use super::workspace::Workspace;
use crate::base::diagnostic::Result;
use crate::base::source::{self, Overlay, Source};
use crate::deck::Project;
use crate::picture::decode::MOST_BYTES;

pub const RECORD: &str = "deck.json";

/// By their paths in the zip. Those of `record` start from the deck's folder.
pub fn files(
    source: &dyn Source,
    workspace: &Workspace,
    project: &Project,
    record: &[u8],
) -> Result<BTreeMap<String, Vec<u8>>> {
    // This reads the pictures within workbooks too.
    let overlay = Overlay::default();
    let source = &overlay.over(source);
    let folder = source.resolve(&workspace.folder);
    let mut deck: Value = serde_json::from_slice(record).unwrap_or_default();
    let mut files = BTreeMap::new();
    let mut named: Vec<PathBuf> = project.files().iter().map(|file| source.resolve(file)).collect();
    named.sort();
    named.dedup();
    for (number, file) in named.iter().enumerate() {
        let old = source::relative(file, &folder);
        // A file from elsewhere gets a folder of its own, which also takes what it links to.
        let (start, prefix) = if file.starts_with(&folder) {
            (folder.as_path(), String::new())
        } else {
            (source::folder_of(file), format!("elsewhere/{number}/"))
        };
        if !repoint(&mut deck, &old, &format!("{prefix}{}", source::relative(file, start))) {
            continue;
        }
        let linked = workspace.cache.art.read_for(file).into_iter().map(|it| source.resolve(&it));
        for path in linked.filter(|it| source.entry(it).is_ok()).chain([file.clone()]) {
            if path.starts_with(start) {
                let bytes = source::read(source, &path, MOST_BYTES, "a-deck-file")?;
                files.insert(format!("{prefix}{}", source::relative(&path, start)), bytes);
            }
        }
    }
    files.insert(RECORD.to_owned(), format!("{deck:#}\n").into_bytes());
    Ok(files)
}

/// Makes each path that is `old` the `new` one, and says whether there was any.
fn repoint(value: &mut Value, old: &str, new: &str) -> bool {
    let mut any = false;
    match value {
        Value::String(path) if path == old => {
            new.clone_into(path);
            any = true;
        }
        Value::Array(items) => items.iter_mut().for_each(|item| any |= repoint(item, old, new)),
        Value::Object(fields) => {
            let others = fields
                .iter_mut()
                .filter(|(key, _)| !["id", "name", "symbol", "text"].contains(&key.as_str()));
            others.for_each(|(_, field)| any |= repoint(field, old, new));
        }
        _ => {}
    }
    any
}
