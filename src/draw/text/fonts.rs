//! The fonts of one deck: the bundled ones, the user's own, and any that were needed besides.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::BezPath;
use skrifa::font::glyph::outline::{DrawOptions, PathSink};
use skrifa::{DrawMemory, Font};
use unicode_segmentation::UnicodeSegmentation;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::MissingScript;
use super::runs::{runs, words};
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::base::source::Source;
use crate::draw::emoji;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
    /// The user's own font, or else bold.
    Display,
}

pub struct Fonts {
    /// Regular, bold, and then those that were added.
    faces: Vec<Face>,
    display: usize,
    outlines: Mutex<HashMap<(usize, u32), Arc<BezPath>>>,
}

struct Face {
    font: Font,
    /// Empty for the user's own.
    name: String,
    /// Of its file and its place there. It is 0 for the bundled ones.
    hash: u64,
}

/// How far the fonts reach for one text.
#[derive(Default)]
pub struct Cover<'t> {
    /// The fonts besides the deck's own that it is drawn in.
    pub fallbacks: Vec<String>,
    /// Each script that it needs and no font has, with the first such character.
    pub missing: Vec<(MissingScript, &'t str)>,
}

/// What draws one word, or one user-perceived character.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Drawn {
    Face(usize),
    Emoji,
}

/// Joiners, direction marks and variation selectors need no glyph.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}

fn outline(font: &Font, glyph: u32) -> Option<BezPath> {
    let mut sink = Sink(BezPath::new(), f64::from(font.units_per_em().max(1)));
    font.outline_glyphs()
        .get(glyph.into())?
        .draw(&DrawOptions::default(), DrawMemory::Scratch, &mut sink)
        .ok()?;
    Some(sink.0)
}

fn draws(font: &Font, cluster: &str) -> bool {
    let has = |c: char| {
        font.charmap()
            .map_unicode(c)
            .is_some_and(|glyph| glyph.to_u32() != 0 && font.outline_glyphs().get(glyph).is_some())
    };
    cluster.chars().all(|c| is_invisible(c) || has(c))
}

impl Fonts {
    pub fn bundled() -> Self {
        let faces = [dejavu::sans::regular(), dejavu::sans::bold()]
            .into_iter()
            .filter_map(|file| Font::new(file, 0));
        Self {
            faces: faces
                .map(|font| Face { font, name: "DejaVu Sans".to_owned(), hash: 0 })
                .collect(),
            display: 1,
            outlines: Mutex::default(),
        }
    }

    /// Makes `file` the font of words and of the title.
    pub fn set_display(&mut self, file: Vec<u8>) -> Result<(), Diagnostic> {
        let hash = xxh3_64(&file);
        let font = Font::new(file, 0).filter(|font| {
            (0..font.num_glyphs().min(200))
                .any(|glyph| outline(font, glyph).is_some_and(|path| !path.is_empty()))
        });
        let font = font.ok_or_else(|| {
            Diagnostic::of(Kind::Unsupported, "this is not a font with outlines")
                .hint("give a .ttf, .otf or .ttc file")
        })?;
        self.display = self.faces.len();
        self.faces.push(Face { font, name: String::new(), hash });
        Ok(())
    }

    pub(super) fn face(&self, index: usize) -> &Font {
        &self.faces[index].font
    }

    pub(super) fn choose(&self, weight: Weight, cluster: &str) -> Option<Drawn> {
        let first = match weight {
            Weight::Regular => 0,
            Weight::Bold => 1,
            Weight::Display => self.display,
        };
        let face = [first, 1]
            .into_iter()
            .chain(0..self.faces.len())
            .find(|&face| draws(self.face(face), cluster));
        // Signs such as © and ♥ are text unless they ask to be emoji. Pictographs are always emoji.
        let pictorial =
            face.is_none() || cluster.chars().any(|c| c == '\u{fe0f}' || c >= '\u{1f000}');
        if pictorial && emoji::asset(cluster).is_some() {
            Some(Drawn::Emoji)
        } else {
            face.map(Drawn::Face)
        }
    }

    /// `text`, with a question mark for each character that no font here draws.
    pub fn legible(&self, text: &str) -> String {
        text.graphemes(true)
            .map(
                |cluster| {
                    if self.choose(Weight::Regular, cluster).is_some() { cluster } else { "?" }
                },
            )
            .collect()
    }

    pub fn uses_emoji(&self, text: &str) -> bool {
        !text.is_ascii()
            && text
                .graphemes(true)
                .any(|cluster| self.choose(Weight::Display, cluster) == Some(Drawn::Emoji))
    }

    /// A number that changes when `text` would be drawn in other fonts. A font that was added for a
    /// later word does not change it.
    pub fn fingerprint(&self, text: &str) -> u64 {
        let mut last = self.display;
        for run in runs(self, Weight::Display, text) {
            if let Drawn::Face(face) = run.drawn {
                last = last.max(face);
            }
        }
        let hashes: Vec<u64> = self.faces[..=last].iter().map(|face| face.hash).collect();
        xxh3_64_with_seed(bytemuck::cast_slice(&hashes), self.display as u64)
    }

    /// Adds what `source` has for the words of `text` that no font here draws whole.
    pub fn cover<'t>(&mut self, text: &'t str, source: &dyn Source) -> Cover<'t> {
        let mut cover = Cover::default();
        for (_, word) in words(text).into_iter().filter(|(_, word)| !word.trim().is_empty()) {
            if self.find(word, source) {
                continue;
            }
            // With no one font for the word, its letters come from several.
            for cluster in word.graphemes(true) {
                let script = MissingScript::of(cluster);
                if cover.missing.iter().all(|(known, _)| *known != script)
                    && !self.find(cluster, source)
                {
                    cover.missing.push((script, cluster));
                }
            }
        }
        for run in runs(self, Weight::Display, text)
            .into_iter()
            .filter(|run| !text[run.range.clone()].trim().is_empty())
        {
            let Drawn::Face(face) = run.drawn else { continue };
            let name = &self.faces[face].name;
            if *name != self.faces[self.display].name && !cover.fallbacks.contains(name) {
                cover.fallbacks.push(name.clone());
            }
        }
        cover
    }

    /// Whether one font draws all of `text`: one that is here, or one from `source`, which is then added.
    fn find(&mut self, text: &str, source: &dyn Source) -> bool {
        if self.choose(Weight::Display, text).is_some() {
            return true;
        }
        let known = self.faces.len();
        source.offer_fonts(&mut |file, index, name| {
            let listed = skrifa::FontRef::from_index(file, index)
                .map(|font| skrifa::charmap::Charmap::new(&font));
            let likely = listed
                .is_ok_and(|map| text.chars().all(|c| is_invisible(c) || map.map(c).is_some()));
            let font = likely
                .then(|| Font::new(file.to_vec(), index))
                .flatten()
                .filter(|font| draws(font, text));
            let Some(font) = font else { return false };
            self.faces.push(Face {
                font,
                name: name.to_owned(),
                hash: xxh3_64_with_seed(file, index.into()),
            });
            true
        });
        self.faces.len() > known
    }

    /// In ems, y downward.
    pub(super) fn outline(&self, face: usize, glyph: u32) -> Arc<BezPath> {
        let mut outlines = self.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(
            outlines
                .entry((face, glyph))
                .or_insert_with(|| Arc::new(outline(self.face(face), glyph).unwrap_or_default())),
        )
    }
}

/// A path, and the font's units to an em.
struct Sink(BezPath, f64);

impl Sink {
    fn point(&self, x: f32, y: f32) -> (f64, f64) {
        (f64::from(x) / self.1, -f64::from(y) / self.1)
    }
}

impl PathSink for Sink {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(self.point(cx, cy), self.point(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to(self.point(cx0, cy0), self.point(cx1, cy1), self.point(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
