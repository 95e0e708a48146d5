//! Picture files as artwork. After this room, nobody knows whether one was a JPEG or an SVG.
//!
//! Pixels pass through three steps, which `raster.rs` runs in turn:
//!
//! 1. `decode` gives upright pixels and their colour profile.
//! 2. `cutout` chooses what to keep of them, and says so as a `Matte`. It may ask `model`.
//! 3. `apply` cuts by the matte, and gives sRGB pixels no larger than they will print.
//!
//! An SVG stays a drawing, and has the same steps in `svg`.

mod apply;
mod cut_picture;
mod cutout;
pub mod decode;
pub mod decoders;
mod lift;
mod matte;
mod model;
mod raster;
mod recipe;
mod rim;
pub mod svg;
mod whiten;

pub use cut_picture::CutPicture;
pub use matte::{Chosen, Doubt, Matte, matte_key};
pub use model::Models;
pub use raster::{RasterResult, RasterTask, Survey};
pub use recipe::{Aim, Cutout, Cutting, Recipe, Resolution, SymbolRecipe, blank, in_shares};
pub use rim::{Rim, middle_square};
