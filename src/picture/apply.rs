//! Applying a matte: from decoded pixels to those that will print, and no more of them.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::decode::Decoded;
use super::matte::Matte;
use super::recipe::{Resolution, blank};
use super::rim::Rim;
use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::Mask;
use crate::draw::frame::{Drawing, Item, Raster, resized};
use crate::draw::pixels::{alpha_of, ink_bounds, whole};
use crate::draw::{Artwork, TRACE_SIDE};

/// Tiny pictures are enlarged to this, since viewers disagree on how to enlarge them.
const SHORTEST_SIDE: f64 = 192.0;
/// No JPEG may be wider than 65,535, and no card needs a tenth of that.
const LONGEST_SIDE: f64 = 8000.0;

/// A picture that has been cut out.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Cut {
    pub(super) raster: Arc<Raster>,
    /// Its opacity, if that is its outline.
    mask: Option<Arc<Mask>>,
    rim: Option<Rim>,
}

impl Cut {
    pub fn artwork(&self) -> Artwork {
        let rect = Rect::new(0.0, 0.0, f64::from(self.raster.width), f64::from(self.raster.height));
        let items = vec![Item::Image { raster: Arc::clone(&self.raster), rect }];
        match self.rim {
            Some(rim) => rim.around(items, rect, &self.raster.thumbnail),
            None => Artwork { drawing: Drawing::new(items), rect, mask: self.mask.clone() },
        }
    }
}

pub fn apply(decoded: &Decoded, matte: Matte, resolution: Resolution) -> Result<Cut, Diagnostic> {
    match matte {
        Matte::Opaque => free_standing(&decoded.pixels, decoded, decoded.reduction, resolution),
        Matte::Object(object, background) => {
            let scale = (resolution.length / object.size().max_side()).min(1.0);
            let mut pixels = resized(&decoded.pixels, object, scale);
            let reduction = object.width() * decoded.reduction / f64::from(pixels.width());
            background.remove(&mut pixels);
            free_standing(&pixels, decoded, reduction, resolution)
        }
        Matte::Disc(square) => Ok(in_rim(decoded, square, Rim::Disc, resolution)),
        Matte::Rounded => Ok(in_rim(decoded, whole(&decoded.pixels), Rim::Rounded, resolution)),
    }
}

/// The whole picture as it is, with at most `side` pixels along its shorter side.
pub fn uncut(decoded: &Decoded, side: f64) -> Cut {
    let all = whole(&decoded.pixels);
    let scale = (side / all.size().min_side()).min(1.0);
    let scale =
        scale.min(LONGEST_SIDE / all.size().max_side()).max(SHORTEST_SIDE / all.size().max_side());
    Cut { raster: part(decoded, all, scale), mask: None, rim: None }
}

/// New pixels for each old one, for a shape of this `area` and `length` in old pixels.
fn scale(resolution: Resolution, area: f64, length: f64) -> f64 {
    let needed = (resolution.size / area.sqrt()).min(resolution.length.min(LONGEST_SIDE) / length);
    needed.min(1.0).max(SHORTEST_SIDE.min(resolution.length) / length)
}

/// A picture that has its own outline. `reduction` is pixels of the original for each of `pixels`.
fn free_standing(
    pixels: &RgbaImage,
    decoded: &Decoded,
    reduction: f64,
    resolution: Resolution,
) -> Result<Cut, Diagnostic> {
    let ink = ink_bounds(pixels, 4).ok_or_else(blank)?.inflate(1.0, 1.0).intersect(whole(pixels));
    let area = pixels.pixels().filter(|pixel| pixel[3] > 100).count().max(1) as f64;
    let mut pixels = resized(pixels, ink, scale(resolution, area, ink.size().max_side()));
    decoded.profile.to_srgb(&mut pixels);
    let excess = whole(&pixels).size().max_side() / TRACE_SIDE;
    let mask = if excess > 1.5 {
        alpha_of(&resized(&pixels, whole(&pixels), excess.recip()))
    } else {
        alpha_of(&pixels)
    };
    Ok(Cut {
        raster: encoded(pixels, decoded, ink.width() * reduction),
        mask: Some(Arc::new(mask)),
        rim: None,
    })
}

fn in_rim(decoded: &Decoded, region: Rect, rim: Rim, resolution: Resolution) -> Cut {
    let area = region.area() * if rim == Rim::Disc { std::f64::consts::FRAC_PI_4 } else { 1.0 };
    let raster = part(decoded, region, scale(resolution, area, region.size().max_side()));
    Cut { raster, mask: None, rim: Some(rim) }
}

fn part(decoded: &Decoded, region: Rect, scale: f64) -> Arc<Raster> {
    let mut pixels = resized(&decoded.pixels, region, scale);
    decoded.profile.to_srgb(&mut pixels);
    encoded(pixels, decoded, region.width() * decoded.reduction)
}

/// `detail` is how many pixels of the original span the width.
fn encoded(pixels: RgbaImage, decoded: &Decoded, detail: f64) -> Arc<Raster> {
    let is_photo = decoded.lossy || looks_like_photo(&pixels);
    Raster::new(pixels, is_photo, detail)
}

/// In a photo hardly any pixel is just like its neighbour.
fn looks_like_photo(pixels: &RgbaImage) -> bool {
    if pixels.len() <= 4 * 300 * 300 {
        return false;
    }
    let pairs =
        pixels.as_chunks::<4>().0.chunks_exact(2).step_by(3).filter(|pair| pair[0][3] == 255);
    pairs.clone().filter(|pair| pair[0] != pair[1]).count() * 2 > pairs.count()
}
