//! The fonts that an SVG's text is drawn in.

use std::sync::Mutex;

use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, Options};

use super::first_problem::FirstProblem;
use crate::base::data;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::base::lock::locked;
use crate::base::source::Source;

pub(super) struct SvgFonts<'a> {
    source: &'a dyn Source,
    problem: &'a FirstProblem,
    /// Installed fonts that were needed. Their keys follow those of the bundled ones.
    installed: Mutex<Vec<(Vec<u8>, u32)>>,
    /// The first family that was asked for by name and not used.
    replaced: Mutex<Option<String>>,
}

impl<'a> SvgFonts<'a> {
    pub fn new(source: &'a dyn Source, problem: &'a FirstProblem) -> Self {
        Self { source, problem, installed: Mutex::default(), replaced: Mutex::default() }
    }

    pub fn warning(&self) -> Option<Diagnostic> {
        let family = locked(&self.replaced).clone()?;
        Some(problem!(FontSubstituted, "svg-font-replaced", family = family))
    }
}

/// Sans, serif and monospace, each regular and bold.
const BUNDLED: [fn() -> &'static [u8]; 6] =
    [data::sans, data::sans_bold, data::serif, data::serif_bold, data::mono, data::mono_bold];

/// Where each family starts in `BUNDLED`.
const SANS: u64 = 0;
const SERIF: u64 = 2;
const MONOSPACE: u64 = 4;
const LIGHTEST_BOLD: u16 = 600;

/// The bundled family that stands in for `family`. `None` if its name gives no clue.
fn stand_in(family: &FontFamily) -> Option<u64> {
    match family {
        FontFamily::Named(name) => stand_in_by_name(&name.to_lowercase()),
        FontFamily::Serif => Some(SERIF),
        FontFamily::Monospace => Some(MONOSPACE),
        _ => Some(SANS),
    }
}

fn stand_in_by_name(name: &str) -> Option<u64> {
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    if has(&["mono", "courier"]) {
        Some(MONOSPACE)
    } else {
        (has(&["times", "georgia", "serif"]) && !has(&["sans"])).then_some(SERIF)
    }
}

fn has_glyph(font: &[u8], index: u32, c: char) -> bool {
    use skrifa::raw::TableProvider;
    let Ok(font) = skrifa::FontRef::from_index(font, index) else { return false };
    let has_outlines = font.glyf().is_ok() || font.cff().is_ok() || font.cff2().is_ok();
    has_outlines && skrifa::charmap::Charmap::new(&font).map(c).is_some()
}

/// Text is drawn in the bundled fonts, so that a deck is the same on every computer.
impl FontResolver for SvgFonts<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        if let Some(FontFamily::Named(name)) = font.families().first()
            && !name.starts_with("DejaVu")
            && *name != Options::default().font_family
        {
            locked(&self.replaced).get_or_insert_with(|| name.clone());
        }
        let family = font.families().iter().find_map(stand_in).unwrap_or(SANS);
        Some(FontKey(family + u64::from(font.weight() >= LIGHTEST_BOLD)))
    }

    fn select_fallback(&self, c: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        if !used.contains(&FontKey(0)) && has_glyph(BUNDLED[0](), 0, c) {
            return Some(FontKey(0));
        }
        let mut fonts = locked(&self.installed);
        if !fonts.iter().any(|(font, index)| has_glyph(font, *index, c)) {
            self.source.offer_fonts(&mut |font, index, _| {
                has_glyph(font, index, c).then(|| fonts.push((font.to_vec(), index))).is_some()
            });
        }
        let place = fonts.iter().position(|(font, index)| has_glyph(font, *index, c));
        let key = place.map(|place| FontKey((BUNDLED.len() + place) as u64));
        self.problem.note(
            key.ok_or_else(|| problem!(MissingFont, "svg-no-font", character = c.to_string())),
        )
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        if let Some(font) = BUNDLED.get(key as usize) {
            return Some(FontData::new(font(), 0));
        }
        let installed = self.installed.lock().ok()?;
        let (font, index) = installed.get(key as usize - BUNDLED.len())?;
        Some(FontData::new(font.clone(), *index))
    }
}
