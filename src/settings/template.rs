//! The templates, which are files in `templates/`.

use super::bundled::{TEMPLATE_NAMES, TEMPLATE_TEXTS};
use super::keys::{Settings, key};
use super::toml;
use super::value_type::ValueType;
use crate::base::diagnostic::{Diagnostic, message};

pub fn text(name: &str) -> Result<&'static str, Diagnostic> {
    match TEMPLATE_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        Some(at) => Ok(TEMPLATE_TEXTS[at]),
        None => Err(ValueType::Choice(TEMPLATE_NAMES)
            .refusal(message!("setting-the-template").into(), &name.into())),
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
    let mut flags = assignments("print-shop")?;
    flags.push((key::sheet::spacing.name.to_owned(), "bleed".to_owned()));
    flags.retain(|(name, _)| name == key::print::press.name || !settings.is_name_chosen(name));
    // The offset makes up for the printer at home.
    flags.push((key::sheet::back_offset.name.to_owned(), "[0, 0]".to_owned()));
    Ok(flags)
}
