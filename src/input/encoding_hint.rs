//! What the settings tell about a file that is not Unicode.

use crate::base::source::encoding::Expected;
use crate::settings::{Settings, key};

/// Only a language that the user chose is a hint. The detector never answers Windows-1250 for an
/// English deck, so the default would spoil every Polish or Czech list.
pub fn encoding_hint(settings: &Settings) -> Expected {
    if settings.is_chosen(key::language) {
        Expected::of_language(&settings.language.name)
    } else {
        Expected::AnyLanguage
    }
}
