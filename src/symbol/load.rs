//! Making looks from symbols, in parallel, and keeping them for the next time.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::Rect;
use rayon::prelude::*;

use super::picture::Picture;
use super::{Form, Lettering, Loaded, Look, Symbol, heap, word};
use crate::art::photo::Resolution;
use crate::art::{Artwork, Cutout, emoji};
use crate::color::Color;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::source::{self, Entry, Source};
use crate::text::Fonts;

/// Enough to tell that a picture is sound, and what it looks like.
const GLANCE: Resolution = Resolution { size: 200.0, length: 260.0 };

/// Everything but the resolution that a look depends on.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Recipe {
    Picture(Entry, Cutout, Option<Rect>),
    /// The colour, the lettering, and the user's font file.
    Drawn(Color, Lettering, Option<Entry>),
}

type Outcome<T> = std::result::Result<T, Diagnostic>;
type KeptLook = (Recipe, Resolution, Outcome<Arc<Look>>);
/// The file, the pixels along its shorter side, the picture and its warnings.
type KeptBack = (Entry, f64, Artwork, Vec<Diagnostic>);

/// The latest look of each form, and the latest picture for the back.
#[derive(Default)]
pub struct Looks {
    forms: Mutex<HashMap<Form, KeptLook>>,
    back: Mutex<Option<KeptBack>>,
}

pub struct Loader<'a> {
    pub source: &'a dyn Source,
    pub fonts: &'a Fonts,
    pub font_file: Option<Entry>,
    pub card_color: Color,
    pub kept: &'a Looks,
    /// Whether a look that was made for another resolution will do.
    pub rough: bool,
}

impl Loader<'_> {
    /// Loads these symbols, each at the resolution that it needs, if any. The error names every one that cannot be used.
    pub fn all(&self, wanted: &[(&Symbol, Option<Resolution>)]) -> Result<Vec<Loaded>> {
        let forms = |&(symbol, resolution): &(&Symbol, Option<Resolution>)| {
            (0..symbol.forms.len()).map(|form| self.look(symbol, form, resolution)).collect::<Vec<_>>()
        };
        let looks: Vec<Vec<Outcome<Arc<Look>>>> = wanted.par_iter().with_max_len(1).map(forms).collect();
        Error::unless_empty(looks.iter().flatten().filter_map(|look| look.as_ref().err()).cloned().collect())?;
        let loaded = |((symbol, _), looks): (&(&Symbol, _), Vec<Outcome<_>>)| Loaded {
            symbol: (*symbol).clone(),
            looks: looks.into_iter().flatten().collect(),
        };
        Ok(wanted.iter().zip(looks).map(loaded).collect())
    }

    pub fn look(&self, symbol: &Symbol, form: usize, needed: Option<Resolution>) -> Outcome<Arc<Look>> {
        // The two forms of a symbol differ in colour, or the colour would give the match away.
        let ink = word::ink(symbol.number % 7 + form * (1 + symbol.number / 7 % 6), self.card_color);
        let recipe = match &symbol.forms[form] {
            Form::Picture(path) => {
                let entry = self.entry(path).map_err(|problem| match &symbol.place {
                    Some((list, line)) => problem.hint(format!("line {line} of {} names it", list.display())),
                    None => problem,
                });
                Recipe::Picture(entry.map_err(|problem| symbol.blame(form, problem))?, symbol.cutout, symbol.crop)
            }
            _ => Recipe::Drawn(ink, symbol.lettering[form], self.font_file),
        };
        let kept = || self.kept.forms.lock().unwrap_or_else(PoisonError::into_inner);
        let will_do = |made: &Resolution, look: &Look| {
            self.rough || look.pixels.is_none() || needed.is_none_or(|needed| needed == *made)
        };
        let known = kept()
            .get(&symbol.forms[form])
            .filter(|(was, made, look)| *was == recipe && look.as_ref().map_or(true, |l| will_do(made, l)))
            .cloned();
        if let Some((_, _, look)) = known {
            return look.map_err(|problem| symbol.blame(form, problem));
        }
        let resolution = needed.unwrap_or(GLANCE);
        let look = match &symbol.forms[form] {
            Form::Picture(path) => {
                // A file that cannot be read is tried again next time.
                let picture = Picture::read(self.source, path).map_err(|problem| symbol.blame(form, problem))?;
                let (mut warnings, hash) = (Vec::new(), Some(xxhash_rust::xxh3::xxh3_64(&picture.bytes)));
                picture
                    .symbol(symbol.cutout, symbol.crop, resolution, &mut warnings)
                    .and_then(|art| Ok(Look { warnings, hash, ..Look::new(&art)? }))
            }
            Form::Text(text) => self.text(text, ink, symbol.lettering[form]),
            Form::Heap(count) => Look::new(&heap::artwork(*count, self.fonts)),
        }
        .map(Arc::new);
        kept().insert(symbol.forms[form].clone(), (recipe, resolution, look.clone()));
        look.map_err(|problem| symbol.blame(form, problem))
    }

    fn entry(&self, path: &Path) -> Outcome<Entry> {
        self.source.entry(path).map_err(|error| {
            let meant = crate::input::folder::meant_picture(self.source, path).filter(|name| !path.ends_with(name));
            let hint = meant.map(|name| format!("did you mean {name}?"));
            hint.into_iter().fold(source::unreadable(path, &error), Diagnostic::hint)
        })
    }

    fn text(&self, text: &str, ink: Color, lettering: Lettering) -> Outcome<Look> {
        if let Some(art) = emoji::find(text) {
            return Ok(Look { has_emoji: true, ..Look::new(&art)? });
        }
        let art = word::artwork(text, self.fonts, ink, lettering)
            .ok_or_else(|| Diagnostic::new("this entry has nothing to see").hint("remove it"))?;
        Ok(Look { is_word: true, has_emoji: self.fonts.uses_emoji(text), ..Look::new(&art)? })
    }

    /// A whole picture, with at most `side` pixels along its shorter side.
    pub fn whole(&self, path: &Path, side: f64, warnings: &mut Vec<Diagnostic>) -> Outcome<Artwork> {
        let mut found = Vec::new();
        let art = Picture::read(self.source, path)
            .and_then(|picture| picture.whole(side, &mut found))
            .map_err(|problem| problem.in_file(path))?;
        warnings.extend(found.into_iter().map(|warning| warning.in_file(path)));
        Ok(art)
    }

    /// The same, kept for the next time.
    pub fn back(&self, path: &Path, side: f64, warnings: &mut Vec<Diagnostic>) -> Outcome<Artwork> {
        let entry = self.entry(path)?;
        let kept = || self.kept.back.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().clone().filter(|(was, made, ..)| *was == entry && (self.rough || *made == side));
        let (art, found) = if let Some((_, _, art, found)) = known {
            (art, found)
        } else {
            let mut found = Vec::new();
            let art = self.whole(path, side, &mut found)?;
            *kept() = Some((entry, side, art.clone(), found.clone()));
            (art, found)
        };
        warnings.extend(found);
        Ok(art)
    }
}
