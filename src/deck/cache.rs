//! What one load of a deck can pass on to the next.

use crate::deal::Layouts;
use crate::symbol::Looks;

/// Decoded pictures and finished layouts, for a program that loads a deck again after each change.
/// It never changes a result.
#[derive(Default)]
pub struct Cache {
    pub(crate) looks: Looks,
    pub(crate) layouts: Layouts,
}

impl Cache {
    /// An empty cache.
    pub fn new() -> Self {
        Self::default()
    }
}
