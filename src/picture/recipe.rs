//! What is wanted of a picture.

use kurbo::{Affine, Rect};
use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Diagnostic, Kind};

/// How the symbol is taken from a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cutout {
    Auto,
    Background,
    Circle,
    Rounded,
    None,
}

/// The pixels that a symbol needs at its largest.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Resolution {
    /// Along the root of its area.
    pub size: f64,
    /// Along its longest extent.
    pub length: f64,
}

impl Resolution {
    /// What pictures are kept at, for the size at which they print.
    pub const DPI: f64 = 600.0;
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Recipe {
    Symbol(SymbolRecipe),
    /// All of it as it is, with at most this many pixels along its shorter side.
    Whole(f64),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SymbolRecipe {
    pub cutout: Cutout,
    /// In shares of the picture's width and height.
    pub crop: Option<Rect>,
    pub resolution: Resolution,
}

/// The part `crop` of `rect`, which is in shares of its width and height.
pub fn cropped(rect: Rect, crop: Rect) -> Rect {
    let from_shares = Affine::translate(rect.origin().to_vec2())
        * Affine::scale_non_uniform(rect.width(), rect.height());
    from_shares.transform_rect_bbox(crop)
}

pub fn blank() -> Diagnostic {
    Diagnostic::of(Kind::Blank, "this picture is blank").hint("replace it, or remove it")
}
