//! The studio's logic: a call in, a reply out, over a store.
//!
//! It names no disk, clock, thread or HTTP type. Long work comes back as jobs, which the caller may
//! run wherever it likes.
//!
//! `call` and `reply` are the protocol, and `answer` leads each call to its module. `document` keeps
//! up with the folder, `change` tries an action and saves it, and `undo` takes it back. `import`
//! takes files in, and `print` hands them out.

mod action;
mod answer;
mod bundle;
mod call;
mod card;
mod change;
mod clients;
mod document;
mod emoji;
mod import;
mod job;
mod lessons;
mod print;
mod problem;
mod quick_fix;
mod reply;
mod reprint_kit;
mod review;
mod save;
mod setting;
mod start;
mod state;
mod symbols;
mod undo;
mod view;
mod word_list;
mod words;
mod workspace;

pub use action::Change;
pub use answer::Session;
pub use bundle::Bundle;
pub use call::{Call, PrintTarget};
pub use job::{Job, JobResult};
#[cfg(roundel_web)]
pub use problem::Reporter;
pub use reply::Reply;
