//! The art of an entry that was typed: an emoji, a figure, or a word in the deck's style.

use unicode_segmentation::UnicodeSegmentation;

use super::base_art::BaseArt;
use super::symbol::{Decided, Form, Symbol};
use super::word::{self, Block};
use super::{color_names, figure, label, underline};
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::base::geometry::Legible;
use crate::draw::emoji;
use crate::draw::text::Fonts;
use crate::input::Figure;
use crate::picture::CutPicture;
use crate::settings::{Settings, WordStyle};

/// The colours of one word or figure. A card may exchange them for another three.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tones {
    pub ink: Color,
    /// Of the slices of a pie that count.
    pub shade: Color,
    /// Behind the ink.
    pub tint: Color,
}

impl Tones {
    pub const FOR_A_COPIER: Self =
        Self { ink: Color::BLACK, shade: Color::grey(136), tint: Color::WHITE };

    pub fn new(ink: Color, card: Color) -> Self {
        Self { ink, shade: ink.mix(card, 0.4), tint: ink.mix(card, 0.87) }
    }

    /// Those that a form is first drawn in.
    pub fn of_form(symbol: &Symbol, form: usize, card: Color, style: WordStyle) -> Self {
        let ink = match (keeps_its_ink(symbol, style), card.is_dark()) {
            (true, false) => Color::BLACK,
            (true, true) => Color::WHITE,
            (false, _) => word::ink(symbol.color, form, card),
        };
        Self::new(ink, card)
    }

    /// What `color` is among the `new` tones, if it is one of these.
    pub fn exchanged(self, color: Color, new: Self) -> Color {
        let pairs = [(self.ink, new.ink), (self.shade, new.shade), (self.tint, new.tint)];
        pairs.into_iter().find(|(old, _)| *old == color).map_or(color, |(_, new)| new)
    }
}

/// "Red" in green letters would mislead, and in red would need no reading.
pub fn keeps_its_ink(symbol: &Symbol, style: WordStyle) -> bool {
    style == WordStyle::Label
        && symbol.forms.iter().filter_map(Form::text).any(color_names::names_a_color)
}

/// All that a typed entry's art depends on, besides its fonts and its lines.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lettering {
    tones: Tones,
    style: WordStyle,
    underlined: bool,
}

impl Lettering {
    pub fn new(symbol: &Symbol, form: usize, settings: &Settings) -> Self {
        let style = settings.words.style;
        let misreads = symbol.forms[form].text().is_some_and(underline::misreads_alone);
        Self {
            tones: Tones::of_form(symbol, form, settings.front.color, style),
            style,
            underlined: symbol.underlined[form] || (misreads && settings.words_turn_over()),
        }
    }

    pub(super) fn art(
        self,
        text: &str,
        given: &Decided,
        fonts: &Fonts,
    ) -> Result<BaseArt, Diagnostic> {
        let base = |artwork| BaseArt::new(CutPicture::whole(artwork));
        if let Some(artwork) = emoji::find(text) {
            return Ok(BaseArt { has_emoji: true, ..base(artwork) });
        }
        let pen = word::pen(fonts).colored(self.tones.ink);
        // What a stored deck has in lines of text stays text.
        let stored = given.block.clone().filter(|block| block.fits(text));
        if stored.is_none()
            && let Some(figure) = Figure::of(text)?
        {
            let artwork = figure::artwork(figure, pen, self.tones);
            return Ok(BaseArt { is_word: true, legible: Legible::Figure, ..base(artwork) });
        }
        let (artwork, block, legible) = match self.style {
            WordStyle::Label => {
                let block = stored.unwrap_or_else(|| label::block(text, &pen));
                let artwork = label::artwork(text, &block, &pen, self.tones.tint, self.underlined);
                let is_one_letter = text.graphemes(true).count() == 1;
                (artwork, block, Legible::Label { em: 1.0, is_one_letter })
            }
            WordStyle::Plain => {
                let block = stored.unwrap_or_else(|| Block::of(text, &pen));
                (word::artwork(text, &block, &pen, self.underlined), block, Legible::Letters)
            }
        };
        Ok(BaseArt {
            is_word: true,
            legible,
            has_emoji: fonts.uses_emoji(text),
            decided: Decided { block: Some(block), ..Decided::default() },
            ..base(artwork.ok_or_else(|| problem!(Blank, "symbol-nothing-to-see"))?)
        })
    }
}
