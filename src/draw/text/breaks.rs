//! Where a line of text may end.

use std::ops::Range;

use unicode_script::{Script, UnicodeScript};

/// Gives the places in a paragraph before which a line may end, and its end.
pub type Breaks = fn(&str) -> Vec<usize>;

/// By Unicode's rules (UAX #14): at spaces, after hyphens, and between Chinese or Japanese
/// characters.
pub fn by_unicode(paragraph: &str) -> Vec<usize> {
    let allowed = unicode_linebreak::linebreaks(paragraph).map(|(at, _)| at);
    allowed.filter(|&at| !is_inside_korean_word(paragraph, at)).collect()
}

/// The stretches of `paragraph` that are never broken, without the spaces between them.
pub fn pieces(paragraph: &str, breaks: Breaks) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in breaks(paragraph) {
        let piece = &paragraph[start..end];
        let indent = piece.len() - piece.trim_start_matches(' ').len();
        let length = piece.trim_matches(' ').len();
        if length > 0 {
            pieces.push(start + indent..start + indent + length);
        }
        start = end;
    }
    pieces
}

/// Korean has spaces between words, and Unicode's rules allow breaking at those alone.
fn is_inside_korean_word(paragraph: &str, at: usize) -> bool {
    let is_korean = |c: char| c.script() == Script::Hangul;
    paragraph[..at].ends_with(is_korean) && paragraph[at..].starts_with(is_korean)
}

/// One line, and the paragraph that gives it its direction.
#[derive(Debug, Clone)]
pub struct Span<'a> {
    pub paragraph: &'a str,
    pub range: Range<usize>,
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for Span<'a> {
    fn from(text: &'a T) -> Self {
        Self { paragraph: text.as_ref(), range: 0..text.as_ref().len() }
    }
}

impl<'a> From<&Span<'a>> for Span<'a> {
    fn from(span: &Span<'a>) -> Self {
        span.clone()
    }
}
