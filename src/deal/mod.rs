//! From symbols and a design to cards: which symbols make the deck, which cards they are on, in
//! which form, and where they lie.

mod cards;
mod choose;
mod dealt;
mod fill;
mod forms;
mod kept;
mod layouts;
mod likeness;
mod planned;
mod request;
mod tabled;

pub use cards::{Fixed, LaidOut};
pub use choose::{deal, resolution};
pub use dealt::{Deal, Slot};
pub use fill::{filled_deck, next_complete};
pub use forms::unprinted;
pub use kept::{KeptDesign, PlannedFor};
pub use layouts::{CardJob, CardResult, Layouts, Search};
pub use request::{DealRequest, FixedTable};
pub use tabled::fixed_table;
