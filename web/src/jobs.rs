//! Running a session's jobs.

use std::sync::LazyLock;

use roundel::{Job, JobResult, Models, web};

use crate::files::Files;
use crate::host::{input, output};

static MODELS: LazyLock<Models> = LazyLock::new(Models::new);

fn with_job(work: impl FnOnce(&Job) -> JobResult) {
    let Ok(job) = postcard::from_bytes(&input("job")) else { return };
    if let Ok(result) = postcard::to_allocvec(&work(&job)) {
        output("result", &result);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn run_job() {
    MODELS.retry();
    with_job(|job| job.run_with(&MODELS, &Files));
}

/// Gives the result for a job on which a module has trapped.
#[unsafe(no_mangle)]
pub extern "C" fn give_up_job() {
    with_job(web::give_up);
}
