//! Picture formats. Each file here shows the same flag: red and green above, blue and black below.

use std::io::Write;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use roundel::{Format, Page};

use crate::support::raster::{self, BLACK, BLUE, GREEN, RED, Raster, is_near};
use crate::support::*;

const FLAG: [raster::Rgb; 4] = [RED, GREEN, BLUE, BLACK];

fn flag() -> RgbImage {
    RgbImage::from_fn(192, 128, |x, y| Rgb(FLAG[usize::from(x >= 96) + 2 * usize::from(y >= 64)]))
}

/// The colours of the picture's quarters, as they are printed.
fn quarters(name: &str, bytes: &[u8]) -> [raster::Rgb; 4] {
    let source = memory(stars(2).into_iter().chain([(format!("in/{name}"), bytes.to_vec())]));
    let deck = load(&source, "input=in; symbols.cutout=none; layout.rotation=0");
    let placed =
        |n| Some((n, deck.card(n)?.into_iter().find(|(symbol, _)| !symbol.starts_with("star"))?.1));
    let (number, at) = (0..3).find_map(placed).unwrap();
    let card = Raster::of_pdf(&deck.render(Page::Card(number), Format::Pdf).unwrap(), 0, 3.0);
    // The outer ones lie within the picture only if it is wider than it is high.
    [(-0.5, -0.2), (0.5, -0.2), (-0.5, 0.2), (0.5, 0.2)]
        .map(|(x, y)| card.about_centre(at.x + x * at.size, at.y + y * at.size))
}

#[track_caller]
fn assert_is_the_flag(name: &str, bytes: &[u8]) {
    let found = quarters(name, bytes);
    assert!(found.into_iter().zip(FLAG).all(|(a, b)| is_near(a, b, 16)), "{name}: {found:?}");
}

#[test]
fn every_format_is_told_by_its_content() {
    for format in [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::WebP,
        ImageFormat::Gif,
        ImageFormat::Bmp,
        ImageFormat::Tiff,
    ] {
        assert_is_the_flag(&format!("{format:?}.jpg"), &encoded(flag(), format));
    }
    assert_is_the_flag(
        "deep.png",
        &encoded(DynamicImage::from(flag()).into_rgba16(), ImageFormat::Png),
    );
    assert_is_the_flag("tiled.heic", include_bytes!("../data/flag-tiled.heic"));
    assert_is_the_flag("turned.heic", include_bytes!("../data/flag-turned.heic"));
    assert_is_the_flag("deep.heic", include_bytes!("../data/flag-10-bit.heic"));
    assert_is_the_flag("flag.avif", include_bytes!("../data/flag.avif"));

    let mut progressive = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut progressive, 95);
    encoder.set_progressive(true);
    encoder.encode(&flag(), 192, 128, jpeg_encoder::ColorType::Rgb).unwrap();
    assert_is_the_flag("progressive.jpg", &progressive);
}

#[test]
fn an_svg_is_drawn_with_its_styles_clips_and_masks() {
    let text = r##"<svg xmlns="http://www.w3.org/2000/svg" width="192" height="128" color="#00f">
        <style>.a { fill: red }</style>
        <linearGradient id="g"><stop stop-color="#00a000"/><stop offset="1" stop-color="#00a004"/></linearGradient>
        <clipPath id="c"><rect x="96" width="96" height="64"/></clipPath>
        <mask id="m"><rect x="96" y="64" width="96" height="64" fill="#fff"/></mask>
        <rect class="a" width="192" height="64"/><rect y="64" width="192" height="64" fill="currentColor"/>
        <rect width="192" height="128" fill="url(#g)" clip-path="url(#c)"/><rect width="192" height="128" mask="url(#m)"/></svg>"##;
    assert_is_the_flag("flag.svg", text.as_bytes());
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(text.as_bytes()).unwrap();
    assert_is_the_flag("flag.svgz", &zipped.finish().unwrap());
}

fn jpeg_with(picture: &RgbImage, prepare: impl Fn(&mut JpegEncoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
    prepare(&mut encoder);
    encoder.encode_image(picture).unwrap();
    file
}

fn exif(orientation: u8) -> Vec<u8> {
    [
        b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0",
        &[orientation, 0, 0, 0, 0, 0, 0, 0][..],
        b"Where we live",
    ]
    .concat()
}

#[test]
fn all_eight_orientations_come_out_upright() {
    let up = DynamicImage::from(flag());
    let stored = [
        up.clone(),
        up.fliph(),
        up.rotate180(),
        up.flipv(),
        up.rotate90().fliph(),
        up.rotate270(),
        up.rotate270().fliph(),
        up.rotate90(),
    ];
    for (orientation, picture) in (1..).zip(stored) {
        let file = jpeg_with(&picture.into_rgb8(), |encoder| {
            encoder.set_exif_metadata(exif(orientation)).unwrap()
        });
        assert_is_the_flag(&format!("{orientation}.jpg"), &file);
    }
}

#[test]
fn a_webp_is_turned_whether_or_not_its_exif_has_a_label() {
    for label in [&b""[..], b"Exif\0\0"] {
        let mut file = Vec::new();
        let mut encoder = image::codecs::webp::WebPEncoder::new_lossless(&mut file);
        encoder.set_exif_metadata([label, &exif(6)].concat()).unwrap();
        DynamicImage::from(flag()).rotate270().write_with_encoder(encoder).unwrap();
        assert_is_the_flag("turned.webp", &file);
    }
}

#[test]
fn a_pngs_gamma_is_honoured() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 192, 128);
    encoder.set_source_gamma(png::ScaledFloat::new(1.0));
    encoder.write_header().unwrap().write_image_data(&[55; 192 * 128]).unwrap();
    let [found, ..] = quarters("linear.png", &file);
    assert!(is_near(found, [128; 3], 2), "{found:?}");
}

#[test]
fn no_exif_data_reaches_an_output() {
    let photo = jpeg_with(&flag(), |encoder| encoder.set_exif_metadata(exif(1)).unwrap());
    let holds = |bytes: &[u8]| bytes.windows(13).any(|part| part == b"Where we live");
    assert!(holds(&photo));
    let linked =
        svg(r#"<image href="photo.jpg" width="90" height="30" preserveAspectRatio="none"/>"#);
    let source = memory([
        ("in/photo.jpg", photo.clone()),
        ("in/linked.svg", linked.into()),
        ("in/star.svg", star(1).into()),
        ("back.jpg", photo),
    ]);
    let (made, mut embedded) =
        (files(&load(&source, "input=in; back.image=back.jpg; output.folders=true"), &source), 0);
    for (name, bytes) in made {
        assert!(!holds(&bytes), "{name}");
        for data in String::from_utf8_lossy(&bytes).split("base64,").skip(1) {
            let data = base64::Engine::decode(
                &base64::prelude::BASE64_STANDARD,
                data.split('"').next().unwrap(),
            )
            .unwrap();
            assert!(!holds(&data), "{name}");
            embedded += 1;
        }
    }
    assert!(embedded >= 5);
}

#[test]
fn display_p3_is_converted() {
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let file = jpeg_with(&RgbImage::from_pixel(192, 128, Rgb([200, 100, 50])), |encoder| {
        encoder.set_icc_profile(profile.clone()).unwrap()
    });
    // By the matrix from linear Display P3 to linear sRGB.
    let [found, ..] = quarters("p3.jpg", &file);
    assert!(is_near(found, [215, 93, 31], 4), "{found:?}");
}
