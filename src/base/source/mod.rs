//! The one door through which files come in, and the one through which the studio saves them.

mod accents;
mod clutter;
mod disk;
mod download_failure;
pub mod encoding;
mod memory;
mod model;
mod overlay;
mod paths;
mod read;
mod recorder;
mod sandbox;
mod traits;
mod zip_file;
mod zips;

pub use accents::same_name;
pub use clutter::{is_sidecar, is_system_file};
pub use disk::Disk;
pub use download_failure::{DownloadFailure, Interruption};
pub use memory::{Memory, MemoryStore};
pub use model::ModelFile;
pub use overlay::Overlay;
pub use paths::{extension, folder_of, joined, name_as_text, relative, tidy};
pub use read::{MB, exists, read, read_text, unreadable};
pub use recorder::{Reads, Recorder};
pub use sandbox::{Sandbox, outside_zip};
pub use traits::{Entry, Source, Store};
pub use zip_file::{MOST_ZIPPED_BYTES, MOST_ZIPPED_FILES, ZipFolder, is_zip, write_zip};
pub use zips::Zips;
