//! Making looks from symbols, in parallel, or finding them in the cache.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::job::{Halt, PictureJob, PictureResult};
use super::kept::{KeptBack, KeptLook, Looks, Treatment};
use super::listed::{Form, Symbol};
use super::look::{Loaded, Look};
use super::word::Lettering;
use super::{heap, word};
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned};
use crate::base::source::{self, Entry, MB, Recorder, Source};
use crate::draw::text::Fonts;
use crate::draw::{Artwork, emoji};
use crate::input::folder;
use crate::picture::decode::{self, FileType};
use crate::picture::svg::{self, Location};
use crate::picture::{RasterTask, Recipe, Resolution, SymbolRecipe};

/// Enough to tell that a picture is sound, and what it looks like.
const GLANCE: Resolution = Resolution { size: 200.0, length: 260.0 };
/// Jobs hold their files, so one batch takes no more once it has this many bytes.
const BATCH: u64 = 128 * MB;
/// What a job counts for besides its file, which keeps a batch of small pictures short too.
const JOB_WEIGHT: u64 = 2 * MB;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    Exact,
    /// A picture that was made for another size of card will do.
    Rough,
}

/// Who decodes a picture that is not in the cache.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    AtOnce,
    /// The loader halts, and hands out jobs.
    ByJobs,
}

pub struct Loader<'a> {
    source: &'a dyn Source,
    fonts: &'a Fonts,
    card_color: Color,
    kept: &'a Looks,
    pub precision: Precision,
    pace: Pace,
    handed_out: AtomicU64,
}

/// A picture as artwork, and the hash of its file.
type Picture = (Warned<Artwork>, u64);
/// Either work that is done, well or badly, or the jobs that it waits for.
type Attempt<T> = Result<Result<T, Diagnostic>, Vec<PictureJob>>;

impl<'a> Loader<'a> {
    pub fn new(
        source: &'a dyn Source,
        fonts: &'a Fonts,
        card_color: Color,
        kept: &'a Looks,
        precision: Precision,
        pace: Pace,
    ) -> Self {
        Self { source, fonts, card_color, kept, precision, pace, handed_out: AtomicU64::new(0) }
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
        self.find_or_make(symbol, form, needed)
            .map_err(|halt| halt.map_problems(|problem| symbol.blame(form, problem)))
    }

    fn find_or_make(
        &self,
        symbol: &Symbol,
        number: usize,
        needed: Option<Resolution>,
    ) -> Result<Arc<Look>, Halt> {
        let form = &symbol.forms[number];
        // The two forms of a symbol differ in colour, or the colour would give the match away.
        let ink =
            word::ink(symbol.number % 7 + number * (1 + symbol.number / 7 % 6), self.card_color);
        let lettering = symbol.lettering[number];
        let treatment = match form {
            Form::Picture(path) => {
                self.check_exists(path).map_err(|problem| with_its_line(problem, symbol))?;
                Treatment::Picture(symbol.cutout, symbol.crop)
            }
            _ => {
                Treatment::Drawn(ink, lettering, self.fonts.fingerprint(form.text().unwrap_or("")))
            }
        };
        if let Some(outcome) = self.known(form, treatment, needed) {
            return Ok(outcome?);
        }

        let resolution = needed.unwrap_or(GLANCE);
        let recorder = Recorder::new(self.source);
        let outcome = match form {
            Form::Picture(path) => {
                let recipe = Recipe::Symbol(SymbolRecipe {
                    cutout: symbol.cutout,
                    crop: symbol.crop,
                    resolution,
                });
                self.picture(&recorder, path, recipe)
                    .map_err(Halt::Waiting)?
                    .and_then(look_of_picture)
            }
            Form::Text(text) => self.look_of_text(text, ink, lettering),
            Form::Heap(count) => Look::new(&heap::artwork(*count, self.fonts)),
        };
        let outcome = outcome.map(Arc::new);
        self.kept.keep(
            form,
            KeptLook { treatment, resolution, reads: recorder.reads(), outcome: outcome.clone() },
        );
        Ok(outcome?)
    }

    /// What the cache has that will do, preferring just what is `needed`.
    fn known(
        &self,
        form: &Form,
        treatment: Treatment,
        needed: Option<Resolution>,
    ) -> Option<Result<Arc<Look>, Diagnostic>> {
        let mut kept = self.kept.of_form(form);
        kept.retain(|kept| kept.treatment == treatment && kept.reads.still_hold(self.source));
        let any_will_do = needed.is_none() || self.precision == Precision::Rough;
        let exact = kept.iter().find(|kept| Some(kept.resolution) == needed);
        let other = kept.iter().find(|kept| any_will_do || !depends_on_resolution(kept));
        exact.or(other).map(|kept| kept.outcome.clone())
    }

    fn look_of_text(
        &self,
        text: &str,
        ink: Color,
        lettering: Lettering,
    ) -> Result<Look, Diagnostic> {
        if let Some(art) = emoji::find(text) {
            return Ok(Look { has_emoji: true, ..Look::new(&art)? });
        }
        let Some(art) = word::artwork(text, self.fonts, ink, lettering) else {
            return Err(
                Diagnostic::of(Kind::Blank, "this entry has nothing to see").hint("remove it")
            );
        };
        Ok(Look { is_word: true, has_emoji: self.fonts.uses_emoji(text), ..Look::new(&art)? })
    }

    /// A whole picture, with at most `side` pixels along its shorter side.
    pub fn whole(&self, path: &Path, side: f64) -> Result<Warned<Artwork>, Halt> {
        Ok(self.whole_from(self.source, path, side).map_err(Halt::Waiting)??)
    }

    /// The same, kept for the next time.
    pub fn back(&self, path: &Path, side: f64) -> Result<Warned<Artwork>, Halt> {
        self.check_exists(path)?;
        if let Some(kept) = self.kept.back()
            && kept.path == path
            && (kept.side == side || self.precision == Precision::Rough)
            && kept.reads.still_hold(self.source)
        {
            return Ok(kept.outcome?);
        }
        let recorder = Recorder::new(self.source);
        let outcome = self.whole_from(&recorder, path, side).map_err(Halt::Waiting)?;
        self.kept.keep_back(KeptBack {
            path: path.to_owned(),
            side,
            reads: recorder.reads(),
            outcome: outcome.clone(),
        });
        Ok(outcome?)
    }

    fn whole_from(&self, source: &dyn Source, path: &Path, side: f64) -> Attempt<Warned<Artwork>> {
        Ok(match self.picture(source, path, Recipe::Whole(side))? {
            Ok((artwork, _)) => Ok(artwork.in_file(path)),
            Err(problem) => Err(problem.in_file(path)),
        })
    }

    fn picture(&self, source: &dyn Source, path: &Path, recipe: Recipe) -> Attempt<Picture> {
        let id = xxh3_64(format!("{:?}", (path, source.entry(path).ok(), recipe)).as_bytes());
        if let Some(result) = self.kept.claim(id) {
            return Ok(self.picture_from(result));
        }
        if self.handed_out.load(Ordering::Relaxed) >= BATCH {
            return Err(Vec::new());
        }
        let file = match read_picture(source, path) {
            Ok(file) => file,
            Err(problem) => return Ok(Err(problem)),
        };
        let hash = xxh3_64(&file);
        // An SVG asks the source for its links as it goes, so it cannot be sent away.
        if decode::file_type(&file) == Some(FileType::Svg) {
            return Ok(svg::artwork(&file, Location { source, file: path }, recipe)
                .map(|artwork| (artwork, hash)));
        }
        let weight = file.len() as u64 + JOB_WEIGHT;
        let job = PictureJob {
            id,
            hash,
            task: RasterTask { file, recipe, mattes: self.kept.mattes(hash) },
        };
        if self.pace == Pace::ByJobs {
            self.handed_out.fetch_add(weight, Ordering::Relaxed);
            return Err(vec![job]);
        }
        Ok(self.picture_from(job.run()))
    }

    fn picture_from(&self, result: PictureResult) -> Result<Picture, Diagnostic> {
        let done = result.outcome?;
        if let Some(matte) = done.new_matte {
            self.kept.keep_matte(result.hash, matte);
        }
        Ok((Warned::clean(done.cut.artwork()), result.hash))
    }

    fn check_exists(&self, path: &Path) -> Result<(), Diagnostic> {
        let Err(error) = self.source.entry(path) else { return Ok(()) };
        let problem = source::unreadable(path, &error);
        match folder::meant_picture(self.source, path).filter(|name| !path.ends_with(name)) {
            Some(name) => Err(problem.hint(format!("did you mean {name}?"))),
            None => Err(problem),
        }
    }
}

/// A look that is all vectors serves at every size, and a picture that is broken is so at any.
fn depends_on_resolution(kept: &KeptLook) -> bool {
    kept.outcome.as_ref().is_ok_and(|look| look.pixels.is_some())
}

fn with_its_line(problem: Diagnostic, symbol: &Symbol) -> Diagnostic {
    match &symbol.listed_at {
        Some((list, line)) => problem.hint(format!("line {line} of {} names it", list.display())),
        None => problem,
    }
}

fn read_picture(source: &dyn Source, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    if matches!(source.entry(path), Ok(Entry::Other)) {
        return Err(Diagnostic::of(Kind::Unsupported, "this is not a file").hint("name a picture"));
    }
    source::read(source, path, decode::MOST_BYTES, "a picture")
}

fn look_of_picture((artwork, hash): Picture) -> Result<Look, Diagnostic> {
    Ok(Look { hash: Some(hash), warnings: artwork.warnings, ..Look::new(&artwork.value)? })
}
