//! What the user gives, as entries: a folder of pictures, a list, a workbook, a table of cards, or
//! the text of rule cards. No picture is decoded here.

mod arithmetic;
mod delimited;
mod encoding_hint;
mod figure;
pub mod folder;
pub mod lesson;
mod limit;
pub mod list;
pub mod rule_cards;
mod script;
pub mod table;
mod value;
#[cfg_attr(not(feature = "workbooks"), path = "workbook/absent.rs")]
mod workbook;

pub use delimited::cleaned;
pub use encoding_hint::encoding_hint;
pub use figure::Figure;
pub use limit::{LONGEST_ENTRY, MOST_SYMBOLS, too_long, too_many_symbols};
pub use value::{Value, values};
