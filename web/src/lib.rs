//! Roundel in a browser's workers. `web/build` makes three modules of this: one holds a session, one
//! lays out cards, and one decodes pictures. `page/module.js` is the other side.
//!
//! Every export takes nothing and gives nothing. It asks the host for its inputs, and hands it its
//! outputs.

#[cfg(any(feature = "session", feature = "pictures"))]
mod files;
mod host;
#[cfg(not(feature = "session"))]
mod jobs;
#[cfg(feature = "session")]
mod session;
