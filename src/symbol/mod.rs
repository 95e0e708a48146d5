//! From entries to symbols, and from each symbol to its drawing and its silhouette.
//!
//! `listing` and `settle` make the list, with nothing decoded. `load` gives each symbol its looks:
//! `pictures` reads the files, and `dress` adds a rim, a border and a caption.

mod appearance;
mod bare;
pub mod bundled;
mod dress;
pub mod duplicates;
pub mod fonts;
mod group;
mod heap;
mod job;
mod kept;
mod listed;
pub mod listing;
mod load;
mod look;
mod pictures;
pub mod review;
pub mod settle;
pub mod thumbnail;
mod translate;
mod typefaces;
mod underline;
pub mod word;

pub use appearance::{Appearance, Footprint};
pub use job::{Halt, PictureJob, PictureResult};
pub use kept::Looks;
pub use listed::{Form, Symbol};
pub use load::{Loader, Precision};
pub use look::{Loaded, Look};
pub use pictures::{Pace, Pictures};
pub use translate::{emoji_name, translate};
pub use word::Lettering;
