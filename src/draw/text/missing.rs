//! What to say about characters that no font draws.

use unicode_script::Script;

use super::runs::script_of;
use crate::base::diagnostic::{Argument, Diagnostic, message, problem};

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
            (Some(Script::Han), _) => (message!("font-script-han"), "Noto Sans CJK".into()),
            (Some(Script::Hangul), _) => (message!("font-script-hangul"), "Noto Sans CJK".into()),
            (Some(Script::Latin), _) => (message!("font-script-latin"), "Noto Sans".into()),
            (Some(Script::Greek), _) => (message!("font-script-greek"), "Noto Sans".into()),
            (Some(Script::Cyrillic), _) => (message!("font-script-cyrillic"), "Noto Sans".into()),
            (Some(Script::Arabic), _) => {
                (message!("font-script-arabic"), "Noto Naskh Arabic".into())
            }
            (_, Some(name)) => {
                (message!("font-script-other", name = &name), format!("Noto Sans {name}"))
            }
            (_, None) => (message!("font-script-signs"), "Noto Sans Symbols 2".into()),
        };
        let hint = if cfg!(roundel_web) {
            message!("font-download", font = font)
        } else {
            message!("font-install", font = font)
        };
        let texts = Argument::quoted_few(texts);
        problem!(
            MissingFont,
            "font-lacks-script",
            script = what,
            character = character,
            texts = texts
        )
        .advise(hint)
    }
}
