//! The symbols of the Nim deck: a heap of matchsticks on a disc, with their number.

use kurbo::{Affine, Circle, Ellipse, Rect};

use crate::base::color::Color;
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item};
use crate::draw::text::{Fonts, Pen};

const DISCS: [u32; 7] = [0x1f5fbf, 0x1e7d3e, 0x7b3fa0, 0x30363d, 0x0b7a85, 0x8a1f4e, 0x7a4a16];

/// `count` is from 1 to 7.
pub fn artwork(count: u8, fonts: &Fonts) -> Artwork {
    let disc = Color::hex(DISCS[usize::from(count - 1)]);
    let mut items = vec![Item::fill(Circle::new((0.0, 0.0), 50.0), disc)];
    for i in 0..count {
        let side = f64::from(i) - f64::from(count - 1) / 2.0;
        items.push(Item::moved(Affine::rotate_about(side * 0.085, (0.0, 95.0)), matchstick()));
    }
    let pen = Pen::new(fonts, 25.0).bold().centred().colored(Color::WHITE);
    items.extend(pen.write(&count.to_string(), (0.0, 41.0)));
    Artwork::new(Drawing::new(items), Rect::new(-51.0, -51.0, 51.0, 51.0))
}

/// Upright, in the middle of the disc.
fn matchstick() -> Vec<Item> {
    let wood = Rect::new(-1.9, -28.0, 1.9, 16.0).to_rounded_rect(0.8);
    let head = Ellipse::new((0.0, -30.0), (3.9, 5.8), 0.0);
    vec![Item::fill(wood, Color::hex(0xf6dfae)), Item::fill(head, Color::hex(0xff5a3c))]
}
