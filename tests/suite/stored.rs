//! What users have stored. The files in `tests/data/format-1` never change: every release must open them.

use std::path::Path;

use roundel::{Deck, Disk, Edit, Request};
use serde_json::Value;

use crate::support::*;

fn stored_cards(file: &Path) -> Vec<Value> {
    serde_json::from_slice::<Value>(&std::fs::read(file).unwrap()).unwrap()["cards"].as_array().unwrap().clone()
}

fn is_as_stored(deck: &Deck, number: usize, stored: &Value) -> bool {
    let placements = stored["placements"].as_array().unwrap();
    deck.card(number).unwrap().iter().all(|(name, at)| {
        placements.iter().any(|p| {
            p["symbol"].as_str().unwrap().trim_end_matches(".svg").eq_ignore_ascii_case(name)
                && [&p["x"], &p["y"], &p["size"], &p["angle"]]
                    == [&at.x, &at.y, &at.size, &at.angle].map(|&v| Value::from(v)).each_ref()
        })
    })
}

#[test]
fn format_1_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1");
    let [built, edited] =
        ["deck.json", "deck.toml"].map(|name| Deck::load(&Disk, &Request::new().input(folder.join(name))).unwrap());
    let cards = stored_cards(&folder.join("deck.json"));
    assert_eq!((built.card_count(), warnings(&built)), (cards.len(), String::new()));
    assert!(cards.iter().enumerate().all(|(number, card)| is_as_stored(&built, number, card)));

    let [locked] = &stored_cards(&folder.join("deck.edits.json"))[..] else { panic!("not one card") };
    assert!((0..edited.card_count()).any(|number| edited.is_locked(number) && is_as_stored(&edited, number, locked)));
    for deck in [built, edited] {
        let value = |key: &str| setting(&deck, key);
        assert_eq!(["title", "sheet.paper", "sheet.duplex"].map(value), ["Shapes", "letter", "short-edge"]);
        assert!(deck.symbols().iter().any(|symbol| symbol.name() == "Sail"));
    }
}

#[test]
fn deck_json_gives_the_same_files_and_names_what_has_changed() {
    let mut source = memory(stars(7));
    let first = files(&load(&source, "input=in; card.shape=hexagon; seed=5"), &source);
    source.insert("out/deck.json", first["deck.json"].clone());
    let again = |source: &roundel::Memory| Deck::load(source, &Request::new().input("out/deck.json"));
    assert!(files(&again(&source).unwrap(), &source) == first);
    let mut changed: Value = serde_json::from_slice(&first["deck.json"]).unwrap();
    changed["cards"][0]["placements"][0]["size"] = 3.21.into();
    source.insert("out/deck.json", changed.to_string());
    assert!(is_as_stored(&again(&source).unwrap(), 0, &changed["cards"][0]), "nothing is searched for again");

    source.insert("in/star-3.svg", star(40));
    assert_says(&warnings(&again(&source).unwrap()), &["star-3.svg", "has changed"]);
    let mut source = memory(stars(6));
    source.insert("out/deck.json", first["deck.json"].clone());
    assert_says(&again(&source).err().unwrap().to_string(), &["star-7.svg", "has gone"]);
    source.insert("out/deck.json", r#"{ "format": 2 }"#);
    assert_says(&again(&source).err().unwrap().to_string(), &["deck.json", "newer"]);
}

#[test]
fn a_locked_card_follows_the_diameter_and_is_reported_once_it_cannot_stay() {
    let mut source = memory(stars(13));
    let deck = load(&source, "input=in");
    source.insert("in/deck.edits.json", deck.edited(Edit::Lock(2, true)).unwrap());
    assert_eq!(load(&source, "input=in; seed=9").card(2), deck.card(2));
    let larger = load(&source, "input=in; card.diameter=90");
    assert!(
        larger
            .card(2)
            .unwrap()
            .iter()
            .zip(deck.card(2).unwrap())
            .all(|(new, old)| (new.1.x - 1.2 * old.1.x).abs() < 0.01)
    );
    let smaller = load(&source, "input=in; k=3");
    assert_eq!(smaller.stale_edits(), 1);
    assert_says(&warnings(&smaller), &["deck.edits.json"]);
}

/// Discs, a subject, a split group, captions, a pair, fillers and a theme.
#[test]
fn a_folder_its_build_and_its_saved_zip_open_whole() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let cards = stored_cards(&data.join("format-1-party/out/deck.json"));
    // The subject's matte is in the zip, and the folder would need the models for it.
    let dir = tempfile::tempdir().unwrap();
    let zip = std::fs::read(data.join("format-1-page/Party.zip")).unwrap();
    let store = roundel::MemoryStore::default();
    roundel::Bundle::of_zip(&zip).unwrap().unpack(&store, Path::new("in"), b"").unwrap();
    for name in ["deck.toml", "deck.edits.json"] {
        let bytes = std::fs::read(data.join("format-1-party").join(name)).unwrap();
        roundel::Store::replace(&store, &Path::new("in").join(name), &bytes).unwrap();
    }
    std::fs::write(dir.path().join("party.zip"), zip).unwrap();
    let decks = [
        Deck::load(&Disk, &Request::new().input(data.join("format-1-party/out/deck.json"))),
        Deck::load(&Disk, &Request::new().input(dir.path().join("party.zip"))),
        Deck::load(&store, &Request::new().input("in")),
    ];
    for (number, deck) in decks.into_iter().map(Result::unwrap).enumerate() {
        assert_eq!((deck.card_count(), deck.stale_edits()), (cards.len(), 0), "{number}");
        for (at, card) in cards.iter().enumerate() {
            assert!(is_as_stored(&deck, at, card), "card {at} of deck {number}");
        }
        let edited = (0..cards.len()).filter(|&at| deck.is_edited(at)).count();
        assert_eq!(edited, if number == 0 { 0 } else { 3 });
        assert_eq!(setting(&deck, "theme"), "birthday");
    }
}
