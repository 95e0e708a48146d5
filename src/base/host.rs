//! What a browser does for the library.

use std::sync::OnceLock;

pub static HOST: OnceLock<Host> = OnceLock::new();

/// The page's part.
pub struct Host {
    /// Fetches one of the packs that `build.rs` makes.
    pub data: fn(&str) -> Vec<u8>,
    /// Gives a picture as a PNG, if the browser can read it.
    pub decode: fn(&[u8]) -> Option<Vec<u8>>,
}
