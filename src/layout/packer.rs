//! The packer alone, for programs that bring their own shapes.

use std::sync::Arc;

use kurbo::{Affine, Point};

use super::engine::Engine;
use super::fallback;
use super::placement::Placement;
use super::rules::{Effort, MOST_ON_A_CARD, Rules};
use crate::base::diagnostic::{Result, message, problem};
use crate::base::geometry::Silhouette;
use crate::shape::Outline;

const MOST_CORNERS: usize = 2000;

/// The outline of one shape to pack: a polygon in any units, with y downward.
#[derive(Debug, Clone)]
pub struct Contour {
    silhouette: Arc<Silhouette>,
    to_silhouette: Affine,
}

impl Contour {
    /// The polygon through `corners`, in either direction.
    ///
    /// # Errors
    /// If it crosses itself, has no area, or has more than 2,000 corners.
    pub fn new(corners: impl IntoIterator<Item = [f64; 2]>) -> Result<Self> {
        let corners: Vec<Point> =
            corners.into_iter().take(MOST_CORNERS + 1).map(|[x, y]| Point::new(x, y)).collect();
        if corners.len() > MOST_CORNERS {
            return Err(problem!(TooLarge, "packer-too-many-corners").into());
        }
        let (silhouette, to_silhouette) = Silhouette::of_polygon(&corners)
            .ok_or_else(|| problem!(InvalidSetting, "packer-not-a-polygon"))?;
        Ok(Self { silhouette: Arc::new(silhouette), to_silhouette })
    }

    /// The map from the contour's own units to millimetres from the card's centre, when it lies at
    /// `placement`. The six numbers are those of SVG's `matrix()`.
    pub fn transform(&self, placement: &Placement) -> [f64; 6] {
        (placement.transform() * self.to_silhouette).as_coeffs()
    }
}

/// Packs contours onto one card, at varied sizes and angles. Lengths are in millimetres.
///
/// ```
/// use roundel::{Contour, Packer};
///
/// let triangle = Contour::new([[0.0, 0.0], [4.0, 0.0], [2.0, 3.0]])?;
/// let square = Contour::new([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]])?;
/// let placements = Packer::circle(75.0).gap(1.5).pack(&[triangle, square])?;
/// assert_eq!(placements.len(), 2);
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Packer {
    rules: Rules,
    effort: Effort,
    seed: u64,
}

impl Packer {
    /// For a round card.
    pub fn circle(diameter: f64) -> Self {
        Self::on(Outline::circle(diameter))
    }

    /// For a rectangular card with rounded corners.
    pub fn rectangle(width: f64, height: f64, corner_radius: f64) -> Self {
        Self::on(Outline::rectangle(width, height, corner_radius))
    }

    /// For a hexagonal card, measured from side to side, with a level top and bottom.
    pub fn hexagon(diameter: f64, corner_radius: f64) -> Self {
        Self::on(Outline::hexagon(diameter, corner_radius))
    }

    fn on(outline: Outline) -> Self {
        let rules = Rules {
            outline,
            margin: 3.0,
            gap: 2.0,
            center: None,
            size_ratio: 2.1,
            contrast: false,
            rotation: 180.0,
            word_rotation: 180.0,
        };
        Self { rules, effort: Effort::Normal, seed: 1 }
    }

    /// From any shape to the card's edge. The default is 3.
    #[must_use]
    pub fn margin(mut self, margin: f64) -> Self {
        self.rules.margin = margin;
        self
    }

    /// Between shapes. The default is 2.
    #[must_use]
    pub fn gap(mut self, gap: f64) -> Self {
        self.rules.gap = gap;
        self
    }

    /// Whether one shape lies in the middle. By default one does if there are six or more.
    #[must_use]
    pub fn center(mut self, center: bool) -> Self {
        self.rules.center = Some(center);
        self
    }

    /// About the largest shape over the smallest, from 1 to 6. The default is 2.1.
    #[must_use]
    pub fn size_ratio(mut self, ratio: f64) -> Self {
        self.rules.size_ratio = ratio;
        self
    }

    /// The degrees that a shape may turn either way, from 0 to the default of 180.
    #[must_use]
    pub fn rotation(mut self, degrees: f64) -> Self {
        self.rules.rotation = degrees;
        self
    }

    /// How long to search.
    #[must_use]
    pub fn effort(mut self, effort: Effort) -> Self {
        self.effort = effort;
        self
    }

    /// Another number gives another arrangement.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// One placement for each contour, in their order. The gap and the margin always hold.
    ///
    /// # Errors
    /// If there are not 2 to 32 contours, a number is out of range, or the card has no room.
    pub fn pack(&self, contours: &[Contour]) -> Result<Vec<Placement>> {
        let count = contours.len();
        if !(2..=MOST_ON_A_CARD).contains(&count) {
            return Err(problem!(InvalidSetting, "packer-count", count = count).into());
        }
        self.check_ranges()?;
        fallback::has_room(&self.rules, count)?;
        let silhouettes = contours.iter().map(|contour| Arc::clone(&contour.silhouette)).collect();
        let engine = Engine::new(self.rules, silhouettes, vec![(0..count).collect()], self.seed);
        Ok(engine.task(0).lay_out(self.effort, 0))
    }

    fn check_ranges(&self) -> Result<()> {
        let outline = self.rules.outline;
        let numbers = [
            ("packer-width", outline.size().width, 20.0, 1200.0),
            ("packer-height", outline.size().height, 20.0, 1200.0),
            ("packer-corner-radius", outline.corner_radius(), 0.0, outline.inradius()),
            ("packer-margin", self.rules.margin, 0.0, 200.0),
            ("packer-gap", self.rules.gap, 0.0, 200.0),
            ("packer-size-ratio", self.rules.size_ratio, 1.0, 6.0),
            ("packer-rotation", self.rules.rotation, 0.0, 180.0),
        ];
        for (name, value, low, high) in numbers {
            if !(low..=high).contains(&value) {
                return Err(problem!(
                    InvalidSetting,
                    "packer-out-of-range",
                    name = message!(name),
                    value = value,
                    low = low,
                    high = high
                )
                .into());
            }
        }
        Ok(())
    }
}
