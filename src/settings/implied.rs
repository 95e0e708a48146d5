//! Defaults that depend on other settings. They become values, so `deck.json` records them.

use super::choices::{BackDesign, Choice};
use super::definition::Key;
use super::keys::key;
use super::values::{Origin, Values};
use crate::draw::ink::Ink;

pub fn fill_in(values: &mut Values) {
    let word = |key: Key| values.get(None, key).and_then(|written| written.value.as_str());
    let has = |key: Key| word(key).is_some_and(|word| !word.trim().is_empty());
    // A copier makes blotches of a dark ground.
    let is_too_dark = word(key::print::ink) == Some(Ink::Gray.word())
        && word(key::back::design) == Some(BackDesign::Full.word())
        && !values.is_chosen(key::back::design);
    // Roundel's own name has no place on the user's picture.
    let is_untitled_picture = has(key::back::image)
        && !has(key::back::logo)
        && !values.is_chosen(key::title)
        && !values.is_chosen(key::back::show_title);
    if is_too_dark {
        values.insert(None, key::back::design, BackDesign::Light.word().into(), Origin::Roundel);
    }
    if is_untitled_picture {
        values.insert(None, key::back::show_title, false.into(), Origin::Roundel);
    }
}
