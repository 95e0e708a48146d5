//! The result of a layout.

use kurbo::Affine;
use serde::{Deserialize, Serialize};

use crate::base::geometry::rounded;

/// Where a symbol lies on a card.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Placement {
    /// Millimetres to the right of the card's centre, to the centroid of the silhouette.
    pub x: f64,
    /// Millimetres below the card's centre.
    pub y: f64,
    /// The square root of the silhouette's area, in millimetres.
    pub size: f64,
    /// Degrees clockwise.
    pub angle: f64,
}

impl Placement {
    /// From a silhouette's units to the card's millimetres.
    pub(crate) fn transform(&self) -> Affine {
        Affine::translate((self.x, self.y))
            * Affine::rotate(self.angle.to_radians())
            * Affine::scale(self.size)
    }

    /// Rounded as it is stored, with the angle from −180 to 180.
    pub(crate) fn rounded(self) -> Self {
        let angle = 180.0 - (180.0 - self.angle).rem_euclid(360.0);
        Self {
            x: rounded(self.x),
            y: rounded(self.y),
            size: rounded(self.size),
            angle: rounded(angle),
        }
    }
}
