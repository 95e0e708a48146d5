//! What every other room needs: diagnostics, files, random streams, colour and geometry.

pub mod color;
pub mod diagnostic;
pub mod geometry;
pub mod inks;
pub mod lock;
pub mod random;
pub mod signature;
pub mod source;
