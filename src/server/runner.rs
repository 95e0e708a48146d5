//! One session for many requests at once. Its jobs run on every core, while it answers others.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::prelude::*;
use roundel::{Call, Job, Models, Reply, Session};
use serde::Serialize;

use super::models::{self, ModelSource};

pub struct Runner {
    session: Mutex<Session>,
    clock: fn() -> i64,
    models: Models,
    may_download: AtomicBool,
    /// The jobs that have ended since none was under way.
    done: AtomicUsize,
    /// The jobs under way, by their ids. A second request for one waits for the first.
    running: Mutex<HashMap<u64, Arc<OnceLock<()>>>>,
    /// Jobs have threads of their own. One that waits for the session must not hold up the threads
    /// that the session is using.
    threads: rayon::ThreadPool,
}

/// Who makes a call.
pub struct Caller {
    /// The name that its tab has given itself.
    pub client: String,
    pub language: String,
}

/// `assets/studio/transport.js` describes the fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct JobProgress {
    done: usize,
    todo: usize,
    model_bytes: u64,
    model_size: u64,
    has_models: bool,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Runner {
    pub fn new(session: Session, clock: fn() -> i64) -> std::io::Result<Self> {
        let threads = rayon::ThreadPoolBuilder::new().build().map_err(std::io::Error::other)?;
        Ok(Self {
            session: Mutex::new(session),
            clock,
            models: Models::new(),
            may_download: AtomicBool::new(false),
            done: AtomicUsize::new(0),
            running: Mutex::default(),
            threads,
        })
    }

    /// It does not wait for the session.
    pub fn progress(&self) -> JobProgress {
        let stored = models::stored();
        JobProgress {
            done: self.done.load(Ordering::Relaxed),
            todo: locked(&self.running).len(),
            model_bytes: (stored + models::arriving()).min(models::size()),
            model_size: models::size(),
            has_models: stored == models::size(),
        }
    }

    /// Blocks until the call has its answer. If the deck changes meanwhile, the work ends with the
    /// batch of jobs under way.
    pub fn answer(&self, call: &Call, caller: &Caller) -> Reply {
        if matches!(call, Call::Models) {
            self.may_download.store(true, Ordering::Relaxed);
        }
        loop {
            let mut session = locked(&self.session);
            session.set_time((self.clock)());
            session.set_language(&caller.language);
            session.set_client(&caller.client);
            let jobs = match session.call(call) {
                Reply::Jobs(jobs) => jobs,
                reply => {
                    if matches!(call, Call::Change(_) | Call::Models) {
                        self.models.retry();
                    }
                    return reply;
                }
            };
            // While the session is held no job can finish, so none is claimed again after it has.
            let claimed: Vec<_> = jobs.into_iter().map(|job| (self.claim(&job), job)).collect();
            drop(session);
            self.threads.install(|| {
                claimed.par_iter().with_max_len(1).for_each(|(done, job)| {
                    done.get_or_init(|| self.run(job));
                });
            });
        }
    }

    fn claim(&self, job: &Job) -> Arc<OnceLock<()>> {
        Arc::clone(locked(&self.running).entry(job.id()).or_default())
    }

    fn run(&self, job: &Job) {
        let source = ModelSource { may_download: self.may_download.load(Ordering::Relaxed) };
        let result = job.run_with(&self.models, &source);
        let mut session = locked(&self.session);
        session.finish(result);
        let mut running = locked(&self.running);
        running.remove(&job.id());
        let done = if running.is_empty() { 0 } else { self.done.load(Ordering::Relaxed) + 1 };
        self.done.store(done, Ordering::Relaxed);
    }
}
