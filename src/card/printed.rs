//! Each symbol as it is printed: in a word's colour for this card, or in the deck's ink.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use kurbo::Affine;

use super::word_colors;
use crate::base::color::Color;
use crate::base::geometry::Legible;
use crate::base::lock::locked;
use crate::deal::{Deal, Slot};
use crate::draw::frame::{Drawing, Item, recolored};
use crate::draw::ink::Ink;
use crate::layout::Placement;
use crate::settings::{Settings, WordColors, WordStyle};
use crate::symbol::lettering::{Tones, keeps_its_ink};
use crate::symbol::{SymbolArt, word};

/// The width of a symbol's lines, as a share of its size.
const LINE: f64 = 0.02;

/// A symbol, and if it is a word, a colour of the palette.
type Version = (Slot, Option<usize>);

pub struct Printed {
    ink: Ink,
    card: Color,
    palette: Vec<Color>,
    style: WordStyle,
    are_varied: bool,
    /// Each is made once, so that a PDF holds it once.
    made: Mutex<BTreeMap<Version, Arc<Drawing>>>,
}

impl Printed {
    pub fn new(settings: &Settings) -> Self {
        let (ink, card) = (settings.print.ink, settings.front.color);
        let palette = match ink {
            Ink::Color => word::palette(&settings.words.palette, card),
            _ => vec![Color::BLACK],
        };
        let are_varied = settings.words.colors == WordColors::Varied && palette.len() > 1;
        Self { ink, card, palette, style: settings.words.style, are_varied, made: Mutex::default() }
    }

    /// The symbols of one card.
    pub fn on_card(&self, deal: &Deal, number: usize, at: &[Placement]) -> Vec<Arc<Drawing>> {
        let slots = deal.cards[number].iter();
        if !self.are_varied {
            return slots.map(|&slot| self.alone(deal, slot)).collect();
        }
        let colors = word_colors::varied(deal, number, at, self.palette.len());
        slots.zip(colors).map(|(&slot, color)| self.version(deal, (slot, color))).collect()
    }

    /// A symbol that is on no card in particular.
    pub fn alone(&self, deal: &Deal, slot: Slot) -> Arc<Drawing> {
        let color =
            deal.art(slot).is_word.then(|| word_colors::fixed(deal, slot, self.palette.len()));
        self.version(deal, (slot, color))
    }

    fn version(&self, deal: &Deal, version @ (slot, color): Version) -> Arc<Drawing> {
        let art = deal.art(slot);
        let symbol = deal.symbol(slot);
        let drawn_in = Tones::of_form(symbol, slot.form, self.card, self.style);
        let wanted = color.map(|color| match self.ink {
            Ink::Color if keeps_its_ink(symbol, self.style) => drawn_in,
            Ink::Color => Tones::new(self.palette[color], self.card),
            _ => Tones::FOR_A_COPIER,
        });
        let change = wanted.filter(|&new| new != drawn_in).map(|new| (drawn_in, new));
        if self.ink == Ink::Color && change.is_none() {
            return Arc::clone(&art.drawing);
        }
        if let Some(drawing) = locked(&self.made).get(&version) {
            return Arc::clone(drawing);
        }
        let drawing = self.make(art, change);
        Arc::clone(locked(&self.made).entry(version).or_insert(drawing))
    }

    fn make(&self, art: &SymbolArt, change: Option<(Tones, Tones)>) -> Arc<Drawing> {
        let items = match change {
            Some((old, new)) => recolored(&art.drawing.items, &|own| old.exchanged(own, new)),
            None => art.drawing.items.clone(),
        };
        // A figure has its lines, and would lose its shading.
        if self.ink == Ink::Color || art.silhouette.legible == Legible::Figure {
            return Drawing::new(items);
        }
        // It makes room for its lines, which would reach into the margin.
        let smaller = Affine::scale(1.0 - LINE / art.silhouette.radius);
        Drawing::new(vec![Item::moved(smaller, self.ink.symbol(items, LINE))])
    }
}
