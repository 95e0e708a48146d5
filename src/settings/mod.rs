//! Defaults, a template, `deck.toml` and flags, read once into one typed value.
//!
//! **To add a setting, add it to `keys.rs`.** Its field, its check, its line in the starter file,
//! its control in the studio and its row in the manual all follow from that.

mod art;
mod bundled;
mod choices;
mod concern;
mod declare;
mod definition;
mod derived;
mod difficulty;
mod file;
mod file_keys;
mod find;
mod form;
mod implied;
mod keys;
mod layers;
mod lookup;
mod named;
mod paper;
mod parse;
mod shop;
mod starter;
mod template;
pub mod theme;
mod toml;
mod typed;
mod value_type;
mod values;

pub use art::{Art, Hue, Layer, ROLES};
pub use bundled::{LESSON_LISTS, LESSON_NAMES};
pub use choices::{
    BackDesign, Bundled, Choice, Difficulty, Duplex, Fit, Forms, Likeness, Mark, Merge, Place,
    WordColors, WordStyle,
};
pub use concern::{Concern, about_cards};
pub use definition::Key;
pub use derived::NUMBER_HEIGHT;
pub use file::SettingsFile;
pub use find::{SETTINGS_FILE, passed_over, settings_file};
pub use form::{Setting, described};
pub use keys::{PictureSettings, Settings, key};
pub use layers::{
    Overrides, for_reading, from_file, from_stored, template_sizes_cards, to_stored, with_defaults,
};
pub use lookup::{is_key, is_length, is_path, names_file, picture_key};
pub use paper::Paper;
pub use shop::print_shop_overrides;
pub use starter::starter;
pub use toml::{quoted, unquoted};
pub use typed::{Entries, Pairs, crop_from_json};
pub use value_type::USUAL_BORDER;
