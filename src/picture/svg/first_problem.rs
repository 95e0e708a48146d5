//! usvg only logs a picture or a font that it cannot load, so the first such problem is kept here.

use std::sync::Mutex;

use crate::base::diagnostic::Diagnostic;
use crate::base::lock::locked;

#[derive(Default)]
pub struct FirstProblem(Mutex<Option<Diagnostic>>);

impl FirstProblem {
    pub fn note<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(problem) => {
                locked(&self.0).get_or_insert(problem);
                None
            }
        }
    }

    pub fn take(&self) -> Option<Diagnostic> {
        locked(&self.0).take()
    }
}
