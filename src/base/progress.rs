//! Work that either finishes, or names the jobs that it waits for.

use super::diagnostic::{Diagnostic, Error, Result};

#[must_use]
pub enum Progress<T, Job> {
    Done(T),
    /// With the results of these in the cache, the same call gets further. So it must have changed
    /// nothing yet.
    Waiting(Vec<Job>),
}

/// The value of a [`Progress`] that is done. Otherwise the function waits for the same jobs.
macro_rules! ready {
    ($progress:expr) => {
        match $progress {
            $crate::base::progress::Progress::Done(value) => value,
            $crate::base::progress::Progress::Waiting(jobs) => {
                let jobs = jobs.into_iter().map(Into::into).collect();
                return Ok($crate::base::progress::Progress::Waiting(jobs));
            }
        }
    };
}

pub(crate) use ready;

impl<T, Job> Progress<T, Job> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Progress<U, Job> {
        match self {
            Self::Done(value) => Progress::Done(change(value)),
            Self::Waiting(jobs) => Progress::Waiting(jobs),
        }
    }

    /// For a caller to whom an error is an outcome like any other.
    pub fn outcome<E>(attempt: Result<Self, E>) -> Progress<Result<T, E>, Job> {
        attempt.map_or_else(|error| Progress::Done(Err(error)), |progress| progress.map(Ok))
    }

    /// All the jobs that any attempt waits for, or else all their problems, or else all the values.
    pub fn all(attempts: impl IntoIterator<Item = Result<Self>>) -> Result<Progress<Vec<T>, Job>> {
        let mut values = Vec::new();
        let mut jobs: Option<Vec<Job>> = None;
        let mut problems: Vec<Diagnostic> = Vec::new();
        for attempt in attempts {
            match attempt {
                Ok(Self::Done(value)) => values.push(value),
                Ok(Self::Waiting(more)) => jobs.get_or_insert_default().extend(more),
                // Missing models are one problem, however many pictures need them.
                Err(error) if problems.ends_with(error.diagnostics()) => {}
                Err(error) => problems.extend_from_slice(error.diagnostics()),
            }
        }
        match jobs {
            Some(jobs) => Ok(Progress::Waiting(jobs)),
            None => Error::unless_empty(problems).map(|()| Progress::Done(values)),
        }
    }

    /// As [`Progress::all`], for two attempts of different types.
    pub fn both<U>(a: Result<Self>, b: Result<Progress<U, Job>>) -> Result<Progress<(T, U), Job>> {
        match (Self::outcome(a), Progress::outcome(b)) {
            (Progress::Done(a), Progress::Done(b)) => Error::both(a, b).map(Progress::Done),
            (Progress::Waiting(mut jobs), Progress::Waiting(more)) => {
                jobs.extend(more);
                Ok(Progress::Waiting(jobs))
            }
            (Progress::Waiting(jobs), _) | (_, Progress::Waiting(jobs)) => {
                Ok(Progress::Waiting(jobs))
            }
        }
    }
}
