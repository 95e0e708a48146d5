//! The bundled symbols in another language.

use super::listed::{Form, Symbol};
use crate::language::Language;

/// Gives each emoji its name in `language`, and makes that its word too, if it has one. Ids stay
/// English, so that settings and edits hold in any language.
pub fn translate(bundled: &mut [Symbol], language: &Language) {
    for symbol in bundled {
        let Some(name) = symbol.forms[0].text().and_then(|emoji| language.emoji_name(emoji)) else {
            continue;
        };
        if let Some(word) = symbol.forms.get_mut(1) {
            *word = Form::Text(name.clone());
        }
        symbol.name = name;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::CODES;
    use crate::settings::{Bundled, Choice};
    use crate::symbol::bundled;

    /// Where this fails, add a line such as `emoji-1f34e = pomme` to the language's file.
    #[test]
    fn every_bundled_emoji_has_a_name_in_every_language() {
        let all: Vec<Symbol> =
            Bundled::VALUES.iter().flat_map(|&deck| bundled::symbols(deck)).collect();
        for code in &CODES[1..] {
            let language = Language::bundled(code);
            let emoji = all.iter().filter_map(|symbol| symbol.forms[0].text());
            let nameless: Vec<&str> =
                emoji.filter(|text| language.emoji_name(text).is_none()).collect();
            assert_eq!(nameless, [""; 0], "{code}");
        }
    }
}
