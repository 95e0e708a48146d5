//! What the `web` package needs beyond the public items. It exists only in builds with
//! `--cfg roundel_web`, and is not kept compatible.

use serde_json::{Value, json};

use crate::base::host::HOST;
pub use crate::base::host::Host;
pub use crate::picture::link_decoders;
use crate::{Diagnostic, Job, JobResult};

/// This must come first.
pub fn start(host: Host) {
    HOST.get_or_init(|| host);
}

/// `card`, `picture` or `model`.
pub fn kind(job: &Job) -> &'static str {
    job.kind()
}

/// Runs a job of the kind `card`. A module that calls only this is left with the packer alone.
pub fn run_card(job: &Job) -> Option<JobResult> {
    job.run_card()
}

/// The result for a job that could not be finished: a named file, or a plain card.
pub fn give_up(job: &Job) -> JobResult {
    job.give_up()
}

/// The text of a refusal, as a session gives it.
pub fn refusal(problems: &[Diagnostic]) -> String {
    let problem = |one: &Diagnostic| json!({ "message": one.message(), "file": null, "line": null, "hints": one.hints(), "symbols": [] });
    json!({ "problems": problems.iter().map(problem).collect::<Value>() }).to_string()
}
