//! What follows from several settings together, and where to point when one of them is at fault.

use std::path::PathBuf;

use super::choices::Duplex;
use super::definition::Key;
use super::keys::{Settings, key};
use super::named::Named;
use super::toml;
use super::typed::Spacing;
use super::value_type::ValueType;
use super::values::{Origin, Values};
use crate::base::color::Color;
use crate::base::diagnostic::{Argument, Diagnostic, Result, message, problem};
use crate::draw::formats::pdf::CREASE_COLOR;
use crate::draw::ink::Ink;
use crate::layout::Rules;
use crate::shape::{Outline, Shape};

/// PDF gives these names of colours a meaning of its own.
const INK_NAMES: [&str; 6] = ["All", "None", "Cyan", "Magenta", "Yellow", "Black"];

/// A card is cut this far off at worst, in mm.
const MISCUT: f64 = 1.0;
/// The height of the digits of a card's number, in mm.
pub const NUMBER_HEIGHT: f64 = 1.3;

impl Settings {
    /// Each of the `values` has passed its own check. Here they are checked against each other.
    pub(super) fn new(values: Values) -> Result<Self> {
        let mut settings = Self::read(values)?;
        settings.title = settings.title.trim().to_owned();
        settings.print.cut_color = settings.print.cut_color.map(|name| name.trim().to_owned());
        if settings.front.ring > 0.0 {
            settings.front.bleed = settings.front.bleed.max(MISCUT);
        }
        if settings.print.ink != Ink::Color {
            settings.front.color = Color::WHITE;
        }
        settings.check_corners()?;
        settings.check_cut_color()?;
        Ok(settings)
    }

    fn check_corners(&self) -> Result<(), Diagnostic> {
        let most = match self.card.shape {
            Shape::Circle => return Ok(()),
            Shape::Rectangle => self.card.width.min(self.card.height) / 2.0,
            Shape::Hexagon => self.card.diameter / 2.0,
        };
        let radius = self.card.corner_radius;
        if radius <= most {
            return Ok(());
        }
        let problem =
            problem!(DoesNotFit, "setting-corners-too-round", radius = radius, most = most);
        Err(self.blame(&[key::card::corner_radius], problem))
    }

    fn check_cut_color(&self) -> Result<(), Diagnostic> {
        let problem = match self.print.cut_color.as_deref() {
            Some(name) if INK_NAMES.contains(&name) => {
                problem!(InvalidSetting, "setting-cut-color-is-ink", name = name)
            }
            Some(name) if self.has_creases() && name.eq_ignore_ascii_case(CREASE_COLOR) => {
                problem!(InvalidSetting, "setting-cut-color-is-crease", name = name)
            }
            _ => return Ok(()),
        };
        Err(self.blame(&[key::print::cut_color], problem))
    }

    /// Whether emoji top up the deck, so that no symbol is left out.
    pub fn fills(&self) -> bool {
        let deck = &self.deck;
        let is_free =
            deck.symbols_per_card.is_none() && deck.cards.is_none() && deck.table.is_none();
        self.symbols.fill.unwrap_or(is_free)
    }

    /// Whether any file is to be folded.
    pub fn has_creases(&self) -> bool {
        self.packaging.net || self.rules.leaflet
    }

    /// The line along which a card is cut.
    pub fn outline(&self) -> Outline {
        let card = &self.card;
        match card.shape {
            Shape::Circle => Outline::circle(card.diameter),
            Shape::Rectangle => Outline::rectangle(card.width, card.height, card.corner_radius),
            Shape::Hexagon => Outline::hexagon(card.diameter, card.corner_radius),
        }
    }

    /// From the cut to the foot of a card's number, if it has one. It is on the ring if it fits.
    pub fn number_inset(&self) -> Option<f64> {
        let spare = self.front.ring - NUMBER_HEIGHT;
        let inset = if spare >= MISCUT + 0.19 { spare / 2.0 } else { self.front.ring + 0.4 };
        self.front.numbers.then_some(inset.max(MISCUT))
    }

    /// How far from the cut the ring and the number reach.
    pub fn border(&self) -> f64 {
        let number = self.number_inset().map_or(0.0, |inset| inset + NUMBER_HEIGHT);
        self.front.ring.max(number)
    }

    /// What the layout of a card must keep to.
    pub fn layout_rules(&self) -> Rules {
        Rules {
            outline: self.outline(),
            margin: self.card.margin + self.border(),
            gap: self.card.gap,
            center: self.layout.center,
            size_ratio: self.layout.size_ratio,
            contrast: self.layout.contrast,
            rotation: self.layout.rotation,
            word_rotation: self.words.rotation,
        }
    }

    /// Whether words may lie so far over that a player takes them for upside down.
    pub fn words_turn_over(&self) -> bool {
        self.words.rotation > 45.0
    }

    /// The bleed of the backs on a sheet, which is none if they are not printed.
    pub fn printed_back_bleed(&self) -> f64 {
        if self.sheet.duplex == Duplex::None { 0.0 } else { self.back.bleed }
    }

    /// Between the cuts of neighbours on a sheet, in mm.
    pub fn spacing(&self) -> f64 {
        let has_square_corners =
            self.card.shape == Shape::Rectangle && self.card.corner_radius == 0.0;
        match self.sheet.spacing {
            Some(Spacing::Length(length)) => length,
            None if has_square_corners => 0.0,
            _ => 2.0 * self.front.bleed.max(self.printed_back_bleed()),
        }
    }

    /// Whether the same symbols would be dealt and laid out alike under `other`.
    pub fn makes_same_cards(&self, other: &Self) -> bool {
        self.layout_rules() == other.layout_rules()
            && self.layout.effort == other.layout.effort
            && self.seed == other.seed
            && self.difficulty == other.difficulty
            && self.deck == other.deck
            && self.words.style == other.words.style
            && self.symbols.forms == other.symbols.forms
            && self.symbols.outline == other.symbols.outline
            && self.symbols.captions == other.symbols.captions
            && self.symbols.ribbons == other.symbols.ribbons
    }

    /// The files and folders that the settings name.
    pub fn files(&self) -> Vec<PathBuf> {
        Self::keys().filter_map(|key| self.path(key)).collect()
    }

    /// `None` unless the key names a file or a folder.
    pub fn path(&self, key: Key) -> Option<PathBuf> {
        match key.takes {
            ValueType::Path => self.values.typed(None, key).ok().flatten(),
            _ => self.named(key)?.file().map(PathBuf::from),
        }
    }

    /// `None` unless the key takes a name or a file, and is set.
    pub fn named(&self, key: Key) -> Option<Named> {
        let ValueType::Named(_) = key.takes else { return None };
        self.values.typed(None, key).ok().flatten()
    }

    /// Whether the key has its default value, whoever chose it.
    pub fn is_default(&self, key: Key) -> bool {
        let default = toml::value(key.example).and_then(|value| key.takes.accept(&value));
        self.values.get(None, key).map(|written| &written.value)
            == default.as_ref().filter(|_| key.has_default)
    }

    /// Whether the user or a theme of theirs has set the key.
    pub fn is_chosen(&self, key: Key) -> bool {
        self.values.is_chosen(key)
    }

    /// Adds to a `problem` with a file where that file is named.
    pub fn named_by(&self, key: Key, problem: Diagnostic) -> Diagnostic {
        let origin = self.values.get(None, key).map(|written| &written.origin);
        let key = Argument::Setting(key.name.to_owned());
        problem.advise(match origin.and_then(Origin::place) {
            Some(place) => message!("setting-names-it-in", key = key, place = place),
            None => message!("setting-names-it", key = key),
        })
    }

    /// Whether the user or a theme of theirs has set the key of this name.
    pub fn is_name_chosen(&self, name: &str) -> bool {
        let mut own =
            self.values.iter().filter(|(picture, key, _)| picture.is_none() && *key == name);
        own.any(|(.., written)| !matches!(written.origin, Origin::Roundel))
    }

    /// Places `problem` at the first of `keys` that the user chose, if that is in a file.
    pub fn blame(&self, keys: &[Key], problem: Diagnostic) -> Diagnostic {
        let mut origins = keys
            .iter()
            .filter_map(|&key| self.values.get(None, key))
            .map(|written| &written.origin);
        match origins.find(|origin| !matches!(origin, Origin::Roundel)) {
            Some(origin @ Origin::File(..)) => origin.blame(problem),
            _ => problem,
        }
    }

    /// Places `problem` at the settings of one picture.
    pub fn blame_picture(&self, picture: &str, problem: Diagnostic) -> Diagnostic {
        match self.values.iter().find(|(owner, ..)| *owner == Some(picture)) {
            Some((.., written)) => written.origin.blame(problem),
            None => problem,
        }
    }
}
