//! Photos of our own making, and what is kept of them.

use std::sync::Mutex;

use image::{ImageFormat, Rgb, RgbImage, RgbaImage, imageops};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use roundel::{Memory, Project};

use super::raster::Raster;
use super::{Files, encoded, memory, request};

/// A shaded face that is 100 units wide, around the origin. Its `hair` tells it from others.
pub fn head(x: f64, y: f64, scale: f64, hair: &str) -> String {
    let eye = |x: i32| {
        format!(
            r##"<ellipse cx="{x}" cy="-13" rx="15" ry="9" fill="#96664f"/>
            <ellipse cx="{x}" cy="-12" rx="9" ry="4" fill="#d8c8c0"/>
            <circle cx="{x}" cy="-12" r="4.5" fill="#20140e"/>
            <path d="M{} -24q13 -7 26 0" stroke="#3a2416" stroke-width="4" fill="none"/>"##,
            x - 13
        )
    };
    format!(
        r##"<g transform="translate({x} {y}) scale({scale})">
        <ellipse cy="130" rx="95" ry="65" fill="#446"/><rect x="-24" y="40" width="48" height="40" fill="#a5765c"/>
        <ellipse cy="-22" rx="56" ry="62" fill="{hair}"/>
        <ellipse rx="48" ry="62" fill="#c39073"/><ellipse cy="-2" rx="40" ry="54" fill="#dcab8c"/>
        {}{}<ellipse cy="2" rx="5" ry="16" fill="#ecc2a5"/><ellipse cy="17" rx="11" ry="4" fill="#94604a"/>
        <ellipse cy="34" rx="18" ry="5" fill="#96463f"/><path d="M-19 33h38" stroke="#4c201c" stroke-width="2"/></g>"##,
        eye(-21),
        eye(21)
    )
}

/// `body` on a ground with some of everything, out of focus and grainy. It is 900 × 600.
pub fn scene(body: &str) -> RgbImage {
    let mut clutter = String::new();
    for n in 0..30 {
        let [x, y, hue] = [n % 6 * 150, n / 6 * 120, 90 + n * 37 % 130];
        clutter += &format!(
            r#"<rect x="{x}" y="{y}" width="150" height="120" fill="hsl({hue},25%,{}%)"/>"#,
            35 + n * 7 % 30
        );
    }
    grainy(&drawn(&(clutter + body)), |_, _| 1.0)
}

pub fn drawn(body: &str) -> RgbImage {
    let file =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600">{body}</svg>"#);
    let pixels = Raster::of_svg(file.as_bytes(), 96.0 / 25.4).pixels;
    image::DynamicImage::from(pixels).into_rgb8()
}

/// As a camera sees it, in this `light` at each place.
pub fn grainy(picture: &RgbImage, light: impl Fn(u32, u32) -> f32) -> RgbImage {
    let mut random = Random::seed_from_u64(2);
    let soft = image::imageops::fast_blur(picture, 1.2);
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let grain = random.random_range(-3.0..3.0);
        Rgb(soft.get_pixel(x, y).0.map(|sample| (f32::from(sample) * light(x, y) + grain) as u8))
    })
}

pub fn jpeg(picture: RgbImage) -> Vec<u8> {
    encoded(picture, ImageFormat::Jpeg)
}

pub fn cutouts(source: &Memory, settings: &str, uncropped: bool) -> (Files, String) {
    let files = Mutex::new(Files::new());
    let project = Project::open(source, &request(&format!("input=in; {settings}"))).unwrap();
    let keep = |name: &str, bytes| {
        files.lock().unwrap().insert(name.to_owned(), bytes);
        Ok(())
    };
    let warnings = project.cutouts(source, uncropped, keep).unwrap();
    (files.into_inner().unwrap(), warnings.iter().map(ToString::to_string).collect())
}

pub fn pixels(file: &[u8]) -> RgbaImage {
    image::load_from_memory(file).unwrap().into_rgba8()
}

/// What is kept of a picture, in its own frame.
pub fn kept(file: Vec<u8>, settings: &str) -> RgbaImage {
    pixels(&cutouts(&memory([("in/a.jpg", file)]), settings, true).0["a.png"])
}

pub fn shows(kept: &RgbaImage, points: &[(u32, u32)]) -> Vec<bool> {
    points.iter().map(|&(x, y)| kept.get_pixel(x, y)[3] > 127).collect()
}

pub fn share_shown(kept: &RgbaImage) -> f64 {
    kept.pixels().filter(|pixel| pixel[3] > 127).count() as f64 / kept.pixels().count() as f64
}

/// NASA's portrait. Its face is at (128, 97), and 80 pixels wide.
pub fn portrait() -> RgbImage {
    image::load_from_memory(include_bytes!("../../data/portrait.png")).unwrap().into_rgb8()
}

/// A `scene` with a copy of the portrait for each face, by its centre and its scale.
pub fn people(faces: &[(u32, u32, f64)]) -> RgbImage {
    let mut photo = scene("");
    for &(x, y, scale) in faces {
        let bust = imageops::crop_imm(&portrait(), 48, 0, 160, 256).to_image();
        let [width, height] = [160.0, 256.0].map(|side| (side * scale) as u32);
        let bust = imageops::resize(&bust, width, height, imageops::FilterType::Triangle);
        let (left, top) = (f64::from(x) - 80.0 * scale, f64::from(y) - 97.0 * scale);
        imageops::replace(&mut photo, &bust, left as i64, top as i64);
    }
    photo
}
