//! Errors and warnings that say where, why and what to do next.

mod error;
mod kind;
mod phrase;
mod problem;
mod warned;

pub use error::{Error, Result};
pub use kind::Kind;
pub use phrase::{closest, counted, listed, quoted_few};
pub use problem::Diagnostic;
pub use warned::Warned;
