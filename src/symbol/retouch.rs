//! What the user has done to one picture after its cut-out. None of it needs a model.

use serde::{Deserialize, Serialize};

use crate::picture::{ALL, Brush, Turn};

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Retouch {
    /// In the place of the turn that sets its faces upright.
    pub turn: Option<Turn>,
    /// In the place of `symbols.outline`.
    pub border: Option<f64>,
    pub brush: Brush,
}

impl Retouch {
    /// Whether one that was read from a file is within what the settings take.
    pub fn is_sound(&self) -> bool {
        let mut dabs = self.brush.paint.iter().chain(&self.brush.erase);
        self.border.is_none_or(|width| (0.0..=5.0).contains(&width))
            && dabs.all(|&at| ALL.inflate(0.01, 0.01).contains(at))
    }
}
