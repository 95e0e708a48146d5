//! The line along which a card is cut.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_3, PI, TAU};

use kurbo::{Arc, BezPath, Point, Rect, Size, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::geometry::TOLERANCE;

const SIN_60: f64 = 0.866_025_403_784_438_6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Circle,
    Rectangle,
    /// With a level top and bottom.
    Hexagon,
}

/// A convex core, centred on the origin, with a band of width `radius` around it.
/// A circle's core is a point.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    shape: Shape,
    /// Half the size of the core's bounding box.
    core: Vec2,
    radius: f64,
}

impl Outline {
    pub fn circle(diameter: f64) -> Self {
        Self { shape: Shape::Circle, core: Vec2::ZERO, radius: diameter / 2.0 }
    }

    /// Corners that are too large for it become as large as fit.
    pub fn rectangle(width: f64, height: f64, radius: f64) -> Self {
        let radius = radius.min(width.min(height) / 2.0);
        Self {
            shape: Shape::Rectangle,
            core: Vec2::new(width / 2.0 - radius, height / 2.0 - radius),
            radius,
        }
    }

    /// `diameter` is measured from side to side. With the largest corners it is a circle.
    pub fn hexagon(diameter: f64, radius: f64) -> Self {
        let radius = radius.min(diameter / 2.0);
        let apothem = diameter / 2.0 - radius;
        Self { shape: Shape::Hexagon, core: Vec2::new(apothem / SIN_60, apothem), radius }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn corner_radius(&self) -> f64 {
        self.radius
    }

    pub fn size(&self) -> Size {
        Size::new(2.0 * (self.core.x + self.radius), 2.0 * (self.core.y + self.radius))
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_center_size(Point::ZERO, self.size())
    }

    /// The radius of the largest circle that fits inside.
    pub fn inradius(&self) -> f64 {
        self.size().min_side() / 2.0
    }

    pub fn area(&self) -> f64 {
        let Vec2 { x, y } = self.core;
        let (core, perimeter) = match self.shape {
            Shape::Hexagon => (3.0 * x * y, 6.0 * x),
            Shape::Circle | Shape::Rectangle => (4.0 * x * y, 4.0 * (x + y)),
        };
        core + perimeter * self.radius + PI * self.radius * self.radius
    }

    /// The radius of a round card with the same area.
    pub fn mean_radius(&self) -> f64 {
        (self.area() / PI).sqrt()
    }

    /// The outline `distance` further out, or further in if that is negative. Sharp corners stay
    /// sharp.
    pub fn grown(&self, distance: f64) -> Self {
        let radius = if self.radius > 0.0 { (self.radius + distance).max(0.0) } else { 0.0 };
        let Size { width, height } = self.size() + Size::new(2.0 * distance, 2.0 * distance);
        match self.shape {
            Shape::Circle => Self::circle(width.max(0.0)),
            Shape::Rectangle => Self::rectangle(width.max(0.0), height.max(0.0), radius),
            Shape::Hexagon => Self::hexagon(height.max(0.0), radius),
        }
    }

    pub fn scaled(&self, factor: f64) -> Self {
        Self { shape: self.shape, core: self.core * factor, radius: self.radius * factor }
    }

    /// The distance from the outline to `point`, negative inside, and the direction in which it
    /// grows.
    #[inline]
    pub fn measure(&self, point: Point) -> (f64, Vec2) {
        let folded = Vec2::new(point.x.abs(), point.y.abs());
        let (distance, direction) = match self.shape {
            Shape::Hexagon => self.measure_hexagon_core(folded),
            Shape::Circle | Shape::Rectangle => match folded - self.core {
                q if q.x > 0.0 && q.y > 0.0 => polar(q),
                q if q.x > q.y => (q.x, Vec2::new(1.0, 0.0)),
                q => (q.y, Vec2::new(0.0, 1.0)),
            },
        };
        let unfolded = Vec2::new(direction.x * point.x.signum(), direction.y * point.y.signum());
        (distance - self.radius, unfolded)
    }

    /// For a point with no negative coordinate.
    #[inline]
    fn measure_hexagon_core(&self, folded: Vec2) -> (f64, Vec2) {
        // Reflect the slanted side onto the level one.
        let mirror = Vec2::new(-SIN_60, 0.5);
        let reflect = |v: Vec2| v - 2.0 * v.dot(mirror) * mirror;
        let slanted = folded.dot(mirror) < 0.0;
        let p = if slanted { reflect(folded) } else { folded };
        let beyond =
            Vec2::new(p.x - p.x.clamp(-self.core.x / 2.0, self.core.x / 2.0), p.y - self.core.y);
        let (distance, direction) =
            if beyond.y > 0.0 { polar(beyond) } else { (beyond.y, Vec2::new(0.0, 1.0)) };
        (distance, if slanted { reflect(direction) } else { direction })
    }

    pub fn distance(&self, point: Point) -> f64 {
        self.measure(point).0
    }

    /// The rounded corners, clockwise. Straight sides join them.
    pub fn corners(&self) -> Vec<Arc> {
        let Vec2 { x, y } = self.core;
        let arc = |centre: Vec2, start: f64, sweep: f64| {
            Arc::new(centre.to_point(), (self.radius, self.radius), start, sweep, 0.0)
        };
        match self.shape {
            Shape::Circle => vec![arc(Vec2::ZERO, 0.0, TAU)],
            Shape::Rectangle => (0..4)
                .zip([(x, y), (-x, y), (-x, -y), (x, -y)])
                .map(|(i, centre)| arc(centre.into(), f64::from(i) * FRAC_PI_2, FRAC_PI_2))
                .collect(),
            Shape::Hexagon => (0..6)
                .map(|i| f64::from(i) * FRAC_PI_3)
                .map(|angle| arc(Vec2::from_angle(angle) * x, angle - FRAC_PI_3 / 2.0, FRAC_PI_3))
                .collect(),
        }
    }

    pub fn path(&self) -> BezPath {
        let mut path = BezPath::new();
        for corner in self.corners() {
            let start = corner.center + Vec2::from_angle(corner.start_angle) * self.radius;
            if path.elements().is_empty() {
                path.move_to(start)
            } else {
                path.line_to(start)
            }
            if self.radius > 0.0 {
                path.extend(corner.append_iter(TOLERANCE));
            }
        }
        path.close_path();
        path
    }
}

fn polar(vector: Vec2) -> (f64, Vec2) {
    let length = vector.hypot2().sqrt();
    (length, vector / length)
}

#[cfg(test)]
mod tests {
    use kurbo::{ParamCurveNearest, Shape as _};

    use super::*;

    #[test]
    fn distance_and_area_agree_with_the_drawn_path() {
        let outlines = [
            Outline::circle(75.0),
            Outline::rectangle(60.0, 90.0, 0.0),
            Outline::rectangle(60.0, 90.0, 5.0),
            Outline::hexagon(75.0, 0.0),
            Outline::hexagon(75.0, 6.0),
        ];
        for outline in outlines {
            let path = outline.path();
            assert!((path.area().abs() - outline.area()).abs() < 0.5, "{outline:?}");
            for i in 0..400 {
                let point =
                    Point::new(f64::from(i % 20) * 6.1 - 60.3, f64::from(i / 20) * 6.1 - 60.7);
                let nearest = path
                    .segments()
                    .map(|s| s.nearest(point, 1e-6).distance_sq)
                    .fold(f64::MAX, f64::min);
                let expected = if path.contains(point) { -nearest.sqrt() } else { nearest.sqrt() };
                let (distance, direction) = outline.measure(point);
                assert!((distance - expected).abs() < 0.01, "{outline:?} {point}");
                assert!(
                    (outline.distance(point + direction * 0.01) - distance - 0.01).abs() < 1e-4
                );
            }
        }
    }
}
