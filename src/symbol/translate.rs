//! The bundled symbols in another language.

use super::symbol::{Form, Symbol};
use crate::draw::emoji;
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

/// Puts those of `symbols` that are bundled ones, as they are in the language `from`, into `to`.
pub fn retranslate(symbols: &mut [Symbol], bundled: &[Symbol], from: &Language, to: &Language) {
    let [then, now] = [from, to].map(|language| {
        let mut bundled = bundled.to_vec();
        translate(&mut bundled, language);
        bundled
    });
    for symbol in symbols {
        let is_it = |old: &Symbol| old.name == symbol.name && old.forms == symbol.forms;
        if let Some(new) = then.iter().position(is_it).map(|at| &now[at]) {
            symbol.name.clone_from(&new.name);
            symbol.forms.clone_from(&new.forms);
        }
    }
}

/// `None` unless `text` is one emoji. One that has no name in `language` has its English one.
pub fn emoji_name(text: &str, language: &Language) -> Option<String> {
    let english = emoji::asset(text)?.label;
    language.emoji_name(text).or(english.map(str::to_owned))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::source::Memory;
    use crate::language::CODES;
    use crate::settings::{Bundled, Choice, Overrides, from_file};
    use crate::symbol::{bundled, fillers};

    /// Where this fails, add a line such as `emoji-1f34e = pomme` to the language's file.
    #[test]
    fn every_bundled_emoji_has_a_name_in_every_language() {
        let settings = from_file(&Memory::new(), None, &Overrides::default()).unwrap().value;
        let decks = Bundled::VALUES.iter().flat_map(|&deck| bundled::symbols(deck));
        let all: Vec<Symbol> = decks.chain(fillers::all(&settings)).collect();
        for code in &CODES[1..] {
            let language = Language::bundled(code);
            let emoji = all.iter().filter_map(|symbol| symbol.forms[0].text());
            let nameless: Vec<&str> =
                emoji.filter(|text| language.emoji_name(text).is_none()).collect();
            assert_eq!(nameless, [""; 0], "{code}");
        }
    }
}
