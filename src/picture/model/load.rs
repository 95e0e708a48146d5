//! Getting the models' files, checking them, and keeping what was read.

use std::path::Path;
use std::sync::{Arc, Mutex};

use safetensors::SafeTensors;

use super::detr::Detr;
use super::sam::Sam;
use super::weights::Weights;
use crate::base::diagnostic::{Diagnostic, message};
use crate::base::lock::locked;
use crate::base::source::{ModelFile, Source};

pub struct Networks {
    pub detr: Detr,
    pub sam: Sam,
}

/// The models for subject cut-outs. They are read when they are first needed, and then take 300 MB.
#[derive(Default)]
pub struct Models(Mutex<Option<Result<Arc<Networks>, Diagnostic>>>);

impl Models {
    /// Nothing is read yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A failure to get them is kept, so that many photos make one attempt. This forgets it.
    pub fn retry(&self) {
        if let Ok(mut kept) = self.0.try_lock() {
            kept.take_if(|kept| kept.is_err());
        }
    }

    /// Reads the networks once: from `folder`, or else from the source's own place for them.
    pub(crate) fn get(
        &self,
        source: &dyn Source,
        folder: Option<&Path>,
    ) -> Result<Arc<Networks>, Diagnostic> {
        locked(&self.0).get_or_insert_with(|| networks(source, folder)).clone()
    }
}

fn networks(source: &dyn Source, folder: Option<&Path>) -> Result<Arc<Networks>, Diagnostic> {
    let [detr, sam] = &ModelFile::ALL;
    Ok(Arc::new(Networks {
        detr: network(source, folder, detr, Detr::read)?,
        sam: network(source, folder, sam, Sam::read)?,
    }))
}

fn network<T>(
    source: &dyn Source,
    folder: Option<&Path>,
    file: &ModelFile,
    read: fn(&Weights<'_>) -> Option<T>,
) -> Result<T, Diagnostic> {
    let bytes = match folder {
        Some(folder) => from_folder(source, folder, file)?,
        None => source.model(file)?,
    };
    let tensors = SafeTensors::deserialize(&bytes).ok().filter(|_| file.is_intact(&bytes));
    tensors.and_then(|tensors| read(&Weights::new(&tensors))).ok_or_else(|| {
        let problem = ModelFile::missing_because(message!("models-altered", name = file.name));
        folder.into_iter().fold(problem, Diagnostic::in_file)
    })
}

fn from_folder(
    source: &dyn Source,
    folder: &Path,
    file: &ModelFile,
) -> Result<Vec<u8>, Diagnostic> {
    let mut paths = file.paths_in_folder().into_iter().map(|path| folder.join(path));
    paths.find_map(|path| source.read(&path, file.size + 1).ok()).ok_or_else(|| {
        ModelFile::missing_because(message!("models-not-in-folder", name = file.name))
            .in_file(folder)
    })
}
