//! Warnings travel beside the value that they are about.

use std::path::Path;

use super::Diagnostic;

/// A value, and the warnings that came up on the way to it.
#[derive(Debug, Clone)]
#[must_use]
pub struct Warned<T> {
    pub value: T,
    pub warnings: Vec<Diagnostic>,
}

impl<T> Warned<T> {
    pub fn new(value: T, warnings: Vec<Diagnostic>) -> Self {
        Self { value, warnings }
    }

    /// A value with no warnings.
    pub fn clean(value: T) -> Self {
        Self::new(value, Vec::new())
    }

    /// The value. Its warnings join those that the caller has gathered.
    pub fn warn_into(self, gathered: &mut Vec<Diagnostic>) -> T {
        gathered.extend(self.warnings);
        self.value
    }

    /// Names `file` in each warning.
    pub fn in_file(self, file: &Path) -> Self {
        Self::new(
            self.value,
            self.warnings.into_iter().map(|warning| warning.in_file(file)).collect(),
        )
    }
}
