//! Lifting a person, an animal or a thing out of a busy photo, with the models.
//!
//! `pick` says which of the things in the photo is meant. `closeup` has it outlined, `edge` fits
//! that outline to the photo, and `bust` cuts a head and shoulders from it.

mod bust;
mod closeup;
mod edge;
mod lifting;
mod pick;

pub use lifting::lift;
