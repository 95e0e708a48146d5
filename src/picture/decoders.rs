//! The heavy parts of this room, which are reached only through [`linked`].
//!
//! The linker leaves these parts out of each of a browser's modules that never calls `link`.

use super::decode::{self, Original};
use super::model::Models;
use super::raster::{RasterResult, RasterTask};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;

type Reader = fn(&[u8]) -> Result<Original, Diagnostic>;

pub struct Decoders {
    pub heif: Reader,
    pub tiff: Reader,
    pub task: fn(&RasterTask, &Models, &dyn Source) -> Result<RasterResult, Diagnostic>,
}

static ALL: Decoders =
    Decoders { heif: decode::read_heif, tiff: decode::read_tiff, task: RasterTask::run_here };

#[cfg(not(roundel_web))]
pub fn linked() -> Result<&'static Decoders, Diagnostic> {
    Ok(&ALL)
}

#[cfg(roundel_web)]
static LINKED: std::sync::OnceLock<&Decoders> = std::sync::OnceLock::new();

/// Only a picture inside an SVG is decoded in the module that lacks them.
#[cfg(roundel_web)]
pub fn linked() -> Result<&'static Decoders, Diagnostic> {
    LINKED.get().copied().ok_or_else(|| {
        let cause = "in the browser, a HEIC, AVIF or TIFF inside an SVG is not supported";
        Diagnostic::of(crate::base::diagnostic::Kind::Unsupported, cause)
            .hint("save the SVG as a PNG")
    })
}

/// Lets this module decode every kind of picture, and cut it out.
#[cfg(roundel_web)]
pub fn link() {
    LINKED.get_or_init(|| &ALL);
}
