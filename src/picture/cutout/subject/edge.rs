//! Finishing a subject's edge: fitting it to the photo, and leaving a margin.

use image::RgbaImage;
use ndarray::Zip;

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

/// As scissors would cut it: a little outside, which keeps wisps of hair, and past narrow notches.
pub fn with_margin(area: &Area) -> Area {
    const MARGIN: f64 = 0.0075;
    const NOTCH: f64 = 0.009;
    let length = area::bounds(area::pixels(area)).map_or(0.0, |bounds| bounds.size().max_side());
    area::shrunk(&area::grown(area, (MARGIN + NOTCH) * length), NOTCH * length)
}
