//! Finishing a subject's edge: fitting it to the photo, and rounding it where the frame cuts it.

use image::RgbaImage;
use kurbo::Rect;
use ndarray::{ArrayViewMut2, Zip, s};

use crate::picture::cutout::area::{self, Area};
use crate::picture::cutout::plane::{self, Plane};

/// In pixels: about one step of the model's outline, which is how far the edge may move.
const STEP: usize = 4;

/// Near the edge, a pixel goes to the side whose colours it is more like.
pub fn fitted(rough: &Area, pixels: &RgbaImage) -> Area {
    let nearness = plane::smoothed(&area::as_plane(rough), STEP);
    let inside = nearness.mapv(|share| f32::from(share > 0.8));
    let outside = nearness.mapv(|share| f32::from(share < 0.2));
    let mut along = Plane::zeros(rough.dim());
    let mut contrast = Plane::zeros(rough.dim());
    for channel in plane::channels(pixels) {
        let within = plane::weighted_mean(&channel, &inside, 2 * STEP, 0.5);
        let without = plane::weighted_mean(&channel, &outside, 2 * STEP, 0.5);
        let difference = &within - &without;
        along += &((channel - (within + without) / 2.0) * &difference);
        contrast += &difference.pow2();
    }
    // Where both sides look alike, the model's word stands.
    let lean = (along / (contrast + 0.02)).clamp(-0.5, 0.5);
    let own = plane::blurred(&area::as_plane(rough), STEP / 2);
    Zip::from(&nearness)
        .and(&own)
        .and(&lean)
        .map_collect(|near, own, lean| (near + own) / 2.0 + 0.9 * lean > 0.5)
}

/// `region` is where the area's pixels lie in the photo, in shares of it.
pub fn round_off_at_frame(area: &mut Area, region: Rect) {
    const AT_FRAME: f64 = 1e-6;
    if region.y0 < AT_FRAME {
        // What the top cuts is a head, which can spare little.
        round_off_top(area.view_mut(), 0.12);
    }
    if region.y1 > 1.0 - AT_FRAME {
        round_off_top(area.slice_mut(s![..;-1, ..]), 0.26);
    }
    if region.x0 < AT_FRAME {
        round_off_top(area.view_mut().reversed_axes(), 0.2);
    }
    if region.x1 > 1.0 - AT_FRAME {
        round_off_top(area.slice_mut(s![.., ..;-1]).reversed_axes(), 0.2);
    }
}

/// Makes an arch of each stretch that runs along the first rows. `rise` is a share of its length.
fn round_off_top(mut area: ArrayViewMut2<'_, bool>, rise: f64) {
    let (rows, columns) = area.dim();
    let touches: Vec<bool> =
        (0..columns).map(|x| (0..rows.min(2 * STEP)).any(|y| area[(y, x)])).collect();
    let mut start = 0;
    for run in touches.chunk_by(|a, b| a == b) {
        let half = run.len() as f64 / 2.0;
        let depth = (rise * run.len() as f64).min(0.2 * rows as f64);
        for step in (0..run.len()).filter(|_| run[0]) {
            let off = (step as f64 + 0.5 - half).abs() / half;
            let cut = depth * (1.0 - (1.0 - off * off * off.sqrt()).sqrt());
            area.slice_mut(s![..(cut as usize + 1).min(rows), start + step]).fill(false);
        }
        start += run.len();
    }
    // Beside an arch, a body that widens would be left with horns.
    let thick =
        area::grown(&area::shrunk(&area.to_owned(), 2.5 * STEP as f64), 2.5 * STEP as f64 + 1.0);
    let near_frame = s![..rows / 8, ..];
    if touches.iter().filter(|&&touches| touches).count() > 10 * STEP {
        area.slice_mut(near_frame)
            .zip_mut_with(&thick.slice(near_frame), |own, thick| *own &= thick);
    }
}
