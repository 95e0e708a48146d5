//! The one door through which files come in, and the one through which the studio saves them.

mod accents;
mod disk;
pub mod encoding;
mod memory;
mod model;
mod overlay;
mod paths;
mod read;
mod recorder;
mod traits;

pub use accents::same_name;
pub use disk::Disk;
pub use memory::{Memory, MemoryStore};
pub use model::ModelFile;
pub use overlay::Overlay;
pub use paths::{extension, folder_of, joined, relative, tidy};
pub use read::{MB, exists, read, read_text, unreadable};
pub use recorder::{Reads, Recorder};
pub use traits::{Entry, Source, Store};
