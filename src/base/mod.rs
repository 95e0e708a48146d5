//! What every other room needs: diagnostics, files, random streams, colour and geometry.

pub mod color;
pub mod data;
pub mod diagnostic;
pub mod geometry;
#[cfg(roundel_web)]
pub mod host;
pub mod inks;
pub mod lock;
pub mod progress;
pub mod random;
pub mod signature;
pub mod source;
