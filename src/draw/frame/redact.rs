//! Takes the pixels that do not show out of a drawing's pictures. A PDF or an SVG holds each picture
//! as a file of its own, from which anyone can get what a clip, a mask or a shape hides.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Affine, Rect};

use super::erase::{BLOCK, FAINT, erase_hidden};
use super::paint;
use super::raster::{Colors, Raster};
use super::rewrite::rewritten;
use super::tree::{Drawing, Group, Item, image_count};
use crate::base::color::Color;
use crate::base::geometry::Mask;
use crate::draw::pixels::{part_of, whole};

/// What shows is found on at most this many pixels for one picture, and for all of a drawing.
const MOST_PROBED: f64 = 1e6;
const MOST_PROBED_IN_ALL: f64 = 3e6;

impl Drawing {
    /// Its items without the pixels that it hides, for a file that holds pictures as they are. So
    /// whatever hides a part of a picture must be in one drawing with it.
    pub fn redacted(&self) -> &[Item] {
        if image_count(&self.items) == 0 {
            return &self.items;
        }
        self.redacted.get_or_init(|| redacted(&self.items))
    }

    /// Its redacted items, with pictures no larger than a screen needs.
    pub fn redacted_for_screen(&self) -> &[Item] {
        if image_count(&self.items) == 0 {
            return &self.items;
        }
        let smaller = |leaf: &Item, _| match leaf {
            Item::Image { raster, rect } => {
                vec![Item::Image { raster: Arc::clone(raster.for_screen()), rect: *rect }]
            }
            _ => vec![leaf.clone()],
        };
        self.redacted_for_screen.get_or_init(|| redacted(&rewritten(&self.items, 1.0, &smaller)))
    }
}

/// `items`, which look the same, with each picture cropped to what shows and blank where it is
/// hidden. A picture that is all hidden is left out.
fn redacted(items: &[Item]) -> Vec<Item> {
    let outermost = Surroundings {
        scene: &|items| items,
        transform: Affine::IDENTITY,
        may_hide: false,
        most_probed: MOST_PROBED.min(MOST_PROBED_IN_ALL / image_count(items) as f64),
    };
    outermost.items(items)
}

/// All that lies around and over some items of a drawing.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    /// The drawing, with other items in their place.
    scene: &'a dyn Fn(Vec<Item>) -> Vec<Item>,
    /// From their units to the drawing's.
    transform: Affine,
    may_hide: bool,
    most_probed: f64,
}

impl Surroundings<'_> {
    fn items(self, items: &[Item]) -> Vec<Item> {
        let mut result = Vec::new();
        for (at, item) in items.iter().enumerate() {
            if image_count(std::slice::from_ref(item)) == 0 {
                result.push(item.clone());
                continue;
            }
            let bounds = item.bounds();
            let above: Vec<&Item> =
                items[at + 1..].iter().filter(|other| other.bounds().overlaps(bounds)).collect();
            let scene = |mut stand_ins: Vec<Item>| {
                stand_ins.extend(above.iter().copied().cloned());
                (self.scene)(stand_ins)
            };
            let may_hide = self.may_hide || !above.is_empty();
            let around = Surroundings { scene: &scene, may_hide, ..self };
            match item {
                Item::Group(group) => result.push(around.group(group).into()),
                Item::Shared(drawing) => result.extend(around.items(&drawing.items)),
                Item::Image { raster, rect } if may_hide && !raster.is_redacted => {
                    result.extend(around.image(raster, *rect));
                }
                _ => result.push(item.clone()),
            }
        }
        result
    }

    fn group(self, group: &Group) -> Group {
        let transform = self.transform * group.transform;
        let inside = Self { transform, may_hide: self.may_hide || group.is_layer(), ..self };
        let with_items = |items| (self.scene)(vec![group.with_items(items).into()]);
        let with_mask =
            |mask| (self.scene)(vec![Group { mask: Some(mask), ..group.clone() }.into()]);
        let items = Surroundings { scene: &with_items, ..inside }.items(&group.items);
        let in_mask = Surroundings { scene: &with_mask, ..inside };
        Group {
            mask: group.mask.as_ref().map(|mask| in_mask.items(mask)),
            ..group.with_items(items)
        }
    }

    fn image(self, raster: &Arc<Raster>, rect: Rect) -> Option<Item> {
        let probed = self.probe(raster, rect);
        if !probed.alpha.contains(&0) {
            return Some(Item::Image { raster: Arc::clone(raster), rect });
        }
        let all = raster.pixels();
        let kept = kept_part(&probed, &all)?;
        let mut pixels = part_of(&all, kept);
        let cells = |start: f64, count: u32, of_all: u32, cells: usize| -> Vec<usize> {
            (0..count as usize).map(|n| (start as usize + n) * cells / of_all as usize).collect()
        };
        let columns = cells(kept.x0, pixels.width(), all.width(), probed.width);
        let rows = cells(kept.y0, pixels.height(), all.height(), probed.height);
        erase_hidden(&mut pixels, |x, y| probed.alpha[rows[y] * probed.width + columns[x]] > 0);
        let detail = raster.detail * kept.width() / f64::from(raster.width);
        Some(Item::Image {
            raster: Raster::new(pixels, matches!(raster.colors, Colors::Jpeg(_)), detail),
            rect: onto(rect, all.dimensions()).inverse().transform_rect_bbox(kept),
        })
    }

    /// Where a picture shows, which is where black in its place looks different from white. The
    /// cells next to those count too, since viewers blend each pixel with its neighbours.
    fn probe(self, raster: &Raster, rect: Rect) -> Mask {
        let area = f64::from(raster.width) * f64::from(raster.height);
        let scale = (self.most_probed / area).sqrt().min(1.0);
        let [width, height] =
            [raster.width, raster.height].map(|side| (f64::from(side) * scale).ceil() as u32);
        let transform = onto(rect, (width, height)) * self.transform.inverse();
        let [black, white] = [Color::BLACK, Color::WHITE].map(|color| {
            paint::premultiplied(
                &(self.scene)(vec![Item::fill(rect, color)]),
                transform,
                width,
                height,
            )
        });
        let (width, height) = (width as usize, height as usize);
        let mut alpha = vec![0; width * height];
        let pairs = black.as_chunks::<4>().0.iter().zip(white.as_chunks::<4>().0);
        for (at, (a, b)) in pairs.enumerate() {
            // A picture in a mask changes the opacity, and any other changes each colour alike.
            if a[1].abs_diff(b[1]).max(a[3].abs_diff(b[3])) > FAINT {
                let (x, y) = (at % width, at / width);
                for row in y.saturating_sub(1)..(y + 2).min(height) {
                    alpha[row * width..][x.saturating_sub(1)..(x + 2).min(width)].fill(255);
                }
            }
        }
        Mask { width, height, alpha }
    }
}

/// The map from `rect` onto a picture of this size.
fn onto(rect: Rect, (width, height): (u32, u32)) -> Affine {
    Affine::scale_non_uniform(f64::from(width) / rect.width(), f64::from(height) / rect.height())
        * Affine::translate(-rect.origin().to_vec2())
}

/// The box of `pixels` around what shows. It is whole blocks, which a JPEG loses next to nothing of
/// when it is encoded again.
fn kept_part(shown: &Mask, pixels: &RgbaImage) -> Option<Rect> {
    let in_row = |(y, row): (usize, &[u8])| {
        let first = row.iter().position(|&cell| cell > 0)?;
        let last = row.iter().rposition(|&cell| cell > 0)?;
        Some(Rect::new(first as f64, y as f64, (last + 1) as f64, (y + 1) as f64))
    };
    let rows = shown.alpha.chunks(shown.width).enumerate();
    let cells = rows.filter_map(in_row).reduce(|a, b| a.union(b))?;
    let all_cells = Rect::new(0.0, 0.0, shown.width as f64, shown.height as f64);
    let part = onto(all_cells, pixels.dimensions()).transform_rect_bbox(cells);
    let blocks = part.scale_from_origin(1.0 / BLOCK as f64).expand();
    Some(blocks.scale_from_origin(BLOCK as f64).intersect(whole(pixels)))
}
