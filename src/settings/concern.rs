//! Which settings a stored deck depends on, and what each of them concerns.

use std::path::Path;

use serde_json::Value;

use super::definition::Key;
use super::keys::Settings;
use super::value_type::ValueType;

#[derive(Clone, Copy)]
pub enum Concern {
    /// Which symbols are on which card, in a deck of one size.
    Deal,
    /// Which form of a symbol a card shows.
    Forms,
    /// Where the symbols lie.
    Arrangement,
    /// Where words lie, and their outlines.
    Lettering,
    /// The lines of a phrase.
    Font,
    /// Which symbols a player takes for one.
    Ink,
    /// What a front looks like, with its symbols where they are.
    Look,
}

impl Concern {
    /// How the names of its keys start.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Deal => &["seed", "difficulty", "deck.likeness"],
            Self::Forms => &["symbols.forms"],
            Self::Arrangement => &[
                "seed",
                "card.",
                "layout.",
                "front.ring",
                "front.numbers",
                "symbols.outline",
                "symbols.captions",
                "symbols.ribbons",
                "symbols.font",
            ],
            Self::Lettering => &["words.style", "words.rotation"],
            Self::Font => &["symbols.font", "words.style"],
            Self::Ink => &["print.ink"],
            Self::Look => &[
                "card.shape",
                "card.diameter",
                "card.width",
                "card.height",
                "card.corner_radius",
                "front.color",
                "front.ring",
                "front.image",
                "front.numbers",
                "words.colors",
                "words.palette",
                "print.ink",
                "symbols.enhance",
                "symbols.bold_rims",
                "symbols.outline",
                "symbols.captions",
                "symbols.ribbons",
                "symbols.font",
            ],
        }
    }

    fn has(self, key: Key) -> bool {
        self.keys().iter().any(|start| key.name.starts_with(start))
    }

    /// `then` and `now` are as [`about_cards`] gives them.
    pub fn is_unchanged(self, then: &Value, now: &Value) -> bool {
        Settings::keys()
            .filter(|&key| self.has(key))
            .all(|key| then.get(key.name) == now.get(key.name))
    }
}

/// The values of the settings that have any [`Concern`], by their keys.
pub fn about_cards(settings: &Settings) -> Value {
    let all =
        [Concern::Deal, Concern::Forms, Concern::Arrangement, Concern::Lettering, Concern::Look];
    let value = |key: Key| {
        let value = &settings.values.get(None, key)?.value;
        // A file's folder may move, and is nobody else's business.
        let is_file = matches!(key.takes, ValueType::Path | ValueType::Named(_));
        let name = value.as_str().filter(|_| is_file).and_then(|it| Path::new(it).file_name());
        Some((key.name, name.map_or_else(|| value.clone(), |name| name.to_string_lossy().into())))
    };
    Settings::keys().filter(|&key| all.iter().any(|it| it.has(key))).filter_map(value).collect()
}
