//! The studio's logic: a call in, a reply out, over a store.
//!
//! It names no disk, clock, thread or HTTP type. Long work comes back as jobs, which the caller may
//! run wherever it likes.

mod action;
mod answer;
mod call;
mod change;
mod document;
mod emoji;
mod history;
mod job;
mod print;
mod start;
mod state;
mod stop;
mod upload;
mod view;
mod workspace;

pub use action::Change;
pub use answer::Session;
pub use call::{Call, Reply};
pub use job::{Job, JobResult};
