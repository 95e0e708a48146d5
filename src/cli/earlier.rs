//! Keeping the `deck.json` that a build replaces. It is the only record of cards that may be
//! printed already.

use std::fs;
use std::path::{Path, PathBuf};

use roundel::Result;
use serde_json::Value;

use super::save;

/// The library reads the paths of a deck in this folder from the output folder, so a copy needs no
/// change.
const FOLDER: &str = ".roundel/earlier";
pub const MOST_KEPT: usize = 10;

/// Copies the `deck.json` in `out` aside if `new` has other cards or another format, and
/// returns the copy's path.
pub fn keep(out: &Path, new: &[u8]) -> Result<Option<PathBuf>> {
    let Ok(old) = fs::read(out.join("deck.json")) else { return Ok(None) };
    if cards(&old).is_none_or(|old_cards| Some(old_cards) == cards(new)) {
        return Ok(None);
    }
    let folder = out.join(FOLDER);
    let mut earlier = copies(&folder);
    let number = earlier.last().map_or(1, |(last, _)| last.saturating_add(1));
    let copy = folder.join(format!("deck-{number}.json"));
    save::replace(&copy, &old)?;

    // Going to and fro between two decks must not push a third one out.
    let same: Vec<_> = earlier
        .extract_if(.., |(_, file)| fs::read(file).is_ok_and(|bytes| bytes == old))
        .collect();
    let too_old = earlier.len().saturating_sub(MOST_KEPT - 1);
    for (_, file) in same.iter().chain(&earlier[..too_old]) {
        // A copy that cannot be removed does no harm.
        let _ = fs::remove_file(file);
    }
    Ok(Some(copy))
}

/// The parts of a `deck.json` that say what is on the cards, and its format.
fn cards(file: &[u8]) -> Option<[Value; 4]> {
    let deck: Value = serde_json::from_slice(file).ok()?;
    let parts = [deck.get("cards")?, &deck["symbols"], &deck["settings"]["card"], &deck["format"]];
    Some(parts.map(Value::clone))
}

/// The copies with their numbers, oldest first.
fn copies(folder: &Path) -> Vec<(u64, PathBuf)> {
    let mut copies = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let number =
            name.strip_prefix("deck-").and_then(|rest| rest.strip_suffix(".json")?.parse().ok());
        copies.extend(number.map(|number| (number, entry.path())));
    }
    copies.sort();
    copies
}
