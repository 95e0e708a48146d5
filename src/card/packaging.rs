//! A tuck box to cut out and fold.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Line, Point, Rect, Shape, Size, Stroke};

use super::back::Back;
use crate::base::color::Color;
use crate::base::geometry::polygon;
use crate::draw::frame::{self, Item};
use crate::draw::text::{Pen, Weight};
use crate::shape::Outline;

/// How much larger than the stack of cards the box is inside, each way, in mm.
const PLAY: f64 = 2.0;
const TUCK: f64 = 13.0;
const BLEED: f64 = 2.0;

pub struct Net {
    /// In mm from the top left of the net's bounding box, bleed included.
    pub items: Vec<Item>,
    pub size: Size,
    /// Width, height and depth.
    pub inside: [f64; 3],
}

/// The panels lie in a row: glue flap, back, side, front, side. Both lids hang on the back.
pub fn net(card: Size, stack: f64, back: Back<'_>) -> Net {
    let (w, h, d) = (card.width + PLAY, card.height + PLAY, (stack + PLAY).max(6.0));
    let (glue, dust) = ((d - 1.0).min(12.0), (d * 0.8).min(w / 2.0 - 1.0));
    let [x1, x2, x3, x4] = [w, w + d, 2.0 * w + d, 2.0 * w + 2.0 * d];
    let slant = d * 0.18;
    let upper = [
        (-glue, 4.0),
        (0.0, 0.0),
        (0.0, -d),
        (1.0, -d - TUCK * 0.6),
        (6.0, -d - TUCK),
        (x1 - 6.0, -d - TUCK),
        (x1 - 1.0, -d - TUCK * 0.6),
        (x1, -d),
        (x1, 0.0),
        (x1 + slant, -dust),
        (x2 - slant, -dust),
        (x2, 0.0),
        (x3, 0.0),
        (x3 + slant, -dust),
        (x4 - slant, -dust),
        (x4, 0.0),
    ];
    let cut = polygon(upper.into_iter().chain(upper.into_iter().rev().map(|(x, y)| (x, h - y))));
    let panel = back.face(Outline::rectangle(w, h, 0.0), 0.0);
    let mut items = vec![
        Item::fill(cut.clone(), panel.color),
        Item::styled(cut.clone(), Stroke::new(2.0 * BLEED), panel.color),
    ];
    // Glue holds better on bare paper.
    items.push(Item::fill(Rect::new(-glue - BLEED - 0.1, -BLEED, -1.0, h + BLEED), Color::WHITE));
    let ink = if panel.color.is_dark() { Color::WHITE } else { Color::grey(40) };
    let pen =
        Pen { weight: Weight::Display, ..Pen::new(back.fonts, (d * 0.42).min(8.0)).colored(ink) };
    for (face, side) in [(x1 / 2.0, x1 + d / 2.0), (x2 + w / 2.0, x3 + d / 2.0)] {
        items.push(Item::moved(
            Affine::translate((face, h / 2.0)),
            panel.within(panel.outline.path()),
        ));
        let spine = pen.fitted(back.title, Rect::from_center_size(Point::ZERO, (h - 8.0, d - 2.0)));
        items.push(Item::moved(
            Affine::translate((side, h / 2.0)) * Affine::rotate(FRAC_PI_2),
            spine,
        ));
    }
    let word = Pen::new(back.fonts, (glue * 0.5).min(3.0))
        .centred()
        .colored(Color::grey(110))
        .write("glue", (0.0, 1.0));
    items.push(Item::moved(
        Affine::translate((-glue / 2.0 - 0.4, h / 2.0)) * Affine::rotate(FRAC_PI_2),
        word,
    ));
    let upright = [0.0, x1, x2, x3].map(|x| Line::new((x, 0.0), (x, h)));
    let level = [0.0, h]
        .into_iter()
        .flat_map(|y| [Line::new((0.0, y), (x2, y)), Line::new((x3, y), (x4, y))]);
    let tucks = [-d, h + d].map(|y| Line::new((0.0, y), (x1, y)));
    let folds: BezPath = upright
        .into_iter()
        .chain(level)
        .chain(tucks)
        .flat_map(|line| line.path_elements(0.1))
        .collect();
    let line = panel.color.mix(ink, 0.55);
    let folds = Item::styled(folds, Stroke::new(0.15).with_dashes(0.0, [1.2, 1.2]), line);
    items.push(Item::in_black_ink(vec![folds, Item::stroke(cut.clone(), 0.2, line)]));
    items.push(Item::DieLine(cut.clone()));
    let bounds = frame::bounds(&[Item::DieLine(cut)]).inflate(BLEED, BLEED);
    Net {
        items: vec![Item::moved(Affine::translate(-bounds.origin().to_vec2()), items)],
        size: bounds.size(),
        inside: [w, h, d],
    }
}
