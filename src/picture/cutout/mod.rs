//! Choosing a cut-out: from pixels to a matte. `choose` says which of the others applies.

mod area;
pub mod background;
mod checkers;
pub mod choose;
mod disc;
mod drawing;
pub mod face;
pub mod first;
mod grid;
pub mod paper;
pub mod plane;
mod salience;
mod subject;
