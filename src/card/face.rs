//! One side of one card.

use kurbo::{Affine, BezPath, Shape};

use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;
use crate::draw::frame::{Frame, Group, Item};
use crate::shape::Outline;

/// The width of the lines of decoration that is to be coloured in, in mm.
pub const LINE: f64 = 0.22;

/// One side of a card, in mm from its centre.
#[derive(Debug, Clone)]
pub struct Face {
    pub outline: Outline,
    pub color: Color,
    pub bleed: f64,
    /// What runs past the cut, and covers the box around the bleed.
    pub backdrop: Vec<Item>,
    /// What stays within the cut.
    pub art: Vec<Item>,
}

impl Face {
    /// The part of it that lies in `region`, which holds the whole card.
    pub fn within(&self, region: BezPath) -> Vec<Item> {
        let mut items = vec![Item::fill(region.clone(), self.color)];
        if !self.backdrop.is_empty() {
            items.push(Item::clipped(region, self.backdrop.clone()));
        }
        items.extend(self.art.clone());
        items
    }

    /// The card as it is once cut.
    pub fn finished(&self) -> Frame {
        let size = self.outline.size();
        let centre = Affine::translate(size.to_vec2() / 2.0);
        let items = self.within(self.outline.path());
        Frame::new(size, items.into_iter().map(|item| shifted(item, centre)).collect())
    }

    /// A page that its bleed fills, with its die line.
    pub fn page(&self) -> Frame {
        let whole = self.outline.bounds().inflate(self.bleed, self.bleed);
        let shift = -whole.origin().to_vec2();
        let mut items = self.within(whole.to_path(TOLERANCE));
        items.push(Item::DieLine(self.outline.path()));
        Frame {
            size: whole.size(),
            trim: Some(self.outline.bounds() + shift),
            items: vec![Item::moved(Affine::translate(shift), items)],
        }
    }
}

/// Each symbol stays a group at the top level, where a vector editor selects it with one click.
fn shifted(item: Item, shift: Affine) -> Item {
    match item {
        Item::Group(group) => Group { transform: shift * group.transform, ..*group }.into(),
        other => Item::moved(shift, vec![other]),
    }
}
