//! From symbols and a design to cards: which symbols make the deck, which cards they are on, in
//! which form, and where they lie.

mod cards;
mod choose;
mod dealt;
mod fill;
mod first_edition;
mod forms;
mod layouts;
mod likeness;
mod order;
mod planned;
mod tabled;

pub use cards::{Fixed, LaidOut};
pub use choose::deal;
pub use dealt::{Deal, Slot};
pub use fill::next_complete;
pub use layouts::{CardJob, CardResult, Layouts, Search};
pub use order::{FixedTable, Order};
pub use tabled::fixed_table;
