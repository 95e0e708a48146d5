//! Two symbols that a player takes for one, which would give two cards a second match.
//!
//! `names` needs nothing decoded, `copies` judges symbols as they are printed, and `perceptual`
//! compares the pixels of two pictures for it.

mod copies;
mod names;
mod perceptual;

pub use copies::{Detector, Fingerprints};
pub use names::{same_thing_warnings, things, without_repeats};
