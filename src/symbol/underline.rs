//! Which words read as something else when a card is turned, and so need a line under them.

use std::collections::HashSet;

/// Characters that look the same upside down.
const SYMMETRIC: &str = "018oOsSxXzZlIHN ";
/// Characters that turn into each other.
const PAIRS: [(char, char); 7] =
    [('6', '9'), ('n', 'u'), ('b', 'q'), ('d', 'p'), ('M', 'W'), ('m', 'w'), ('<', '>')];
/// More of each, which mislead only where the deck has the turned text too.
const SYMMETRIC_SIGNS: &str = "×+-−–=÷:/\\|*·%#≠ожхнфиОЖХНФИΟΘΞΦΧΗΙΝΖοθ一二三十口日田中王工";
const SIGN_PAIRS: [(char, char); 11] = [
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('←', '→'),
    ('↑', '↓'),
    ('∪', '∩'),
    ('⊂', '⊃'),
    ('!', '¡'),
    ('?', '¿'),
    ('由', '甲'),
    ('士', '干'),
];

fn turned_by(c: char, symmetric: &str, pairs: &[(char, char)]) -> Option<char> {
    let pair = pairs.iter().find(|pair| pair.0 == c || pair.1 == c);
    pair.map(|&(a, b)| if a == c { b } else { a }).or(symmetric.contains(c).then_some(c))
}

fn turned_with_signs(c: char) -> Option<char> {
    turned_by(c, SYMMETRIC, &PAIRS).or_else(|| turned_by(c, SYMMETRIC_SIGNS, &SIGN_PAIRS))
}

/// Whether it misleads in any deck, as 6 does, or "no".
pub fn misreads_alone(text: &str) -> bool {
    let turned: Option<String> =
        text.chars().rev().map(|c| turned_by(c, SYMMETRIC, &PAIRS)).collect();
    // Longer words, such as "sun", turn into nonsense that misleads nobody.
    let readable = text.len() <= 2
        || !text.contains(char::is_alphabetic)
        || text.chars().eq(text.chars().rev());
    turned.is_some_and(|turned| readable && turned != text) || matches!(text, "N" | "Z")
}

/// The shapes of all the words of a deck.
pub struct Shapes(HashSet<String>);

impl Shapes {
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        Self(texts.map(shape).collect())
    }

    /// Whether `text`, turned over, reads as another of them.
    pub fn has_turned(&self, text: &str) -> bool {
        let upright = shape(text);
        let turned: Option<String> = upright.chars().rev().map(turned_with_signs).collect();
        turned.is_some_and(|turned| turned != upright && self.0.contains(&turned))
    }
}

/// "6 x 8" and "6×8" look alike across a table.
fn shape(text: &str) -> String {
    text.replace(' ', "").replace('×', "x").replace(['−', '–'], "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_misreads_upside_down_is_underlined() {
        for text in ["6", "9", "n", "u", "16", "89", "no", "MOM", "Z"] {
            assert!(misreads_alone(text), "{text}");
        }
        for text in ["7", "8", "69", "cat", "SOS", "sun", "é"] {
            assert!(!misreads_alone(text), "{text}");
        }
    }
}
