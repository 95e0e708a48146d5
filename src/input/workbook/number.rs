//! A number as Excel shows it.

use ssfmt::{DateSystem, FormatOptions};

/// The built-in formats for a short date, which Excel takes from the computer's region.
const SHORT_DATE: u32 = 14;
const SHORT_DATE_AND_TIME: u32 = 22;
/// Excel's own limit on a format's code.
const LONGEST_CODE: usize = 255;

#[derive(Clone, Copy)]
pub struct NumberFormat<'a> {
    pub id: u32,
    /// Such as `0.00%`. A built-in format needs none.
    pub code: Option<&'a str>,
    /// Whether the workbook counts days from 1904, and not from 1900.
    pub from_1904: bool,
}

impl NumberFormat<'_> {
    pub fn depends_on_region(self) -> bool {
        matches!(self.id, SHORT_DATE | SHORT_DATE_AND_TIME)
    }

    pub fn show(self, number: f64) -> String {
        let code = match self.id {
            SHORT_DATE => "yyyy-mm-dd",
            SHORT_DATE_AND_TIME => "yyyy-mm-dd hh:mm",
            id => self
                .code
                .filter(|code| code.len() <= LONGEST_CODE)
                .or(ssfmt::format_code_from_id(id))
                .unwrap_or("General"),
        };
        let date_system = if self.from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        ssfmt::format(number, code, &options).unwrap_or_else(|_| number.to_string())
    }
}
