//! The studio's logic: a call in, a reply out, over a store.
//!
//! It names no disk, clock, thread or HTTP type. Long work comes back as jobs, which the caller may
//! run wherever it likes.
//!
//! `answer` leads each call to its module. `document` keeps up with the folder, `change` tries an
//! action and saves it, and `travel` undoes it. `bring` takes files in, and `print` hands them out.

mod action;
mod answer;
mod arrivals;
mod bring;
mod bundle;
mod call;
mod card;
mod change;
mod copies;
mod cure;
mod document;
mod emoji;
mod history;
mod job;
mod list;
mod print;
mod review;
mod save;
mod setting;
mod start;
mod state;
mod stop;
mod symbols;
mod travel;
mod upload;
mod view;
mod words;
mod workspace;

pub use action::Change;
pub use answer::Session;
pub use bundle::Bundle;
pub use call::{Call, Reply};
pub use job::{Job, JobResult};
