//! The small pictures on rule cards: cards as discs, and arrows for where they go.

use std::f64::consts::TAU;

use kurbo::{Circle, Line, Point, Vec2};

use crate::base::color::Color;
use crate::base::geometry::polygon;
use crate::design::Diagram;
use crate::draw::frame::Item;

struct Sketch {
    items: Vec<Item>,
    ink: Color,
}

impl Sketch {
    /// A pile of `count` cards. Those in the middle of the table are tinted.
    fn pile(&mut self, at: impl Into<Point>, radius: f64, count: u8, tinted: bool) {
        let at: Point = at.into();
        let paper = self.ink.mix(Color::WHITE, if tinted { 0.75 } else { 1.0 });
        for below in (0..count).rev() {
            let drop = 0.6 * (f64::from(below) - f64::from(count - 1) / 2.0);
            let disc = Circle::new(at + Vec2::new(0.0, drop), radius);
            self.items.push(Item::fill(disc, paper));
            self.items.push(Item::stroke(disc, 0.25, self.ink));
        }
        let top = at - Vec2::new(0.0, 0.3 * f64::from(count - 1));
        for (i, color) in (0..).zip([0xe5484d, 0x2f9e44, 0x2f7de1]) {
            let spot = top + Vec2::from_angle(at.x + f64::from(i) * TAU / 3.0) * radius * 0.45;
            let symbol = Circle::new(spot, radius * (0.29 - 0.04 * f64::from(i)));
            self.items.push(Item::fill(symbol, Color::hex(color)));
        }
    }

    fn arrow(&mut self, from: (f64, f64), to: (f64, f64)) {
        let (from, to) = (Point::from(from), Point::from(to));
        let along = (to - from).normalize();
        let neck = to - along * 1.7;
        self.items.push(Item::stroke(Line::new(from, neck + along * 0.1), 0.55, self.ink));
        let barb = along.turn_90() * 1.1;
        self.items.push(Item::fill(polygon([to, neck + barb, neck - barb]), self.ink));
    }
}

/// Each fits in a box of 36 by 13 around the origin.
pub fn items(diagram: Diagram, ink: Color) -> Vec<Item> {
    let mut sketch = Sketch { items: Vec::new(), ink };
    match diagram {
        // It is drawn once its cards are laid out.
        Diagram::Example => {}
        Diagram::Take | Diagram::Discard => {
            let taking = matches!(diagram, Diagram::Take);
            sketch.pile((0.0, 0.0), 4.2, if taking { 5 } else { 1 }, true);
            for side in [-1.0, 1.0] {
                sketch.pile((14.0 * side, 0.0), 3.7, if taking { 1 } else { 4 }, false);
                let (inner, outer) = ((5.0 * side, 0.0), (9.6 * side, 0.0));
                if taking { sketch.arrow(inner, outer) } else { sketch.arrow(outer, inner) }
            }
        }
        Diagram::Pass => {
            for (x, count) in [(-13.5, 1), (0.0, 2), (13.5, 3)] {
                sketch.pile((x, 0.0), 3.7, count, false);
            }
            sketch.arrow((-9.1, 0.0), (-4.4, 0.0));
            sketch.arrow((4.4, 0.0), (9.1, 0.0));
        }
        Diagram::Ring => {
            sketch.pile((0.0, 0.0), 2.6, 1, true);
            for at in [(-7.0, 0.0), (7.0, 0.0), (-3.4, -4.4), (3.4, -4.4), (-3.4, 4.4), (3.4, 4.4)]
            {
                sketch.pile(at, 2.1, 1, false);
            }
            sketch.arrow((9.8, 0.0), (14.5, 0.0));
            sketch.arrow((-9.8, 0.0), (-14.5, 0.0));
        }
        Diagram::Three => {
            sketch.pile((-13.8, 0.0), 3.7, 4, false);
            sketch.arrow((-9.5, 0.0), (-5.6, 0.0));
            for x in [-1.6, 6.2, 14.0] {
                sketch.pile((x, 0.0), 3.6, 1, true);
            }
        }
        Diagram::Give => {
            sketch.pile((-13.5, 0.0), 3.7, 1, false);
            sketch.pile((-3.5, 0.0), 4.2, 5, true);
            sketch.arrow((1.6, 0.0), (9.1, 0.0));
            sketch.pile((13.5, 0.0), 3.7, 3, false);
        }
    }
    vec![Item::in_black_ink(sketch.items)]
}
