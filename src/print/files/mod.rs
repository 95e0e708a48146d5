//! The files of a build. `export.rs` has the list, and `docs/files.md` describes each.

mod cards;
mod cutouts;
mod export;
mod folders;
mod job_sheet;
mod leaflet;
mod output;
mod overview;
mod packaging;
mod sheets;
mod slides;
mod tabletop;
mod tabletop_address;

pub use cutouts::cutouts;
pub use export::{Export, export, make_all};
pub use tabletop_address::Destination;
