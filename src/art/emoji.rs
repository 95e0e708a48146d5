//! Emoji as vector art.

use twemoji_assets::svg::SvgTwemojiAsset;

use super::{Artwork, svg};

pub const CREDIT: &str =
    "Emoji: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0 (creativecommons.org/licenses/by/4.0)";

/// The file for one emoji, whichever way its variation selectors were typed.
pub fn asset(text: &str) -> Option<&'static SvgTwemojiAsset> {
    if text.is_ascii() || text.contains('\u{fe0e}') {
        return None;
    }
    let bare = text.replace('\u{fe0f}', "");
    [text, &bare, &format!("{bare}\u{fe0f}")].into_iter().find_map(SvgTwemojiAsset::from_emoji)
}

pub fn find(text: &str) -> Option<Artwork> {
    svg::read(asset(text)?.as_bytes(), None, 0.0, &mut Vec::new()).ok()
}
