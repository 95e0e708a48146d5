//! The boxes that drawing programs put behind everything. Canva puts two, often in groups of their
//! own.

use kurbo::{Affine, Rect, Shape};
use resvg::usvg::{self, Node, Tree};

use crate::draw::frame::{Area, Item, Paint};
use crate::draw::vector;

const MOST_BACKDROPS: usize = 50;

/// Which boxes go.
#[derive(Clone, Copy)]
pub struct Backdrops {
    /// Or else only white ones.
    pub any_color: bool,
    /// Or else only one, which is in no group apart from the drawing.
    pub all: bool,
}

/// Parts of a tree, each with the transform of the groups around it.
pub type Parts<'a> = Vec<(Affine, &'a Node)>;

impl Backdrops {
    pub fn remove(self, items: &mut Vec<Item>, canvas: Rect) {
        Self { all: false, ..self }.remove_lowest(items, canvas, false);
        if self.all {
            self.remove_each(items, canvas, false);
        }
    }

    /// What lies over them, for a tree that is drawn as pixels. `None` if there are none to go.
    pub fn parts_above(self, tree: &Tree) -> Option<Parts<'_>> {
        self.all.then(|| self.above(tree.root(), Affine::IDENTITY, vector::canvas(tree)))?
    }

    fn above(self, group: &usvg::Group, outer: Affine, canvas: Rect) -> Option<Parts<'_>> {
        let transform = outer * vector::affine(group.transform());
        let is_backdrop = |node: &&Node| {
            vector::node_items(node).is_some_and(|items| {
                let mut items = vec![Item::moved(transform, items)];
                self.remove_each(&mut items, canvas, true) && items.is_empty()
            })
        };
        let count = group.children().iter().take_while(is_backdrop).count();
        let rest = &group.children()[count..];
        let (mut parts, whole) = match rest {
            [Node::Group(first), others @ ..]
                if !first.should_isolate()
                    && let Some(parts) = self.above(first, transform, canvas) =>
            {
                (parts, others)
            }
            _ if count > 0 => (Vec::new(), rest),
            _ => return None,
        };
        parts.extend(whole.iter().map(|node| (transform, node)));
        Some(parts)
    }

    fn remove_each(self, items: &mut Vec<Item>, canvas: Rect, has_more: bool) -> bool {
        let removals =
            (0..MOST_BACKDROPS).take_while(|_| self.remove_lowest(items, canvas, has_more));
        removals.count() > 0
    }

    /// Takes out the lowest item if it is such a box or draws nothing, and says whether it did. The
    /// last item stays, unless the drawing `has_more` over these.
    fn remove_lowest(self, items: &mut Vec<Item>, canvas: Rect, has_more: bool) -> bool {
        let has_more = has_more || items.len() > 1;
        let goes = match items.first_mut() {
            Some(Item::Fill { opacity: 0.0, .. }) if self.all => true,
            Some(Item::Fill { area, paint: Paint::Solid(color), .. }) => {
                let is_white = color.0.iter().all(|&sample| sample > 225);
                covers(area, canvas) && (self.any_color || is_white)
            }
            Some(Item::Group(group)) if group.items.is_empty() => self.all,
            Some(Item::Group(group)) => {
                let canvas = group.transform.inverse().transform_rect_bbox(canvas);
                // A box that is cut to a shape is one of the drawing's shapes, if there are others.
                let is_cut = group.mask.is_some()
                    || group.clip.as_ref().is_some_and(|clip| !covers(clip, canvas));
                return (!has_more || self.all && !is_cut)
                    && self.remove_lowest(&mut group.items, canvas, has_more);
            }
            _ => false,
        };
        if goes && has_more {
            items.remove(0);
        }
        goes && has_more
    }
}

fn covers(area: &Area, canvas: Rect) -> bool {
    let covered = area.path.control_box().intersect(canvas).area().min(area.path.area().abs());
    covered > 0.97 * canvas.area()
}
