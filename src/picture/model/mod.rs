//! The two models behind subject cut-outs. DETR finds the things in a photo, and SAM 2.1 outlines
//! one of them. Both are checked against `transformers` on the same weights, in `reference_tests`.

mod attention;
mod detr;
mod grid;
mod hiera;
mod layers;
mod load;
#[cfg(test)]
mod reference_tests;
mod resnet;
mod sam;
mod weights;

pub use detr::Detection;
pub use load::{Models, Networks};
pub use sam::{Features, Prompt, Sam, Segment};
