//! The back of a card. Nothing in the design follows the cut, so a printer that misses by 3 mm does
//! not show.

use kurbo::{Affine, Circle, Point, Rect, Size};

use super::dots::dots;
use super::emblem::{self, SafeArea};
use super::face::{CardFace, LINE};
use super::pattern::{Pattern, Shades};
use super::style::Style;
use crate::base::color::Color;
use crate::draw::Artwork;
use crate::draw::frame::{self, Drawing, Item};
use crate::draw::ink::Ink;
use crate::draw::text::{Fonts, Pen, Weight};
use crate::settings::{BackDesign, Fit, Settings, key};
use crate::shape::Outline;

const CREAM: Color = Color::hex(0xfff8ea);
/// The radius of the classic theme's disc, as a share of the card's.
const DISC: f64 = 0.47;

#[derive(Clone, Copy)]
pub struct Back<'a> {
    pub settings: &'a Settings,
    pub fonts: &'a Fonts,
    style: &'a Style,
    color: Color,
    has_picture: bool,
    /// Whether even a light design has a ground.
    is_tinted: bool,
    /// A cover has the title, whatever the cards have.
    is_cover: bool,
}

impl<'a> Back<'a> {
    pub fn new(settings: &'a Settings, style: &'a Style, fonts: &'a Fonts) -> Self {
        let has_picture = style.back_picture.is_some();
        // The default colour was not chosen to show through the user's picture.
        let is_bare = has_picture && settings.is_default(key::back::color);
        let color = if is_bare { Color::WHITE } else { settings.back.color };
        Self { settings, fonts, style, color, has_picture, is_tinted: false, is_cover: false }
    }

    /// For the second of two half-decks, which players must tell from the first.
    pub fn other(self) -> Self {
        let orange = Color::hex(0xc2570a);
        let blue = Color::hex(0x1d4e9e);
        let is_near_orange = self.color.oklab().distance(orange.oklab()) <= 0.15;
        let color = match self.settings.print.ink {
            Ink::Gray if self.design() == BackDesign::Light => {
                // Two white backs would be alike.
                return Self {
                    color: Color::grey(205),
                    has_picture: false,
                    is_tinted: true,
                    ..self
                };
            }
            Ink::Color if is_near_orange => blue,
            Ink::Color => orange,
            _ if self.color.is_dark() => Color::grey(225),
            _ => Color::grey(60),
        };
        Self { color, has_picture: false, ..self }
    }

    /// For the front of a box or a label.
    pub(super) fn for_cover(self) -> Self {
        Self { is_cover: true, ..self }
    }

    pub fn face(&self, outline: Outline, bleed: f64) -> CardFace {
        let safe = SafeArea::new(outline, self.settings.sheet.copies > 1);
        let art = self.art(outline, outline.bounds().inflate(bleed, bleed), safe);
        self.face_with(art, outline, bleed)
    }

    /// `art` on the back's ground, in the deck's ink.
    pub(super) fn face_with(&self, art: Vec<Item>, outline: Outline, bleed: f64) -> CardFace {
        let ink = self.settings.print.ink;
        let art = ink.art(art, LINE);
        let backdrop = if art.is_empty() { art } else { vec![Item::Shared(Drawing::new(art))] };
        CardFace::new(outline, ink.ground(self.shades().ground), bleed, backdrop)
    }

    /// The user's picture, if it fills the back.
    pub(super) fn covering_picture(&self) -> Option<&'a Artwork> {
        let is_covering = self.has_picture && self.settings.back.fit == Fit::Cover;
        self.style.back_picture.as_ref().filter(|_| is_covering)
    }

    /// All that lies on the ground of a back of this `outline`, as far as `whole`. The user's
    /// picture is the first item.
    pub(super) fn art(&self, outline: Outline, whole: Rect, safe: SafeArea) -> Vec<Item> {
        let radius = outline.inradius();
        let shades = self.shades();
        let is_plain = self.design() == BackDesign::Plain;
        let words =
            || self.words(Size::new(radius * 1.3, radius * 0.5), radius * 0.2, shades.ink());
        let is_logo_large = self.has_picture || is_plain || self.settings.back.large_logo;
        let logo = self.style.logo.as_ref().filter(|_| is_logo_large).map(|logo| {
            let needs_plate = !self.has_picture && !is_plain;
            let plate = emblem::plate_for(logo, shades.ground).filter(|_| needs_plate);
            emblem::with_logo(logo, plate, words(), safe)
        });
        let picture = self.style.back_picture.as_ref().filter(|_| self.has_picture);
        let mut art = match (picture, &logo) {
            (Some(picture), _) if self.settings.back.fit == Fit::Cover => {
                let centre = Point::new(0.0, outline.bounds().y1 - radius * 0.6);
                let title = logo.is_none().then(|| self.title_plate(centre, radius));
                [vec![picture.covering(whole)], title.unwrap_or_default()].concat()
            }
            (Some(picture), None) if !words().is_empty() => {
                emblem::with_logo(picture, None, words(), safe)
            }
            (Some(picture), _) => vec![emblem::contained(picture, safe)],
            (None, None) if is_plain && self.is_cover => words(),
            (None, _) if is_plain => Vec::new(),
            (None, Some(logo)) => self.pattern(whole, radius, frame::bounds(logo)),
            (None, None) => self.whole_design(whole, radius),
        };
        art.extend(logo.into_iter().flatten());
        art
    }

    /// The title on a plate around `centre`, so that it can be read on any picture.
    pub(super) fn title_plate(&self, centre: Point, radius: f64) -> Vec<Item> {
        let color = Shades { main: self.settings.back.color, ground: Color::WHITE }.dark();
        let words = self.words(Size::new(radius * 1.1, radius * 0.38), radius * 0.2, color);
        if words.is_empty() {
            return words;
        }
        let plate = frame::bounds(&words).inflate(radius * 0.08, radius * 0.05);
        let mut items = vec![Item::fill(plate.to_rounded_rect(radius * 0.07), Color::WHITE)];
        items.extend(words);
        vec![Item::moved(Affine::translate(centre.to_vec2()), items)]
    }

    /// The title and a line under it, on a strip of the pattern around the origin. `None` if the
    /// theme has no such thing.
    pub fn banner(&self, size: Size, note: &str) -> Option<Vec<Item>> {
        let plain = Self { has_picture: false, color: self.settings.back.color, ..*self };
        let shades = plain.shades();
        let pen = plain.title_pen(size.height * 0.4, shades.ink());
        let area = Size::new(size.width * 0.7, size.height * 0.84);
        let words = emblem::title(pen, &self.settings.title, note, area);
        let strip = Rect::from_center_size(Point::ZERO, size);
        let mut items = vec![Item::fill(strip, shades.ground)];
        items.extend(plain.pattern(strip, 30.0, frame::bounds(&words)));
        items.extend(words);
        let items = vec![Item::clipped(strip.to_rounded_rect(3.0), items)];
        self.style.art.banner.then(|| self.settings.print.ink.art(items, LINE))
    }

    fn design(&self) -> BackDesign {
        match (self.settings.back.design, self.settings.print.ink) {
            (BackDesign::Full, Ink::Outline) => BackDesign::Light,
            (design, _) => design,
        }
    }

    fn shades(&self) -> Shades {
        let is_light = !self.has_picture && !self.is_tinted && self.design() == BackDesign::Light;
        Shades { main: self.color, ground: if is_light { Color::WHITE } else { self.color } }
    }

    /// The theme's layers and the title.
    fn whole_design(&self, whole: Rect, radius: f64) -> Vec<Item> {
        let art = &self.style.art;
        let is_full = self.design() == BackDesign::Full;
        let unit = radius / 100.0;
        let words = if let Some(logo) = &self.style.logo {
            self.logo_in_place_of_title(logo, radius)
        } else if art.dots {
            self.words_on_disc(radius * DISC)
        } else {
            let color = self.shades().of(art.title_color);
            let (area, size) = (art.title_area * unit, art.title_size * unit);
            // A title that nearly fits one line is made to, so that no word is left alone.
            let in_one_line =
                self.title_pen(size, color).narrowed(&self.settings.title, area.width * 0.99).size;
            let words =
                self.words(area, if in_one_line > 0.62 * size { in_one_line } else { size }, color);
            vec![Item::moved(Affine::translate(art.title_centre.to_vec2() * unit), words)]
        };
        let mut items = Vec::new();
        if art.dots {
            items = dots(self.color, radius, Some(radius * DISC), is_full.then_some(whole));
            items.extend(
                is_full.then(|| Item::fill(Circle::new(Point::ZERO, radius * DISC), CREAM)),
            );
        }
        let taken = frame::bounds(&words);
        for pattern in
            self.style.patterns.iter().filter(|pattern| is_full || !pattern.is_all_over())
        {
            items.push(self.layer(pattern, whole, unit, taken, pattern.radius()));
        }
        items.extend(words);
        items
    }

    /// The logo above the title, where the theme has its title alone.
    fn logo_in_place_of_title(&self, logo: &Artwork, radius: f64) -> Vec<Item> {
        let (art, shades, unit) = (&self.style.art, self.shades(), radius / 100.0);
        let (centre, area, size, color) = if art.dots {
            (Point::ZERO, Size::new(68.0, 60.0), 18.0, shades.dark())
        } else {
            let area = Size::new(art.title_area.width, art.title_area.height * 1.15);
            (art.title_centre, area, art.title_size * 0.8, shades.of(art.title_color))
        };
        let area = area * unit;
        let share = if self.settings.back.subtitle.is_some() { 0.52 } else { 0.38 };
        let words =
            self.words(Size::new(area.width * 0.98, area.height * share), size * unit, color);
        // A theme with a dark title has put something pale behind it.
        let ground = if color.is_dark() { Color::WHITE } else { shades.ground };
        let items = emblem::with_logo(
            logo,
            emblem::plate_for(logo, ground),
            words,
            SafeArea::of_size(area),
        );
        vec![Item::moved(Affine::translate(centre.to_vec2() * unit), items)]
    }

    /// Only what the theme spreads over the whole back, around the box that is `taken`.
    fn pattern(&self, whole: Rect, radius: f64, taken: Rect) -> Vec<Item> {
        if self.design() != BackDesign::Full {
            return Vec::new();
        }
        let mut items = Vec::new();
        if self.style.art.dots {
            items = dots(self.color, radius, None, Some(whole));
        }
        let all_over = self.style.patterns.iter().filter(|pattern| pattern.is_all_over());
        items
            .extend(all_over.map(|pattern| self.layer(pattern, whole, radius / 100.0, taken, 0.0)));
        items
    }

    /// `unit` is the theme's, in mm. `clear` is a radius in those units.
    fn layer(&self, pattern: &Pattern, whole: Rect, unit: f64, taken: Rect, clear: f64) -> Item {
        let taken = taken.scale_from_origin(1.0 / unit).inflate(2.0, 2.0);
        let is_taken =
            |motif: Rect| motif.overlaps(taken) || motif.center().to_vec2().length() < clear;
        let motifs = pattern.draw(whole.scale_from_origin(1.0 / unit), self.shades(), &is_taken);
        Item::moved(Affine::scale(unit), motifs)
    }

    fn words_on_disc(&self, disc: f64) -> Vec<Item> {
        let title = &self.settings.title;
        let color = self.shades().dark();
        let is_large =
            self.title_pen(disc * 0.5, color).narrowed(title, disc * 1.7).size > disc * 0.3;
        let one_line = (is_large || !title.contains(' ')) && self.settings.back.subtitle.is_none();
        let area = if one_line { (disc * 1.7, disc * 0.66) } else { (disc * 1.5, disc * 1.25) };
        self.words(area.into(), disc * 0.5, color)
    }

    /// The title and the subtitle, around the origin.
    fn words(&self, area: Size, size: f64, color: Color) -> Vec<Item> {
        let back = &self.settings.back;
        let title =
            if back.show_title || self.is_cover { self.settings.title.as_str() } else { "" };
        emblem::title(
            self.title_pen(size, color),
            title,
            back.subtitle.as_deref().unwrap_or(""),
            area,
        )
    }

    pub fn title_pen(&self, size: f64, color: Color) -> Pen<'a> {
        Pen { weight: Weight::Title, ..Pen::new(self.fonts, size).colored(color) }
    }
}
