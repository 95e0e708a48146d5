//! Emoji as vector art.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use resvg::usvg::{Options, Tree};

use super::{Artwork, vector};
use crate::base::data;

pub const CREDIT: &str = "Emoji: Twemoji, by Twitter, Inc. and other contributors, \
    under CC BY 4.0 (creativecommons.org/licenses/by/4.0)";

/// The emoji's files, by their text without variation selectors.
static INDEX: LazyLock<HashMap<&str, Asset>> =
    LazyLock::new(|| data::text_pack("emoji-index").lines().filter_map(Asset::of_line).collect());

/// One emoji's file, in the packs that `build.rs` makes.
pub struct Asset {
    /// As Twemoji spells it.
    pub emoji: &'static str,
    /// Its English name.
    pub label: Option<&'static str>,
    pack: &'static str,
    bytes: Range<usize>,
}

impl Asset {
    fn of_line(line: &'static str) -> Option<(&'static str, Self)> {
        let mut fields = line.split('\t');
        let bare = fields.next()?;
        let emoji = fields.next()?;
        let label = Some(fields.next()?).filter(|label| !label.is_empty());
        let pack = fields.next()?;
        let start: usize = fields.next()?.parse().ok()?;
        let length: usize = fields.next()?.parse().ok()?;
        Some((bare, Self { emoji, label, pack, bytes: start..start + length }))
    }

    pub fn svg(&self) -> &'static str {
        let pack = data::pack(&format!("emoji-{}", self.pack));
        str::from_utf8(pack.get(self.bytes.clone()).unwrap_or_default()).unwrap_or_default()
    }
}

/// The file for one emoji, whichever way its variation selectors were typed.
pub fn asset(text: &str) -> Option<&'static Asset> {
    if text.is_ascii() || text.contains('\u{fe0e}') {
        return None;
    }
    INDEX.get(text.replace('\u{fe0f}', "").as_str())
}

pub fn find(text: &str) -> Option<Artwork> {
    // These files are plain, and need none of the care that a user's SVG does.
    let tree = Tree::from_str(asset(text)?.svg(), &Options::default(), &Default::default()).ok()?;
    Some(vector::on_canvas(&tree, vector::items(tree.root())?))
}
