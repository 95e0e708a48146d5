//! What the user gives, as entries: a folder of pictures, a list, a workbook, a table of cards, or
//! the text of rule cards. No picture is decoded here.

mod delimited;
mod encoding_hint;
pub mod folder;
mod limit;
pub mod list;
pub mod rule_cards;
mod script;
pub mod table;
#[cfg_attr(not(feature = "workbooks"), path = "workbook/absent.rs")]
mod workbook;

pub use delimited::cleaned;
pub use encoding_hint::encoding_hint;
pub use limit::{LONGEST_ENTRY, MOST_SYMBOLS, too_long, too_many_symbols};
