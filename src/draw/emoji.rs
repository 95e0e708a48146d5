//! Emoji as vector art.

use resvg::usvg::{Options, Tree};
use twemoji_assets::svg::SvgTwemojiAsset;

use super::{Artwork, vector};

pub const CREDIT: &str = "Emoji: Twemoji, by Twitter, Inc. and other contributors, \
    under CC BY 4.0 (creativecommons.org/licenses/by/4.0)";

/// The file for one emoji, whichever way its variation selectors were typed.
pub fn asset(text: &str) -> Option<&'static SvgTwemojiAsset> {
    if text.is_ascii() || text.contains('\u{fe0e}') {
        return None;
    }
    let bare = text.replace('\u{fe0f}', "");
    [text, &bare, &format!("{bare}\u{fe0f}")].into_iter().find_map(SvgTwemojiAsset::from_emoji)
}

pub fn find(text: &str) -> Option<Artwork> {
    // These files are plain, and need none of the care that a user's SVG does.
    let tree = Tree::from_str(asset(text)?, &Options::default(), &Default::default()).ok()?;
    Some(vector::on_canvas(&tree, vector::items(tree.root())?))
}
