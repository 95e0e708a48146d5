//! Sheets with their marks, the other pages that go to a printer, and the files of a build.
//!
//! **To add a file to a build**, add it to the list in `files/`. Its bytes are written by one of
//! `draw/formats`.

mod build;
pub mod files;
pub mod pages;
mod parts;
mod plan;
pub mod render;
mod sheet;
pub mod summary;
pub mod tables;
pub mod warnings;

pub use build::Build;
pub use files::{Destination, Export};
pub use plan::{Plan, press, press_with_profile};
pub use render::{Format, Page};
