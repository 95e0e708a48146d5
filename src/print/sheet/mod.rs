//! Cards on sheets of paper.

pub mod arrange;
pub mod loose;
pub mod marks;
pub mod page;
mod sheets;
mod space;
mod spec;
pub mod upright;

pub use sheets::{Sheets, Side, behind};
pub use spec::SheetSpec;
