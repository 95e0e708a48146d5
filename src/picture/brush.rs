//! Mending an outline by hand, once it is chosen.

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Size};
use serde::{Deserialize, Serialize};

use super::cutout::{area, plane};
use super::matte::{Contours, Matte};
use super::recipe::{ALL, cropped, from_shares};
use crate::base::color::Color;
use crate::draw::frame::{Item, paint};

/// The longer side of the grid on which the outline is redrawn.
const SIDE: f64 = 640.0;

/// The centres of round dabs, in shares of the whole picture.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Brush {
    pub paint: Vec<Point>,
    pub erase: Vec<Point>,
}

impl Brush {
    /// Of a dab on `matte`, which lies on `frame`.
    pub fn radius(matte: &Matte, frame: Rect) -> f64 {
        0.05 * cropped(frame, matte.region()).size().max_side()
    }

    pub fn is_unused(&self) -> bool {
        self.paint.is_empty() && self.erase.is_empty()
    }

    /// `matte` lies on what `crop` leaves of a picture of this `size`. Only one that has contours is
    /// changed, and never erased altogether.
    pub(super) fn mended(&self, matte: &Matte, crop: Option<Rect>, size: Size) -> Matte {
        if self.is_unused() {
            return matte.clone();
        }
        let frame = cropped(size.to_rect(), crop.unwrap_or(ALL));
        let radius = Self::radius(matte, frame);
        let dabs = |centres: &[Point]| -> BezPath {
            let dab = |&at: &Point| Circle::new(from_shares(size.to_rect()) * at, radius);
            centres.iter().flat_map(|at| dab(at).to_path(radius / 100.0)).collect()
        };
        let mended = matte.with_contours(|contours| {
            let shapes =
                [from_shares(frame) * contours.path(), dabs(&self.paint), dabs(&self.erase)];
            let painted = shapes[..2].iter().filter(|it| !it.is_empty()).map(BezPath::control_box);
            let region = painted.reduce(|a, b| a.union(b)).unwrap_or(frame);
            let region = region.inflate(radius, radius).intersect(frame);
            let grid = (region.size() * (SIDE / region.size().max_side())).ceil();
            let onto: Affine = from_shares(grid.to_rect()) * from_shares(region).inverse();
            let [own, painted, erased] = shapes.map(|shape| {
                let items = [Item::fill(shape, Color::BLACK)];
                let pixels = paint::render(&items, onto, grid.width as u32, grid.height as u32);
                plane::of_pixels(&pixels, |pixel| pixel[3] > 127)
            });
            let kept = area::without_specks(&((own | painted) & !erased), 0.004);
            Contours::new(&(onto.inverse() * area::contours(&kept, 3)), frame)
        });
        if mended.is_sound() { mended } else { matte.clone() }
    }
}
