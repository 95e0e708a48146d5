//! The frame tree that every page is made of, what goes into it, and the formats that it is
//! written in. It knows nothing of cards.

mod artwork;
pub mod emoji;
pub mod formats;
pub mod frame;
pub mod ink;
pub mod pixels;
pub mod text;
pub mod vector;

pub use artwork::{Artwork, PackedMask, TRACE_SIDE};
