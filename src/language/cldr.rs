//! Unicode's names for emoji, from the packs that `build.rs` makes.

use crate::base::data;

/// `None` for an emoji that is newer than the data, or a language that is not in it.
pub fn name(emoji: &str, code: &str) -> Option<&'static str> {
    let start = format!("\n{}\t", emoji.replace('\u{fe0f}', ""));
    let (_, rest) = data::text_pack(&format!("names-{code}")).split_once(&start)?;
    rest.lines().next()
}
