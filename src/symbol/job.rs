//! Decoding a picture, as work that someone else may do.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Diagnostic, Error, Kind, Result};
use crate::base::source::Source;
use crate::picture::{Models, RasterResult, RasterTask};

#[derive(Clone, Serialize, Deserialize)]
pub struct PictureJob {
    /// The same for the same file in the same state, with the same recipe.
    pub id: u64,
    /// Of the file's content.
    pub(super) hash: u64,
    pub(super) task: RasterTask,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PictureResult {
    pub(super) id: u64,
    pub(super) hash: u64,
    pub(super) outcome: Result<RasterResult, Diagnostic>,
}

impl PictureJob {
    pub fn needs_models(&self) -> bool {
        self.task.needs_models()
    }

    pub fn run(&self, models: &Models, source: &dyn Source) -> PictureResult {
        PictureResult { id: self.id, hash: self.hash, outcome: self.task.run(models, source) }
    }

    #[cfg(roundel_web)]
    pub fn give_up(&self) -> PictureResult {
        let cause = "this picture is not supported: its decoder gave up, or ran out of memory";
        let problem =
            Diagnostic::of(Kind::Unsupported, cause).hint("save it as a smaller JPEG or PNG");
        PictureResult { id: self.id, hash: self.hash, outcome: Err(problem) }
    }
}

/// Why loading stopped.
pub enum Halt {
    Failed(Error),
    /// These must be run first. With their results in the cache, the same call gets further.
    Waiting(Vec<PictureJob>),
}

impl Halt {
    /// All the jobs that anything waits for, or if nothing waits, all the problems.
    pub fn unless_empty(halts: Vec<Self>) -> Result<(), Self> {
        let mut jobs: Option<Vec<PictureJob>> = None;
        let mut problems = Vec::new();
        for halt in halts {
            match halt {
                Self::Waiting(more) => jobs.get_or_insert_default().extend(more),
                // Missing models are one problem, however many pictures need them.
                Self::Failed(error) if problems.ends_with(error.diagnostics()) => {}
                Self::Failed(error) => problems.extend_from_slice(error.diagnostics()),
            }
        }
        match jobs {
            Some(jobs) => Err(Self::Waiting(jobs)),
            None => Ok(Error::unless_empty(problems)?),
        }
    }

    /// Both values, or what holds up either.
    pub fn both<A, B>(a: Result<A, Self>, b: Result<B, Self>) -> Result<(A, B), Self> {
        match (a, b) {
            (Ok(a), Ok(b)) => Ok((a, b)),
            (Err(halt), Ok(_)) | (Ok(_), Err(halt)) => Err(halt),
            (Err(Self::Failed(a)), Err(Self::Failed(b))) => Err(b.after(a.diagnostics()).into()),
            (Err(Self::Waiting(a)), Err(Self::Waiting(b))) => Err(Self::Waiting([a, b].concat())),
            (Err(waiting @ Self::Waiting(_)), Err(_)) | (Err(_), Err(waiting)) => Err(waiting),
        }
    }

    pub fn map_problems(self, change: impl Fn(Diagnostic) -> Diagnostic) -> Self {
        match self {
            Self::Failed(error) => Self::Failed(error.map(change)),
            waiting @ Self::Waiting(_) => waiting,
        }
    }

    /// For a caller whose loader hands out no jobs, and so never waits.
    pub fn into_error(self) -> Error {
        match self {
            Self::Failed(error) => error,
            Self::Waiting(_) => Diagnostic::of(Kind::Other, "some pictures were never decoded")
                .hint("this is a fault in Roundel, so please report it")
                .into(),
        }
    }
}

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
