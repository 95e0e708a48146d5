//! Errors and warnings that say where, why and what to do next.

mod error;
mod kind;
mod message;
mod phrase;
mod problem;
mod warned;
mod wording;

pub use error::{Error, Result};
pub use kind::Kind;
pub use message::{Argument, Message};
pub(crate) use message::{message, problem};
pub use phrase::{closest, counted, flag, listed, quoted_few};
pub use problem::Diagnostic;
pub use warned::Warned;
pub use wording::Wording;
