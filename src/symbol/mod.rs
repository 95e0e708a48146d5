//! From entries to symbols, and from each symbol to its drawing and its silhouette.
//!
//! `listing` and `settle` make the list, with nothing decoded. `load` gives each symbol its looks.

mod appearance;
pub mod bundled;
pub mod fonts;
mod heap;
mod job;
mod kept;
mod listed;
pub mod listing;
mod load;
mod look;
pub mod review;
pub mod settle;
pub mod thumbnail;
mod translate;
mod underline;
mod word;

pub use job::{Halt, PictureJob, PictureResult};
pub use kept::Looks;
pub use listed::{Form, Symbol};
pub use load::{Loader, Pace, Precision};
pub use look::{Loaded, Look};
pub use translate::translate;
pub use word::Lettering;
