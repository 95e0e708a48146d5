//! Roundel in a browser's workers. `web/build` makes two modules of this: one that holds a session
//! and lays out cards, and one that decodes pictures. `page/module.js` is the other side.
//!
//! Every export takes nothing and gives nothing. It asks the host for its inputs, and hands it its
//! outputs.

mod files;
mod host;
mod jobs;
#[cfg(not(feature = "pictures"))]
mod session;
