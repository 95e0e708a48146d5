//! The settings that bear on a list.

/// What the settings say about reading a list.
#[derive(Debug, Clone, Default)]
pub struct ListOptions {
    /// Whether the first row names the columns, or `None` to find out.
    pub header: Option<bool>,
    /// A column for each form, by heading or by number. With none, the first two are used.
    pub columns: Vec<String>,
    pub keep_numbers: bool,
}
