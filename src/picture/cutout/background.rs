//! The cut-out that transparency or a plain background gives.

use image::RgbaImage;
use kurbo::Rect;

use super::bars::is_photographic;
use super::flood_fill::Background;
use super::grid::PixelGrid;
use crate::base::diagnostic::Diagnostic;
use crate::draw::frame::{at_most, resized};
use crate::draw::pixels::{alpha_of, alphas, ink_bounds, is_opaque, whole};
use crate::picture::matte::Matte;
use crate::picture::recipe::{Cutout, blank, in_shares};

/// The longer side of the small copy on which the background is tried.
const TRIAL_SIDE: f64 = 400.0;

/// What a small copy of a picture shows once its background is removed.
enum Trial {
    Nothing,
    /// Only faint crumbs, as a photo of sand or sky leaves, within this rectangle.
    Crumbs(Rect),
    Object(Rect),
}

pub fn unless_a_disc(pixels: &RgbaImage, cutout: Cutout) -> Result<Option<Matte>, Diagnostic> {
    if ink_bounds(pixels, 8).is_none() {
        return Err(blank());
    }
    let is_transparent = is_transparent(pixels);
    let background = Background::of(pixels);
    if cutout == Cutout::Background || (!is_transparent && background.plain) {
        match (cutout, trial(pixels, background)) {
            (_, Trial::Nothing) if background.is_light() => return Err(blank()),
            (Cutout::Auto | Cutout::Background, Trial::Object(object))
            | (Cutout::Background, Trial::Crumbs(object)) => {
                return Ok(Some(Matte::Object(in_shares(whole(pixels), object), background)));
            }
            _ => {}
        }
    }
    Ok(match cutout {
        Cutout::None => Some(Matte::Opaque),
        Cutout::Auto if is_transparent => Some(Matte::Opaque),
        Cutout::Rounded => Some(Matte::Rounded),
        _ => None,
    })
}

/// Whether it is a photo with no plain background, of which only rags would be left.
pub fn would_leave_scraps(pixels: &RgbaImage) -> bool {
    let background = Background::of(pixels);
    if background.plain || is_transparent(pixels) || !is_photographic(pixels) {
        return false;
    }
    let mut small = at_most(pixels, TRIAL_SIDE as u32);
    background.remove(&mut small);
    let mask = alpha_of(&small);
    let edge = PixelGrid { width: mask.width, height: mask.height }.frame(0, 0);
    let kept_edge = edge.iter().filter(|&&at| mask.alpha[at] > 0).count();
    let length = ink_bounds(&small, 0).map_or(0.0, |ink| ink.size().max_side());
    kept_edge * 10 > edge.len() * 3 || mask.stroke_width() < 0.09 * length
}

/// Whether more than one pixel in 500 lets the paper through.
pub fn is_transparent(pixels: &RgbaImage) -> bool {
    !is_opaque(pixels)
        && alphas(pixels).filter(|&alpha| alpha < 240).count() * 500 > pixels.len() / 4
}

fn trial(pixels: &RgbaImage, background: Background) -> Trial {
    let scale = (TRIAL_SIDE / whole(pixels).size().max_side()).min(1.0);
    let mut small = resized(pixels, whole(pixels), scale);
    background.remove(&mut small);
    let Some(ink) = ink_bounds(&small, 0) else { return Trial::Nothing };
    let object =
        ink.inflate(4.0, 4.0).scale_from_origin(scale.recip()).expand().intersect(whole(pixels));
    if background.left_crumbs(&small, object.area() * scale * scale) {
        Trial::Crumbs(object)
    } else {
        Trial::Object(object)
    }
}
