//! Input that is past the documented limits.

use std::io::Write;

use image::{ImageFormat, RgbImage};

use crate::support::*;

/// A file that claims this size, and holds one pixel.
pub fn png_of_size(width: u32, height: u32) -> Vec<u8> {
    let mut file = encoded(RgbImage::new(1, 1), ImageFormat::Png);
    file[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
    let mut crc = flate2::Crc::new();
    crc.update(&file[12..29]);
    file[29..33].copy_from_slice(&crc.sum().to_be_bytes());
    file
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl Into<Vec<u8>>, cause: &str) {
    let source = memory(stars(3).into_iter().chain([(format!("in/{name}"), bytes.into())]));
    assert_says(&refusal(&source, "input=in"), &[name, cause, "hint"]);
}

#[test]
fn a_picture_of_too_many_pixels_is_refused_by_its_header() {
    assert_refused("a.png", png_of_size(16_000, 16_000), "250 megapixels");
    let mut jpeg = encoded(RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    assert_refused("a.jpg", jpeg, "250 megapixels");
    let mut gif = encoded(RgbImage::new(8, 8), ImageFormat::Gif);
    gif[6..10].fill(0xf0);
    assert_refused("a.gif", gif, "250 megapixels");
}

#[test]
fn an_svg_cannot_grow_without_bound() {
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(svg(&" ".repeat(21_000_000)).as_bytes()).unwrap();
    assert_refused("a.svgz", zipped.finish().unwrap(), "20 MB");
    assert_refused("a.svg", svg(&("<g>".repeat(50_000) + &"</g>".repeat(50_000))), "100 deep");
    let doubled: String = (0..30)
        .map(|n| format!(r##"<g id="g{}"><use href="#g{n}"/><use href="#g{n}"/></g>"##, n + 1))
        .collect();
    assert_refused(
        "a.svg",
        svg(&format!(r#"<rect id="g0" width="9" height="9"/>{doubled}"#)),
        "200,000 elements",
    );
    let entities = r#"<!DOCTYPE svg [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>"#;
    assert_refused("a.svg", entities.to_owned() + &svg("<text>&b;</text>"), "entities");
}

#[test]
fn files_that_are_too_long_are_refused_unread() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(3));
    let cases = [
        ("in/a.png", 256, "build in"),
        ("a.txt", 10, "build a.txt"),
        ("a.csv", 10, "check a.csv"),
        ("deck.toml", 1, "build"),
    ];
    for (name, megabytes, arguments) in cases {
        std::fs::File::create(dir.path().join(name))
            .unwrap()
            .set_len(megabytes * 1_000_000 + 1)
            .unwrap();
        let ran = run(dir.path(), arguments);
        assert_eq!(ran.status, 1);
        assert_says(&ran.err, &[name, &format!(" {megabytes} MB")]);
    }
}

#[test]
fn lists_have_at_most_5000_entries_of_200_characters() {
    let list = |count: usize, length: usize| {
        memory([(
            "a.txt",
            (1..count).map(|n| format!("w{n}\n")).collect::<String>() + &"é".repeat(length),
        )])
    };
    assert_eq!(load(&list(5000, 200), "input=a.txt; k=2").card_count(), 3);
    assert_says(&refusal(&list(5001, 1), "input=a.txt"), &["a.txt", "5,000"]);
    assert_says(&refusal(&list(9, 201), "input=a.txt"), &["a.txt:9", "limit is 200"]);
    assert_says(&refusal(&memory(stars(5001)), "input=in"), &["5,000"]);
}

#[test]
fn an_svg_has_at_most_100_000_dashes() {
    let dashed = |dash: f64| {
        svg(&format!(r#"<circle cx="50" cy="50" r="40" stroke="red" stroke-dasharray="{dash}"/>"#))
    };
    assert_refused("a.svg", dashed(0.001), "100,000 dashes");
    let source = memory([("fine.svg", dashed(0.5)), ("tiny.svg", dashed(0.001))]);
    load(&source, "k=2; back.image=fine.svg");
    assert_says(&refusal(&source, "k=2; back.image=tiny.svg"), &["tiny.svg", "100,000 dashes"]);
}

#[test]
fn a_theme_past_the_limits_on_work_is_refused_at_its_layer() {
    let doubled = |times: usize, shape: &str| {
        let level =
            |n| format!(r##"<g id="g{}"><use href="#g{n}"/><use href="#g{n}"/></g>"##, n + 1);
        let levels: String = (0..times).map(level).collect();
        format!(r##"<defs><g id="g0">{shape}</g>{levels}</defs><use href="#g{times}"/>"##)
    };
    let cases = [
        (doubled(6, r#"<circle r="1"/>"#), "300,000 path segments"),
        (r#"<circle r="2" stroke="red" stroke-dasharray=".05"/>"#.into(), "300,000 path segments"),
        (r#"<circle r="200"/>"#.into(), "500 times"),
        (doubled(14, ""), "50,000 elements"),
    ];
    for (motif, limit) in cases {
        let theme = format!("[layer.a]\nsvg = '{motif}'\nplace = 'grid'\nspacing = 5\n");
        let refused = refusal(&memory([("own.toml", theme)]), "k=2; theme=own.toml");
        assert_says(&refused, &["own.toml:2", limit, "hint"]);
    }
}

#[test]
fn a_message_counts_with_all_that_it_refers_to() {
    let long = "word ".repeat(60);
    let many: String = (0..700).map(|n| format!("m{n} = {}\n", "{ -a }".repeat(5))).collect();
    let cases = [
        (format!("-a = {long}\nrules = {}", "{ -a }".repeat(9)), "it.ftl:2", "2,000 characters"),
        (
            format!("-a = {long}\n-b = {{-a}}{{-a}}{{-a}}\nrules = {{-b}}{{-b}}{{-b}}"),
            "it.ftl:3",
            "2,000",
        ),
        (
            format!("cards = {{ $count ->\n [57] {}\n *[other] a\n}}", long.repeat(9)),
            "it.ftl:1",
            "2,000",
        ),
        ("rules = { -a }\n-a = { rules }".to_owned(), "it.ftl:1", "100 references"),
        (format!("-a = {long}\n{many}"), "it.ftl:", "a million characters"),
    ];
    for (file, place, limit) in cases {
        let refused = refusal(&memory([("it.ftl", file)]), "k=2; language=it.ftl");
        assert_says(&refused, &[place, limit, "hint"]);
    }
}
