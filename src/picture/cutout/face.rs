//! Finding faces, with SeetaFace's detector. It sees those that look towards the camera.
//!
//! A face is a rectangle from the brows to the chin, in shares of the picture.

use std::sync::LazyLock;

use image::RgbaImage;
use kurbo::Rect;
use rustface::{ImageData, Model};

use crate::base::data;
use crate::draw::frame::resized;
use crate::draw::pixels::{luma, quantile, whole};
use crate::picture::recipe::in_shares;

static MODEL: LazyLock<Option<Model>> =
    LazyLock::new(|| rustface::read_model(data::face_model()).ok());

/// The detector sees no face that is narrower than this many pixels.
const WINDOW: f64 = 40.0;
/// The pixels that a photo is searched at. The time that it takes grows with them.
const FOR_A_PORTRAIT: f64 = 480_000.0;
const FOR_A_GROUP: f64 = 3_000_000.0;
/// Under this score, a face counts only if it has the hue of skin.
const SURE: f64 = 9.0;
const LEAST_SCORE: f64 = 2.0;

/// The faces of those whom the photo is of, without those in its background.
pub fn main_faces(pixels: &RgbaImage) -> Vec<Rect> {
    let mut faces = faces(pixels, FOR_A_PORTRAIT);
    let widest = faces.iter().map(Rect::width).fold(0.0, f64::max);
    faces.retain(|face| face.width() > 0.6 * widest);
    faces
}

/// Every face of a group, row by row from the top, and from left to right.
pub fn of_group(pixels: &RgbaImage) -> Vec<Rect> {
    let mut faces = faces(pixels, FOR_A_GROUP);
    let usual = f64::from(quantile(faces.iter().map(|face| face.width() as f32), 0.6));
    faces.retain(|face| face.width() > 0.45 * usual);
    faces.sort_by(|a, b| a.x0.total_cmp(&b.x0));
    in_rows(faces)
}

/// `faces` are in order from the left. One is in a later row than those that are about above it.
fn in_rows(mut faces: Vec<Rect>) -> Vec<Rect> {
    let is_above = |upper: &Rect, lower: &Rect| {
        let apart = lower.center() - upper.center();
        apart.y > 0.8 * upper.height() && apart.x.abs() < 2.0 * upper.width()
    };
    let mut ordered = Vec::new();
    while !faces.is_empty() {
        let (later, row): (Vec<Rect>, Vec<Rect>) =
            faces.iter().partition(|face| faces.iter().any(|other| is_above(other, face)));
        ordered.extend(row);
        faces = later;
    }
    ordered
}

fn faces(pixels: &RgbaImage, search_area: f64) -> Vec<Rect> {
    let scale = (search_area / whole(pixels).area()).sqrt().min(2.5);
    let searched = resized(pixels, whole(pixels), scale);
    let frame = whole(&searched);
    let Some(model) = MODEL.clone().filter(|_| frame.size().min_side() > WINDOW + 4.0) else {
        return Vec::new();
    };
    let mut detector = rustface::create_detector_with_model(model);
    detector.set_score_thresh(LEAST_SCORE);
    let greys: Vec<u8> = searched.pixels().map(|pixel| (255.0 * luma(pixel)) as u8).collect();
    let mut faces = Vec::new();
    for found in detector.detect(&ImageData::new(&greys, searched.width(), searched.height())) {
        let place = found.bbox();
        let face = Rect::from_origin_size(
            (f64::from(place.x()), f64::from(place.y())),
            (f64::from(place.width()), f64::from(place.height())),
        );
        if found.score() >= SURE || has_hue_of_skin(&searched, face.intersect(frame)) {
            faces.push(in_shares(frame, face));
        }
    }
    faces
}

/// Skin of any shade has more red than green, and not much more blue than green.
fn has_hue_of_skin(pixels: &RgbaImage, face: Rect) -> bool {
    let middle = resized(pixels, face.inset(-face.size().min_side() / 5.0), 8.0 / face.width());
    let is_skin = |pixel: &&image::Rgba<u8>| {
        let [red, green, blue, _] = pixel.0.map(f32::from);
        red > 1.08 * green && red > 1.08 * blue && blue < 1.2 * green
    };
    middle.pixels().filter(is_skin).count() * 3 > middle.pixels().count() * 2
}
