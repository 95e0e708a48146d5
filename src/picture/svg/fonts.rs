//! The fonts that an SVG's text is drawn in.

use std::sync::{Mutex, PoisonError};

use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, Options};

use super::first_problem::FirstProblem;
use crate::base::diagnostic::{Diagnostic, Kind};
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
        let family = self.replaced.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
        let warning = Diagnostic::of(
            Kind::FontSubstituted,
            format!("its text is drawn in DejaVu, not in {family}"),
        );
        Some(warning.hint("to keep the font, convert the text to paths in your drawing program"))
    }
}

/// Sans, serif and monospace, each regular and bold.
const BUNDLED: [fn() -> &'static [u8]; 6] = [
    dejavu::sans::regular,
    dejavu::sans::bold,
    dejavu::serif::regular,
    dejavu::serif::bold,
    dejavu::sans_mono::regular,
    dejavu::sans_mono::bold,
];

fn has_glyph(font: &[u8], index: u32, c: char) -> bool {
    use skrifa::raw::TableProvider;
    skrifa::FontRef::from_index(font, index).is_ok_and(|font| {
        (font.glyf().is_ok() || font.cff().is_ok() || font.cff2().is_ok())
            && skrifa::charmap::Charmap::new(&font).map(c).is_some()
    })
}

/// Text is drawn in the bundled fonts, so that a deck is the same on every computer.
impl FontResolver for SvgFonts<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let style = |family: &FontFamily| match family {
            FontFamily::Named(name) => {
                let name = name.to_lowercase();
                let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
                if has(&["mono", "courier"]) {
                    Some(4)
                } else {
                    (has(&["times", "georgia", "serif"]) && !has(&["sans"])).then_some(2)
                }
            }
            FontFamily::Serif => Some(2),
            FontFamily::Monospace => Some(4),
            _ => Some(0),
        };
        if let Some(FontFamily::Named(name)) = font.families().first()
            && !name.starts_with("DejaVu")
            && *name != Options::default().font_family
        {
            self.replaced
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .get_or_insert_with(|| name.clone());
        }
        Some(FontKey(
            font.families().iter().find_map(style).unwrap_or(0) + u64::from(font.weight() >= 600),
        ))
    }

    fn select_fallback(&self, c: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        if !used.contains(&FontKey(0)) && has_glyph(BUNDLED[0](), 0, c) {
            return Some(FontKey(0));
        }
        let mut fonts = self.installed.lock().unwrap_or_else(PoisonError::into_inner);
        if !fonts.iter().any(|(font, index)| has_glyph(font, *index, c)) {
            self.source.offer_fonts(&mut |font, index, _| {
                has_glyph(font, index, c).then(|| fonts.push((font.to_vec(), index))).is_some()
            });
        }
        let found = fonts
            .iter()
            .position(|(font, index)| has_glyph(font, *index, c))
            .map(|i| FontKey((BUNDLED.len() + i) as u64));
        self.problem.note(found.ok_or_else(|| {
            Diagnostic::of(
                Kind::MissingFont,
                format!("no font has the character \"{c}\" of this SVG's text"),
            )
            .hint("convert the text to paths")
        }))
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        let installed = || {
            self.installed
                .lock()
                .ok()?
                .get(key as usize - BUNDLED.len())
                .map(|(font, index)| FontData::new(font.clone(), *index))
        };
        BUNDLED.get(key as usize).map(|font| FontData::new(font(), 0)).or_else(installed)
    }
}
