//! New colours for the pixels that nobody sees, which tell nothing of the old ones.

use image::RgbaImage;

use crate::draw::pixels::{alpha_of, is_opaque};

/// The side of the squares that a JPEG is made of.
pub const BLOCK: usize = 16;
/// Nobody sees a pixel whose opacity is no more than this, of 255.
pub const FAINT: u8 = 4;

/// Paints over every pixel but those that are shown, by column and row. Each block takes the mean of
/// what shows around it, so that no fringe appears when a viewer reduces the picture.
pub fn erase_hidden(pixels: &mut RgbaImage, is_shown: impl Fn(usize, usize) -> bool) {
    let (width, height) = (pixels.width() as usize, pixels.height() as usize);
    // An opaque picture stays so, and needs no mask. Any other may have a hidden shape in its mask.
    let alpha = if is_opaque(pixels) { 255 } else { 0 };
    let pixels = pixels.as_chunks_mut::<4>().0;
    let (columns, rows) = (width.div_ceil(BLOCK), height.div_ceil(BLOCK));
    // Red, green, blue and a count, of a sample of each block.
    let mut sums = vec![[0_u64; 4]; columns * rows];
    for y in (0..height).step_by(3) {
        for x in (0..width).step_by(3).filter(|&x| is_shown(x, y)) {
            let [r, g, b, opacity] = pixels[y * width + x].map(u64::from);
            let sum = &mut sums[y / BLOCK * columns + x / BLOCK];
            *sum = added(*sum, [r, g, b, 1].map(|value| value * opacity));
        }
    }
    let of_all = sums.iter().copied().fold([0; 4], added);
    for row in 0..rows {
        let mean_around = |column: usize| {
            let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
            let blocks = near(row, rows).flat_map(|y| &sums[y * columns..][near(column, columns)]);
            let sum = blocks.copied().fold([0; 4], added);
            let [r, g, b, weight] = if sum[3] > 0 { sum } else { of_all };
            let [r, g, b] = [r, g, b].map(|total| (total / weight.max(1)) as u8);
            [r, g, b, alpha]
        };
        let means: Vec<[u8; 4]> = (0..columns).map(mean_around).collect();
        for y in row * BLOCK..height.min((row + 1) * BLOCK) {
            for x in (0..width).filter(|&x| !is_shown(x, y)) {
                pixels[y * width + x] = means[x / BLOCK];
            }
        }
    }
}

fn added(a: [u64; 4], b: [u64; 4]) -> [u64; 4] {
    std::array::from_fn(|n| a[n] + b[n])
}

/// Gives transparent pixels the colour of the ink beside them. Black there makes a dark fringe in
/// some PDF readers, and their own colour may be what was cut away.
pub fn spread_edges(pixels: &mut RgbaImage) {
    const RUN: usize = 32;
    let width = pixels.width() as usize;
    let alpha = alpha_of(pixels).alpha;
    let pixels = pixels.as_chunks_mut::<4>().0;
    let mean = mean_of_ink(pixels);
    let steps = [1, width, 3, 3 * width];
    let has_ink_at = |start: usize| {
        let run = alpha.get(start..).and_then(|rest| rest.get(..RUN));
        run.is_none_or(|run| run.iter().fold(0, |any, value| any | value) > FAINT)
    };
    for start in (0..pixels.len()).step_by(RUN) {
        // Most runs are far from any ink, which is quick to see.
        let is_near_ink = around(start, steps).into_iter().any(has_ink_at);
        for i in (start..alpha.len().min(start + RUN)).filter(|&i| alpha[i] <= FAINT) {
            let nearest = || around(i, steps).into_iter().find(|&j| alpha.get(j) > Some(&FAINT));
            let ink = if is_near_ink { nearest() } else { None };
            let [r, g, b, _] = ink.map_or(mean, |j| pixels[j]);
            pixels[i] = [r, g, b, alpha[i]];
        }
    }
}

/// The places so many steps before and after `at`. Some may be outside the picture.
fn around(at: usize, steps: [usize; 4]) -> [usize; 8] {
    std::array::from_fn(
        |n| if n % 2 == 0 { at.wrapping_sub(steps[n / 2]) } else { at + steps[n / 2] },
    )
}

fn mean_of_ink(pixels: &[[u8; 4]]) -> [u8; 4] {
    let mut sum = [0_u64; 4];
    let mut count = 1;
    for pixel in pixels.iter().step_by(7).filter(|pixel| pixel[3] > FAINT) {
        (0..3).for_each(|c| sum[c] += u64::from(pixel[c]));
        count += 1;
    }
    sum.map(|total| (total / count) as u8)
}
