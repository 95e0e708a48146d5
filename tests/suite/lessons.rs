//! Matching by meaning, drawn entries, and the lessons that are made of them.

use std::collections::BTreeSet;

use kurbo::Point;
use roundel::{Call, Deck, Format, Memory, MemoryStore, Page, Project, Request};
use serde_json::{Value, json};

use crate::support::session::*;
use crate::support::*;

/// What a pupil makes of "3 × 4" or "12".
fn product(entry: &str) -> Option<u32> {
    entry.split(" × ").map(|factor| factor.parse::<u32>().ok()).product()
}

fn facts(tables: std::ops::RangeInclusive<u32>) -> Vec<String> {
    tables.flat_map(|table| (1..=12).map(move |n| format!("{n} × {table}"))).collect()
}

fn ids(source: &Memory, settings: &str) -> Vec<String> {
    let project = Project::open(source, &request(settings)).unwrap();
    project.symbols().iter().map(|symbol| symbol.id().to_owned()).collect()
}

#[test]
fn the_times_tables_have_one_true_match_and_every_fact() {
    let deck = bundled("template=times-tables; symbols.parts=[]");
    assert_eq!(warnings(&deck), "");
    let cards = entries(&deck);
    let meaning = |(entry, name): (&String, &str)| product(entry).ok_or_else(|| name.to_owned());
    let meanings: Vec<Vec<_>> = cards
        .iter()
        .zip(names(&deck))
        .map(|(card, names)| card.iter().zip(names).map(meaning).collect())
        .collect();
    assert_is_a_game(&meanings, deck.symbols_per_card());
    let printed: BTreeSet<&String> = cards.iter().flatten().collect();
    for fact in facts(2..=12) {
        assert!(
            printed.contains(&fact) && printed.contains(&product(&fact).unwrap().to_string()),
            "{fact}"
        );
    }
    // The seven forms of 24 are on nine cards, so only two of those 36 matches need be one text.
    let shown: Vec<&String> = cards.iter().flatten().filter(|it| product(it) == Some(24)).collect();
    let same = (0..shown.len()).map(|i| shown[..i].iter().filter(|it| **it == shown[i]).count());
    assert_eq!(same.sum::<usize>(), shown.len() - 7);
}

#[test]
fn facts_that_do_not_fit_are_named_with_a_way_to_split_them() {
    let said = warnings(&bundled("template=times-tables; symbols.parts=[]; k=3"));
    assert_says(&said, &["58 symbols", "holds 7", "split them into decks", "more forms than"]);
}

#[test]
fn sums_alone_match_by_value_unless_that_is_turned_off() {
    let list =
        memory([("a.txt", "2/4\n3 × 4\n0.5\n50%\n2 × 6\n9/11/2001\n1,000\n1\npie:1/2\ndots:12")]);
    assert_eq!(ids(&list, "input=a.txt"), ["2/4", "3 × 4", "9/11/2001", "1,000", "1"]);
    assert_eq!(ids(&list, "input=a.txt; symbols.merge=entries").len(), 10);
    let times = memory([("a.txt", "3:15\nclock:15:15\n4:00\n16:00\nclock:5")]);
    assert_eq!(ids(&times, "input=a.txt"), ["3:15", "4:00", "16:00", "clock:5"]);
}

#[test]
fn rows_that_share_an_entry_are_one_symbol_and_a_reprint_keeps_them() {
    let list = "big,grand,groß\nlarge,grand,weit\ncat,chat,Katze\nbig,grand,groß\n";
    let more: String = (0..11).map(|n| format!("a{n},b{n},c{n}\n")).collect();
    let mut source = memory([("a.csv", format!("{list}{more}"))]);
    let deck = load(&source, "input=a.csv; symbols.columns=[1,2,3]; symbols.forms=split");
    assert_says(&warnings(&deck), &["lines 1 and 4"]);
    let cards = entries(&deck);
    let is_english =
        |it: &String| it.starts_with('a') || ["big", "large", "cat"].contains(&it.as_str());
    assert!(cards.iter().all(|card| card.iter().all(is_english) || !card.iter().any(is_english)));

    source.insert("deck.json", file(&deck, "deck.json"));
    let again = Deck::load(&source, &Request::new().input("deck.json")).unwrap();
    assert!(file(&again, "sheets.pdf") == file(&deck, "sheets.pdf"));

    let mixed = load(&source, "input=a.csv; symbols.columns=[1,2,3]");
    let printed: BTreeSet<String> = entries(&mixed).concat().into_iter().collect();
    assert_eq!(printed.len(), 4 + 12 * 3, "one of five forms has no room on four cards");
    assert_says(&warnings(&mixed), &["no card has \"big\""]);
    assert_says(
        &pdf::Pdf::new(&file(&mixed, "legend.pdf")).text(0).replace(char::is_whitespace, ""),
        &["biglargegrandgroßweit"],
    );
}

#[test]
fn many_sums_may_have_few_answers_but_not_a_wrong_one() {
    let bonds =
        (1..=7).flat_map(|sum| (0..3).map(move |a| format!("{} + {a},{}\n", sum + 2 - a, sum + 2)));
    let list: String = bonds.collect();
    let deck = load(&memory([("a.csv", list.clone())]), "input=a.csv");
    assert!(deck.symbols().len() == 7 && entries(&deck).concat().contains(&"9".to_owned()));
    let wrong = load(&memory([("a.csv", list + "4 + 4,9\n")]), "input=a.csv");
    assert_says(&warnings(&wrong), &["a.csv", "different values", "check the answers"]);
}

/// The shapes of an entry on its first card, and the centre of the first one.
fn drawn(entry: &str) -> (Vec<vector::Polygon>, Point) {
    let deck =
        load(&memory([("a.txt", format!("{entry}\nx\ny"))]), "input=a.txt; difficulty=hard; k=2");
    let number = names(&deck).iter().position(|card| card.contains(&entry)).unwrap();
    let card = deck.render(Page::Card(number), Format::Svg).unwrap();
    let (_, shapes) = vector::symbols(&card).into_iter().find(|(name, _)| name == entry).unwrap();
    let centre = vector::bounds(&shapes[0]).center();
    (shapes, centre)
}

#[test]
fn figures_show_their_values_and_stay_upright() {
    let (clock, centre) = drawn("clock:7:30");
    let hands = clock.iter().filter(|line| line.len() == 2 && line[0].distance(centre) < 0.1);
    let mut hands: Vec<_> = hands.map(|line| line[1] - line[0]).collect();
    hands.sort_by(|a, b| a.hypot().total_cmp(&b.hypot()));
    let degrees =
        hands.iter().map(|hand| hand.x.atan2(-hand.y).to_degrees().rem_euclid(360.0).round());
    assert_eq!(degrees.collect::<Vec<_>>(), [225.0, 180.0]);

    let area = |it: &[Point]| {
        it.iter()
            .zip(it.iter().cycle().skip(1))
            .map(|(a, b)| a.x * b.y - a.y * b.x)
            .sum::<f64>()
            .abs()
    };
    let (pie, _) = drawn("pie:3/8");
    assert!((area(&pie[1]) / area(&pie[0]) - 0.375).abs() < 0.005);

    let (frames, _) = drawn("dots:13");
    let squares = frames[1..].iter().filter(|shape| shape.len() <= 5).count();
    assert_eq!((squares, frames.len() - 1 - squares), (20, 13));
}

#[test]
fn a_bad_figure_is_an_error_that_names_its_line() {
    let list =
        memory([("a.txt", "pie: a dish\nclock:3:75\npie:5/4\ndots:21\npie:1/0\nclock:noon")]);
    let said = refusal(&list, "input=a.txt");
    assert_says(
        &said,
        &["a.txt:2", "clock:3:05", "a.txt:3", "a.txt:4", "up to 20", "a.txt:5", "a.txt:6"],
    );
    assert!(!said.contains("a.txt:1"));
}

#[test]
fn no_lesson_gives_a_warning() {
    let lessons = [
        ("sight-words", "ru"),
        ("letters", "de"),
        ("counting", "fr"),
        ("times-tables", "en"),
        ("fractions", "es"),
        ("clocks", "en"),
    ];
    for (name, language) in lessons {
        let deck = bundled(&format!("template={name}; language={language}"));
        deck.lay_out(|| ());
        assert_eq!(warnings(&deck), "", "{name}");
        assert!(deck.symbols().len() >= deck.project().symbols().len(), "{name}");
    }
    assert_says(
        &refusal(&Memory::new(), "template=clocks; symbols.parts=['thirds']"),
        &["thirds", "halves"],
    );
    assert_eq!(
        ids(&memory([("a.txt", "x\ny\nz")]), "input=a.txt; template=letters"),
        ["x", "y", "z"]
    );
}

fn texts(state: &Value) -> Vec<Value> {
    let symbols = state["symbols"].as_array().unwrap().iter();
    symbols.filter(|it| it["filler"] == false).map(|it| it["texts"].clone()).collect()
}

#[test]
fn the_studio_keeps_every_row_and_a_corrected_word_its_place() {
    let store: MemoryStore = memory([("in/deck.toml", SETTINGS)]).into();
    let mut session = open(&store);
    let pairs = json!([["12", "3 × 4"], ["12", "2 × 6"], ["big", "grand"], ["larj", "grand"]]);
    let added = act(
        &mut session,
        json!({ "do": "add", "entries": ["a", "bee", "sea", "d", "eel"], "pairs": pairs }),
    );
    assert_eq!(
        texts(&added["state"])[5..],
        [json!(["12", "3 × 4", "2 × 6"]), json!(["big", "larj", "grand"])]
    );

    let places = |store: &MemoryStore| {
        let deck = Deck::load(store, &Request::new().input("in")).unwrap();
        format!("{:?}", names(&deck))
    };
    let before = places(&store);
    act(
        &mut session,
        json!({ "do": "correct", "id": "big", "forms": ["big", "large", "grand", ""] }),
    );
    act(&mut session, json!({ "do": "correct", "id": "a", "forms": ["a", "un"] }));
    let last = act(&mut session, json!({ "do": "correct", "id": "bee", "forms": ["bumblebee"] }));
    let all = texts(&last["state"]);
    assert_eq!(
        [&all[0], &all[1], &all[6]],
        [&json!(["a", "un"]), &json!(["bumblebee"]), &json!(["big", "large", "grand"])]
    );
    assert_eq!(places(&store), before.replace("bee", "bumblebee"));

    let removed = act(&mut session, json!({ "do": "remove", "id": "big" }));
    assert!(texts(&removed["state"]).len() == 6 && !text(&store, "in/deck.toml").contains("grand"));
}

#[test]
fn the_gallery_draws_the_parts_that_are_ticked() {
    let mut session = open(&memory([("in/deck.toml", SETTINGS)]).into());
    let lessons = json_of(session.answer(&Call::Lessons));
    assert_eq!(
        lessons[5],
        json!({ "name": "clocks", "parts": ["hours", "halves", "quarters"], "usual": ["hours"] })
    );
    let card = bytes_of(
        session.answer(&Call::Lesson { name: "times-tables".into(), parts: vec!["7".into()] }),
    );
    let shown = vector::symbols(&card);
    assert!(shown.iter().filter(|(name, _)| name.ends_with(" × 7")).count() >= 3);
}
