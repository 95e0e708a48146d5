//! A raster picture's three steps, as one task that can be sent anywhere.

use std::path::PathBuf;
use std::sync::Arc;

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::apply::{self, Cut, LEAST_DECODED};
use super::cut_picture::Overview;
use super::cutout::{choose, face, first};
use super::decode::{self, Decoded, FullPicture};
use super::decoders;
use super::matte::{Chosen, Matte};
use super::model::Models;
use super::recipe::{Aim, Cutout, Cutting, Recipe, SymbolRecipe, blank, cropped, from_shares};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;
use crate::draw::frame::{at_most, resized};
use crate::draw::pixels::{is_opaque, whole};

#[derive(Clone, Serialize, Deserialize)]
pub struct RasterTask {
    pub file: Vec<u8>,
    pub recipe: Recipe,
    /// What was chosen for this content and this recipe before.
    pub known: Option<Chosen>,
    /// What `symbols.models` names.
    pub models_folder: Option<PathBuf>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum RasterResult {
    Cut(Box<Cut>, Option<Chosen>, Option<Arc<Overview>>),
    /// In reading order, and in shares of the whole picture.
    Faces(Vec<Rect>),
    Survey(Arc<Survey>),
}

/// The simple ways to cut out a picture.
#[derive(Serialize, Deserialize)]
pub struct Survey {
    /// What its transparency or its background alone gives.
    pub plain: Option<Matte>,
    pub disc: Chosen,
    pub is_transparent: bool,
    /// What the crop leaves, in pixels, and a copy of that with 56 along its longer side.
    pub frame: Rect,
    pub small: Overview,
}

impl RasterTask {
    pub fn needs_models(&self) -> bool {
        let Recipe::Symbol(recipe) = &self.recipe else { return false };
        recipe.cutting.cutout.needs_models() && self.known.is_none()
    }

    /// `source` is asked for the models alone, and only if they are needed and not yet read.
    pub fn run(&self, models: &Models, source: &dyn Source) -> Result<RasterResult, Diagnostic> {
        (decoders::linked()?.task)(self, models, source)
    }

    pub(super) fn run_here(
        &self,
        models: &Models,
        source: &dyn Source,
    ) -> Result<RasterResult, Diagnostic> {
        match &self.recipe {
            Recipe::Symbol(recipe) => self.cut_out(recipe, models, source),
            &Recipe::Whole(side) => {
                let cut = uncut(&self.file, side)?;
                cut.artwork().trimmed().ok_or_else(blank)?;
                Ok(RasterResult::Cut(Box::new(cut), None, None))
            }
            &Recipe::Faces(crop) => {
                let full = decode::decode(&self.file)?;
                let decoded = full.cropped(crop, full.reduction_for(crop, LEAST_DECODED));
                let faces = face::of_group(&decoded.pixels).into_iter();
                Ok(RasterResult::Faces(faces.map(|face| cropped(decoded.region, face)).collect()))
            }
            Recipe::Survey(recipe, as_printed) => self.survey(recipe, *as_printed),
        }
    }

    fn cut_out(
        &self,
        recipe: &SymbolRecipe,
        models: &Models,
        source: &dyn Source,
    ) -> Result<RasterResult, Diagnostic> {
        let full = self.decoded_for(&recipe.cutting)?;
        let crop = recipe.cutting.crop;
        let (chosen, at_hand) = match &self.known {
            Some(known) => (known.clone(), None),
            None => {
                let decoded = full.cropped(crop, full.reduction_for(crop, LEAST_DECODED));
                let networks = || models.get(source, self.models_folder.as_deref());
                (matte_of(&decoded, &recipe.cutting, &networks)?, Some(decoded))
            }
        };
        let overview = overview(&full, &chosen.matte, &recipe.cutting);
        let cut = apply::apply(&full, at_hand, &chosen.matte, recipe)?;
        if full.size() == full.size_in_file() || cut.has_had_enough(&full) {
            return Ok(RasterResult::Cut(Box::new(cut), Some(chosen), overview));
        }
        // A small part needs every pixel. The memory for decoding must be given back first.
        drop(full);
        let cut = apply::apply(&decode::decode(&self.file)?, None, &chosen.matte, recipe)?;
        Ok(RasterResult::Cut(Box::new(cut), Some(chosen), overview))
    }

    /// With enough pixels to choose a cut-out on.
    fn decoded_for(&self, cutting: &Cutting) -> Result<FullPicture, Diagnostic> {
        let share = cutting.crop.map_or(1.0, |crop| crop.size().min_side());
        let smaller = decode::decode_smaller(&self.file, LEAST_DECODED / share);
        smaller.map_or_else(|| decode::decode(&self.file), Ok)
    }

    fn survey(&self, recipe: &SymbolRecipe, as_printed: bool) -> Result<RasterResult, Diagnostic> {
        let cutting = &recipe.cutting;
        let decoded = if as_printed {
            let full = decode::decode(&self.file)?;
            full.cropped(cutting.crop, apply::reduction_for_all(&full, recipe))
        } else {
            let full = self.decoded_for(cutting)?;
            full.cropped(cutting.crop, full.reduction_for(cutting.crop, LEAST_DECODED))
        };
        let (pixels, frame) = (&decoded.pixels, whole(&decoded.pixels));
        let circle = Cutting { cutout: Cutout::Circle, ..cutting.clone() };
        Ok(RasterResult::Survey(Arc::new(Survey {
            plain: first::unless_a_disc(pixels, cutting.cutout)?,
            // A circle asks for no models.
            disc: matte_of(&decoded, &circle, &|| Err(blank()))?,
            is_transparent: first::is_transparent(pixels),
            frame,
            small: Overview(resized(pixels, frame, (56.0 / frame.size().max_side()).min(1.0))),
        })))
    }
}

fn matte_of(
    decoded: &Decoded,
    cutting: &Cutting,
    networks: choose::GetNetworks<'_>,
) -> Result<Chosen, Diagnostic> {
    let aim = cutting.aim.transformed(from_shares(decoded.region).inverse());
    choose::matte(&decoded.pixels, cutting, &aim, networks)
}

/// `None` unless it is a photo, and the user has pointed at no part of it.
fn overview(full: &FullPicture, matte: &Matte, cutting: &Cutting) -> Option<Arc<Overview>> {
    const SIDE: u32 = 176;
    let is_photo = matte.is_photo()
        || matches!(matte, Matte::Drawing(_))
        || (full.lossy && *matte == Matte::Opaque);
    if !is_photo || cutting.crop.is_some() || cutting.aim != Aim::default() {
        return None;
    }
    let mut pixels =
        at_most(&full.cropped(None, full.reduction_for(None, SIDE.into())).pixels, SIDE);
    full.to_srgb(&mut pixels);
    is_opaque(&pixels).then(|| Arc::new(Overview(pixels)))
}

/// The whole picture as it is, with at most `side` pixels along its shorter side.
pub fn uncut(file: &[u8], side: f64) -> Result<Cut, Diagnostic> {
    Ok(apply::uncut(&decode::decode(file)?, side))
}
