//! Making looks from symbols, in parallel, or finding them in the cache.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::bare::Bare;
use super::dress::{self, Dress};
use super::job::Halt;
use super::kept::{KeptBack, KeptLook, Treatment};
use super::listed::{Form, Symbol};
use super::look::{Loaded, Look};
use super::pictures::{Attempt, Pictures, Task};
use super::word::Lettering;
use super::{heap, word};
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned};
use crate::base::source::{self, Recorder, Source};
use crate::draw::text::Fonts;
use crate::draw::{Artwork, emoji};
use crate::input::folder;
use crate::picture::{CutPicture, Method, Recipe, Resolution, SymbolRecipe};
use crate::settings::USUAL_BORDER;

/// Enough to tell that a picture is sound, and what it looks like.
const GLANCE: Resolution = Resolution { size: 200.0, length: 260.0 };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    Exact,
    /// A picture that was made for another size of card will do.
    Rough,
}

pub struct Loader<'a> {
    pictures: Pictures<'a>,
    fonts: &'a Fonts,
    pub precision: Precision,
}

impl<'a> Loader<'a> {
    pub fn new(pictures: Pictures<'a>, fonts: &'a Fonts, precision: Precision) -> Self {
        Self { pictures, fonts, precision }
    }

    /// Loads these symbols, each at the resolution that it needs, if any. The error names every one
    /// that cannot be used.
    pub fn all(&self, wanted: &[(&Symbol, Option<Resolution>)]) -> Result<Vec<Loaded>, Halt> {
        let attempts: Vec<Vec<Result<Arc<Look>, Halt>>> = wanted
            .par_iter()
            .with_max_len(1)
            .map(|&(symbol, needed)| {
                (0..symbol.forms.len()).map(|form| self.look(symbol, form, needed)).collect()
            })
            .collect();
        let mut loaded = Vec::new();
        let mut halts = Vec::new();
        for (&(symbol, _), attempts) in wanted.iter().zip(attempts) {
            let mut looks = Vec::new();
            for attempt in attempts {
                match attempt {
                    Ok(look) => looks.push(look),
                    Err(halt) => halts.push(halt),
                }
            }
            loaded.push(Loaded { symbol: symbol.clone(), looks });
        }
        Halt::unless_empty(halts)?;
        Ok(loaded)
    }

    pub fn look(
        &self,
        symbol: &Symbol,
        form: usize,
        needed: Option<Resolution>,
    ) -> Result<Arc<Look>, Halt> {
        let blame = |problem: Diagnostic| match problem.kind() {
            Kind::NoModels => problem,
            _ => symbol.blame(form, problem),
        };
        let bare =
            self.find_or_make(symbol, form, needed).map_err(|halt| halt.map_problems(blame))?;
        Ok(bare.look(self.dress(symbol, &bare), self.fonts).map_err(blame)?)
    }

    fn dress(&self, symbol: &Symbol, bare: &Bare) -> Dress {
        let card = self.pictures.settings.front.color;
        let own = &self.pictures.settings.symbols;
        let border = own.outline.unwrap_or(if bare.is_subject() { USUAL_BORDER } else { 0.0 });
        let has_bold_rim = bare.picture.rim.is_some() && symbol.cutting.method != Method::First;
        let mut color = dress::own_color(symbol.number, card);
        if bare.is_word {
            color = color.mix(card, 0.8);
        }
        let ink = if card.is_dark() { Color::WHITE } else { Color::hex(0x23282e) };
        let caption = caption(symbol).filter(|_| own.captions && !bare.is_word);
        Dress {
            color: (border > 0.0 || has_bold_rim).then(|| own.outline_color.unwrap_or(color)),
            border,
            caption: caption.map(|name| (name.to_owned(), ink, self.fonts.fingerprint(name))),
        }
    }

    fn find_or_make(
        &self,
        symbol: &Symbol,
        number: usize,
        needed: Option<Resolution>,
    ) -> Result<Arc<Bare>, Halt> {
        let form = &symbol.forms[number];
        // The two forms of a symbol differ in colour, or the colour would give the match away.
        let ink = word::ink(
            symbol.number % 7 + number * (1 + symbol.number / 7 % 6),
            self.pictures.settings.front.color,
        );
        let lettering = symbol.lettering[number];
        let enhance = self.pictures.settings.symbols.enhance;
        let treatment = match form {
            Form::Picture(path) => {
                self.check_exists(path).map_err(|problem| with_its_line(problem, symbol))?;
                Treatment::Picture(
                    Box::new(symbol.cutting.clone()),
                    symbol.stored_mattes.clone(),
                    enhance,
                )
            }
            _ => {
                Treatment::Drawn(ink, lettering, self.fonts.fingerprint(form.text().unwrap_or("")))
            }
        };
        if let Some(outcome) = self.known(form, &treatment, needed) {
            return Ok(outcome?);
        }

        let resolution = needed.unwrap_or(GLANCE);
        let recorder = Recorder::new(self.pictures.source);
        let outcome = match form {
            Form::Picture(path) => {
                let recipe = SymbolRecipe { cutting: symbol.cutting.clone(), enhance, resolution };
                let recipe = Recipe::Symbol(Box::new(recipe));
                let task = Task { files: &recorder, path, recipe, stored: &symbol.stored_mattes };
                self.pictures.cut(&task).map_err(Halt::Waiting)?.map(bare_picture)
            }
            Form::Text(text) => self.bare_text(text, ink, lettering),
            Form::Heap(count) => {
                Ok(Bare::new(CutPicture::whole(heap::artwork(*count, self.fonts))))
            }
        };
        let outcome = outcome.map(Arc::new);
        self.pictures.kept.keep(
            form,
            KeptLook { treatment, resolution, reads: recorder.reads(), outcome: outcome.clone() },
        );
        Ok(outcome?)
    }

    /// What the cache has that will do, preferring just what is `needed`.
    fn known(
        &self,
        form: &Form,
        treatment: &Treatment,
        needed: Option<Resolution>,
    ) -> Option<Result<Arc<Bare>, Diagnostic>> {
        let mut kept = self.pictures.kept.of_form(form);
        kept.retain(|kept| {
            kept.treatment == *treatment && kept.reads.still_hold(self.pictures.source)
        });
        let any_will_do = needed.is_none() || self.precision == Precision::Rough;
        let exact = kept.iter().find(|kept| Some(kept.resolution) == needed);
        let other = kept.iter().find(|kept| any_will_do || !depends_on_resolution(kept));
        exact.or(other).map(|kept| kept.outcome.clone())
    }

    fn bare_text(&self, text: &str, ink: Color, lettering: Lettering) -> Result<Bare, Diagnostic> {
        if let Some(art) = emoji::find(text) {
            return Ok(Bare { has_emoji: true, ..Bare::new(CutPicture::whole(art)) });
        }
        let Some(art) = word::artwork(text, self.fonts, ink, lettering) else {
            return Err(
                Diagnostic::of(Kind::Blank, "this entry has nothing to see").hint("remove it")
            );
        };
        let has_emoji = self.fonts.uses_emoji(text);
        Ok(Bare { is_word: true, has_emoji, ..Bare::new(CutPicture::whole(art)) })
    }

    /// A whole picture, with at most `side` pixels along its shorter side.
    pub fn whole(&self, path: &Path, side: f64) -> Result<Warned<Artwork>, Halt> {
        Ok(self.whole_from(self.pictures.source, path, side).map_err(Halt::Waiting)??)
    }

    /// The same, kept for the next time.
    pub fn back(&self, path: &Path, side: f64) -> Result<Warned<Artwork>, Halt> {
        self.check_exists(path)?;
        if let Some(kept) = self.pictures.kept.back()
            && kept.path == path
            && (kept.side == side || self.precision == Precision::Rough)
            && kept.reads.still_hold(self.pictures.source)
        {
            return Ok(kept.outcome?);
        }
        let recorder = Recorder::new(self.pictures.source);
        let outcome = self.whole_from(&recorder, path, side).map_err(Halt::Waiting)?;
        self.pictures.kept.keep_back(KeptBack {
            path: path.to_owned(),
            side,
            reads: recorder.reads(),
            outcome: outcome.clone(),
        });
        Ok(outcome?)
    }

    fn whole_from(&self, source: &dyn Source, path: &Path, side: f64) -> Attempt<Warned<Artwork>> {
        let task = Task { files: source, path, recipe: Recipe::Whole(side), stored: &[] };
        Ok(match self.pictures.cut(&task)? {
            Ok((Warned { value, warnings }, _)) => {
                Ok(Warned::new(value.artwork, warnings).in_file(path))
            }
            Err(problem) => Err(problem.in_file(path)),
        })
    }

    fn check_exists(&self, path: &Path) -> Result<(), Diagnostic> {
        let Err(error) = self.pictures.source.entry(path) else { return Ok(()) };
        let problem = source::unreadable(path, &error);
        match folder::meant_picture(self.pictures.source, path).filter(|name| !path.ends_with(name))
        {
            Some(name) => Err(problem.hint(format!("did you mean {name}?"))),
            None => Err(problem),
        }
    }
}

/// A look that is all vectors serves at every size, and a picture that is broken is so at any.
fn depends_on_resolution(kept: &KeptLook) -> bool {
    kept.outcome.as_ref().is_ok_and(|bare| bare.has_pixels())
}

fn with_its_line(problem: Diagnostic, symbol: &Symbol) -> Diagnostic {
    match &symbol.listed_at {
        Some((list, line)) => problem.hint(format!("line {line} of {} names it", list.display())),
        None => problem,
    }
}

fn bare_picture((picture, hash): (Warned<CutPicture>, u64)) -> Bare {
    Bare { hash: Some(hash), warnings: picture.warnings, ..Bare::new(picture.value) }
}

/// A symbol with two forms has none, since its name would give the match away.
fn caption(symbol: &Symbol) -> Option<&str> {
    match &symbol.forms[..] {
        [Form::Text(text)] if *text == symbol.name => emoji::asset(text)?.label,
        [Form::Text(_) | Form::Picture(_)] => Some(&symbol.name),
        _ => None,
    }
}
