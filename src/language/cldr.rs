//! Unicode's names for emoji. No other module holds this data, which is large.

/// `None` for an emoji that is newer than the data, or a language that is not in it.
pub fn name(emoji: &str, code: &str) -> Option<&'static str> {
    let bare = emoji.replace('\u{fe0f}', "");
    [emoji, &bare].into_iter().find_map(|spelling| {
        let annotations = ::emoji::lookup_by_glyph::lookup(spelling)?.annotations;
        annotations.iter().find(|annotation| annotation.lang == code)?.tts
    })
}
