//! The bars or the border around a photo, as a screenshot or a scanned print has them.

use image::{Rgba, RgbaImage};
use kurbo::Rect;

use crate::draw::frame::at_most;
use crate::draw::pixels::{is_opaque, part_of, whole};

/// A bar's pixels differ from its colour by no more than this.
const NOISE: u8 = 14;

/// The photo within them, if `pixels` have any.
pub fn inside(pixels: &RgbaImage) -> Option<Rect> {
    let (width, height) = pixels.dimensions();
    let row = |y: u32, from: u32, to: u32| line(from, to, |x| *pixels.get_pixel(x, y));
    let column = |x: u32, from: u32, to: u32| line(from, to, |y| *pixels.get_pixel(x, y));
    let (top, bottom) = between_bars(height, |y| row(y, 0, width));
    let (left, right) = between_bars(width, |x| column(x, top, bottom));
    // JPEG smears the line between a bar and the photo.
    let smear = (width.max(height) / 200).max(2);
    let trimmed = |start: u32, end: u32, length: u32, across: &dyn Fn(u32) -> Vec<Rgba<u8>>| {
        if (start, end) == (0, length) {
            return Some((start, end));
        }
        let (start, end) = (start + smear, end.checked_sub(smear)?);
        let is_edge =
            |inner: u32, outer: u32| share_like(&across(inner), median(&across(outer))) < 0.5;
        (end > start + length / 8 && is_edge(start, 0) && is_edge(end - 1, length - 1))
            .then_some((start, end))
    };
    let (y0, y1) = trimmed(top, bottom, height, &|y| row(y, left, right))?;
    let (x0, x1) = trimmed(left, right, width, &|x| column(x, top, bottom))?;
    let rect = Rect::new(x0.into(), y0.into(), x1.into(), y1.into());
    (rect != whole(pixels) && is_opaque(pixels) && is_photographic(&part_of(pixels, rect)))
        .then_some(rect)
}

/// At most 200 pixels, evenly spread.
fn line(from: u32, to: u32, pixel: impl Fn(u32) -> Rgba<u8>) -> Vec<Rgba<u8>> {
    (from..to).step_by((to - from).div_ceil(200).max(1) as usize).map(pixel).collect()
}

/// The first line after one bar, and the first of the other. Bars come in pairs. A clock or a
/// button may lie on one.
fn between_bars(length: u32, line: impl Fn(u32) -> Vec<Rgba<u8>>) -> (u32, u32) {
    let depth = |from_edge: &dyn Fn(u32) -> u32| {
        let color = median(&line(from_edge(0)));
        let likeness = |step: u32| share_like(&line(from_edge(step)), color);
        let (mut depth, mut step) = (0, 0);
        while step < length && step <= depth + length / 30 && likeness(step) > 0.6 {
            step += 1;
            if likeness(step - 1) > 0.97 {
                depth = step;
            }
        }
        depth
    };
    let (start, end) = (depth(&|step| step), length - depth(&|step| length - 1 - step));
    if start > 1 && end + 1 < length && start < end { (start, end) } else { (0, length) }
}

fn median(line: &[Rgba<u8>]) -> Rgba<u8> {
    let mut sorted = line.to_vec();
    sorted.sort_unstable_by_key(|pixel| pixel[1]);
    sorted.get(sorted.len() / 2).copied().unwrap_or(Rgba([0; 4]))
}

fn difference(a: Rgba<u8>, b: Rgba<u8>) -> u8 {
    (0..3).map(|c| a[c].abs_diff(b[c])).max().unwrap_or(0)
}

fn share_like(line: &[Rgba<u8>], color: Rgba<u8>) -> f64 {
    let alike = line.iter().filter(|&&pixel| difference(pixel, color) <= NOISE);
    alike.count() as f64 / line.len().max(1) as f64
}

/// In a photo many neighbours differ a little. In clip art they are alike, or across an edge.
/// What has the colour of the first pixel may be a backdrop, and does not count.
pub fn is_photographic(pixels: &RgbaImage) -> bool {
    let small = at_most(pixels, 160);
    let samples = small.as_chunks::<4>().0;
    let is_figure = |pair: &&[[u8; 4]]| difference(Rgba(pair[0]), Rgba(samples[0])) > NOISE;
    let pairs = samples.windows(2).filter(is_figure);
    let is_soft = |pair: &&[[u8; 4]]| (3..=24).contains(&difference(Rgba(pair[0]), Rgba(pair[1])));
    pairs.clone().filter(is_soft).count() * 10 > pairs.count() * 3
}
