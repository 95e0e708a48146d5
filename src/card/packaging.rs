//! A tuck box to cut out and fold.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Line, Point, Rect, Shape, Size, Stroke};

use super::back::Back;
use super::face::CardFace;
use crate::base::color::Color;
use crate::base::geometry::polygon;
use crate::draw::frame::{self, Item};
use crate::draw::text::{Fonts, Pen};
use crate::language::Language;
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
/// The origin is the back's top left corner.
#[derive(Clone, Copy)]
struct Panels {
    width: f64,
    height: f64,
    depth: f64,
    /// The width of the glue flap.
    glue: f64,
}

pub fn net(card: Size, stack: f64, back: Back<'_>, language: &Language) -> Net {
    let panels = Panels::around(card, stack);
    let Panels { width, height, depth, glue } = panels;
    let cut = panels.cut();
    let face = back.face(Outline::rectangle(width, height, 0.0), 0.0);
    let mut items = vec![
        Item::fill(cut.clone(), face.color),
        Item::styled(cut.clone(), Stroke::new(2.0 * BLEED), face.color),
    ];
    // Glue holds better on bare paper.
    let bare = Rect::new(-glue - BLEED - 0.1, -BLEED, -1.0, height + BLEED);
    items.push(Item::fill(bare, Color::WHITE));
    let ink = if face.color.is_dark() { Color::WHITE } else { Color::grey(40) };
    items.extend(panels.faces_and_spines(&face, back, ink));
    items.push(panels.glue_label(&language.text("box-glue"), back.fonts));
    let line = face.color.mix(ink, 0.55);
    let folds = Item::styled(panels.folds(), Stroke::new(0.15).with_dashes(0.0, [1.2, 1.2]), line);
    items.push(Item::in_black_ink(vec![folds, Item::stroke(cut.clone(), 0.2, line)]));
    items.push(Item::DieLine(cut.clone()));
    let bounds = frame::bounds(&[Item::DieLine(cut)]).inflate(BLEED, BLEED);
    Net {
        items: vec![Item::moved(Affine::translate(-bounds.origin().to_vec2()), items)],
        size: bounds.size(),
        inside: [width, height, depth],
    }
}

impl Panels {
    fn around(card: Size, stack: f64) -> Self {
        let depth = (stack + PLAY).max(6.0);
        let glue = (depth - 1.0).min(12.0);
        Self { width: card.width + PLAY, height: card.height + PLAY, depth, glue }
    }

    /// Where the back, a side, the front and the other side end.
    fn edges(self) -> [f64; 4] {
        let Self { width, depth, .. } = self;
        [width, width + depth, 2.0 * width + depth, 2.0 * width + 2.0 * depth]
    }

    /// The lower half mirrors the upper.
    fn cut(self) -> BezPath {
        let Self { width, height, depth, glue } = self;
        let [x1, x2, x3, x4] = self.edges();
        let dust = (depth * 0.8).min(width / 2.0 - 1.0);
        let slant = depth * 0.18;
        let upper = [
            (-glue, 4.0),
            (0.0, 0.0),
            (0.0, -depth),
            (1.0, -depth - TUCK * 0.6),
            (6.0, -depth - TUCK),
            (x1 - 6.0, -depth - TUCK),
            (x1 - 1.0, -depth - TUCK * 0.6),
            (x1, -depth),
            (x1, 0.0),
            (x1 + slant, -dust),
            (x2 - slant, -dust),
            (x2, 0.0),
            (x3, 0.0),
            (x3 + slant, -dust),
            (x4 - slant, -dust),
            (x4, 0.0),
        ];
        let lower = upper.into_iter().rev().map(|(x, y)| (x, height - y));
        polygon(upper.into_iter().chain(lower))
    }

    fn folds(self) -> BezPath {
        let Self { height, depth, .. } = self;
        let [x1, x2, x3, x4] = self.edges();
        let mut folds = [0.0, x1, x2, x3].map(|x| Line::new((x, 0.0), (x, height))).to_vec();
        for y in [0.0, height] {
            folds.extend([Line::new((0.0, y), (x2, y)), Line::new((x3, y), (x4, y))]);
        }
        folds.extend([-depth, height + depth].map(|y| Line::new((0.0, y), (x1, y))));
        folds.into_iter().flat_map(|line| line.path_elements(0.1)).collect()
    }

    /// `face` on the back and the front, and the title along each side.
    fn faces_and_spines(self, face: &CardFace, back: Back<'_>, ink: Color) -> Vec<Item> {
        let Self { width, height, depth, .. } = self;
        let [x1, x2, x3, _] = self.edges();
        let size = (depth * 0.42).min(8.0);
        let pen = back.title_pen(size, ink);
        let spine = Rect::from_center_size(Point::ZERO, (height - 8.0, depth - 2.0));
        let mut items = Vec::new();
        for (wide, narrow) in [(x1 / 2.0, x1 + depth / 2.0), (x2 + width / 2.0, x3 + depth / 2.0)] {
            let centre = Affine::translate((wide, height / 2.0));
            items.push(Item::moved(centre, face.within(face.outline.path())));
            items.push(Item::moved(
                self.downward_at(narrow),
                pen.fitted(&back.settings.title, spine),
            ));
        }
        items
    }

    fn glue_label(self, text: &str, fonts: &Fonts) -> Item {
        let pen = Pen::new(fonts, (self.glue * 0.5).min(3.0)).centred().colored(Color::grey(110));
        Item::moved(self.downward_at(-self.glue / 2.0 - 0.4), pen.write(text, (0.0, 1.0)))
    }

    /// For text that runs down a panel, around the middle of its height.
    fn downward_at(self, x: f64) -> Affine {
        Affine::translate((x, self.height / 2.0)) * Affine::rotate(FRAC_PI_2)
    }
}
