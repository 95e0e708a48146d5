//! The library's public face. It calls the rooms above in turn, and holds little itself.

mod cache;
mod load;
mod open;
mod public;
mod request;
mod table;
pub mod zipped;

pub use cache::Cache;
pub use public::{Deck, Project};
pub use request::Request;
pub use table::{Table, TableFormat};
