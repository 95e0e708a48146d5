//! A deck changes only where the user changed it, from one build or download to the next.

use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use roundel::{
    Bundle, Call, Changes, Deck, Format, Memory, Page, PrintTarget, Rule, Session, Source, Table,
};
use serde_json::{Value, json};

use crate::support::raster::Raster;
use crate::support::session::*;
use crate::support::*;

/// One symbol of a test's input. `content` tells it from every other, whatever it is called.
#[derive(Clone)]
struct Item {
    name: String,
    content: usize,
    is_cropped: bool,
}

struct Input {
    items: Vec<Item>,
    are_words: bool,
    settings: String,
}

impl Input {
    fn name(&self, item: &Item) -> String {
        if self.are_words { format!("word{}", item.content) } else { item.name.clone() }
    }

    fn build(&self, earlier: Option<&[u8]>) -> (Deck, Vec<u8>) {
        let mut source = Memory::new();
        let mut settings = format!("layout.effort = 'draft'\n{}\n", self.settings);
        if self.are_words {
            let words: Vec<String> = self.items.iter().map(|item| self.name(item)).collect();
            source.insert("in/words.txt", words.join("\n"));
            settings += "symbols.path = 'words.txt'\n";
        }
        for item in self.items.iter().filter(|_| !self.are_words) {
            source.insert(format!("in/{}.svg", item.name), star(item.content));
            if item.is_cropped {
                settings += &format!("pictures.'{}.svg'.crop = [0, 0, 1, 0.7]\n", item.name);
            }
        }
        source.insert("in/deck.toml", settings);
        earlier.into_iter().for_each(|file| source.insert("out/deck.json", file));
        let deck =
            Deck::load(&source, &request("input=in").earlier_build("out/deck.json")).unwrap();
        let export = roundel::Export::to("out").only(["deck.json"]);
        let stored = deck.files(&source, &export).unwrap().remove("deck.json").unwrap();
        (deck, stored)
    }

    /// Each card as the contents on it. A filler has its name.
    fn cards(&self, deck: &Deck) -> Vec<String> {
        let content = |name: &&str| match self.items.iter().find(|item| self.name(item) == *name) {
            Some(item) => format!("c{}", item.content),
            None => name.replace(' ', "-"),
        };
        names(deck)
            .iter()
            .map(|card| card.iter().map(content).collect::<Vec<_>>().join(" "))
            .collect()
    }
}

fn page(deck: &Deck, number: usize) -> Vec<u8> {
    Raster::of_pdf(&deck.render(Page::Card(number), Format::Pdf).unwrap(), 0, 2.0).pixels.to_vec()
}

#[test]
fn the_old_deck_with_the_changed_cards_swapped_in_is_the_new_deck() {
    let games = [
        (Rule::Classic, 15, "", false),
        (Rule::Classic, 13, "", true),
        (Rule::Classic, 8, "symbols.fill = true", false),
        (Rule::Twins, 11, "deck.game = 'twins'", false),
        (Rule::Trio, 15, "deck.game = 'trio'", true),
    ];
    for (seed, (rule, count, settings, are_words)) in games.into_iter().enumerate() {
        let mut random = Random::seed_from_u64(seed as u64);
        let item = |name: String, content| Item { name, content, is_cropped: false };
        let items = (0..count).map(|n| item(format!("p{n}"), n)).collect();
        let mut input = Input { items, are_words, settings: settings.into() };
        let (mut old, mut stored) = input.build(None);
        assert_eq!(old.changes(), None);
        for step in 0..6 {
            let old_cards = input.cards(&old);
            let is_dealt =
                |at: &usize| names(&old).concat().contains(&input.name(&input.items[*at]).as_str());
            let dealt: Vec<usize> = (0..input.items.len()).filter(is_dealt).collect();
            let at = dealt[random.random_range(0..dealt.len())];
            let on_cards = names(&old)
                .iter()
                .filter(|card| card.contains(&input.name(&input.items[at]).as_str()))
                .count();
            let (name, content) =
                (format!("{}{step}", ["a", "z"][random.random_range(0..2)]), 20 + step);
            let most = match (step + seed) % 5 {
                0 if !are_words => {
                    input.items[at].is_cropped ^= true;
                    on_cards
                }
                1 if !are_words => {
                    input.items[at].name = name;
                    0
                }
                2 if settings.contains("fill") => {
                    input.items.push(item(name, content));
                    old.symbols_per_card()
                }
                3 => {
                    input.items.remove(at);
                    input.items.insert(0, item(name, content));
                    on_cards
                }
                _ => {
                    input.items[at].content = content;
                    on_cards
                }
            };
            let (new, new_stored) = input.build(Some(&stored));
            let Some(Changes::Cards(changed)) = new.changes() else {
                panic!("{seed}, {step}: {:?}", new.changes())
            };
            assert_eq!(changed.len(), most, "{seed}, {step}");
            let mut mended = old_cards;
            for (number, card) in input.cards(&new).into_iter().enumerate() {
                assert_eq!(
                    page(&old, number) != page(&new, number),
                    changed.contains(&number),
                    "{seed}, {step}"
                );
                if changed.contains(&number) {
                    mended[number] = card;
                }
            }
            let table = memory([("table.txt", mended.join("\n"))]);
            let table = Table::read_for(rule, &table, Path::new("table.txt")).unwrap();
            assert!(table.is_valid() && table.cards().len() == old.card_count(), "{seed}, {step}");
            (old, stored) = (new, new_stored);
        }
    }
}

#[test]
fn a_build_says_what_has_changed_and_deals_anew_only_for_a_reason() {
    let dir = tempfile::tempdir().unwrap();
    let read = |name: &str| std::fs::read(dir.path().join(name)).unwrap();
    let build = |flags: &str| {
        succeed(dir.path(), &format!("build in --set layout.effort=draft {flags}")).out
    };
    write_all(dir.path(), stars(13));
    assert!(!build("").contains("changed"));
    let first = read_all(&dir.path().join("out"));
    assert_says(&build(""), &["No card has changed"]);
    assert!(read_all(&dir.path().join("out")) == first);

    let crop = "--set pictures.star-1.crop=[0,0,1,0.6]";
    build("--only 1-13");
    let reprint = read("out/reprint.pdf");
    write_all(dir.path(), [("in/deck.toml", "seed = 4")]);
    build("--only 1-13");
    assert!(read("out/reprint.pdf") == reprint, "cards to reprint are those of the stored deck");
    std::fs::remove_file(dir.path().join("in/deck.toml")).unwrap();
    assert_says(&run(dir.path(), "build in --only 2 --seed 4").err, &["would not mix"]);

    assert_says(&build(crop), &["4 cards have changed", "changed.pdf"]);
    assert_eq!(lopdf::Document::load_mem(&read("out/changed.pdf")).unwrap().get_pages().len(), 2);
    for flags in ["--redeal", "--seed 2", "--seed 2 -k 3", "--set deck.likeness=color"] {
        assert_says(&build(&format!("{crop} {flags}")), &["do not mix"]);
        build(&format!("{crop} {flags} -o fresh{}", flags.len()));
        assert!(
            read("out/sheets.pdf") == read(&format!("fresh{}/sheets.pdf", flags.len())),
            "{flags}"
        );
        assert!(!dir.path().join("out/changed.pdf").exists());
    }
}

#[test]
fn a_build_of_format_1_is_mended_too() {
    let mut files = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1"));
    files.remove("deck.edits.json");
    let source = memory(files);
    let old = load(&source, "input=deck.json");
    let new = Deck::load(&source, &request("input=deck.toml").earlier_build("deck.json")).unwrap();
    assert!((0..old.card_count()).all(|number| new.card(number) == old.card(number)));
}

fn changed(session: &mut Session) -> Vec<Value> {
    // As the page does, which shows every card.
    let call = Call::Smallest { revision: revision(session) };
    json_of(session.answer(&call));
    state(session)["deck"]["changed"].as_array().unwrap().clone()
}

fn fetch(session: &mut Session, name: &str) -> Vec<u8> {
    let call = download(session, "home", name);
    bytes_of(session.answer(&call))
}

fn crop(session: &mut Session, id: &str) {
    json_of(change(
        session,
        json!({ "do": "set", "key": "crop", "value": "[0, 0, 1, 0.6]", "picture": id }),
    ));
}

#[test]
fn the_studio_keeps_a_downloaded_deck_and_asks_before_it_deals_anew() {
    let store = store(13);
    let mut session = open(&store);
    let seed = |seed: &str| json!({ "do": "set", "key": "seed", "value": seed });
    assert!(json_of(change(&mut session, seed("2")))["state"].is_object());
    let printed = fetch(&mut session, "sheets.pdf");

    crop(&mut session, "star-1.svg");
    let first = changed(&mut session);
    assert_eq!(first.len(), 4);
    let card = |session: &mut Session, number: &Value| {
        let call = Call::Placements {
            revision: revision(session),
            number: number.as_u64().unwrap() as usize,
        };
        json_of(session.answer(&call))
    };
    let before: Vec<Value> = first.iter().map(|number| card(&mut session, number)).collect();
    crop(&mut session, "star-2.svg");
    assert_eq!(changed(&mut session).len(), 7);
    let kept =
        first.iter().zip(&before).filter(|(number, then)| card(&mut session, number) == **then);
    assert_eq!(kept.count(), 3, "only the card with both is laid out again");
    assert_eq!(changed(&mut open(&store)).len(), 7);

    for _ in 0..2 {
        json_of(change(&mut session, json!({ "do": "undo" })));
    }
    assert!(changed(&mut session).is_empty());
    assert!(built(&store, roundel::Request::new(), "sheets.pdf") == printed);
    crop(&mut session, "star-3.svg");
    fetch(&mut session, "changed.pdf");
    assert!(changed(&mut session).is_empty() && changed(&mut open(&store)).is_empty());
    assert!(
        built(&store, roundel::Request::new(), "sheets.pdf") == fetch(&mut session, "sheets.pdf")
    );

    let mut reseed = seed("3");
    assert_eq!(json_of(change(&mut session, reseed.clone()))["dealsAnew"], true);
    reseed["confirmed"] = true.into();
    assert_eq!(json_of(change(&mut session, reseed))["state"]["deck"]["dealtAnew"], true);
}

#[test]
fn a_replaced_picture_keeps_its_name_and_its_cards_beside_unused_ones() {
    let store = store(15);
    let mut session = open(&store);
    let cards = || {
        let deck = Deck::load(&store, &roundel::Request::new().input("in")).unwrap();
        names(&deck).iter().map(|card| card.join(" ")).collect::<Vec<_>>()
    };
    let before = cards();
    let lines = json_of(session.answer(&import("zebra.png", photo(1))));
    json_of(change(
        &mut session,
        json!({ "do": "replace", "id": "star-2.svg", "path": lines[0]["path"] }),
    ));
    assert_eq!(cards(), before);
    let symbols = state(&mut session)["symbols"].as_array().unwrap().clone();
    let used = |id: &str| symbols.iter().any(|it| it["id"] == id && it["used"] == true);
    assert!(used("zebra.png") && !used("star-2.svg"));
}

fn import(name: &str, bytes: Vec<u8>) -> Call {
    let call: Call = serde_json::from_value(json!({ "call": "import", "name": name })).unwrap();
    call.with_bytes(bytes)
}

#[test]
fn the_downloaded_record_reprints_by_itself_and_lost_cards_can_be_had() {
    let store = store(7);
    let mut session = open(&store);
    let (revision, target) = (revision(&mut session), PrintTarget::Home);
    let mut unzipped = |start: &str| {
        let zip = bytes_of(session.answer(&Call::Zip { revision, target, start: start.into() }));
        let bundle = Bundle::of_zip(&zip).unwrap();
        memory(bundle.files().map(|(name, bytes)| (format!("far/{name}"), bytes.to_vec())))
    };
    let (record, everything) = (unzipped("deck.json"), unzipped(""));
    let sheets = everything.read(Path::new("far/sheets.pdf"), u64::MAX).unwrap();
    assert!(file(&load(&record, "input=far/deck.json"), "sheets.pdf") == sheets);
    assert!(everything.entry(Path::new("far/star-1.svg")).is_err(), "a shop gets no original");
    let lost = bytes_of(session.answer(&Call::Reprint { revision, target, cards: vec![5, 2] }));
    let export = roundel::Export::to("out").reprint([2, 5]);
    assert!(
        lost == load(&record, "input=far/deck.json").files(&record, &export).unwrap()["reprint.pdf"]
    );
}

#[test]
fn a_saved_zip_without_its_left_out_photos_prints_the_same() {
    let store = store(0);
    for (name, bytes) in
        read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1-party/pictures"))
    {
        roundel::Store::replace(&store, &Path::new("in").join(name), &bytes).unwrap();
    }
    let mut session = open(&store);
    json_of(change(&mut session, json!({ "do": "exclude", "id": "cat.jpg", "excluded": true })));
    let saved = memory([("x.zip", bytes_of(session.answer(&Call::Save)))]);
    assert!(file(&load(&saved, "input=x.zip"), "sheets.pdf") == fetch(&mut session, "sheets.pdf"));
}

#[test]
fn a_copy_that_is_no_longer_required_leaves_the_kept_deck() {
    let mut source = memory(stars(8));
    source.insert("in/deck.toml", "symbols.fill = false");
    source.insert("in/star-2.svg", star(1).replace("40%", "42%"));
    let both = load(&source, "input=in; symbols.require=['star-2']");
    source.insert("out/deck.json", files(&both, &source).remove("deck.json").unwrap());
    let deck = Deck::load(&source, &request("input=in").earlier_build("out/deck.json")).unwrap();
    assert!(
        names(&both).concat().contains(&"star-2") && !names(&deck).concat().contains(&"star-2")
    );
    assert!(matches!(deck.changes(), Some(Changes::Cards(cards)) if cards.len() == 3));
}
