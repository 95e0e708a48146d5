//! Takes the place of this folder without the feature `heif`.

use super::original::Original;
use crate::base::diagnostic::{Diagnostic, problem};

pub fn read(_: &[u8]) -> Result<Original, Diagnostic> {
    Err(problem!(Unsupported, "feature-heif"))
}
