//! One side of one card.

use std::sync::{Arc, Mutex};

use kurbo::{Affine, BezPath, Shape};

use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;
use crate::base::lock::locked;
use crate::draw::frame::{Drawing, Frame, Group, Item, image_count};
use crate::shape::Outline;

/// The width of the lines of decoration that is to be coloured in, in mm.
pub const LINE: f64 = 0.22;

/// One side of a card, in mm from its centre.
#[derive(Debug, Clone)]
pub struct CardFace {
    pub outline: Outline,
    pub color: Color,
    pub bleed: f64,
    /// What runs past the cut, and covers the box around the bleed.
    pub backdrop: Vec<Item>,
    /// What stays within the cut.
    pub art: Vec<Item>,
    /// The backdrop within each region that it was asked for. Copies of a face share these, so a
    /// picture is cropped once for all cards, and a PDF holds it once.
    clipped: Arc<Mutex<Vec<Clipped>>>,
}

type Clipped = (BezPath, Arc<Drawing>);

impl CardFace {
    pub fn new(outline: Outline, color: Color, bleed: f64, backdrop: Vec<Item>) -> Self {
        Self { outline, color, bleed, backdrop, art: Vec::new(), clipped: Arc::default() }
    }

    /// The part of it that lies in `region`, which holds the whole card.
    pub fn within(&self, region: BezPath) -> Vec<Item> {
        let mut items = vec![Item::fill(region.clone(), self.color)];
        if !self.backdrop.is_empty() {
            items.push(self.backdrop_within(region));
        }
        items.extend(self.art.clone());
        items
    }

    /// A picture shares a drawing with its clip, so that no file holds what lies outside it.
    fn backdrop_within(&self, region: BezPath) -> Item {
        if image_count(&self.backdrop) == 0 {
            return Item::clipped(region, self.backdrop.clone());
        }
        let mut clipped = locked(&self.clipped);
        if let Some((_, drawing)) = clipped.iter().find(|(known, _)| *known == region) {
            return Item::Shared(Arc::clone(drawing));
        }
        let drawing = Drawing::new(vec![Item::clipped(region.clone(), self.backdrop.clone())]);
        clipped.push((region, Arc::clone(&drawing)));
        Item::Shared(drawing)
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
