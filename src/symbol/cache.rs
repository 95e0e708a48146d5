//! The art, mattes and backs that one load of a deck passes on to the next.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use kurbo::Rect;

use super::base_art::BaseArt;
use super::job::PictureResult;
use super::lettering::Lettering;
use super::symbol::{Decided, Form};
use crate::base::diagnostic::{Diagnostic, Kind, Warned};
use crate::base::lock::locked;
use crate::base::source::Reads;
use crate::draw::Artwork;
use crate::picture::{Brush, Chosen, Cutting, GroupFace, Models, Resolution, Survey};

/// One load may ask for a form at this many resolutions, as repeats drop out and the deck shrinks.
const MOST_OF_A_FORM: usize = 3;
/// A back, a logo and a background, with one earlier copy of each.
const MOST_BACKS: usize = 6;
/// Results that nobody came back for are forgotten past this many.
const MOST_UNCLAIMED: usize = 256;

/// All that a form's art depends on besides its files, its resolution and a stored deck.
#[derive(Debug, Clone, PartialEq)]
pub enum Treatment {
    /// With whether it is enhanced.
    Picture(Box<Cutting>, Brush, bool),
    /// With a fingerprint of the fonts.
    Drawn(Lettering, u64),
}

#[derive(Clone)]
pub struct CachedArt {
    pub treatment: Treatment,
    /// What a stored deck had decided for it.
    pub given: Decided,
    pub resolution: Resolution,
    /// Every file that was read for it, such as the pictures that an SVG links to.
    pub reads: Reads,
    pub outcome: Result<Arc<BaseArt>, Diagnostic>,
}

impl CachedArt {
    /// Whether it is what these decisions give. Storing a deck thus keeps its art in the cache.
    pub fn agrees_with(&self, decided: &Decided) -> bool {
        self.given == *decided || self.outcome.as_ref().is_ok_and(|art| art.decided == *decided)
    }

    /// Where in its picture the symbol is, if that is fixed.
    fn place(&self) -> Option<Rect> {
        let Treatment::Picture(cutting, ..) = &self.treatment else { return None };
        cutting.aim.face.or(self.given.chosen.as_ref().map(|chosen| chosen.matte.region()))
    }
}

/// What was found in a picture without cutting it out.
#[derive(Clone)]
pub enum Finding {
    /// With the hash of the file.
    Faces(Vec<GroupFace>, u64),
    Survey(Arc<Survey>),
    /// Of the file.
    Hash(u64),
    /// It cannot be read. Loading its symbol will say why.
    Nothing,
}

#[derive(Clone)]
pub struct CachedBack {
    pub path: PathBuf,
    /// The pixels along its shorter side.
    pub side: f64,
    pub reads: Reads,
    pub outcome: Result<Warned<Artwork>, Diagnostic>,
}

#[derive(Default)]
pub struct ArtCache {
    /// The latest first.
    forms: Mutex<HashMap<Form, Vec<CachedArt>>>,
    /// Whole pictures, the latest first.
    backs: Mutex<Vec<CachedBack>>,
    /// By a key of the picture's content and its cutting.
    mattes: Mutex<HashMap<u64, Chosen>>,
    /// By the id of their job.
    findings: Mutex<HashMap<u64, Finding>>,
    pub models: Models,
    /// Whether a picture that is not here is handed out as a job, or else decoded on the spot.
    pub hands_out_jobs: bool,
    unclaimed: Mutex<VecDeque<PictureResult>>,
}

impl ArtCache {
    pub(super) fn of_form(&self, form: &Form) -> Vec<CachedArt> {
        locked(&self.forms).get(form).cloned().unwrap_or_default()
    }

    /// The faces of a group photo are symbols of one form, and have `MOST_OF_A_FORM` each.
    pub(super) fn keep(&self, form: &Form, art: CachedArt) {
        let mut forms = locked(&self.forms);
        let kept = forms.entry(form.clone()).or_default();
        let place = art.place();
        kept.insert(0, art);
        let mut count = 0;
        kept.retain(|other| {
            let is_same_place = other.place() == place;
            count += usize::from(is_same_place);
            !is_same_place || count <= MOST_OF_A_FORM
        });
    }

    /// Lets the next load try again to get the models, if they could not be had.
    pub fn retry_models(&self) {
        self.models.retry();
        for kept in locked(&self.forms).values_mut() {
            kept.retain(|kept| {
                !kept.outcome.as_ref().is_err_and(|problem| problem.kind() == Kind::NoModels)
            });
        }
    }

    pub(super) fn backs(&self, path: &Path) -> Vec<CachedBack> {
        locked(&self.backs).iter().filter(|back| back.path == path).cloned().collect()
    }

    pub(super) fn keep_back(&self, back: CachedBack) {
        let mut backs = locked(&self.backs);
        backs.insert(0, back);
        backs.truncate(MOST_BACKS);
    }

    pub(super) fn matte(&self, key: u64) -> Option<Chosen> {
        locked(&self.mattes).get(&key).cloned()
    }

    /// Gives false if it had a matte under this key already.
    pub(super) fn keep_matte(&self, key: u64, chosen: Chosen) -> bool {
        locked(&self.mattes).insert(key, chosen).is_none()
    }

    pub(super) fn finding(&self, id: u64) -> Option<Finding> {
        locked(&self.findings).get(&id).cloned()
    }

    pub(super) fn keep_finding(&self, id: u64, finding: Finding) {
        locked(&self.findings).insert(id, finding);
    }

    /// Takes in the result of a job, for the next load to claim.
    pub fn finish(&self, result: PictureResult) {
        let mut unclaimed = locked(&self.unclaimed);
        unclaimed.push_front(result);
        unclaimed.truncate(MOST_UNCLAIMED);
    }

    pub(super) fn claim(&self, id: u64) -> Option<PictureResult> {
        let mut unclaimed = locked(&self.unclaimed);
        let at = unclaimed.iter().position(|result| result.id == id)?;
        unclaimed.remove(at)
    }

    /// The files that were read the last time that this picture was.
    pub fn read_for(&self, picture: &Path) -> Vec<PathBuf> {
        let as_symbol = self
            .of_form(&Form::Picture(picture.to_owned()))
            .into_iter()
            .next()
            .map(|kept| kept.reads);
        let as_back = self.backs(picture).into_iter().next().map(|back| back.reads);
        as_symbol.iter().chain(&as_back).flat_map(Reads::paths).cloned().collect()
    }
}
