//! The languages that Roundel brings, and their names for emoji.

use crate::base::data;

macro_rules! languages {
    ($($code:literal),*) => {
        pub const CODES: &[&str] = &[$($code),*];
        const FILES: &[&str] =
            &[$(include_str!(concat!(env!("OUT_DIR"), "/printed-", $code, ".ftl"))),*];
    };
}

languages!("en", "fr", "de", "es", "ru");

/// The part of a language's file that is printed for players, which `build.rs` cuts off the rest.
/// It is English, unless the code is one of [`CODES`].
pub fn file(code: &str) -> &'static str {
    FILES[CODES.iter().position(|known| *known == code).unwrap_or(0)]
}

/// Unicode's name for an emoji. `None` if it is newer than the data, or the language is not in it.
pub fn emoji_name(emoji: &str, code: &str) -> Option<&'static str> {
    let start = format!("\n{}\t", emoji.replace('\u{fe0f}', ""));
    let (_, rest) = data::text_pack(&format!("names-{code}")).split_once(&start)?;
    rest.lines().next()
}
