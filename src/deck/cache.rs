//! What one load of a deck can pass on to the next.

use crate::base::diagnostic::Result;
use crate::base::progress::Progress;
use crate::base::source::Source;
use crate::deal::Layouts;
use crate::symbol::{Loading, Looks};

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

    /// One with which a picture is not decoded on the spot, but handed out as a job.
    pub(crate) fn handing_out_jobs() -> Self {
        let mut cache = Self::default();
        cache.looks.hands_out_jobs = true;
        cache
    }

    /// Runs the jobs that `work` waits for, until it is done.
    pub(super) fn finish<T>(
        &self,
        source: &dyn Source,
        work: impl Fn() -> Loading<T>,
    ) -> Result<T> {
        loop {
            match work()? {
                Progress::Done(value) => return Ok(value),
                Progress::Waiting(jobs) => {
                    jobs.iter()
                        .for_each(|job| self.looks.finish(job.run(&self.looks.models, source)));
                }
            }
        }
    }
}
