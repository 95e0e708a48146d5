//! Where a line of text may end.

use std::ops::Range;

use unicode_script::{Script, UnicodeScript};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Breaks {
    /// By Unicode's rules (UAX #14): at spaces, after hyphens, and between Chinese or Japanese
    /// characters.
    #[default]
    Unicode,
    /// At spaces alone. A stored deck whose words were set this way keeps its shapes.
    Spaces,
}

impl Breaks {
    /// The stretches of `paragraph` that are never broken, without the spaces between them.
    pub fn pieces(self, paragraph: &str) -> Vec<Range<usize>> {
        let ends: Vec<usize> = match self {
            Self::Unicode => {
                let allowed = unicode_linebreak::linebreaks(paragraph).map(|(at, _)| at);
                allowed.filter(|&at| !is_inside_korean_word(paragraph, at)).collect()
            }
            Self::Spaces => paragraph
                .match_indices(' ')
                .map(|(at, _)| at + 1)
                .chain([paragraph.len()])
                .collect(),
        };
        let mut pieces = Vec::new();
        let mut start = 0;
        for end in ends {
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

    /// Whether the choice matters to `text`.
    pub fn differ_for(text: &str) -> bool {
        Self::Unicode.pieces(text) != Self::Spaces.pieces(text)
    }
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
