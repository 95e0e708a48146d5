//! Lifting a person, an animal or a thing out of a busy photo, with the models.
//!
//! `pick` says which of the things in the photo is meant. `closeup` has it outlined, `edge` fits
//! that outline to the photo, and `check` says whether it can be trusted.

mod check;
mod closeup;
mod edge;
mod lifting;
mod pick;

pub use lifting::lift;
