//! What is cut away is in no output. In these pictures what shows is green, and the rest magenta.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use roundel::{Format, Page};

use crate::support::pdf::{Pdf, name};
use crate::support::raster::{GREEN, Raster, is_near};
use crate::support::*;

const MAGENTA: [u8; 3] = [255, 0, 255];
const EVERY_OUTPUT: &str = "input=in; k=2; card.diameter=80; back.color=#003366; back.design=plain; \
    output.png_dpi=72; output.folders=true; output.tabletop=true; output.separate=true; \
    output.cricut=true; box.net=true; box.label=60";

/// `shows` is given a pixel's place from the centre.
fn picture(width: u32, height: u32, shows: impl Fn(f64, f64) -> bool) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        let [x, y] =
            [(x, width), (y, height)].map(|(at, side)| f64::from(at) - f64::from(side) / 2.0);
        Rgb(if shows(x, y) { GREEN } else { MAGENTA })
    })
}

/// The colours of each picture in a file, whatever its opacity.
fn pictures_in(path: &str, file: &[u8]) -> Vec<Vec<[u8; 3]>> {
    let decoded = |file: &[u8]| {
        image::load_from_memory(file).unwrap().into_rgb8().pixels().map(|pixel| pixel.0).collect()
    };
    let of_stream = |stream: &lopdf::Stream| {
        if name(stream.dict.get(b"Filter").ok()) == "DCTDecode" {
            return decoded(&stream.content);
        }
        let samples = stream.decompressed_content().unwrap();
        match name(stream.dict.get(b"ColorSpace").ok()).as_str() {
            "DeviceGray" => samples.iter().map(|&grey| [grey; 3]).collect(),
            "DeviceCMYK" => samples.chunks(4).map(|ink| [0, 1, 2].map(|n| 255 - ink[n])).collect(),
            _ => samples.as_chunks().0.to_vec(),
        }
    };
    match path.rsplit('.').next().unwrap() {
        "png" => vec![decoded(file)],
        "pdf" => Pdf::new(file).streams("Image").into_iter().map(of_stream).collect(),
        "svg" => (str::from_utf8(file).unwrap().split(";base64,").skip(1))
            .map(|rest| decoded(&STANDARD.decode(rest.split('"').next().unwrap()).unwrap()))
            .collect(),
        _ => Vec::new(),
    }
}

/// The files with a pixel that was cut away. Those named in `showing` must have one that was not.
#[track_caller]
fn leaks(files: &Files, showing: &[&str]) -> Vec<String> {
    let has = |path: &str, is_wanted: fn([i32; 3]) -> bool| {
        let pictures = pictures_in(path, &files[path]);
        pictures.iter().flatten().any(|pixel| is_wanted(pixel.map(i32::from)))
    };
    for path in showing {
        assert!(has(path, |[r, g, b]| g > r + 60 && g > b + 60), "{path} lost its picture");
    }
    let leaking = files.keys().filter(|path| has(path, |[r, g, b]| r > g + 90 && b > g + 90));
    leaking.cloned().collect()
}

fn with_shapes<const N: usize>(pictures: [(&str, Vec<u8>); N]) -> roundel::Memory {
    let shape = |n: usize| {
        let body =
            format!(r#"<path d="M0 0H{}L100 100H{}Z" fill="navy"/>"#, 20 + 35 * n, 90 - 40 * n);
        (format!("in/{n}.svg"), svg(&body).into_bytes())
    };
    memory((0..3).map(shape).chain(pictures.map(|(name, file)| (name.to_owned(), file))))
}

#[test]
fn a_back_and_a_front_keep_only_what_shows_with_its_bleed() {
    let wide = picture(1500, 300, |x, _| x.abs() < 160.0);
    // The ring leaves 34 mm of the 43 that the picture reaches.
    let ringed = picture(430, 430, |x, y| x.hypot(y) < 178.0);
    let source = with_shapes([
        ("back.jpg", encoded(wide, ImageFormat::Jpeg)),
        ("front.png", encoded(ringed, ImageFormat::Png)),
    ]);
    for press in [false, true] {
        let settings = format!(
            "{EVERY_OUTPUT}; back.image=back.jpg; front.image=front.png; front.image_opacity=1; \
             front.ring=6; print.press={press}"
        );
        let files = files(&load(&source, &settings), &source);
        let showing = [
            "sheets.pdf",
            "cards.pdf",
            "box.pdf",
            "label.pdf",
            "cards/back.svg",
            "cards/card-01.svg",
        ];
        assert_eq!(leaks(&files, &showing), [""; 0]);
        assert_eq!(Pdf::new(&files["sheets.pdf"]).streams("Image").len(), 2, "each is held once");
        if !press {
            let back = Raster::of_pdf(
                &files["cards.pdf"],
                Pdf::new(&files["cards.pdf"]).pages().len() - 1,
                4.0,
            );
            assert!([-49.6, 0.0, 49.6].iter().all(|&x| is_near(
                back.about_centre(x, 0.0),
                GREEN,
                12
            )));
            let front = Raster::of_pdf(&files["cards.pdf"], 0, 4.0);
            assert!(is_near(front.about_centre(0.0, -33.5), GREEN, 12));
        }
    }
}

#[test]
fn the_corners_of_a_round_back_are_only_where_they_are_printed() {
    let back = encoded(picture(400, 400, |x, y| x.hypot(y) < 208.0), ImageFormat::Png);
    let source = with_shapes([("back.png", back)]);
    let deck = load(&source, &format!("{EVERY_OUTPUT}; back.image=back.png; back.bleed=3"));
    let mut files = files(&deck, &source);
    files.insert("screen.svg".into(), deck.render(Page::Back(0), Format::ScreenSvg).unwrap());
    // The box is square, and so is a page that has one card.
    let printed = ["box.pdf", "cards.pdf", "png/back.png"];
    assert_eq!(leaks(&files, &["sheets.pdf", "screen.svg", "tabletop/back.png"]), printed);
}

/// The files of a deck in which this picture is a symbol.
fn as_a_symbol(name: &str, file: Vec<u8>, settings: &str) -> Files {
    let source = with_shapes([(&format!("in/{name}"), file)]);
    let settings = settings.replace("PICTURE", &format!("pictures.'{name}'"));
    let deck = load(
        &source,
        &format!(
            "input=in; k=2; symbols.require=[\"a\"]; back.color=#003366; back.design=plain; output.folders=true; {settings}"
        ),
    );
    let mut files = files(&deck, &source);
    files.insert("screen.svg".into(), deck.render(Page::Sheet(0), Format::ScreenSvg).unwrap());
    files
}

const WITH_SYMBOLS: [&str; 4] = ["sheets.pdf", "cards.pdf", "legend.pdf", "screen.svg"];

#[test]
fn a_disc_and_a_rounded_picture_lose_their_corners() {
    let disc = encoded(picture(400, 400, |x, y| x.hypot(y) < 208.0), ImageFormat::Jpeg);
    for more in ["", "print.press=true", "symbols.captions=true"] {
        let settings = format!("PICTURE.cutout=circle; PICTURE.crop=[0,0,1,1]; {more}");
        assert_eq!(leaks(&as_a_symbol("a.jpg", disc.clone(), &settings), &WITH_SYMBOLS), [""; 0]);
    }
    let rounded = encoded(picture(500, 400, |x, y| x.abs() + y.abs() < 428.0), ImageFormat::Png);
    let files = as_a_symbol("a.png", rounded, "PICTURE.cutout=rounded");
    assert_eq!(leaks(&files, &WITH_SYMBOLS), [""; 0]);
}

#[test]
fn no_colour_stays_under_pixels_that_are_all_but_transparent() {
    let colors = picture(300, 300, |x, y| x.hypot(y) < 120.0);
    for faint in [0, 3] {
        let lifted = RgbaImage::from_fn(300, 300, |x, y| {
            let [r, g, b] = colors[(x, y)].0;
            Rgba([r, g, b, if g > 0 { 255 } else { faint }])
        });
        let files = as_a_symbol("a.png", encoded(lifted, ImageFormat::Png), "");
        assert_eq!(leaks(&files, &WITH_SYMBOLS), [""; 0], "{faint}");
    }
}

#[test]
fn a_photo_in_an_svg_keeps_only_what_the_svg_shows() {
    let embedded = |picture: RgbImage, place: &str| {
        let data = STANDARD.encode(encoded(picture, ImageFormat::Png));
        format!(r#"<image {place} href="data:image/png;base64,{data}"/>"#)
    };
    let all = r#"width="100" height="100""#;
    let round = || picture(400, 400, |x, y| x.hypot(y) < 130.0);
    let photo = embedded(round(), all);
    let square = picture(400, 400, |x, y| x.abs().max(y.abs()) < 110.0);
    let secret = embedded(picture(400, 400, |_, _| false), all);
    let clip = r#"<clipPath id="c"><circle cx="50" cy="50" r="30"/></clipPath>"#;
    let clipped = format!(r#"{clip}<g clip-path="url(#c)">{photo}</g>"#);
    let mask = r#"<mask id="m"><circle cx="50" cy="50" r="30" fill="white"/></mask>"#;
    let frame = r#"<path fill-rule="evenodd" d="M0 0H100V100H0ZM30 30H70V70H30Z"/>"#;
    let blur = r#"<filter id="f"><feGaussianBlur stdDeviation=".1"/></filter>"#;
    let crop = "PICTURE.crop=[0.3,0.3,0.7,0.7]";
    let cases = [
        ("a clip", clipped.clone(), ""),
        ("a turned clip", format!(r#"<g transform="rotate(30 50 50) skewX(9)">{clipped}</g>"#), ""),
        ("a mask", format!(r#"{mask}<g mask="url(#m)">{photo}</g>"#), ""),
        ("a shape over it", format!("{photo}{frame}"), ""),
        ("its viewBox", embedded(square, r#"x="-50" y="-50" width="200" height="200""#), ""),
        ("a crop", photo.clone(), crop),
        ("a crop of a filter", format!(r#"{blur}<g filter="url(#f)">{photo}</g>"#), crop),
        (
            "opacity",
            format!(r#"{clipped}<g opacity="0">{secret}</g><g opacity=".004">{secret}</g>"#),
            "",
        ),
        ("a photo over it", secret + &embedded(picture(300, 300, |_, _| true), all), ""),
    ];
    for (hidden_by, body, settings) in cases {
        let files = as_a_symbol("a.svg", svg(&body).into(), settings);
        assert_eq!(leaks(&files, &WITH_SYMBOLS), [""; 0], "{hidden_by}");
    }
}
