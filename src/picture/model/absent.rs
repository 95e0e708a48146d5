//! Takes the place of this folder without the feature `models`.

use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;
use ndarray::Array3;

use crate::base::diagnostic::{Diagnostic, problem};
use crate::base::source::Source;

pub fn face_grids(_: &RgbaImage) -> Option<[Array3<f32>; 2]> {
    None
}

pub fn person_grid(_: &RgbaImage) -> Option<[Array3<f32>; 1]> {
    None
}

pub enum Networks {}

/// The models for subject cut-outs. Without the feature `models`, there are none.
#[derive(Default)]
pub struct Models(());

impl Models {
    /// Nothing is read.
    pub fn new() -> Self {
        Self::default()
    }

    /// It does nothing.
    pub fn retry(&self) {}

    pub(crate) fn get(
        &self,
        _: &dyn Source,
        _: Option<&Path>,
    ) -> Result<Arc<Networks>, Diagnostic> {
        Err(problem!(NoModels, "feature-models"))
    }
}
