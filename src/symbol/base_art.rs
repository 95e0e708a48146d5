//! A form as it was cut out or drawn. A decoration is quick to add to it.

use std::sync::{Arc, Mutex};

use super::appearance::Appearance;
use super::art::Look;
use super::decoration::{self, Dress};
use super::symbol::Decided;
use crate::base::color::Color;
use crate::base::diagnostic::Diagnostic;
use crate::base::lock::locked;
use crate::draw::Artwork;
use crate::draw::frame::for_each_image;
use crate::draw::text::Fonts;
use crate::picture::{CutPicture, Matte, Rim};

const MOST_LOOKS: usize = 3;

pub struct Bare {
    pub picture: CutPicture,
    pub is_word: bool,
    pub has_emoji: bool,
    pub decided: Decided,
    pub warnings: Vec<Diagnostic>,
    /// The latest first.
    pub looks: Mutex<Vec<(Dress, Arc<Look>)>>,
}

impl Bare {
    pub fn new(picture: CutPicture) -> Self {
        Self {
            picture,
            is_word: false,
            has_emoji: false,
            decided: Decided::default(),
            warnings: Vec::new(),
            looks: Mutex::default(),
        }
    }

    pub fn has_pixels(&self) -> bool {
        let mut found = false;
        for_each_image(&self.picture.artwork.drawing.items, 1.0, &mut |_, _, _| found = true);
        found
    }

    pub fn is_subject(&self) -> bool {
        matches!(self.picture.matte(), Some(Matte::Subject(_)))
    }

    pub fn look(&self, dress: Dress, fonts: &Fonts) -> Result<Arc<Look>, Diagnostic> {
        let mut looks = locked(&self.looks);
        if let Some((_, look)) = looks.iter().find(|(known, _)| *known == dress) {
            return Ok(Arc::clone(look));
        }
        let look = Arc::new(self.dressed(&dress, fonts)?);
        looks.insert(0, (dress, Arc::clone(&look)));
        looks.truncate(MOST_LOOKS);
        Ok(look)
    }

    fn dressed(&self, dress: &Dress, fonts: &Fonts) -> Result<Look, Diagnostic> {
        let plain = self.rimmed(None);
        let mut art = self.rimmed(dress.color);
        if dress.border > 0.0 {
            art = decoration::with_border(
                &art,
                dress.border,
                dress.color.unwrap_or(Color::BLACK),
                self.is_word,
            );
        }
        if let Some((name, ink, _)) = &dress.caption {
            art = decoration::with_caption(&art, name, *ink, fonts);
        }
        let mut look = Look::new(&art, self.picture.clone())?;
        if dress.color.is_some() || dress.caption.is_some() {
            // Two copies of a picture are still the same with different decorations.
            look.appearance = Appearance::of(&plain.drawing, plain.rect);
        }
        look.edge_color = dress.color.filter(|_| !self.is_word);
        Ok(Look {
            is_word: self.is_word,
            has_emoji: self.has_emoji
                || dress.caption.as_ref().is_some_and(|(name, ..)| fonts.uses_emoji(name)),
            decided: self.decided.clone(),
            warnings: self.warnings.clone(),
            ..look
        })
    }

    fn rimmed(&self, color: Option<Color>) -> Artwork {
        let art = &self.picture.artwork;
        match (self.picture.rim, color) {
            (Some((rim, _)), Some(color)) => rim.around(art, Rim::BOLD, color),
            (Some((rim, dark)), None) => rim.around(art, Rim::THIN, dark),
            (None, _) => art.clone(),
        }
    }
}
