//! Rounding an outline where the photo's edge would cut it straight.

use kurbo::Rect;
use ndarray::{ArrayViewMut2, s};

use super::area::{self, Area};

/// In pixels: how near to the edge an outline may end and still count as cut by it.
const NEAR: usize = 8;

/// `region` is where the area's pixels lie in the photo, in shares of it.
pub fn round_off_at_frame(area: &mut Area, region: Rect) {
    const AT_FRAME: f64 = 1e-6;
    if region.y0 < AT_FRAME {
        // What the top cuts is a head, which can spare little.
        round_off_top(area.view_mut(), 0.12);
    }
    if region.y1 > 1.0 - AT_FRAME {
        round_off_top(area.slice_mut(s![..;-1, ..]), 0.22);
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
        (0..columns).map(|x| (0..rows.min(NEAR)).any(|y| area[(y, x)])).collect();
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
        area::grown(&area::shrunk(&area.to_owned(), 1.25 * NEAR as f64), 1.25 * NEAR as f64 + 1.0);
    let near_frame = s![..rows / 8, ..];
    if touches.iter().filter(|&&touches| touches).count() > 5 * NEAR {
        area.slice_mut(near_frame)
            .zip_mut_with(&thick.slice(near_frame), |own, thick| *own &= thick);
    }
}
