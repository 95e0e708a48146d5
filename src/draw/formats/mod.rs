//! Frames as bytes. An exporter knows frames, and nothing of cards.

pub mod csv;
pub mod cut;
mod number;
pub mod pdf;
pub mod png;
pub mod svg;
