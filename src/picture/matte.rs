//! The seam between choosing a cut-out and making it.

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::cutout::background::Background;
use super::recipe::Cutout;

/// What to keep of a picture. Its rectangles are in decoded pixels, after any crop.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum Matte {
    /// All that is not transparent.
    Opaque,
    /// What is left within this rectangle once the background is removed.
    Object(Rect, Background),
    /// A disc that fills this square, with a rim.
    Disc(Rect),
    /// All of it, with round corners and a rim.
    Rounded,
}

/// All that a matte depends on besides the picture's content. The card's size is not among it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct MatteKey {
    pub cutout: Cutout,
    pub crop: Option<Rect>,
    /// The whole factor by which decoding reduced the picture. It is 1 under 2,800 pixels. A larger
    /// photo is reduced less for large cards, and has a matte for each factor.
    pub reduction: f64,
}

/// A matte that has been chosen, for the cache.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct KnownMatte {
    pub(super) key: MatteKey,
    pub(super) matte: Matte,
}
