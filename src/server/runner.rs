//! One session for many requests at once. Its jobs run on every core, while it answers others.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::prelude::*;
use roundel::{Call, Job, Models, Reply, Session};

use crate::computer::Computer;

pub struct Runner {
    session: Mutex<Session>,
    clock: fn() -> i64,
    models: Models,
    /// The jobs under way, by their ids. A second request for one waits for the first.
    running: Mutex<HashMap<u64, Arc<OnceLock<()>>>>,
    /// Jobs have threads of their own. One that waits for the session must not hold up the threads
    /// that the session is using.
    threads: rayon::ThreadPool,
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
            running: Mutex::default(),
            threads,
        })
    }

    /// Blocks until the call has its answer. If the deck changes meanwhile, the work ends with the
    /// batch of jobs under way.
    pub fn answer(&self, call: &Call) -> Reply {
        loop {
            let mut session = locked(&self.session);
            session.set_time((self.clock)());
            let jobs = match session.call(call) {
                Reply::Jobs(jobs) => jobs,
                reply => {
                    if matches!(call, Call::Change(_)) {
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
        let result = job.run_with(&self.models, &Computer);
        let mut session = locked(&self.session);
        session.finish(result);
        locked(&self.running).remove(&job.id());
    }
}
