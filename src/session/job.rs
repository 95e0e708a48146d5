//! Long work, cut into pieces that can be sent to another thread or a browser's worker.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::deal::{CardJob, CardResult};
use crate::deck::Cache;
use crate::symbol::{PictureJob, PictureResult};

/// Decoding one picture, or laying out one card. It holds all that it needs.
///
/// It can be serialised, for the same release of Roundel to read.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job(Work);

#[derive(Clone, Serialize, Deserialize)]
enum Work {
    Picture(PictureJob),
    Card(CardJob),
}

/// What a [`Job`] makes. It can be serialised in the same way.
#[derive(Clone, Serialize, Deserialize)]
pub struct JobResult(Done);

#[derive(Clone, Serialize, Deserialize)]
enum Done {
    Picture(PictureResult),
    Card(CardResult),
}

impl Job {
    pub(super) fn of_picture(job: PictureJob) -> Self {
        Self(Work::Picture(job))
    }

    pub(super) fn of_card(job: CardJob) -> Self {
        Self(Work::Card(job))
    }

    /// Two calls may ask for the same work. Their jobs then have the same id, and one run serves
    /// both.
    pub fn id(&self) -> u64 {
        match &self.0 {
            Work::Picture(job) => job.id,
            Work::Card(job) => xxhash_rust::xxh3::xxh3_64_with_seed(
                format!("{:?}", job.search).as_bytes(),
                job.layout,
            ),
        }
    }

    /// Does the work, on this thread alone.
    pub fn run(&self) -> JobResult {
        JobResult(match &self.0 {
            Work::Picture(job) => Done::Picture(job.run()),
            Work::Card(job) => Done::Card(job.run()),
        })
    }
}

impl JobResult {
    pub(super) fn put_into(self, cache: &Cache) {
        match self.0 {
            Done::Picture(result) => cache.looks.finish(result),
            Done::Card(result) => cache.layouts.finish(result),
        }
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Job").field(&self.id()).finish()
    }
}
