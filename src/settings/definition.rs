//! What is known of one setting: its name, its help, its type and its default.

use super::value_type::ValueType;

/// One setting, as files, flags and forms know it.
#[derive(Debug, Clone, Copy)]
pub struct Key {
    /// Such as `card.diameter`.
    pub name: &'static str,
    pub(super) help: &'static str,
    pub(super) takes: ValueType,
    /// In TOML: the default, or for a key that has none, an example.
    pub(super) example: &'static str,
    pub(super) has_default: bool,
    /// Whether `deck.json` records it.
    pub(super) is_stored: bool,
}

pub const fn default(takes: ValueType, value: &'static str) -> Key {
    Key { name: "", help: "", takes, example: value, has_default: true, is_stored: true }
}

pub const fn unset(takes: ValueType, example: &'static str) -> Key {
    Key { has_default: false, ..default(takes, example) }
}

impl Key {
    /// For a key that only chooses the symbols. `deck.json` stores those whole.
    pub(super) const fn unstored(self) -> Self {
        Self { is_stored: false, ..self }
    }

    pub(super) const fn named(self, name: &'static str, help: &'static str) -> Self {
        // A field whose name is one of Rust's own words is written `r#box`.
        let name = if let [b'r', b'#', ..] = name.as_bytes() { name.split_at(2).1 } else { name };
        Self { name, help: help.trim_ascii_start(), ..self }
    }
}
