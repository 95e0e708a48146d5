//! What format 2 stores is not decided again, and every flag reaches a `deck.json`.

use std::path::Path;

use roundel::{Deck, Edit, Format, Memory, MemoryStore, Page, Request, Source};
use serde_json::{Value, json};

use crate::support::session::{change, json_of, open, text};
use crate::support::*;

/// The pictures and the settings of the stored party, without its cut-out that needs the models.
fn party() -> Memory {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1-party/pictures");
    let pictures = read_all(&folder).into_iter().map(|(name, bytes)| (format!("in/{name}"), bytes));
    let settings = "layout.effort = 'draft'\nsymbols.extra = ['big red fire engine']\n\
                    symbols.exclude = ['cup again']\n[pictures.'crew.jpg']\nsplit = true";
    memory(pictures.chain([("in/deck.toml".into(), settings.into())]))
}

fn with_build(mut source: Memory, settings: &str) -> (Memory, Deck) {
    let deck = load(&source, &format!("input=in; {settings}"));
    source.insert("out/deck.json", files(&deck, &source).remove("deck.json").unwrap());
    (source, deck)
}

fn stored(source: &Memory, path: &str) -> Value {
    serde_json::from_slice(&source.read(Path::new(path), u64::MAX).unwrap()).unwrap()
}

fn card_with(deck: &Deck, name: &str) -> Vec<u8> {
    let number = names(deck).iter().position(|card| card.contains(&name)).unwrap();
    deck.render(Page::Card(number), Format::Svg).unwrap()
}

#[test]
fn a_cut_out_a_crop_and_a_name_take_effect_on_a_build_and_keep_its_deal() {
    let (source, first) = with_build(party(), "");
    let again = |flags: &str| load(&source, &format!("input=out/deck.json; {flags}"));
    assert!(file(&again(""), "cards.pdf") == file(&first, "cards.pdf"));

    let rounded = again("symbols.cutout=rounded");
    assert_eq!(names(&rounded), names(&first));
    let written: Value = serde_json::from_slice(&file(&rounded, "deck.json")).unwrap();
    for symbol in
        written["symbols"].as_array().unwrap().iter().filter(|it| it["cutout"].is_string())
    {
        let is_face = symbol["id"].as_str().unwrap().contains('#');
        assert_eq!(symbol["forms"][0]["matte"] == "rounded", !is_face, "{symbol}");
    }

    let cropped = again("pictures.'cup.jpg'.crop=[0, 0, 0.5, 0.5]");
    assert_says(&warnings(&cropped), &["laid out anew"]);
    for (number, card) in names(&first).iter().enumerate() {
        let [then, now] = [&first, &cropped].map(|it| it.render(Page::Card(number), Format::Svg));
        assert_eq!(then.unwrap() != now.unwrap(), card.contains(&"cup"), "card {number}");
    }
    assert!(names(&again("pictures.cup.name=Mug")).concat().contains(&"Mug"));
}

#[test]
fn symbols_are_left_out_of_a_build_and_added_to_it_and_other_flags_are_refused() {
    let (source, _) = with_build(memory(stars(7)), "");
    let deck =
        load(&source, "input=out/deck.json; symbols.exclude=['star-2']; symbols.extra=['cat']");
    let all = names(&deck).concat();
    assert!(all.contains(&"cat") && !all.contains(&"star-2") && deck.card_count() == 7);
    assert_says(&warnings(&deck), &["laid out anew"]);
    for flag in ["path=in", "header=true", "columns=['A']", "keep_numbers=true", "bundled=food"] {
        let said = refusal(&source, &format!("input=out/deck.json; symbols.{flag}"));
        assert_says(&said, &["deck.json", flag.split('=').next().unwrap(), "leave it out"]);
    }
}

#[test]
fn a_build_of_bundled_words_takes_another_language() {
    let settings = "template=words; k=3; layout.effort=draft";
    let source = memory([("deck.json", file(&bundled(settings), "deck.json"))]);
    let [stored, fresh] = [
        load(&source, "input=deck.json; language=fr"),
        bundled(&format!("{settings}; language=fr")),
    ];
    let all =
        |deck: &Deck| deck.symbols().iter().map(|it| it.name().to_owned()).collect::<Vec<_>>();
    assert_eq!(all(&stored), all(&fresh));
}

#[test]
fn two_faces_may_have_one_name() {
    let twins =
        "pictures.'crew.jpg#1'.name=Sam; pictures.'crew.jpg#2'.name=Sam; symbols.captions=true";
    let (mut source, deck) = with_build(party(), twins);
    let sams: Vec<&str> =
        deck.symbols().iter().filter(|it| it.name() == "Sam").map(|it| it.id()).collect();
    assert_eq!(sams, ["crew.jpg#1", "crew.jpg#2"]);
    let again = load(&source, "input=out/deck.json");
    assert!(file(&again, "cards.pdf") == file(&deck, "cards.pdf"));
    source.insert("cards.csv", file(&deck, "cards.csv"));
    for table in ["out/deck.json", "cards.csv"] {
        assert!(roundel::Table::read(&source, Path::new(table)).unwrap().is_valid(), "{table}");
    }
    let without = load(&source, &format!("input=in; {twins}; symbols.exclude=['Sam']"));
    assert!(!names(&without).concat().contains(&"Sam"));
}

#[test]
fn pictures_of_one_file_name_get_two_ids() {
    let paths = ["a/x.svg", "b/x.svg", "c/x.svg"];
    let source = memory(paths.iter().zip(1..).map(|(path, n)| (path, star(n))));
    let request = paths.iter().fold(Request::new(), |request, path| request.picture_file(path));
    let deck = Deck::load(&source, &request).unwrap();
    assert!(deck.symbols().iter().map(|it| it.id()).eq(["x.svg", "x.svg (2)", "x.svg (3)"]));
}

/// Each stored value is replaced by one that no search would give.
#[test]
fn a_folder_takes_its_mattes_lines_faces_and_placements_from_the_stored_deck() {
    let mut source = party();
    let first = load(&source, "input=in");
    first.lay_out(|| ());
    source.insert("in/deck.edits.json", first.edited(Edit::Lock(0, true)).unwrap());
    assert!(file(&load(&source, "input=in"), "cards.pdf") == file(&first, "cards.pdf"));
    let file = stored(&source, "in/deck.edits.json");
    let symbols = file["symbols"].as_array().unwrap();
    let form = |id: &str| {
        symbols.iter().position(|it| it["id"] == id).map(|at| format!("/symbols/{at}/forms/0"))
    };
    let with = |pointer: String, value: Value| {
        let (mut source, mut file) = (source.clone(), file.clone());
        *file.pointer_mut(&pointer).unwrap() = value;
        source.insert("in/deck.edits.json", file.to_string());
        load(&source, "input=in")
    };

    let corner = json!({ "disc": { "x0": 0.0, "y0": 0.0, "x1": 0.3, "y1": 0.4 } });
    let deck = with(form("cup.jpg").unwrap() + "/matte", corner);
    assert!(card_with(&deck, "cup") != card_with(&first, "cup"));
    let lines = json!(["big", "red", "fire", "engine"]);
    let deck = with(form("big red fire engine").unwrap() + "/lines", lines.clone());
    let written: Value = serde_json::from_slice(&crate::support::file(&deck, "deck.json")).unwrap();
    assert!(
        written["symbols"].as_array().unwrap().iter().any(|it| it["forms"][0]["lines"] == lines)
    );
    let deck =
        with("/groups/crew.jpg/faces".into(), json!([file["groups"]["crew.jpg"]["faces"][0]]));
    assert!(deck.project().symbols().iter().all(|symbol| symbol.id() != "crew.jpg#2"));
    assert_eq!(
        with("/cards/3/placements/0/size".into(), 3.21.into()).card(3).unwrap()[0].1.size,
        3.21
    );
}

#[test]
fn the_first_save_migrates_the_edits_and_keeps_a_copy() {
    let old = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1-photos"));
    let inside = old.iter().map(|(name, bytes)| (format!("in/{name}"), bytes.clone()));
    let store: MemoryStore = memory(inside).into();
    let cards = || {
        let deck = Deck::load(&store, &Request::new().input("in")).unwrap();
        (0..deck.card_count())
            .map(|n| (deck.is_locked(n), deck.render(Page::Card(n), Format::Png).unwrap()))
            .collect::<Vec<_>>()
    };
    let before = cards();
    json_of(change(&mut open(&store), json!({ "do": "set", "key": "title", "value": "New" })));
    assert!(text(&store, "in/deck.edits.json").contains(r#""format": 2"#));
    let [copy] = &store.list(Path::new("in/.roundel/earlier")).unwrap()[..] else {
        panic!("no copy")
    };
    assert_eq!(store.read(copy, u64::MAX).unwrap(), old["deck.edits.json"]);
    assert!(cards() == before && before.iter().any(|(is_locked, _)| *is_locked));
}
