//! What a list is read into.

/// One symbol: what it shows, and perhaps other forms of it.
#[derive(Debug, Clone, PartialEq)]
pub struct ListItem {
    pub line: usize,
    /// How many of the lines above it a workbook hides.
    pub hidden_above: usize,
    pub first: String,
    pub others: Vec<String>,
}

impl ListItem {
    pub fn entries(&self) -> impl Iterator<Item = &String> {
        [&self.first].into_iter().chain(&self.others)
    }
}
