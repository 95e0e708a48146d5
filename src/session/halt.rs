//! From the loaders' way of waiting to [`Progress`].

use crate::base::diagnostic::Result;
use crate::base::progress::Progress;
use crate::symbol::{Halt, PictureJob};

pub fn progress_of<T>(loaded: Result<T, Halt>) -> Result<Progress<T, PictureJob>> {
    match loaded {
        Ok(value) => Ok(Progress::Done(value)),
        Err(Halt::Waiting(jobs)) => Ok(Progress::Waiting(jobs)),
        Err(Halt::Failed(error)) => Err(error),
    }
}
