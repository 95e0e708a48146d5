//! Decks for a copier, in several sets, and for a table online.

use std::collections::BTreeSet;

use roundel::{Format, Memory, Page};
use serde_json::Value;

use crate::support::pdf::Pdf;
use crate::support::photos::{jpeg, scene};
use crate::support::raster::Raster;
use crate::support::*;

#[test]
fn with_gray_or_outline_ink_no_page_has_a_coloured_pixel() {
    let source =
        memory([("list.txt", "🍌\n🍎\nword\nphoto.jpg".into()), ("photo.jpg", jpeg(scene("")))]);
    for ink in ["gray", "outline"] {
        let settings = format!(
            "input=list.txt; print.ink={ink}; theme=birthday; rules.cards=true; box.net=true; \
             box.label=80; symbols.require=['photo']"
        );
        for (name, file) in files(&load(&source, &settings), &source) {
            let pages = match name.rsplit('.').next() {
                Some("pdf") => (0..Pdf::new(&file).pages().len())
                    .map(|page| Raster::of_pdf(&file, page, 1.0).pixels)
                    .collect(),
                Some("png") => vec![image::load_from_memory(&file).unwrap().into_rgba8()],
                Some("svg") => vec![Raster::of_svg(&file, 1.0).pixels],
                _ => Vec::new(),
            };
            let is_grey = |p: &image::Rgba<u8>| p[0].abs_diff(p[1]) < 3 && p[1].abs_diff(p[2]) < 3;
            assert!(pages.iter().all(|page| page.pixels().all(is_grey)), "{ink}: {name}");
        }
    }
}

#[test]
fn a_yellow_banana_is_plain_to_see_in_gray() {
    let source = memory([("list.txt", "🍌\n🌙\n⭐")]);
    let deck = load(&source, "input=list.txt; print.ink=gray");
    let card = Raster::of_pdf(&deck.render(Page::Card(0), Format::Pdf).unwrap(), 0, 6.0);
    let dark = card.blobs(|pixel| pixel[0] < 110);
    assert_eq!(dark.iter().filter(|line| line.bounds.size().max_side() > 20.0).count(), 2);
}

#[test]
fn sets_share_their_sheets_and_each_has_its_mark() {
    let deck = bundled("k=3; sheet.copies=6");
    let sheets = Pdf::new(&file(&deck, "sheets.pdf"));
    // 42 cards at six a sheet, where six separate decks would take twelve sheets.
    assert_eq!(sheets.pages().len(), 2 * 7);
    let backs = (0..7).flat_map(|sheet| sheets.lines(2 * sheet + 1));
    let marks: Vec<String> = backs.map(|(text, _)| text).filter(|text| text.len() == 1).collect();
    for set in 1..=6 {
        assert_eq!(marks.iter().filter(|mark| **mark == set.to_string()).count(), 7, "{marks:?}");
    }
}

#[test]
fn a_tabletop_deck_finds_each_card_on_a_sheet_within_the_limits() {
    let files = files(&bundled("k=3; card.shape=hexagon; output.tabletop=true"), &Memory::new());
    let saved: Value = serde_json::from_slice(&files["tabletop/object.json"]).unwrap();
    let pile = &saved["ObjectStates"][0];
    let sheet = &pile["CustomDeck"]["1"];
    let [columns, rows] = ["NumWidth", "NumHeight"].map(|key| sheet[key].as_u64().unwrap() as u32);
    assert!((2..=10).contains(&columns) && (2..=7).contains(&rows) && columns * rows > 7);
    assert_eq!(sheet["Type"], 2);
    assert_eq!(pile["DeckIDs"], serde_json::json!([100, 101, 102, 103, 104, 105, 106]));

    let picture =
        |name: &str| image::load_from_memory(&files[&format!("tabletop/{name}")]).unwrap();
    let faces = picture(sheet["FaceURL"].as_str().unwrap().rsplit('/').next().unwrap());
    assert!(faces.width().max(faces.height()) <= 4096);
    let (width, height) = (faces.width() / columns, faces.height() / rows);
    let cell = |n: u32| faces.crop_imm(n % columns * width, n / columns * height, width, height);
    assert_eq!((0..7).map(|n| cell(n).into_bytes()).collect::<BTreeSet<_>>().len(), 7);

    let (_, cut) = files.iter().find(|(name, _)| name.starts_with("tabletop/cut/card")).unwrap();
    let cut = image::load_from_memory(cut).unwrap().into_rgba8();
    assert_eq!([cut[(2, 2)][3], cut[(cut.width() / 2, cut.height() / 2)][3]], [0, 255]);
}
