//! Choosing a cut-out: from pixels to a matte.

pub mod background;
pub mod choose;
mod grid;
mod interest;
