//! Folders of pictures: what is taken from each, and what is said about it.

use image::{ImageFormat, Rgb, RgbImage, RgbaImage};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use roundel::{Deck, Format, Memory, Page, Placement};

use crate::support::raster::{BLUE, GREEN, PAPER, RED, Raster, is_near};
use crate::support::*;

fn beside_stars(pictures: &[(&str, &[u8])]) -> Memory {
    memory(
        stars(2)
            .into_iter()
            .chain(pictures.iter().map(|(name, bytes)| (format!("in/{name}"), bytes.to_vec()))),
    )
}

/// A green card with this symbol on it, upright.
fn shown(source: &Memory, name: &str) -> (Raster, Placement) {
    let deck = load(source, "input=in; layout.rotation=0; front.color=#00a000");
    let placed = |n| Some((n, deck.card(n)?.into_iter().find(|(symbol, _)| *symbol == name)?.1));
    let (number, at) = (0..3).find_map(placed).unwrap();
    (Raster::of_pdf(&deck.render(Page::Card(number), Format::Pdf).unwrap(), 0, 8.0), at)
}

/// A blue disc on noisy off-white, with a white spot in it.
fn clip_art() -> Vec<u8> {
    let mut random = Random::seed_from_u64(1);
    let pixel = |x: u32, y: u32| match (f64::from(x) - 300.0).hypot(f64::from(y) - 250.0) {
        50.0..200.0 => Rgb(BLUE),
        ..50.0 => Rgb(PAPER),
        _ => Rgb([247, 244, 238].map(|v| v + random.random_range(0..7))),
    };
    encoded(RgbImage::from_fn(800, 600, pixel), ImageFormat::Jpeg)
}

/// A dull, uneven scene with a red ball near its right end.
fn photo() -> Vec<u8> {
    let pixel = |x: u32, y: u32| match (f64::from(x) - 1300.0).hypot(f64::from(y) - 400.0) {
        ..130.0 => Rgb(RED),
        _ => Rgb([(40 + x / 12) as u8, (50 + y / 6) as u8, (110 + (x + y) % 9) as u8]),
    };
    encoded(RgbImage::from_fn(1600, 800, pixel), ImageFormat::Jpeg)
}

#[test]
fn a_plain_background_goes_and_white_inside_stays() {
    let (card, at) = shown(&beside_stars(&[("ring.jpg", &clip_art())]), "ring");
    let radius = at.size / std::f64::consts::PI.sqrt();
    for (sin, cos) in (0..12).map(|i| f64::from(i).sin_cos()) {
        let found = [0.1 * radius, radius - 0.4, radius + 0.4]
            .map(|r| card.about_centre(at.x + r * cos, at.y + r * sin));
        assert!(
            found.into_iter().zip([PAPER, BLUE, GREEN]).all(|(a, b)| is_near(a, b, 40)),
            "{found:?}"
        );
    }
}

#[test]
fn a_photo_becomes_a_disc_around_its_subject_unless_it_is_cropped() {
    let mut source = beside_stars(&[("ball.jpg", &photo())]);
    let has_ball = |card: &Raster| {
        card.patches(RED, 10.0).iter().any(|ball| (ball.width() / ball.height() - 1.0).abs() < 0.05)
    };
    let (card, at) = shown(&source, "ball");
    let reach = at.size / std::f64::consts::TAU.sqrt();
    let is_card = |card: &Raster, at: Placement, reach: f64| {
        is_near(card.about_centre(at.x + reach, at.y + reach), GREEN, 10)
    };
    assert!(has_ball(&card) && is_card(&card, at, reach + 0.4) && !is_card(&card, at, reach - 0.4));

    source.insert(
        "in/deck.toml",
        "[pictures.'ball.jpg']\nname = 'Field'\ncutout = 'none'\ncrop = [0, 0, 0.5, 1]",
    );
    let (card, at) = shown(&source, "Field");
    assert!(
        !has_ball(&card)
            && !is_card(&card, at, at.size / 2.0 - 0.4)
            && is_card(&card, at, at.size / 2.0 + 0.4)
    );
}

#[test]
fn a_photo_of_little_contrast_is_not_taken_for_a_background() {
    let sand = |x: u32, y: u32| {
        Rgb(if (x / 6 * 7 + y / 6 * 13).is_multiple_of(61) {
            [184, 174, 134]
        } else {
            [204, 194, 154]
        })
    };
    let (card, at) = shown(
        &beside_stars(&[(
            "sand.png",
            &encoded(RgbImage::from_fn(800, 600, sand), ImageFormat::Png),
        )]),
        "sand",
    );
    assert!((-4..4).all(|x| is_near(
        card.about_centre(at.x + f64::from(x), at.y),
        [194, 184, 144],
        20
    )));
}

#[test]
fn a_photo_is_embedded_once_as_a_jpeg_of_no_more_pixels_than_it_needs() {
    let large = encoded(
        image::load_from_memory(&photo()).unwrap().resize(4000, 2000, image::imageops::Nearest),
        ImageFormat::Jpeg,
    );
    let source = memory(stars(12).into_iter().chain([("in/ball.jpg".to_owned(), large)]));
    let sheets = pdf::Pdf::new(&file(&load(&source, "input=in"), "sheets.pdf"));
    let images: Vec<_> = sheets
        .streams("Image")
        .into_iter()
        .filter(|image| pdf::name(image.dict.get(b"ColorSpace").ok()) == "DeviceRGB")
        .collect();
    let [image] = images[..] else { panic!("{} images", images.len()) };
    let width =
        image::load_from_memory_with_format(&image.content, ImageFormat::Jpeg).unwrap().width();
    assert!((600..1200).contains(&width), "{width}");
}

#[test]
fn a_folder_is_read_in_natural_order_and_only_strange_files_are_named() {
    let (ring, ball) = (clip_art(), photo());
    let source = beside_stars(&[
        ("star-10.jpg", &ring),
        ("star-1.jpg", &ball),
        (".DS_Store", b"x"),
        ("._star-1.jpg", b"x"),
        ("Thumbs.db", b"x"),
        ("movie.mov", b"x"),
    ]);
    let deck = load(&source, "input=in");
    let names: Vec<&str> = deck.project().symbols().iter().map(|symbol| symbol.name()).collect();
    assert!(names[0] != names[1] && names[2..] == ["star-2", "star-10"], "{names:?}");
    let said = warnings(&deck);
    assert!(
        said.contains("movie.mov")
            && !said.contains("DS_Store")
            && !said.contains("._")
            && !said.contains("Thumbs")
    );
}

fn said_about(pictures: &[(&str, &[u8])]) -> (Deck, String) {
    let deck = load(&beside_stars(pictures), "input=in");
    deck.lay_out(|| ());
    let said = warnings(&deck);
    (deck, said)
}

#[test]
fn pictures_that_would_spoil_the_game_are_named() {
    let tiny = encoded(
        RgbImage::from_fn(40, 40, |x, y| Rgb([(6 * x) as u8, (6 * y) as u8, 0])),
        ImageFormat::Png,
    );
    assert_says(&said_about(&[("tiny.png", &tiny)]).1, &["tiny.png", "dpi"]);
    let pale = svg(r##"<path d="M0 0H99L0 99Z" fill="#fdfdfb"/>"##);
    let pale = beside_stars(&[("pale.svg", pale.as_bytes())]);
    assert_eq!(warnings(&load(&pale, "input=in")), "");
    let bare = load(&pale, "input=in; symbols.outline=false");
    assert_says(&warnings(&bare), &["pale.svg", "would vanish"]);
    let similar = star(1).replace("40%", "42%");
    let similar = beside_stars(&[("similar.svg", similar.as_bytes())]);
    assert_says(&refusal(&similar, "input=in"), &["star-1.svg is a copy of similar.svg"]);
    assert_says(
        &warnings(&load(&similar, "input=in; symbols.require=['star-1', 'similar']")),
        &["similar.svg", "looks much like", "star-1.svg"],
    );
    let (deck, said) = said_about(&[("a.jpg", &clip_art()), ("b.jpg", &clip_art())]);
    assert_says(&said, &["b.jpg is the same picture as a.jpg"]);
    assert!(!names(&deck).concat().contains(&"b"));
    assert_eq!(said_about(&[("a.jpg", &photo())]).1, "");
}

#[test]
fn five_bad_files_are_named_in_one_run_and_the_output_stays() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(7));
    succeed(dir.path(), "build in");
    let before = read_all(&dir.path().join("out"));
    let bad = [
        ("in/cut.jpg", photo()[..9000].to_vec(), "cut short"),
        ("in/empty.png", Vec::new(), "is empty"),
        ("in/blank.png", encoded(RgbaImage::new(90, 90), ImageFormat::Png), "is blank"),
        ("in/text.jpg", b"Dear Sir".to_vec(), "not a picture"),
        ("in/vast.png", crate::limits::png_of_size(20_000, 20_000), "250 megapixels"),
    ];
    write_all(dir.path(), bad.iter().map(|(name, bytes, _)| (name, bytes)));
    let ran = run(dir.path(), "build in");
    assert_eq!(ran.status, 1);
    for (name, _, cause) in bad {
        assert!(
            ran.err.lines().any(|line| line.contains(name) && line.contains(cause)),
            "{name}: {}",
            ran.err
        );
    }
    assert!(read_all(&dir.path().join("out")) == before);
}

#[test]
fn an_svg_reads_nothing_outside_its_folder() {
    for link in
        ["../secret.png", "/secret.png", "file:///secret.png", "http://example.invalid/a.png"]
    {
        let picture = svg(&format!(
            r#"<circle cx="9" cy="9" r="9"/><image href="{link}" width="99" height="99"/>"#
        ));
        let mut source = beside_stars(&[("nosy.svg", picture.as_bytes())]);
        for secret in ["secret.png", "/secret.png"] {
            source.insert(secret, encoded(RgbImage::from_pixel(9, 9, Rgb(RED)), ImageFormat::Png));
        }
        assert_says(&refusal(&source, "input=in"), &["nosy.svg", link]);
    }
}

#[test]
fn a_cards_svg_shows_what_its_pdf_shows_even_where_ids_are_alike() {
    let picture = |n: usize| {
        let defs = format!(
            r##"<radialGradient id="a" fx=".3"><stop stop-color="hsl({}, 90%, 50%)"/><stop offset="1" stop-opacity=".7"/></radialGradient>
            <clipPath id="b"><rect x="{}" width="70" height="99" rx="9"/></clipPath>"##,
            n * 50,
            n * 4
        );
        let body = r##"<circle cx="50" cy="50" r="45" fill="url(#a)" clip-path="url(#b)" stroke="navy" stroke-width="6" stroke-dasharray="20 5"/>"##;
        (format!("in/{n}.svg"), svg(&(defs + body)))
    };
    for deck in [load(&memory((0..7).map(picture)), "input=in"), bundled("")] {
        let [from_svg, from_pdf] =
            [Format::Svg, Format::Pdf].map(|format| deck.render(Page::Card(1), format).unwrap());
        let (from_svg, from_pdf) =
            (Raster::of_svg(&from_svg, 8.0), Raster::of_pdf(&from_pdf, 0, 8.0));
        let points = (-70..70).flat_map(|x| {
            (-70..70).map(move |y| (f64::from(x) / 2.0 + 0.06, f64::from(y) / 2.0 + 0.06))
        });
        let differing = points
            .filter(|&(x, y)| {
                x.hypot(y) < 36.0
                    && !is_near(from_svg.about_centre(x, y), from_pdf.about_centre(x, y), 40)
            })
            .count();
        assert!(differing < 60 && from_svg.size() == (75.0, 75.0).into(), "{differing}");
        assert!(from_svg.blobs(|pixel| pixel != PAPER).len() >= 3);
    }
}
