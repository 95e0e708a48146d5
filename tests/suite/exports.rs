//! Pictures as particular programs and phones save them.

use image::{Rgb, RgbImage};
use roundel::{Deck, Format, Page};

use crate::support::*;

/// The first card that has this picture, or why there is no deck.
fn card_with(name: &str, file: impl Into<Vec<u8>>) -> Result<Vec<u8>, String> {
    let source = memory(stars(2).into_iter().chain([(format!("in/{name}"), file.into())]));
    let deck = Deck::load(&source, &request("input=in; k=2")).map_err(|error| error.to_string())?;
    let number = names(&deck).iter().position(|card| card.contains(&"a")).unwrap();
    Ok(deck.render(Page::Card(number), Format::Png).unwrap())
}

#[test]
fn every_white_box_behind_an_svg_goes() {
    let fish = r#"<path fill="red" d="M16 50Q42 24 70 45L86 32V70L70 56Q42 77 16 50Z"/>"#;
    let card = |behind: &str| {
        let clips = r#"<clipPath id="page"><path d="M0 0H100V100H0Z"/></clipPath>
            <clipPath id="disc"><circle cx="50" cy="50" r="45"/></clipPath>"#;
        let card = card_with("a.svg", svg(&format!("{clips}{behind}{fish}"))).unwrap();
        image::load_from_memory(&card).unwrap().into_rgb8()
    };
    let red = |card: RgbImage| card.pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count() as f64;
    let alone = red(card(""));
    let white = r#"<rect x="-8" y="-8" width="116" height="116" fill="white"/>"#;
    let backdrops = [
        white.repeat(2),
        format!(r#"<g clip-path="url(#page)">{white}{white}</g>"#),
        format!(r#"{white}<g transform="scale(2)"><g clip-path="url(#page)">{white}</g></g>"#),
    ];
    for behind in backdrops {
        assert!((red(card(&behind)) / alone - 1.0).abs() < 0.05, "{behind}");
    }
    // Canva masks a picture with a filter, so the whole file is drawn as pixels.
    let filtered = format!(
        r#"<filter id="f"><feOffset/></filter><g transform="scale(2)">{white}{white}
        <g filter="url(#f)" transform="scale(.5)">{fish}</g></g>"#
    );
    assert!((red(card(&filtered)) / alone - 1.0).abs() < 0.05);
    let on_a_disc = red(card(&format!(r#"<g clip-path="url(#disc)">{white}</g>"#)));
    assert!(on_a_disc < 0.8 * alone, "a white disc is a part of the drawing");
}

#[test]
fn a_jpeg_needs_all_its_rows_but_no_end_marker() {
    let photo = RgbImage::from_fn(240, 200, |x, y| Rgb([x as u8, y as u8, (x * y) as u8]));
    // Samsung's trailer, and one that holds a picture of its own.
    let trailers: [&[u8]; 4] = [
        b"",
        &[0; 40_000],
        b"\0\0\x01\x0aImage_UTC_Data1700000000SEFH\x6b\0\0\0SEFT",
        b"\xff\xd8\xff\xda\0\x02\xff\xd9",
    ];
    for (is_progressive, restart_interval) in [(false, 0), (false, 4), (true, 0)] {
        let mut whole = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut whole, 85);
        encoder.set_progressive(is_progressive);
        encoder.set_restart_interval(restart_interval);
        encoder.encode(&photo, 240, 200, jpeg_encoder::ColorType::Rgb).unwrap();
        let right = card_with("a.jpg", whole.clone()).unwrap();
        let last_scan = whole.windows(2).rposition(|pair| pair == [0xff, 0xda]).unwrap();
        for trailer in trailers {
            let up_to = |end: usize| card_with("a.jpg", [&whole[..end], trailer].concat());
            assert!(up_to(whole.len() - 2).unwrap() == right);
            let halfway = last_scan.midpoint(whole.len());
            assert_says(&up_to(halfway).err().unwrap(), &["a.jpg", "its end is missing"]);
        }
        let without_a_scan = card_with("a.jpg", &whole[..last_scan]);
        assert_says(&without_a_scan.err().unwrap(), &["its end is missing"]);
    }
}

#[test]
fn a_stored_deck_keeps_the_boxes_that_its_cards_were_laid_out_with() {
    let boxes = r#"<rect width="100" height="100" fill="white"/>"#.repeat(2);
    let picture = svg(&format!(r#"{boxes}<circle cx="50" cy="50" r="9" fill="red"/>"#));
    let mut source = memory(stars(2).into_iter().chain([("in/a.svg".into(), picture.into())]));
    for (cutout, format) in [("auto", 2), ("none", 1)] {
        let deck = load(
            &source,
            &format!(
                "input=in; k=2; front.color=gray; symbols.outline=false; symbols.cutout={cutout}"
            ),
        );
        let stored = String::from_utf8(files(&deck, &source).remove("deck.json").unwrap()).unwrap();
        // In format 1 the second box stayed, as it does with no cut-out at all.
        let stored = stored.replacen(r#""format": 2"#, &format!(r#""format": {format}"#), 1);
        source.insert("out/deck.json", stored.replace(r#""none""#, r#""auto""#));
        let again = Deck::load(&source, &roundel::Request::new().input("out/deck.json")).unwrap();
        let white = |deck: &Deck| -> usize {
            let card =
                |n| image::load_from_memory(&deck.render(Page::Card(n), Format::Png).unwrap());
            let cards = (0..3).map(|n| card(n).unwrap().into_rgb8());
            cards.map(|card| card.pixels().filter(|pixel| pixel.0 == [255; 3]).count()).sum()
        };
        assert!(white(&again).abs_diff(white(&deck)) <= white(&deck) / 100, "{cutout}");
        assert_eq!(white(&again) > 1000, format == 1);
    }
}
