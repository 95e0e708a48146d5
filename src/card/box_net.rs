//! The shape of a tuck box, laid flat: where it is cut, and where it is folded.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::{Affine, BezPath, Line, Point, Rect, Shape, Size};

/// How much larger than what it holds the box is inside, each way, in mm.
const PLAY: f64 = 2.0;
const TUCK: f64 = 13.0;

/// The panels lie in a row: glue flap, back, side, front, side. Both lids hang on the back.
/// The origin is the back's top left corner, and lengths are in mm.
#[derive(Clone, Copy)]
pub struct BoxNet {
    pub width: f64,
    pub height: f64,
    pub depth: f64,
    /// The width of the glue flap.
    pub(super) glue: f64,
}

impl BoxNet {
    /// How far the print runs past the cut.
    pub const BLEED: f64 = 3.0;

    /// For cards of this size, in a `stack` of this height.
    pub fn around(card: Size, stack: f64) -> Self {
        let depth = (stack + PLAY).max(6.0);
        let glue = (depth - 1.0).min(12.0);
        Self { width: card.width + PLAY, height: card.height + PLAY, depth, glue }
    }

    /// With the bleed.
    pub fn bounds(self) -> Rect {
        self.cut().control_box().inflate(Self::BLEED, Self::BLEED)
    }

    /// Where the back, a side, the front and the other side end.
    fn edges(self) -> [f64; 4] {
        let Self { width, depth, .. } = self;
        [width, width + depth, 2.0 * width + depth, 2.0 * width + 2.0 * depth]
    }

    pub(super) fn cut(self) -> BezPath {
        let Self { width, height, depth, glue } = self;
        let [x1, x2, x3, x4] = self.edges();
        let dust = (depth * 0.8).min(width / 2.0 - 1.0);
        let slant = (depth * 0.18).min(dust * 0.3);
        let tuck = TUCK.min(height / 2.0 - 1.0);
        let before_front = [
            (-glue, 4.0),
            (0.0, 0.0),
            (0.0, -depth),
            (1.0, -depth - tuck * 0.6),
            (6.0, -depth - tuck),
            (x1 - 6.0, -depth - tuck),
            (x1 - 1.0, -depth - tuck * 0.6),
            (x1, -depth),
            (x1, 0.0),
            (x1 + slant, -dust),
            (x2 - slant, -dust),
            (x2, 0.0),
        ];
        let after_front = [(x3, 0.0), (x3 + slant, -dust), (x4 - slant, -dust), (x4, 0.0)];
        let mut cut = BezPath::new();
        cut.move_to(before_front[0]);
        before_front[1..].iter().for_each(|&corner| cut.line_to(corner));
        // The notch lets a thumb reach the tuck, which lies behind the front.
        let (middle, half) = (x2 + width / 2.0, (width * 0.14).min(11.0));
        let low = (height * 0.1).min(half * 0.7);
        cut.line_to((middle - half, 0.0));
        cut.curve_to((middle - half * 0.6, low), (middle + half * 0.6, low), (middle + half, 0.0));
        let lower = before_front.iter().chain(&after_front).rev().map(|&(x, y)| (x, height - y));
        after_front.into_iter().chain(lower).for_each(|corner| cut.line_to(corner));
        cut.close_path();
        cut
    }

    pub(super) fn folds(self) -> BezPath {
        let Self { height, depth, .. } = self;
        let [x1, x2, x3, x4] = self.edges();
        let mut folds = [0.0, x1, x2, x3].map(|x| Line::new((x, 0.0), (x, height))).to_vec();
        for y in [0.0, height] {
            folds.extend([Line::new((0.0, y), (x2, y)), Line::new((x3, y), (x4, y))]);
        }
        folds.extend([-depth, height + depth].map(|y| Line::new((0.0, y), (x1, y))));
        folds.into_iter().flat_map(|line| line.path_elements(0.1)).collect()
    }

    // Each of these leads from a panel's centre, with its writing upright, to the net.

    pub(super) fn back(self) -> Affine {
        at((self.width / 2.0, self.height / 2.0), 0.0)
    }

    pub(super) fn front(self) -> Affine {
        at((self.edges()[1] + self.width / 2.0, self.height / 2.0), 0.0)
    }

    /// Their writing runs down, as on a book's spine.
    pub(super) fn sides(self) -> [Affine; 2] {
        let [x1, _, x3, _] = self.edges();
        [x1, x3].map(|x| at((x + self.depth / 2.0, self.height / 2.0), FRAC_PI_2))
    }

    /// The top and the bottom. They hang on the back and are read from the front, so on the net
    /// they are head down.
    pub(super) fn lids(self) -> [Affine; 2] {
        [-self.depth / 2.0, self.height + self.depth / 2.0].map(|y| at((self.width / 2.0, y), PI))
    }

    pub(super) fn glue_flap(self) -> Affine {
        at((-self.glue / 2.0 - 0.4, self.height / 2.0), FRAC_PI_2)
    }
}

fn at(centre: impl Into<Point>, angle: f64) -> Affine {
    Affine::translate(centre.into().to_vec2()) * Affine::rotate(angle)
}
