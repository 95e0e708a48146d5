//! `tabletop/`: a deck for Tabletop Simulator, and cut-out pictures of the cards for anywhere else.

use kurbo::{Affine, Size, Vec2};
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use super::cards::front_stem;
use super::output::Output;
use super::tabletop_address::{Destination, locate};
use crate::base::geometry::Length;
use crate::card::CardFace;
use crate::draw::formats::png;
use crate::draw::frame::{Frame, Item, paint};
use crate::print::build::Build;
use crate::shape::{Outline, Shape};

/// The game takes sheets of 2 × 2 to 10 × 7 cards, and advises at most 4096 pixels each way.
const COLUMNS: usize = 10;
const ROWS: usize = 7;
const SHEET_PIXELS: usize = 4096;
const CARD_PIXELS: usize = 1024;
const BACKS: [&str; 2] = ["back.png", "back-2.png"];
/// A picture's version is the hash of a copy that is this much smaller.
const VERSION_SCALE: f64 = 0.25;

/// Fronts that share a picture, and so a back.
struct Sheet {
    /// From 1.
    id: usize,
    back: usize,
    fronts: Vec<usize>,
    columns: usize,
    rows: usize,
}

/// The address of each sheet and of each back.
struct Urls {
    sheets: Vec<String>,
    backs: Vec<String>,
}

pub fn files<'a>(
    build: Build<'a>,
    fronts: &'a [CardFace],
    destination: Destination,
) -> Vec<Output<'a>> {
    if !build.settings.output.tabletop {
        return Vec::new();
    }
    let mut outputs = Vec::new();
    let mut add = |name: &str, frame: Frame| {
        let host = build.settings.output.tabletop_url.as_deref();
        let located = locate(name, host, &destination, || version(&frame));
        outputs
            .push(Output::new(format!("tabletop/{}", located.file), move || png::opaque(&frame)));
        located.url
    };
    let sheets = sheets(build);
    let mut urls = Urls { sheets: Vec::new(), backs: Vec::new() };
    for sheet in &sheets {
        let faces: Vec<&CardFace> = sheet.fronts.iter().map(|&number| &fronts[number]).collect();
        let frame = picture(&faces, sheet.columns, sheet.rows);
        urls.sheets.push(add(&format!("faces-{}.png", sheet.id), frame));
    }
    for (back, name) in build.faces.backs.iter().zip(BACKS) {
        urls.backs.push(add(name, picture(&[back], 1, 1)));
    }
    outputs.push(Output::new("tabletop/object.json", move || {
        format!("{:#}\n", saved_object(build, &sheets, &urls)).into_bytes()
    }));
    let names = (0..fronts.len()).map(|number| format!("{}.png", front_stem(build, number)));
    let backs = BACKS.map(str::to_owned).into_iter().zip(&build.faces.backs);
    let dpi = Length::from_mm(build.settings.outline().size().max_side()).dpi(CARD_PIXELS as f64);
    for (name, face) in names.zip(fronts).chain(backs) {
        outputs.push(Output::new(format!("tabletop/cut/{name}"), move || {
            png::write(&face.finished(), dpi, 1)
        }));
    }
    outputs
}

fn sheets(build: Build<'_>) -> Vec<Sheet> {
    let mut sheets = Vec::new();
    for back in 0..build.faces.backs.len() {
        let mut fronts = build.all_fronts();
        fronts.retain(|&number| build.back_number(number) == back);
        // The last place stays empty: the game may show it in place of a hidden card.
        for fronts in fronts.chunks(COLUMNS * ROWS - 1) {
            let places = fronts.len() + 1;
            let rows = places.isqrt().clamp(2, ROWS);
            let columns = places.div_ceil(rows).max(2);
            sheets.push(Sheet {
                id: sheets.len() + 1,
                back,
                fronts: fronts.to_vec(),
                columns,
                rows,
            });
        }
    }
    sheets
}

/// The game cuts out the shape. Each face's colour fills its cell, and its pictures end with its bleed.
fn picture(faces: &[&CardFace], columns: usize, rows: usize) -> Frame {
    let bounds = faces[0].outline.bounds();
    let card = bounds.size();
    let scale = ((SHEET_PIXELS / columns) as f64 / card.width)
        .min((SHEET_PIXELS / rows) as f64 / card.height)
        .min(CARD_PIXELS as f64 / card.max_side());
    let cell = (card * scale).round();
    let onto_cell = Affine::scale_non_uniform(cell.width / card.width, cell.height / card.height)
        * Affine::translate(card.to_vec2() / 2.0);
    let size = Size::new(cell.width * columns as f64, cell.height * rows as f64);
    let mut items = vec![Item::fill(size.to_rect(), faces[0].color)];
    for (n, face) in faces.iter().enumerate() {
        let corner =
            Vec2::new((n % columns) as f64 * cell.width, (n / columns) as f64 * cell.height);
        let place = Affine::translate(corner) * onto_cell;
        let with_bleed = face.within(face.outline.grown(face.bleed).path());
        items.push(Item::moved(place, vec![Item::clipped(bounds, with_bleed)]));
    }
    Frame::new(size, items)
}

fn version(frame: &Frame) -> u64 {
    let size = (frame.size * VERSION_SCALE).ceil();
    let scale = Affine::scale(VERSION_SCALE);
    xxh3_64(&paint::premultiplied(&frame.items, scale, size.width as u32, size.height as u32))
}

fn saved_object(build: Build<'_>, sheets: &[Sheet], urls: &Urls) -> Value {
    let title = &build.settings.title;
    let count = build.cards.count();
    let pile = |name: &str, place: f64, fronts| pile(build, sheets, urls, name, place, fronts);
    let mut cards = pile(title, 0.0, 0..count);
    let size = build.language.with("cards", [("count", count.into())]);
    let credit = build.credit().unwrap_or_default();
    cards["Description"] = format!("{size}\n{credit}").trim().into();
    let mut objects = vec![cards];
    if build.front_count() > count {
        objects.push(pile(&build.language.text("rules"), 4.0, count..build.front_count()));
    }
    json!({ "SaveName": title, "ObjectStates": objects })
}

/// A deck, face down, `place` to the right of the table's middle. One card alone is no deck.
fn pile(
    build: Build<'_>,
    sheets: &[Sheet],
    urls: &Urls,
    name: &str,
    place: f64,
    fronts: std::ops::Range<usize>,
) -> Value {
    let transform = json!({
        "posX": place, "posY": 1.0, "posZ": 0.0,
        "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0,
        "scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0,
    });
    let mut ids = Vec::new();
    let mut cards = Vec::new();
    let mut pictures = json!({});
    for (sheet, url) in sheets.iter().zip(&urls.sheets) {
        let key = sheet.id.to_string();
        let picture = json!({
            "FaceURL": url,
            "BackURL": urls.backs[sheet.back],
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": true,
            "UniqueBack": false,
            "Type": shape_number(build.settings.outline()),
        });
        for (at, _) in sheet.fronts.iter().enumerate().filter(|(_, front)| fronts.contains(front)) {
            let id = sheet.id * 100 + at;
            ids.push(id);
            pictures[&key] = picture.clone();
            cards.push(json!({
                "Name": "Card", "Transform": transform, "CardID": id, "Hands": true,
                "CustomDeck": { &key: picture },
            }));
        }
    }
    let mut pile = match <[Value; 1]>::try_from(cards) {
        Ok([card]) => card,
        Err(cards) => json!({
            "Name": "DeckCustom", "Transform": transform, "DeckIDs": ids,
            "CustomDeck": pictures, "ContainedObjects": cards,
        }),
    };
    pile["Nickname"] = name.into();
    pile
}

/// The number of a card's shape in the game's scripting manual.
fn shape_number(outline: Outline) -> u8 {
    let is_sharp = outline.corner_radius() == 0.0;
    match outline.shape() {
        Shape::Rectangle => u8::from(is_sharp),
        Shape::Hexagon => 2 + u8::from(is_sharp),
        Shape::Circle => 4,
    }
}
