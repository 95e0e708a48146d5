//! What is printed on the box.

use kurbo::{Point, Rect, Shape, Size, Stroke};

use super::back::Back;
use super::box_net::BoxNet;
use super::faces::CardFaces;
use super::{box_back, cover};
use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;
use crate::deal::Deal;
use crate::draw::frame::Item;
use crate::draw::text::{Pen, Weight};
use crate::language::Language;
use crate::shape::Outline;

/// In the net's own coordinates. `samples` draws cards of the deck into a box.
pub fn items(
    net: BoxNet,
    back: Back<'_>,
    faces: &CardFaces,
    deal: &Deal,
    language: &Language,
    samples: &dyn Fn(Rect) -> Vec<Item>,
) -> Vec<Item> {
    const BLEED: f64 = BoxNet::BLEED;
    let BoxNet { width, height, depth, glue } = net;
    let (settings, cut) = (back.settings, net.cut());
    let front = cover::face(back, faces, deal, Outline::rectangle(width, height, 0.0), BLEED);
    let ink = if front.color.is_dark() { Color::WHITE } else { Color::grey(40) };
    // Glue holds better on bare paper.
    let bare = Rect::new(-glue - BLEED - 0.5, -BLEED, -1.0, height + BLEED);
    let pen = Pen::new(back.fonts, (glue * 0.5).min(3.0)).centred().colored(Color::grey(110));
    let mut items = vec![
        Item::fill(cut.clone(), front.color),
        Item::styled(cut.clone(), Stroke::new(2.0 * BLEED), front.color),
        Item::fill(bare, Color::WHITE),
        Item::moved(net.glue_flap(), pen.write(&language.text("box-glue"), (0.0, 1.0))),
    ];

    // The front is cut at its top and its foot, and folded at its sides.
    let with_bleed = front.outline.bounds().inflate(0.0, BLEED);
    items.push(Item::moved(net.front(), front.within(with_bleed.to_path(TOLERANCE))));
    let pen = Pen { weight: Weight::Text, ..pen.colored(ink) };
    let small_print = settings.packaging.small_print.as_deref();
    let rear = box_back::items(Size::new(width, height), &faces.blurb, small_print, pen, samples);
    items.push(Item::moved(net.back(), rear));

    let strip = |length: f64| Rect::from_center_size(Point::ZERO, (length - 8.0, depth - 2.0));
    let title = |length| {
        back.title_pen((depth * 0.42).min(8.0), ink).fitted(&settings.title, strip(length))
    };
    let credit = faces.credit.as_ref().map(|credit| pen.sized(2.1).fitted(credit, strip(width)));
    let [top, bottom] = net.lids();
    items.extend(net.sides().map(|side| Item::moved(side, title(height))));
    items.push(Item::moved(top, title(width)));
    items.push(Item::moved(bottom, credit.unwrap_or_else(|| title(width))));

    // A die needs no lines to follow, and they would show on the finished box.
    if settings.print.cut_color.is_none() {
        let line = front.color.mix(ink, 0.55);
        let folds = Item::styled(net.folds(), Stroke::new(0.15).with_dashes(0.0, [1.2, 1.2]), line);
        items.push(Item::in_black_ink(vec![folds, Item::stroke(cut.clone(), 0.2, line)]));
    }
    items.extend([Item::DieLine(cut), Item::Crease(net.folds())]);
    items
}
