//! SVG as editors export it. The expected colours are Chromium's.

use image::{ImageFormat, RgbaImage};
use roundel::{Deck, Format, Memory, Page};

use crate::support::pdf::Pdf;
use crate::support::raster::*;
use crate::support::*;

const BACK: &str = "k=2; back.image=back.svg; back.bleed=0";

fn deck_of(body: &str) -> Deck {
    load(&memory([("back.svg", svg(body))]), BACK)
}

/// The colour in the middle of the back.
fn middle(deck: &Deck) -> Rgb {
    Raster::of_pdf(&deck.render(Page::Back(0), Format::Pdf).unwrap(), 0, 1.0).about_centre(0.0, 0.0)
}

/// In `body`, `<box` starts a square that fills the picture.
fn with_boxes(body: &str) -> Deck {
    deck_of(&body.replace("<box", r#"<rect width="100" height="100""#))
}

#[track_caller]
fn assert_drawn(body: &str, color: Rgb) {
    let deck = with_boxes(body);
    assert!(is_near(middle(&deck), color, 2), "{body} is {:?}", middle(&deck));
    assert_eq!(warnings(&deck), "", "{body}");
}

#[track_caller]
fn assert_warns(body: &str, color: Rgb, about: &str) {
    let deck = with_boxes(body);
    assert!(is_near(middle(&deck), color, 2), "{body} is {:?}", middle(&deck));
    assert_says(&warnings(&deck), &["back.svg", about]);
}

#[test]
fn todays_colours_are_read() {
    for (color, expected) in [
        ("oklch(50% 0.2 260)", [5, 89, 210]),
        ("OKLab(58% 0.2 0.1)", [224, 29, 37]),
        ("lab(50 40 -30)", [165, 91, 171]),
        ("color(display-p3 0.2 0.6 0.4)", [0, 156, 97]),
        ("hsl(120 100 25)", [0, 128, 0]),
        ("rgb(0 0 255 / 50%)", [127, 127, 255]),
        ("color-mix(in srgb, red 25%, rgb(0 0 255))", [64, 0, 191]),
        ("light-dark(rgb(255, 0, 0), var(--night, #511))", RED),
    ] {
        assert_drawn(&format!(r#"<box fill="{color}"/>"#), expected);
        assert_drawn(&format!(r#"<box style="fill: {color}; stroke: none"/>"#), expected);
        assert_drawn(
            &format!(r#"<style>rect {{ color: {color} }}</style><box fill="currentcolor"/>"#),
            expected,
        );
    }
    assert_drawn(r#"<g style="color-scheme: dark"><box fill="light-dark(red, blue)"/></g>"#, BLUE);
}

#[test]
fn variables_are_inherited_and_fall_back() {
    for body in [
        r#"<style>:root { --a: red } .k { fill: var(--a) }</style><box class="k"/>"#,
        r#"<g style="--a: blue"><g style="--a: red"><box fill="var(--a, blue)"/></g></g>"#,
        r#"<g style="--a: blue"/><box fill="var(--a, var(--b, red))"/>"#,
        r#"<g style="--a: var(--z); --z: 255 0 0"><box style="--z: 0 0 255; fill: rgb(var(--a))"/></g>"#,
        r#"<box style="--a: var(--b); --b: var(--a); fill: var(--a, red)"/>"#,
        r##"<symbol id="s"><box fill="var(--a, blue)"/></symbol><use href="#s"/><use href="#s" style="--a: red"/>"##,
        r##"<defs><g id="s"><box fill="var(--a)"/></g><use id="u" href="#s"/></defs><use href="#u" style="--a: red"/>"##,
        r##"<g id="loop" style="--a: red"><box fill="var(--a)"/><use href="#loop"/></g>"##,
        r##"<linearGradient id="g" style="--a: red"><stop stop-color="var(--a)"/></linearGradient><box fill="url(#g)"/>"##,
    ] {
        assert_drawn(body, RED);
    }
}

#[test]
fn the_cascade_is_a_browsers() {
    for body in [
        r#"<style>#a { fill: red } .k { fill: blue }</style><box id="a" class="k" fill="blue"/>"#,
        r#"<style>.k { fill: red !important }</style><box class="k" style="fill: blue"/>"#,
        r#"<style>@media (prefers-color-scheme: dark) { rect { fill: blue } }</style><box fill="red"/>"#,
        r#"<style>@supports (color: light-dark(#000, #fff)) { rect { fill: red } }</style><box/>"#,
        r#"<box style="-inkscape-font-specification: 'A; B'; /* c */ stroke: ; FILL: #F00 icc-color(x, 1, 0)"/>"#,
        r#"<g fill="red"><box fill="blue" style="fill: unset"/></g>"#,
        r#"<circle style="r: 20px; fill: red; transform: translate(50px) translateY(50px) rotate(9deg)"/>"#,
    ] {
        assert_drawn(body, RED);
    }
}

#[test]
fn what_is_left_out_gets_a_warning() {
    assert_warns(r#"<box fill="red" style="fill: shiny(3)"/>"#, RED, "fill: shiny(3)");
    assert_warns(r#"<g fill="red"><box fill="rouge"/></g>"#, RED, "fill: rouge");
    assert_warns(
        r#"<g fill="red"><box fill="blue" style="fill: var(--lost)"/></g>"#,
        RED,
        "var(--lost)",
    );
    assert_warns(r#"<style>rect:not(.k) { opacity: 1 }</style><box fill="red"/>"#, RED, ":not(.k)");
    assert_warns(r#"<box fill="red"/><box fill="url(#lost)"/>"#, RED, "#lost");
    assert_warns(r#"<box fill="red"/><foreignObject width="9" height="9"/>"#, RED, "foreignObject");
}

#[test]
fn a_switch_gives_its_stand_in_but_not_its_notice() {
    let feature = r#"requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility""#;
    let label = format!(r#"<switch><foreignObject {feature}/><box fill="red"/></switch>"#);
    let notice = format!(r#"<switch><g {feature}/><box fill="blue"/></switch>"#);
    assert_warns(&(label + &notice), RED, "stand-in");
    assert_drawn(
        r#"<switch><foreignObject requiredExtensions="urn:editor"/><box fill="red"/></switch>"#,
        RED,
    );
}

#[test]
fn links_and_ids_may_be_percent_encoded() {
    let gradient = |id: &str| {
        format!(r#"<linearGradient id="{id}"><stop stop-color="red"/></linearGradient>"#)
    };
    assert_drawn(&(gradient("é") + r##"<box style="fill: url(#%C3%A9)"/>"##), RED);
    assert_drawn(&(gradient("a%20b") + r##"<box fill="url('#a%20b')"/>"##), RED);
    assert_drawn(r##"<defs><box id="a b" fill="red"/></defs><use href="#a%20b"/>"##, RED);
    let red = encoded(RgbaImage::from_pixel(8, 8, image::Rgba([255, 0, 0, 255])), ImageFormat::Png);
    let linking = |href: &str| {
        svg(&format!(r#"<image href="{href}" width="100" height="100"/>"#)).into_bytes()
    };
    for (href, name) in [("h%C3%A4us%231.png", "häus#1.png"), ("100%25.png", "100%25.png")] {
        assert_eq!(
            middle(&load(&memory([("back.svg", linking(href)), (name, red.clone())]), BACK)),
            RED
        );
    }
    let source = memory([("in/back.svg", linking("%2E%2E%2Fa.png")), ("a.png", red)]);
    assert_says(&refusal(&source, "k=2; back.image=in/back.svg"), &["outside its own folder"]);
}

#[test]
fn the_encoding_is_found_by_the_rules_of_xml() {
    let picture = |id: &str, link: &str| {
        svg(&format!(
            r##"<defs><circle id="{id}" r="99" fill="red"/></defs><use href="#{link}"/>"##
        ))
    };
    let russian = picture("кот", "%D0%BA%D0%BE%D1%82");
    let declared = |name: &str| format!("<?xml version='1.0' encoding='{name}'?>{russian}");
    let files: [Vec<u8>; 5] = [
        encoding_rs::WINDOWS_1251.encode(&declared("windows-1251")).0.into(),
        declared("utf-16").into(),
        declared("utf-16").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\u{feff}{russian}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&picture("é", "%C3%A9")).0.into(),
    ];
    for (number, file) in files.into_iter().enumerate() {
        let deck = load(&memory([("back.svg", file)]), BACK);
        assert_eq!(middle(&deck), RED);
        assert_eq!(warnings(&deck).contains("Windows-1252"), number == 4);
    }
}

#[test]
fn a_back_that_draws_nothing_is_an_error() {
    let source = memory([
        ("empty.svg", svg("").into_bytes()),
        ("outside.svg", svg(r#"<circle cx="500" r="9"/>"#).into()),
        ("html.svg", svg(r#"<foreignObject width="99" height="99"/>"#).into()),
        ("clear.png", encoded(RgbaImage::new(40, 40), ImageFormat::Png)),
    ]);
    for name in ["empty.svg", "outside.svg", "html.svg", "clear.png"] {
        assert_says(&refusal(&source, &format!("k=2; back.image={name}")), &[name, "blank"]);
    }
    assert_says(&refusal(&source, "k=2; back.image=html.svg"), &["foreignObject"]);
}

const BLUR: &str = r#"<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>"#;
const BLURRED: &str = r#"<circle cx="50" cy="50" r="40" fill="red" filter="url(#f)"/>"#;

#[test]
fn many_filters_get_fewer_pixels() {
    let source = memory([("back.svg", svg(&(BLUR.to_owned() + &BLURRED.repeat(200))))]);
    let deck = load(&source, &format!("{BACK}; card.diameter=180"));
    let back = Pdf::new(&deck.render(Page::Back(0), Format::Pdf).unwrap());
    let width = back.streams("Image")[0].dict.get(b"Width").unwrap().as_i64().unwrap();
    assert!((300..700).contains(&width), "{width}");
    assert_eq!(middle(&deck), RED);
    assert_says(&warnings(&deck), &["so many filters"]);
}

#[test]
fn too_much_work_is_refused() {
    let square = |attribute: &str| format!(r#"<rect width="100" height="100" {attribute}/>"#);
    let mask = format!(r#"<mask id="m">{}</mask>"#, square(r#"fill="white""#));
    let tile = r#"<pattern id="p" width="900" height="900"><circle r="50"/></pattern>"#;
    let noise = r#"<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="5000"/></filter>"#;
    for body in [
        BLUR.to_owned() + &BLURRED.repeat(3000),
        mask + &square(r#"mask="url(#m)""#).repeat(5000),
        tile.to_owned() + &square(r#"fill="url(#p)""#),
        noise.to_owned() + BLURRED,
    ] {
        let source: Memory = memory([("back.svg", svg(&body))]);
        assert_says(&refusal(&source, BACK), &["back.svg", "limit on work"]);
    }
}

#[test]
fn variables_cannot_grow_without_bound() {
    let doubled: String =
        (0..60).map(|n| format!("--v{}: var(--v{n}) var(--v{n});", n + 1)).collect();
    assert_warns(
        &format!(r#"<g fill="red"><box style="--v0: a; {doubled} fill: var(--v60)"/></g>"#),
        RED,
        "--v60",
    );
    let nested = "light-dark(".repeat(5000);
    assert_warns(&format!(r#"<box fill="red" style="fill: {nested}"/>"#), RED, "light-dark");
}
