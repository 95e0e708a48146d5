//! What users have stored. The files in `tests/data/format-1` never change: every release must open them.

use std::io;
use std::path::{Path, PathBuf};

use roundel::{Deck, Disk, Edit, Entry, Request, Source};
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
    source.insert("out/deck.json", r#"{ "format": 3 }"#);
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

/// A disk that remembers what the models gave for this saved deck.
struct WithMattes(roundel::Bundle);

impl Source for WithMattes {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Disk.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        Disk.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Disk.list(folder)
    }

    fn recall(&self, key: &str) -> Option<Vec<u8>> {
        self.0.files().find(|(path, _)| path.ends_with(key)).map(|(_, bytes)| bytes.to_vec())
    }
}

/// Discs, a subject, a split group, captions, a pair, fillers and a theme.
#[test]
fn a_folder_its_build_and_its_saved_zip_open_whole() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let cards = stored_cards(&data.join("format-1-party/out/deck.json"));
    let zip = data.join("format-1-page/Party.zip");
    let bundle = roundel::Bundle::of_zip(&std::fs::read(&zip).unwrap()).unwrap();
    let decks = [
        Deck::load(&Disk, &Request::new().input(data.join("format-1-party/out/deck.json"))),
        Deck::load(&Disk, &Request::new().input(zip)),
        Deck::load(&WithMattes(bundle), &Request::new().input(data.join("format-1-party"))),
    ];
    for (number, deck) in decks.into_iter().map(Result::unwrap).enumerate() {
        assert_eq!((deck.card_count(), deck.stale_edits()), (cards.len(), 0), "{number}");
        for (at, card) in cards.iter().enumerate() {
            // A folder has only its edited cards. The others are laid out again, around discs that
            // today's detector finds.
            let is_stored = number == 0 || deck.is_edited(at);
            assert!(!is_stored || is_as_stored(&deck, at, card), "card {at} of deck {number}");
            let mut then: Vec<_> = card["placements"].as_array().unwrap().iter().map(|it| it["symbol"].as_str().unwrap()).collect();
            let mut now = names(&deck).remove(at);
            then.sort_unstable();
            now.sort_unstable();
            assert_eq!(then, now, "card {at} of deck {number}");
        }
        let edited = (0..cards.len()).filter(|&at| deck.is_edited(at)).count();
        assert_eq!(edited, if number == 0 { 0 } else { 3 });
        assert_eq!(setting(&deck, "theme"), "birthday");
    }
}
