//! Making a drawing's paper white, and its lines strong enough to print small.

use image::RgbaImage;
use kurbo::Rect;
use ndarray::Zip;

use super::cutout::paper::Paper;
use super::cutout::plane::{self, Plane};
use crate::draw::pixels::{quantile, whole};

/// Paper's grain is up to this much darker than the paper.
const GRAIN: f32 = 0.07;
/// The boldest strokes are made at least this dark.
const BOLD: f32 = 0.85;
/// And the usual line this dark.
const BOLD_LINE: f32 = 0.6;
/// As a share of the figure's length. On a symbol of 15 mm, it is a line of 0.25 mm.
const THINNEST_LINE: f64 = 0.017;

/// `pixels` are the `region` of the picture in which `paper` was found, in shares of that.
pub fn whiten(pixels: &mut RgbaImage, paper: &Paper, region: Rect) {
    let mut inks = paper.inks(pixels, region);
    for ink in &mut inks {
        ink.mapv_inplace(|ink| ((ink - GRAIN) / (1.0 - GRAIN)).max(0.0));
    }
    let opacity = plane::channel(pixels, 3);
    let boost = boost_of_lines(&(plane::strongest(&inks) * &opacity));
    let inks = inks.map(|ink| ink * &boost);
    let strength = plane::strongest(&inks) * opacity;
    let bold = quantile(strength.iter().copied().filter(|&ink| ink > 0.05), 0.9).max(0.1);
    let gain = (BOLD / bold).clamp(1.0, 5.0);
    let lacking =
        THINNEST_LINE * whole(pixels).size().max_side() - line_width(&strength, bold / 2.0);
    let inks = inks.map(|ink| thickened(&ink, lacking / 2.0));
    for (x, y, pixel) in pixels.enumerate_pixels_mut() {
        for (sample, ink) in pixel.0.iter_mut().zip(&inks) {
            *sample = (255.5 - 255.0 * gain * ink[(y as usize, x as usize)]).min(255.0) as u8;
        }
    }
}

/// For each pixel, a factor that makes faint lines bolder and leaves patches of colour as they are.
/// One gain for all would not do, since a bold patch would hold it down.
fn boost_of_lines(strength: &Plane) -> Plane {
    let reach = plane::reach(strength, THINNEST_LINE);
    // Turned over, closing takes away all that is narrower than its reach.
    let patches = 1.0 - plane::closed(&(1.0 - strength), reach);
    let lines = strength - patches;
    let usual = quantile(lines.iter().copied().filter(|&ink| ink > 0.08), 0.7).max(0.1);
    let extra = (BOLD_LINE / usual).clamp(1.0, 3.0) - 1.0;
    1.0 + lines * extra / strength.mapv(|ink| ink.max(0.1))
}

/// In pixels: twice the area of what is stronger than `level`, over its perimeter.
fn line_width(strength: &Plane, level: f32) -> f64 {
    let ink = plane::blurred(strength, 1).mapv(|ink| ink > level);
    let mut edges = 1_u32;
    for window in [(1, 2), (2, 1)] {
        Zip::from(ink.windows(window))
            .for_each(|pair| edges += u32::from(pair.first() != pair.last()));
    }
    // Steps along the axes overstate a slanted edge by about a quarter.
    2.5 * ink.iter().filter(|&&is_ink| is_ink).count() as f64 / f64::from(edges)
}

/// Makes each stroke of `ink` wider by `reach` pixels on both sides.
fn thickened(ink: &Plane, reach: f64) -> Plane {
    match reach.round() as usize {
        0 => ink.clone(),
        reach => plane::blurred(&plane::highest(ink, reach), reach.div_ceil(3)),
    }
}
