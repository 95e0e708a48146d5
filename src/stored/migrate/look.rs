//! The backs and the rule cards of a folder whose cards are stored in format 1.

use crate::draw::ink::Ink;
use crate::draw::text::BUNDLED_FAMILY;
use crate::settings::{self, Settings, key};

/// The keys and values that draw them as they were printed, where the user has set no others.
pub fn former_look(settings: &Settings) -> Vec<(String, String)> {
    let Settings { back, theme, .. } = settings;
    let font = match theme.name.as_str() {
        "wedding" => "DejaVu Serif Italic",
        // With no font of its own, the title has that of the words.
        _ if settings.is_chosen(key::symbols::font) => "",
        _ => BUNDLED_FAMILY,
    };
    let is_picture_alone = back.image.is_some() && back.logo.is_none();
    let is_light = settings.print.economy || settings.template.as_deref() == Some("home");
    let former = [
        (key::back::font, settings::quoted(font), theme.file().is_none() && back.font.is_some()),
        (key::back::font_weight, "400".to_owned(), theme.name == "modern"),
        (key::back::large_logo, "true".to_owned(), back.logo.is_some()),
        (key::back::show_title, "false".to_owned(), is_picture_alone),
        (key::back::design, settings::quoted("full"), settings.print.ink == Ink::Gray && !is_light),
        (key::rules::intro, "false".to_owned(), settings.rules.cards),
    ];
    let needed =
        former.into_iter().filter(|&(key, _, matters)| matters && !settings.is_chosen(key));
    needed.map(|(key, value, _)| (key.name.to_owned(), value)).collect()
}
