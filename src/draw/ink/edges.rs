//! Lines along a picture's edges. Each result gives every pixel, row by row, its ink from 0 to 1.

use image::RgbaImage;
use kurbo::Vec2;

/// The least change of a colour over two pixels that counts as an edge, out of 255.
const FAINTEST: f32 = 7.0;
/// Edges of fewer pixels are specks.
const SHORTEST: usize = 14;

/// A line of `width` pixels, just inside the outline of what is opaque.
pub fn rim(pixels: &RgbaImage, width: f64) -> Vec<f32> {
    let around: Vec<Vec2> = (0..16)
        .map(|n| (Vec2::from_angle(f64::from(n) * std::f64::consts::TAU / 16.0) * width).round())
        .collect();
    let opacity = |x: u32, y: u32, step: Vec2| {
        let (x, y) = (x.wrapping_add_signed(step.x as i32), y.wrapping_add_signed(step.y as i32));
        pixels.get_pixel_checked(x, y).map_or(0, |pixel| pixel[3])
    };
    let ink = pixels.enumerate_pixels().map(|(x, y, pixel)| {
        let least = around.iter().map(|&step| opacity(x, y, step)).min().unwrap_or(0);
        1.0 - (f32::from(least) / f32::from(pixel[3].max(1))).min(1.0)
    });
    ink.collect()
}

/// Lines of `width` pixels where the colour changes, by Canny's method.
pub fn within(pixels: &RgbaImage, is_photo: bool, width: f64) -> Vec<f32> {
    let row = pixels.width() as usize;
    let smooth = image::imageops::blur(pixels, if is_photo { 2.0 } else { 1.3 });
    let ridges = ridges(&smooth, pixels);
    let mut strengths: Vec<f32> = ridges.iter().copied().filter(|&ridge| ridge > 0.0).collect();
    strengths.sort_by(f32::total_cmp);
    // A photo has faint edges everywhere, so only its stronger ones are drawn.
    let at_least = |share: f32| match strengths.get((strengths.len() as f32 * share) as usize) {
        Some(&strength) if is_photo => strength,
        _ => FAINTEST,
    };
    let mut ink = vec![0.0; ridges.len()];
    for at in connected(&ridges, row, at_least(0.2), at_least(0.6)) {
        stamp(&mut ink, row, at, width as f32 / 2.0);
    }
    ink
}

/// How fast the colour changes at each opaque pixel, or 0 where it changes faster just beside it.
fn ridges(smooth: &RgbaImage, original: &RgbaImage) -> Vec<f32> {
    let row = smooth.width() as usize;
    let colors = smooth.as_chunks::<4>().0;
    let is_inside =
        |at: usize| (1..row - 1).contains(&(at % row)) && at > row && at + row + 1 < colors.len();
    // The steepest channel's slope, and the step to the next pixel across the edge.
    let mut slopes = vec![(0.0_f32, 0); colors.len()];
    for at in (0..colors.len()).filter(|&at| is_inside(at)) {
        let [level, upright] = [1, row].map(|step| {
            [0, 1, 2].map(|c| f32::from(colors[at + step][c]) - f32::from(colors[at - step][c]))
        });
        for (x, y) in level.into_iter().zip(upright) {
            let across = match (x.abs() > 2.4 * y.abs(), y.abs() > 2.4 * x.abs()) {
                (true, _) => 1,
                (_, true) => row,
                _ if x * y > 0.0 => row + 1,
                _ => row - 1,
            };
            let slope = (x * x + y * y).sqrt();
            if slope > slopes[at].0 {
                slopes[at] = (slope, across);
            }
        }
    }
    let ridges =
        slopes.iter().zip(original.pixels()).enumerate().map(|(at, (&(slope, across), pixel))| {
            let is_top = slope > slopes[at - across].0 && slope >= slopes[at + across].0;
            let is_solid = pixel[3] > 128 && colors[at][3] >= pixel[3] - 8;
            if is_top && is_solid && slope >= FAINTEST { slope } else { 0.0 }
        });
    ridges.collect()
}

/// The pixels of each chain of ridges that are at least `weak`, if it is long and `strong` somewhere.
fn connected(ridges: &[f32], row: usize, weak: f32, strong: f32) -> Vec<usize> {
    let mut is_seen = vec![false; ridges.len()];
    let mut kept = Vec::new();
    for start in (0..ridges.len()).filter(|&at| ridges[at] >= strong) {
        let mut chain = Vec::new();
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            if ridges[at] >= weak && !std::mem::replace(&mut is_seen[at], true) {
                chain.push(at);
                waiting.extend(
                    [1, row - 1, row, row + 1].iter().flat_map(|step| [at - step, at + step]),
                );
            }
        }
        if chain.len() >= SHORTEST {
            kept.append(&mut chain);
        }
    }
    kept
}

/// A soft dot around one pixel.
fn stamp(ink: &mut [f32], row: usize, at: usize, radius: f32) {
    let reach = radius.ceil() as usize;
    let (column, line) = (at % row, at / row);
    for y in line.saturating_sub(reach)..(line + reach + 1).min(ink.len() / row) {
        for x in column.saturating_sub(reach)..(column + reach + 1).min(row) {
            let away = ((x.abs_diff(column).pow(2) + y.abs_diff(line).pow(2)) as f32).sqrt();
            let pixel = &mut ink[y * row + x];
            *pixel = pixel.max((radius + 0.5 - away).min(1.0));
        }
    }
}
