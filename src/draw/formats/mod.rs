//! Frames, and the rows of a CSV file, as bytes. A writer knows nothing of cards.

pub mod csv;
pub mod cut;
mod number;
pub mod pdf;
pub mod png;
pub mod svg;
