//! From a picture's file to its cut-out, at once or by a job.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use kurbo::Rect;
use xxhash_rust::xxh3::xxh3_64;

use super::job::{PictureJob, PictureResult};
use super::kept::Looks;
use crate::base::diagnostic::{Diagnostic, Kind, Warned};
use crate::base::source::{self, Entry, MB, Source};
use crate::picture::decode::{self, FileType};
use crate::picture::svg::{self, Location};
use crate::picture::{
    Chosen, CutPicture, Doubt, Matte, Method, RasterResult, RasterTask, Recipe, blank, matte_key,
};
use crate::settings::Settings;

/// Jobs hold their files, so one batch takes no more once it has this many bytes.
const BATCH: u64 = 48 * MB;
/// What a job counts for besides its file, which keeps a batch of small pictures short too.
const JOB_WEIGHT: u64 = 2 * MB;

/// Who decodes a picture that is not in the cache.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    AtOnce,
    /// The loader halts, and hands out jobs.
    ByJobs,
}

pub struct Pictures<'a> {
    pub(super) source: &'a dyn Source,
    pub(super) settings: &'a Settings,
    pub(super) kept: &'a Looks,
    pace: Pace,
    handed_out: AtomicU64,
}

/// Either work that is done, well or badly, or the jobs that it waits for.
pub type Attempt<T> = Result<Result<T, Diagnostic>, Vec<PictureJob>>;

/// What is made of a file.
enum Made {
    Cut(Warned<CutPicture>),
    Faces(Vec<Rect>),
}

/// One piece of work on one file.
pub struct Task<'a> {
    /// The source, or one that records what is read from it.
    pub files: &'a dyn Source,
    pub path: &'a Path,
    pub recipe: Recipe,
    /// Mattes from a `deck.json`, each with the hash of its file.
    pub stored: &'a [(u64, Matte)],
}

impl Task<'_> {
    /// The same for the same file in the same state, with the same recipe.
    fn id(&self) -> u64 {
        let entry = self.files.entry(self.path).ok();
        xxh3_64(format!("{:?}", (self.path, entry, &self.recipe, self.stored)).as_bytes())
    }

    /// The key of its matte, and whether a model makes that. The first method's mattes depend on
    /// the card's size, and a stored one may not be what would be chosen now, so those have none.
    fn matte_key(&self, hash: u64) -> Option<(u64, bool)> {
        let Recipe::Symbol(recipe) = &self.recipe else { return None };
        let cutting = &recipe.cutting;
        (cutting.method != Method::First && self.stored.is_empty())
            .then(|| (matte_key(hash, cutting), cutting.cutout.needs_models()))
    }
}

impl<'a> Pictures<'a> {
    pub fn new(
        source: &'a dyn Source,
        settings: &'a Settings,
        kept: &'a Looks,
        pace: Pace,
    ) -> Self {
        Self { source, settings, kept, pace, handed_out: AtomicU64::new(0) }
    }

    /// The picture as artwork, and the hash of its file.
    pub(super) fn cut(&self, task: &Task<'_>) -> Attempt<(Warned<CutPicture>, u64)> {
        Ok(self.run(task)?.and_then(|(made, hash)| match made {
            Made::Cut(picture) => Ok((picture, hash)),
            Made::Faces(_) => Err(blank()),
        }))
    }

    /// `None` for a file that cannot be read. Loading its symbol will say why.
    pub(super) fn faces(
        &self,
        path: &Path,
        crop: Option<Rect>,
    ) -> Result<Option<Vec<Rect>>, Vec<PictureJob>> {
        let task = Task { files: self.source, path, recipe: Recipe::Faces(crop), stored: &[] };
        if let Some(faces) = self.kept.faces(task.id()) {
            return Ok(faces);
        }
        let faces = self.run(&task)?.ok().map(|(made, _)| match made {
            Made::Faces(faces) => faces,
            Made::Cut(_) => Vec::new(),
        });
        self.kept.keep_faces(task.id(), faces.clone());
        Ok(faces)
    }

    fn run(&self, task: &Task<'_>) -> Attempt<(Made, u64)> {
        let id = task.id();
        if let Some(result) = self.kept.claim(id) {
            return Ok(self.take_in(task, result));
        }
        if self.handed_out.load(Ordering::Relaxed) >= BATCH {
            return Err(Vec::new());
        }
        let file = match read_picture(task.files, task.path) {
            Ok(file) => file,
            Err(problem) => return Ok(Err(problem)),
        };
        let hash = xxh3_64(&file);
        // An SVG asks the source for its links as it goes, so it cannot be sent away.
        if decode::file_type(&file) == Some(FileType::Svg) {
            let location = Location { source: task.files, file: task.path };
            return Ok(
                svg::artwork(&file, location, &task.recipe).map(|cut| (Made::Cut(cut), hash))
            );
        }
        let weight = file.len() as u64 + JOB_WEIGHT;
        let raster = RasterTask {
            file,
            recipe: task.recipe.clone(),
            known: self.known_matte(task, hash),
            models_folder: self.settings.symbols.models.clone(),
        };
        let job = PictureJob { id, hash, task: raster };
        if self.pace == Pace::ByJobs {
            self.handed_out.fetch_add(weight, Ordering::Relaxed);
            return Err(vec![job]);
        }
        Ok(self.take_in(task, job.run(&self.kept.models, self.source)))
    }

    fn known_matte(&self, task: &Task<'_>, hash: u64) -> Option<Chosen> {
        if let Some((_, matte)) = task.stored.iter().find(|(of, _)| *of == hash) {
            return Some(matte.clone().into());
        }
        let (key, is_by_model) = task.matte_key(hash)?;
        let known = self.kept.matte(key);
        if known.is_some() || !is_by_model {
            return known;
        }
        let recalled: Chosen =
            serde_json::from_slice(&self.source.recall(&format!("{key:016x}"))?).ok()?;
        recalled.matte.is_sound().then(|| {
            self.kept.keep_matte(key, recalled.clone());
            recalled
        })
    }

    fn take_in(&self, task: &Task<'_>, result: PictureResult) -> Result<(Made, u64), Diagnostic> {
        let (cut, chosen, overview) = match result.outcome? {
            RasterResult::Cut(cut, chosen, overview) => (cut, chosen, overview),
            RasterResult::Faces(faces) => return Ok((Made::Faces(faces), result.hash)),
        };
        if let (Some(chosen), Some((key, is_by_model))) = (&chosen, task.matte_key(result.hash))
            && self.kept.keep_matte(key, chosen.clone())
            && is_by_model
            // Another device may have it.
            && chosen.doubt != Some(Doubt::NoMemory)
        {
            self.source
                .remember(&format!("{key:016x}"), &serde_json::to_vec(chosen).unwrap_or_default());
        }
        let warnings = Vec::from_iter(chosen.as_ref().and_then(|chosen| chosen.doubt?.warning()));
        let picture = CutPicture { overview, ..CutPicture::of_raster(&cut, chosen) };
        Ok((Made::Cut(Warned::new(picture, warnings)), result.hash))
    }
}

fn read_picture(source: &dyn Source, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    if matches!(source.entry(path), Ok(Entry::Other)) {
        return Err(Diagnostic::of(Kind::Unsupported, "this is not a file").hint("name a picture"));
    }
    source::read(source, path, decode::MOST_BYTES, "a-picture")
}
