//! The fonts that the settings name, for words and for the title.

use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned};
use crate::base::source::{self, MB, Source};
use crate::draw::text::{BUNDLED_FAMILY, Fonts, Typeface, Weight};
use crate::settings::{Key, Settings, key};

const REGULAR: f32 = 400.0;
const BOLD: f32 = 700.0;

pub fn chosen(source: &dyn Source, settings: &Settings) -> Result<Warned<Fonts>> {
    let Settings { symbols, back, .. } = settings;
    let mut finder = Finder { source, settings, warnings: Vec::new() };
    let words = finder.find(key::symbols::font, symbols.font_weight)?;
    let title = match (&back.font, back.font_weight) {
        (None, None) => words.clone(),
        (None, weight) => finder.find(key::symbols::font, weight)?,
        (Some(_), weight) => finder.find(key::back::font, weight)?,
    };
    let text = match &symbols.font {
        Some(font) if font.file_in(source).is_some() => words.clone().weighted(REGULAR),
        _ => finder.find(key::symbols::font, Some(REGULAR.into()))?,
    };
    let mut fonts = Fonts::bundled();
    fonts.set(Weight::Display, words);
    fonts.set(Weight::Title, title);
    fonts.set(Weight::Text, text);
    Ok(Warned::new(fonts, finder.warnings))
}

struct Finder<'a> {
    source: &'a dyn Source,
    settings: &'a Settings,
    warnings: Vec<Diagnostic>,
}

impl Finder<'_> {
    /// With no weight, a family is bold, and a file is as it comes.
    fn find(&mut self, key: Key, weight: Option<f64>) -> Result<Typeface, Diagnostic> {
        let Self { source, settings, .. } = *self;
        let weight = weight.map(|weight| weight as f32);
        let font = settings.named(key);
        let Some(path) = font.as_ref().and_then(|font| font.file_in(source)) else {
            let family = font.as_ref().map_or(BUNDLED_FAMILY, |font| &font.name);
            let face = Typeface::from_family(family, weight.unwrap_or(BOLD), source);
            return face.map_err(|problem| settings.blame(&[key], problem));
        };
        let face = source::read(source, path, 256 * MB, "a-font").and_then(Typeface::from_file);
        let face = face.map_err(|problem| settings.named_by(key, problem.in_file(path)))?;
        let Some(weight) = weight else { return Ok(face) };
        let own_weight = if key.name == key::back::font.name {
            key::back::font_weight
        } else {
            key::symbols::font_weight
        };
        if !face.is_variable() && settings.is_chosen(own_weight) {
            let cause = format!("this font has one weight, so {} does nothing", own_weight.name);
            let warning = Diagnostic::of(Kind::Skipped, cause).in_file(path);
            self.warnings.push(warning.hint("name the file of the weight that you want"));
        }
        Ok(face.weighted(weight))
    }
}
