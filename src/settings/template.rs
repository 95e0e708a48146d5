//! The templates, which are files in `templates/`.

use super::bundled::{TEMPLATE_NAMES, TEMPLATE_TEXTS};
use super::toml;
use super::value_type::ValueType;
use crate::base::diagnostic::{Diagnostic, message};

/// The template that saves paper and ink.
pub const HOME: &str = "home";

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
