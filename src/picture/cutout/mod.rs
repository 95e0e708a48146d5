//! Choosing a cut-out: from pixels to a matte. `choose` says which of the others applies.

mod arch;
pub mod area;
pub mod background;
mod bars;
mod checkers;
pub mod choose;
mod disc;
mod drawing;
mod face;
pub mod flood_fill;
mod grid;
mod head;
pub mod paper;
pub mod people;
mod photo;
pub mod plane;
mod rounded;
mod salience;
#[cfg_attr(not(feature = "models"), path = "subject/absent.rs")]
mod subject;
