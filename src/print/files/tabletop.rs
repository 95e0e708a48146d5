//! `tabletop/`: a deck for Tabletop Simulator, and cut-out pictures of the cards for anywhere else.

use std::path::Path;

use kurbo::{Affine, Shape as _, Size, Vec2};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Value, json};

use super::cards::front_stem;
use super::output::Output;
use crate::base::geometry::{Length, TOLERANCE};
use crate::card::Face;
use crate::draw::formats::png;
use crate::draw::frame::{Frame, Item};
use crate::print::build::Build;
use crate::shape::{Outline, Shape};

/// The game takes sheets of 2 × 2 to 10 × 7 cards, and advises at most 4096 pixels each way.
const COLUMNS: usize = 10;
const ROWS: usize = 7;
const SHEET_PIXELS: usize = 4096;
const CARD_PIXELS: usize = 1024;
const BACKS: [&str; 2] = ["back.png", "back-2.png"];
const NOT_IN_A_URL: &AsciiSet = &CONTROLS.add(b' ');

/// Fronts that share a picture, and so a back.
#[derive(Clone)]
struct Sheet {
    /// From 1.
    id: usize,
    back: usize,
    fronts: Vec<usize>,
    columns: usize,
    rows: usize,
}

impl Sheet {
    fn file(&self) -> String {
        format!("faces-{}.png", self.id)
    }
}

/// `folder` is the build's, in full.
pub fn files<'a>(build: Build<'a>, fronts: &'a [Face], folder: &Path) -> Vec<Output<'a>> {
    if !build.settings.output.tabletop {
        return Vec::new();
    }
    let sheets = sheets(build);
    let address = address(build, folder);
    let saved = format!("{:#}\n", saved_object(build, &sheets, &address));
    let mut outputs = vec![Output::new("tabletop/object.json", move || saved.clone().into_bytes())];
    for sheet in sheets {
        outputs.push(Output::new(format!("tabletop/{}", sheet.file()), move || {
            let faces: Vec<&Face> = sheet.fronts.iter().map(|&number| &fronts[number]).collect();
            picture(&faces, sheet.columns, sheet.rows)
        }));
    }
    for (back, name) in build.faces.backs.iter().zip(BACKS) {
        outputs.push(Output::new(format!("tabletop/{name}"), move || picture(&[back], 1, 1)));
    }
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

/// Each face fills its cell to the corners, since the game cuts out the shape.
fn picture(faces: &[&Face], columns: usize, rows: usize) -> Vec<u8> {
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
        items.push(Item::moved(place, face.within(bounds.to_path(TOLERANCE))));
    }
    png::opaque(&Frame::new(size, items))
}

/// What goes before a picture's name.
fn address(build: Build<'_>, folder: &Path) -> String {
    if let Some(url) = &build.settings.output.tabletop_url {
        return format!("{}/", utf8_percent_encode(url.trim().trim_end_matches('/'), NOT_IN_A_URL));
    }
    let path = folder.join("tabletop").to_string_lossy().replace('\\', "/");
    format!("file:///{}/", path.trim_start_matches("//?/").trim_start_matches('/'))
}

fn saved_object(build: Build<'_>, sheets: &[Sheet], address: &str) -> Value {
    let title = &build.settings.title;
    let count = build.cards.count();
    let pile = |name: &str, place: f64, fronts| pile(build, sheets, address, name, place, fronts);
    let mut cards = pile(title, 0.0, 0..count);
    let size = build.language.with("cards", [("count", count.into())]);
    let credit = build.credit().map_or(String::new(), |_| build.language.text("credit"));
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
    address: &str,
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
    for sheet in sheets {
        let key = sheet.id.to_string();
        let picture = json!({
            "FaceURL": format!("{address}{}", sheet.file()),
            "BackURL": format!("{address}{}", BACKS[sheet.back]),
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

/// As the game's scripting manual numbers them.
fn shape_number(outline: Outline) -> u8 {
    let is_sharp = outline.corner_radius() == 0.0;
    match outline.shape() {
        Shape::Rectangle => u8::from(is_sharp),
        Shape::Hexagon => 2 + u8::from(is_sharp),
        Shape::Circle => 4,
    }
}
