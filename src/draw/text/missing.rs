//! What to say about characters that no font draws.

use unicode_script::Script;

use super::runs::script_of;
use crate::base::diagnostic::{Diagnostic, Kind, quoted_few};

/// A script that no font has, or with `None`, signs that belong to no script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MissingScript(Option<Script>);

impl MissingScript {
    pub fn of(character: &str) -> Self {
        let is_east_asian_sign = character
            .starts_with(|c| matches!(c, '\u{3000}'..='\u{30ff}' | '\u{ff00}'..='\u{ffef}'));
        Self(script_of(character).or(is_east_asian_sign.then_some(Script::Han)))
    }

    /// The one error for all the `texts` that need it. `character` is the first that is missing.
    pub fn problem(self, character: &str, texts: &[&str]) -> Diagnostic {
        let name = self.0.map(|script| script.full_name().replace('_', " "));
        let (what, font) = match (self.0, name) {
            (Some(Script::Han), _) => {
                ("Chinese and Japanese characters (Han and kana)".into(), "Noto Sans CJK".into())
            }
            (Some(Script::Hangul), _) => {
                ("the Korean script (Hangul)".into(), "Noto Sans CJK".into())
            }
            (Some(Script::Latin | Script::Greek | Script::Cyrillic), Some(name)) => {
                (format!("some {name} letters"), "Noto Sans".into())
            }
            (Some(Script::Arabic), _) => ("some Arabic letters".into(), "Noto Naskh Arabic".into()),
            (_, Some(name)) => (format!("the {name} script"), format!("Noto Sans {name}")),
            (_, None) => ("some signs".to_owned(), "Noto Sans Symbols 2".to_owned()),
        };
        Diagnostic::of(
            Kind::MissingFont,
            format!("no font has {what}, such as \"{character}\", for {}", quoted_few(texts)),
        )
        .hint(if cfg!(roundel_web) {
            format!("download {font}, which is free, and choose its file as symbols.font")
        } else {
            format!("install {font}, which is free, or name a font that has them in symbols.font")
        })
    }
}
