//! A raster picture's three steps, as one task that can be sent anywhere.

use std::path::PathBuf;

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::apply::{self, Cut, LEAST_DECODED};
use super::cutout::{choose, face, first};
use super::decode::{self, Decoded, FullPicture};
use super::decoders;
use super::matte::Chosen;
use super::model::Models;
use super::recipe::{Method, Recipe, SymbolRecipe, blank, cropped, from_shares};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;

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
    Cut(Box<Cut>, Option<Chosen>),
    /// In reading order, and in shares of the whole picture.
    Faces(Vec<Rect>),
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
            Recipe::Symbol(recipe) => {
                let (cut, chosen) = self.cut_out(recipe, models, source)?;
                Ok(RasterResult::Cut(Box::new(cut), Some(chosen)))
            }
            &Recipe::Whole(side) => {
                let cut = uncut(&self.file, side)?;
                cut.artwork().trimmed().ok_or_else(blank)?;
                Ok(RasterResult::Cut(Box::new(cut), None))
            }
            &Recipe::Faces(crop) => {
                let full = decode::decode(&self.file)?;
                let decoded = full.cropped(crop, full.reduction_for(crop, LEAST_DECODED));
                let faces = face::of_group(&decoded.pixels).into_iter();
                Ok(RasterResult::Faces(faces.map(|face| cropped(decoded.region, face)).collect()))
            }
        }
    }

    fn cut_out(
        &self,
        recipe: &SymbolRecipe,
        models: &Models,
        source: &dyn Source,
    ) -> Result<(Cut, Chosen), Diagnostic> {
        let full = self.decoded_for(recipe)?;
        let (chosen, at_hand) = match &self.known {
            Some(known) => (known.clone(), None),
            None => {
                let (chosen, decoded) = self.choose(&full, recipe, models, source)?;
                (chosen, Some(decoded))
            }
        };
        let cut = apply::apply(&full, at_hand, &chosen.matte, recipe)?;
        if full.size() == full.size_in_file() || cut.has_had_enough(&full) {
            return Ok((cut, chosen));
        }
        // A small part needs every pixel. The memory for decoding must be given back first.
        drop(full);
        let cut = apply::apply(&decode::decode(&self.file)?, None, &chosen.matte, recipe)?;
        Ok((cut, chosen))
    }

    /// With enough pixels to choose a cut-out on.
    fn decoded_for(&self, recipe: &SymbolRecipe) -> Result<FullPicture, Diagnostic> {
        let cutting = &recipe.cutting;
        // The first release's cut-outs must come from the very same pixels.
        if cutting.method != Method::First {
            let share = cutting.crop.map_or(1.0, |crop| crop.size().min_side());
            if let Some(smaller) = decode::decode_smaller(&self.file, LEAST_DECODED / share) {
                return Ok(smaller);
            }
        }
        decode::decode(&self.file)
    }

    /// The choice, and the pixels that it was made on.
    fn choose(
        &self,
        full: &FullPicture,
        recipe: &SymbolRecipe,
        models: &Models,
        source: &dyn Source,
    ) -> Result<(Chosen, Decoded), Diagnostic> {
        let cutting = &recipe.cutting;
        if cutting.method == Method::First {
            let decoded = full.cropped(cutting.crop, apply::reduction_for_all(full, recipe));
            return Ok((first::matte(&decoded.pixels, cutting)?.into(), decoded));
        }
        let decoded = full.cropped(cutting.crop, full.reduction_for(cutting.crop, LEAST_DECODED));
        let aim = cutting.aim.transformed(from_shares(decoded.region).inverse());
        let networks = || models.get(source, self.models_folder.as_deref());
        Ok((choose::matte(&decoded.pixels, cutting, &aim, &networks)?, decoded))
    }
}

/// The whole picture as it is, with at most `side` pixels along its shorter side.
pub fn uncut(file: &[u8], side: f64) -> Result<Cut, Diagnostic> {
    Ok(apply::uncut(&decode::decode(file)?, side))
}
