//! Turning format 1 into format 2 as it is read. No other module knows of an earlier format.
//!
//! Format 1 stored inputs, and two releases wrote it. So here their algorithms run once more, and
//! their defaults are written out as settings.

mod build;
mod disc;
mod folder;
mod groups;
mod look;

use std::path::Path;

use serde_json::{Value, json};

pub(super) use groups::groups;

use super::follow::Listing;
use super::format::StoredDeck;
use super::json::{FORMAT, JsonFile, Version};
use crate::base::diagnostic::Result;
use crate::base::progress::Progress;
use crate::base::source::Source;
use crate::draw::text::{Fonts, Pen};
use crate::picture::{Brush, Cutting, Resolution, SymbolRecipe};
use crate::settings::Settings;
use crate::symbol::word::{self, Block};
use crate::symbol::{ArtCache, Form, Loading, Pictures, Symbol};

/// A `deck.json`, whose paths start from `home`.
pub(super) fn built(
    file: &JsonFile,
    home: &Path,
    source: &dyn Source,
    cache: &ArtCache,
) -> Loading<StoredDeck> {
    if file.format == FORMAT {
        return Ok(Progress::Done(file.parse()?));
    }
    build::migrate(file.parse()?, &file.path, home, source, cache)
}

/// A `deck.edits.json`.
pub(super) fn edits(
    file: &JsonFile,
    listing: &Listing<'_>,
    pictures: &Pictures<'_>,
) -> Loading<StoredDeck> {
    if file.format == FORMAT {
        return Ok(Progress::Done(file.parse()?));
    }
    folder::migrate(file.parse()?, listing, pictures)
}

/// What a folder with this `deck.edits.json` must be given besides its `settings`, as keys and
/// values, for its backs and rule cards to stay as they were.
pub(super) fn missing_settings(file: &JsonFile, settings: &Settings) -> Vec<(String, String)> {
    if file.format == FORMAT { Vec::new() } else { look::former_look(settings) }
}

/// The ids of the symbols of a `deck.edits.json`, and the defaults that it was made under.
pub(super) fn defaults_of_edits(
    file: &JsonFile,
    listed: &[Symbol],
    settings: &Settings,
) -> Result<(Vec<String>, Value)> {
    if file.format == FORMAT {
        let StoredDeck { symbols, provenance, .. } = file.parse()?;
        return Ok((symbols.into_iter().map(|symbol| symbol.id).collect(), provenance.defaults));
    }
    let has_words = listed.iter().flat_map(|symbol| &symbol.forms).any(Form::is_word);
    let old: folder::OldEdits = file.parse()?;
    Ok((old.symbols, former_defaults(has_words || settings.symbols.captions)))
}

/// Format 1 filled up no deck unasked, and had no ribbons. Only a deck with words needs its way to
/// read and set them.
fn former_defaults(has_words: bool) -> Value {
    let mut defaults = json!({ "symbols": { "fill": false, "ribbons": false } });
    if has_words {
        defaults["symbols"]["font"] = "DejaVu Sans".into();
        defaults["symbols"]["merge"] = "none".into();
        defaults["words"] = json!({ "style": "plain", "rotation": 180 });
    }
    defaults
}

/// Where a copy of this `deck.edits.json` goes before it is replaced, if its format is an earlier
/// one. The path starts from its folder.
pub fn backup_of(edits: &[u8]) -> Option<String> {
    let Version { format } = serde_json::from_slice(edits).ok()?;
    let hash = xxhash_rust::xxh3::xxh3_64(edits) as u32;
    (format < FORMAT)
        .then(|| format!(".roundel/earlier/deck.edits.format-{format}-{hash:08x}.json"))
}

fn plain_recipe(cutting: Cutting, resolution: Resolution) -> SymbolRecipe {
    SymbolRecipe { cutting, brush: Brush::default(), enhance: false, resolution }
}

/// The lines of `text`. A loose phrase has them far apart, and no room around them.
fn block(text: &str, fonts: &Fonts, at_spaces_only: bool, is_loose: bool) -> Block {
    let mut pen: Pen<'_> = word::pen(fonts);
    if at_spaces_only {
        pen.breaks =
            |text| text.match_indices(' ').map(|(at, _)| at + 1).chain([text.len()]).collect();
    }
    let block = Block::of(text, &pen);
    if is_loose && block.lines.len() > 1 {
        Block { leading: 1.12, room: 0.0, ..block }
    } else {
        block
    }
}
