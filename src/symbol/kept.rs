//! The looks, mattes and backs that one load of a deck passes on to the next.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use kurbo::Rect;

use super::job::PictureResult;
use super::listed::Form;
use super::look::Look;
use super::word::Lettering;
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Warned};
use crate::base::lock::locked;
use crate::base::source::Reads;
use crate::draw::Artwork;
use crate::picture::{Cutout, KnownMatte, Resolution};

/// One load may ask for a form at this many resolutions, as repeats drop out and the deck shrinks.
const LOOKS_A_FORM: usize = 3;
const MATTES_A_PICTURE: usize = 8;
/// Results that nobody came back for are forgotten past this many.
const MOST_UNCLAIMED: usize = 256;

/// All that a look depends on besides its files and its resolution.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Treatment {
    Picture(Cutout, Option<Rect>),
    /// The ink, the lettering, and a fingerprint of the fonts.
    Drawn(Color, Lettering, u64),
}

#[derive(Clone)]
pub struct KeptLook {
    pub treatment: Treatment,
    pub resolution: Resolution,
    /// Every file that was read for it, such as the pictures that an SVG links to.
    pub reads: Reads,
    pub outcome: Result<Arc<Look>, Diagnostic>,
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
    /// By the hash of the picture's content.
    mattes: Mutex<HashMap<u64, Vec<KnownMatte>>>,
    unclaimed: Mutex<VecDeque<PictureResult>>,
}

impl Looks {
    pub(super) fn of_form(&self, form: &Form) -> Vec<KeptLook> {
        locked(&self.forms).get(form).cloned().unwrap_or_default()
    }

    pub(super) fn keep(&self, form: &Form, look: KeptLook) {
        let mut forms = locked(&self.forms);
        let kept = forms.entry(form.clone()).or_default();
        kept.insert(0, look);
        kept.truncate(LOOKS_A_FORM);
    }

    pub(super) fn back(&self) -> Option<KeptBack> {
        locked(&self.back).clone()
    }

    pub(super) fn keep_back(&self, back: KeptBack) {
        *locked(&self.back) = Some(back);
    }

    pub(super) fn mattes(&self, hash: u64) -> Vec<KnownMatte> {
        locked(&self.mattes).get(&hash).cloned().unwrap_or_default()
    }

    pub(super) fn keep_matte(&self, hash: u64, matte: KnownMatte) {
        let mut mattes = locked(&self.mattes);
        let kept = mattes.entry(hash).or_default();
        kept.insert(0, matte);
        kept.truncate(MATTES_A_PICTURE);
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
