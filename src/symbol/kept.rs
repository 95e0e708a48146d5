//! The looks, mattes and backs that one load of a deck passes on to the next.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use kurbo::Rect;

use super::bare::Bare;
use super::job::PictureResult;
use super::listed::Form;
use super::word::Lettering;
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Kind, Warned};
use crate::base::lock::locked;
use crate::base::source::Reads;
use crate::draw::Artwork;
use crate::picture::{Chosen, Cutting, Matte, Models, Resolution};

/// One load may ask for a form at this many resolutions, as repeats drop out and the deck shrinks.
const LOOKS_A_FORM: usize = 3;
/// Results that nobody came back for are forgotten past this many.
const MOST_UNCLAIMED: usize = 256;

/// All that a bare form depends on besides its files and its resolution.
#[derive(Debug, Clone, PartialEq)]
pub enum Treatment {
    /// With the mattes that were stored for it, and whether it is enhanced.
    Picture(Box<Cutting>, Vec<(u64, Matte)>, bool),
    /// The ink, the lettering, and a fingerprint of the fonts.
    Drawn(Color, Lettering, u64),
}

impl Treatment {
    /// Where in its picture the symbol is, if that is fixed.
    fn place(&self) -> Option<Rect> {
        let Self::Picture(cutting, stored, _) = self else { return None };
        cutting.aim.face.or(stored.first().map(|(_, matte)| matte.region()))
    }
}

#[derive(Clone)]
pub struct KeptLook {
    pub treatment: Treatment,
    pub resolution: Resolution,
    /// Every file that was read for it, such as the pictures that an SVG links to.
    pub reads: Reads,
    pub outcome: Result<Arc<Bare>, Diagnostic>,
}

#[derive(Clone)]
pub struct KeptBack {
    pub path: PathBuf,
    /// The pixels along its shorter side.
    pub side: f64,
    pub reads: Reads,
    pub outcome: Result<Warned<Artwork>, Diagnostic>,
}

#[derive(Default)]
pub struct Looks {
    /// The latest first.
    forms: Mutex<HashMap<Form, Vec<KeptLook>>>,
    back: Mutex<Option<KeptBack>>,
    /// By a key of the picture's content and its cutting.
    mattes: Mutex<HashMap<u64, Chosen>>,
    /// Those of group photos, by the id of the job that finds them.
    faces: Mutex<HashMap<u64, Option<Vec<Rect>>>>,
    pub models: Models,
    unclaimed: Mutex<VecDeque<PictureResult>>,
}

impl Looks {
    pub(super) fn of_form(&self, form: &Form) -> Vec<KeptLook> {
        locked(&self.forms).get(form).cloned().unwrap_or_default()
    }

    /// The faces of a group photo are symbols of one form, and have `LOOKS_A_FORM` each.
    pub(super) fn keep(&self, form: &Form, look: KeptLook) {
        let mut forms = locked(&self.forms);
        let kept = forms.entry(form.clone()).or_default();
        let place = look.treatment.place();
        kept.insert(0, look);
        let mut count = 0;
        kept.retain(|other| {
            let is_same_place = other.treatment.place() == place;
            count += usize::from(is_same_place);
            !is_same_place || count <= LOOKS_A_FORM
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

    pub(super) fn back(&self) -> Option<KeptBack> {
        locked(&self.back).clone()
    }

    pub(super) fn keep_back(&self, back: KeptBack) {
        *locked(&self.back) = Some(back);
    }

    pub(super) fn matte(&self, key: u64) -> Option<Chosen> {
        locked(&self.mattes).get(&key).cloned()
    }

    /// Whether it is new.
    pub(super) fn keep_matte(&self, key: u64, chosen: Chosen) -> bool {
        locked(&self.mattes).insert(key, chosen).is_none()
    }

    pub(super) fn faces(&self, id: u64) -> Option<Option<Vec<Rect>>> {
        locked(&self.faces).get(&id).cloned()
    }

    pub(super) fn keep_faces(&self, id: u64, faces: Option<Vec<Rect>>) {
        locked(&self.faces).insert(id, faces);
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
        let as_back = self.back().filter(|back| back.path == picture).map(|back| back.reads);
        as_symbol.iter().chain(&as_back).flat_map(Reads::paths).cloned().collect()
    }
}
