//! The templates, which are files in `templates/`.

use super::keys::{Settings, key};
use super::toml;
use super::value_type::ValueType;
use crate::base::diagnostic::Diagnostic;

const PRINT_SHOP: &str = "print-shop";
pub const NAMES: [&str; 6] = ["classic", "junior", "words", "home", PRINT_SHOP, "nim"];
const TEXTS: [&str; 6] = [
    include_str!("../../templates/classic.toml"),
    include_str!("../../templates/junior.toml"),
    include_str!("../../templates/words.toml"),
    include_str!("../../templates/home.toml"),
    include_str!("../../templates/print-shop.toml"),
    include_str!("../../templates/nim.toml"),
];

pub fn text(name: &str) -> Result<&'static str, Diagnostic> {
    match NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        Some(at) => Ok(TEXTS[at]),
        None => Err(ValueType::Choice(&NAMES).refusal("the template", &name.into())),
    }
}

/// The keys that a template sets, each with its value in TOML.
pub fn assignments(name: &str) -> Result<Vec<(String, String)>, Diagnostic> {
    let assignments = toml::parse(text(name)?)?;
    Ok(assignments.into_iter().map(|set| (set.path.join("."), set.value.to_string())).collect())
}

/// The flags that turn a deck with these settings into a print shop's files. The user's own values
/// stay.
pub fn print_shop_flags(settings: &Settings) -> Result<Vec<(String, String)>, Diagnostic> {
    let mut flags = assignments(PRINT_SHOP)?;
    flags.push((key::sheet::spacing.name.to_owned(), "bleed".to_owned()));
    flags.retain(|(name, _)| name == key::print::press.name || !settings.is_name_chosen(name));
    // That one makes up for the printer at home.
    flags.push((key::sheet::back_offset.name.to_owned(), "[0, 0]".to_owned()));
    Ok(flags)
}
