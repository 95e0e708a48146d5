//! The settings that bear on a list.

use crate::base::source::encoding::Expected;

/// What the settings say about reading a list.
#[derive(Debug, Clone, Default)]
pub struct ListOptions {
    /// Whether the first row names the columns, or `None` to find out.
    pub header: Option<bool>,
    /// A column for each form, by heading or by number. With none, the first two are used.
    pub columns: Vec<String>,
    pub keep_numbers: bool,
    /// The hint for a file that is not Unicode.
    pub expected: Expected,
}
