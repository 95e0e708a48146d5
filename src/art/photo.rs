//! From decoded pixels to a symbol's artwork: cropped, cut out, and no larger than it will print.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Affine, BezPath, Circle, Rect, Shape};

use super::cutout::Background;
use super::decode::{Decoded, Format, decode};
use super::interest::most_interesting_square;
use super::{Artwork, Cutout, TRACE_SIDE, alpha_of, ink_bounds, whole};
use crate::color::Color;
use crate::diagnostic::Diagnostic;
use crate::frame::{Drawing, Item, Raster, resized};
use crate::geometry::TOLERANCE;

/// Tiny pictures are enlarged to this, since viewers disagree on how to enlarge them.
const FEWEST_PIXELS: f64 = 192.0;
/// The rim's width, as a share of the picture's shorter side.
const RIM: f64 = 0.022;
/// No JPEG may be wider than 65,535, and no card needs a tenth of that.
const MOST_PIXELS: f64 = 8000.0;

/// The pixels that a symbol needs at its largest: along the root of its area, and along its length.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Resolution {
    pub size: f64,
    pub length: f64,
}

impl Resolution {
    /// New pixels for each old one, for a shape of this `area` and `length` in old pixels.
    fn scale(self, area: f64, length: f64) -> f64 {
        (self.size / area.sqrt())
            .min(self.length.min(MOST_PIXELS) / length)
            .min(1.0)
            .max(FEWEST_PIXELS.min(self.length) / length)
    }
}

pub fn blank() -> Diagnostic {
    Diagnostic::new("this picture is blank").hint("replace it, or remove it")
}

/// The part `crop` of `rect`, which is in shares of its width and height.
pub fn cropped(rect: Rect, crop: Rect) -> Rect {
    (Affine::translate(rect.origin().to_vec2()) * Affine::scale_non_uniform(rect.width(), rect.height()))
        .transform_rect_bbox(crop)
}

pub fn symbol(
    file: &[u8],
    format: Format,
    cutout: Cutout,
    crop: Option<Rect>,
    resolution: Resolution,
) -> Result<Artwork, Diagnostic> {
    let share = crop.map_or(1.0, |crop| crop.size().min_side());
    let mut decoded = decode(file, format, (resolution.length * 1.25).max(1400.0) / share)?;
    if let Some(crop) = crop {
        let rect = cropped(whole(&decoded.pixels), crop).expand().intersect(whole(&decoded.pixels));
        decoded.pixels = part(&decoded.pixels, rect);
    }
    let pixels = &decoded.pixels;
    let clear = pixels.pixels().filter(|pixel| pixel[3] < 240).count();
    let transparent = clear * 500 > pixels.len() / 4;
    let background = Background::of(pixels);
    let (mut rough, to_rough) = (RgbaImage::default(), (400.0 / whole(pixels).size().max_side()).min(1.0));
    // What is left of a small copy without its background says where the object is, and whether there is one.
    let object = if cutout == Cutout::Background || (!transparent && background.plain) {
        rough = resized(pixels, whole(pixels), to_rough);
        background.remove(&mut rough);
        ink_bounds(&rough, 0)
            .map(|ink| ink.inflate(4.0, 4.0).scale_from_origin(to_rough.recip()).expand().intersect(whole(pixels)))
    } else {
        None
    };
    if ink_bounds(pixels, 8).is_none() || (!rough.is_empty() && object.is_none() && background.is_light()) {
        return Err(blank());
    }
    let is_solid = |object: &Rect| {
        cutout == Cutout::Background || !background.left_crumbs(&rough, object.area() * to_rough * to_rough)
    };
    match (cutout, object.filter(is_solid)) {
        (Cutout::Auto | Cutout::Background, Some(object)) => {
            let mut pixels = resized(pixels, object, (resolution.length / object.size().max_side()).min(1.0));
            let detail = object.width() * decoded.reduction / f64::from(pixels.width());
            background.remove(&mut pixels);
            free_standing(&pixels, &decoded, detail, resolution)
        }
        (Cutout::None, _) => free_standing(pixels, &decoded, decoded.reduction, resolution),
        (Cutout::Auto, None) if transparent => free_standing(pixels, &decoded, decoded.reduction, resolution),
        (Cutout::Rounded, _) => Ok(framed(&decoded, whole(pixels), cutout, resolution)),
        // The user's crop is the interesting part.
        _ if crop.is_some() || transparent => {
            Ok(framed(&decoded, middle_square(whole(pixels)), Cutout::Circle, resolution))
        }
        _ => Ok(framed(&decoded, most_interesting_square(pixels), Cutout::Circle, resolution)),
    }
}

fn part(pixels: &RgbaImage, rect: Rect) -> RgbaImage {
    image::imageops::crop_imm(pixels, rect.x0 as u32, rect.y0 as u32, rect.width() as u32, rect.height() as u32)
        .to_image()
}

pub fn middle_square(rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), (rect.size().min_side(), rect.size().min_side())).intersect(rect)
}

/// A picture that has its own outline. `detail` is pixels of the original for each of `pixels`.
fn free_standing(
    pixels: &RgbaImage,
    decoded: &Decoded,
    detail: f64,
    resolution: Resolution,
) -> Result<Artwork, Diagnostic> {
    let ink = ink_bounds(pixels, 4).ok_or_else(blank)?.inflate(1.0, 1.0).intersect(whole(pixels));
    let area = pixels.pixels().filter(|pixel| pixel[3] > 100).count().max(1) as f64;
    let mut pixels = resized(pixels, ink, resolution.scale(area, ink.size().max_side()));
    decoded.profile.to_srgb(&mut pixels);
    let (rect, excess) = (whole(&pixels), whole(&pixels).size().max_side() / TRACE_SIDE);
    let mask = if excess > 1.5 { alpha_of(&resized(&pixels, rect, excess.recip())) } else { alpha_of(&pixels) };
    let photo = decoded.lossy || is_photo(&pixels);
    let drawing = Drawing::new(vec![Item::Image { raster: Raster::new(pixels, photo, ink.width() * detail), rect }]);
    Ok(Artwork { drawing, rect, mask: Some(Arc::new(mask)) })
}

/// In a photo hardly any pixel is just like its neighbour.
fn is_photo(pixels: &RgbaImage) -> bool {
    let pairs = || pixels.as_chunks::<4>().0.chunks_exact(2).step_by(3).filter(|pair| pair[0][3] == 255);
    pixels.len() > 4 * 300 * 300 && pairs().filter(|pair| pair[0] != pair[1]).count() * 2 > pairs().count()
}

fn framed(decoded: &Decoded, region: Rect, cutout: Cutout, resolution: Resolution) -> Artwork {
    let area = region.area() * if cutout == Cutout::Circle { std::f64::consts::FRAC_PI_4 } else { 1.0 };
    let mut pixels = resized(&decoded.pixels, region, resolution.scale(area, region.size().max_side()));
    decoded.profile.to_srgb(&mut pixels);
    let (rect, photo) = (whole(&pixels), decoded.lossy || is_photo(&pixels));
    let raster = Raster::new(pixels, photo, region.width() * decoded.reduction);
    let rim = rim_color(&raster.thumbnail);
    in_frame(vec![Item::Image { raster, rect }], rect, cutout, rim)
}

/// A dark shade of the picture's mean colour.
pub fn rim_color(pixels: &RgbaImage) -> Color {
    let ink = || pixels.pixels().filter(|pixel| pixel[3] > 128);
    let mean =
        [0, 1, 2].map(|c| (ink().map(|pixel| usize::from(pixel[c])).sum::<usize>() / ink().count().max(1)) as u8);
    Color(mean).mix(Color::BLACK, 0.5)
}

/// `items` within a circle or a rounded box that fills `rect`, with a thin rim.
pub fn in_frame(items: Vec<Item>, rect: Rect, cutout: Cutout, rim: Color) -> Artwork {
    let side = rect.size().min_side();
    let line: BezPath = match cutout {
        Cutout::Circle => Circle::new(rect.center(), side * (1.0 - RIM) / 2.0).to_path(side * TOLERANCE / 30.0),
        _ => rect.inset(-side * RIM / 2.0).to_rounded_rect(side * 0.14).to_path(side * TOLERANCE / 30.0),
    };
    Artwork::new(Drawing::new(vec![Item::clipped(line.clone(), items), Item::stroke(line, side * RIM, rim)]), rect)
}

/// The whole picture as it is, with at most `side` pixels along its shorter side.
pub fn plain(file: &[u8], format: Format, side: f64) -> Result<Artwork, Diagnostic> {
    let decoded = decode(file, format, side)?;
    let size = whole(&decoded.pixels).size();
    let scale =
        (side / size.min_side()).min(1.0).min(MOST_PIXELS / size.max_side()).max(FEWEST_PIXELS / size.max_side());
    let mut pixels = resized(&decoded.pixels, size.to_rect(), scale);
    decoded.profile.to_srgb(&mut pixels);
    let (rect, photo) = (whole(&pixels), decoded.lossy || is_photo(&pixels));
    Ok(Artwork::new(
        Drawing::new(vec![Item::Image { raster: Raster::new(pixels, photo, size.width * decoded.reduction), rect }]),
        rect,
    ))
}
