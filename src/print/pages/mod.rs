//! Pages that show or describe a deck, and are not cut into cards.

pub mod calibration;
pub mod contact_sheet;
pub mod job_sheet;
pub mod legend;
pub mod matrix;
