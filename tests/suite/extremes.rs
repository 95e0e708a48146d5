//! Any mix of settings gives a deck or a message, and never a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use roundel::{Cache, Export, Format, Memory, Page, Project, Request, Setting};

use crate::support::*;

const ROUNDS: u64 = 150;

/// The ends of every range, and the lengths at which the default cards' corners meet.
const NUMBERS: &str =
    "-1 0 1e-9 0.05 1 2 3 4 6 10 20 31.5 32 36 37.5 50 75 180 200 500 993 1000 2400 1e300";
const TEXTS: [&str; 9] = [
    "",
    " ",
    "bleed",
    "0",
    "200",
    "All",
    "🐙",
    "a (b) /c#\\",
    "שלום WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];
const LISTS: [&str; 6] =
    ["[]", "[30, -30]", "['star-1']", "['star-1', 'star-2']", "['a', '🐙']", "['']"];
const PAPERS: [&str; 6] = ["20x20", "100x150", "300x200", "5080x5080", "20x5080", "5080x100"];

/// Values for a setting, by its kind alone, so that a new key is covered as soon as it exists.
fn candidates(setting: &Setting) -> Vec<String> {
    let words = match setting.kind {
        "boolean" => vec!["true", "false"],
        "number" => NUMBERS.split(' ').collect(),
        "color" => vec!["black", "white", "#808080", "#ff0"],
        "choice" => [&setting.choices[..], &PAPERS].concat(),
        "list" => LISTS.to_vec(),
        "path" => vec!["in", "in/star-1.svg", "rules.txt", "missing"],
        _ => TEXTS.to_vec(),
    };
    let every_choice = format!("{:?}", setting.choices);
    words.into_iter().map(str::to_owned).chain([every_choice]).collect()
}

fn with(pairs: &[(&str, &str)]) -> Request {
    pairs.iter().fold(request("input=in"), |request, (key, value)| request.set(*key, *value))
}

/// Each key, with the values that it takes while the other settings are at their defaults.
fn accepted_values(source: &Memory) -> Vec<(Setting, Vec<String>)> {
    let mut keys = Vec::new();
    for setting in Project::open(source, &with(&[])).unwrap().settings() {
        let mut values = candidates(&setting);
        values.retain(|value| Project::open(source, &with(&[(&setting.key, value)])).is_ok());
        // More effort only takes longer.
        if !values.is_empty() && setting.key != "layout.effort" {
            keys.push((setting, values));
        }
    }
    keys
}

/// How often a setting is changed. Sizes meet in the most ways, and most paths only give a message.
fn chance(setting: &Setting) -> f64 {
    match setting.kind {
        "boolean" | "choice" => 0.4,
        "number" => 0.2,
        "path" => 0.02,
        _ => 0.1,
    }
}

fn build(source: &Memory, request: &Request, cache: &Cache) -> roundel::Result<()> {
    let project = Project::open(source, request)?;
    let _ = project.calibration_page();
    let deck = project.deck(source, cache)?;
    deck.render(Page::Sheet(0), Format::ScreenSvg)?;
    // The PNG files are left out: at the largest sizes each takes seconds.
    let names = [
        "sheets.pdf",
        "cards.pdf",
        "job.pdf",
        "box.pdf",
        "label.pdf",
        "leaflet.pdf",
        "slides.pdf",
        "legend.pdf",
        "deck.json",
    ];
    let export = Export::to("out").only(names.into_iter().chain(["cut/sheet-01.dxf", "backs.pdf"]));
    deck.export(source, &export, |_, _| Ok(())).expect("a deck that loads can be written");
    Ok(())
}

#[test]
fn any_settings_give_a_deck_or_a_message() {
    let source =
        memory(stars(3).into_iter().chain([("rules.txt".to_owned(), b"Snap\nShout it.".to_vec())]));
    let keys = accepted_values(&source);
    let cache = Cache::new();
    let mut decks = 0;
    for round in 0..ROUNDS {
        let mut random = Random::seed_from_u64(round);
        let mut pairs =
            vec![("card.shape", *["circle", "rectangle", "hexagon"].choose(&mut random).unwrap())];
        for (setting, values) in &keys {
            if random.random_bool(chance(setting)) {
                pairs.push((&setting.key, values.choose(&mut random).unwrap()));
            }
        }
        match catch_unwind(AssertUnwindSafe(|| build(&source, &with(&pairs), &cache))) {
            Ok(Ok(())) => decks += 1,
            Ok(Err(error)) => assert!(!error.to_string().is_empty(), "{pairs:?}"),
            Err(_) => panic!("round {round} panicked: {pairs:?}"),
        }
    }
    assert!(decks > ROUNDS / 5 && decks < ROUNDS, "{decks} decks");
}

#[test]
fn a_hexagon_that_is_all_corners_is_told_what_fits() {
    let card = "k=2; card.shape=hexagon; sheet.paper=100x150";
    let said = refusal(&Memory::new(), &format!("{card}; card.corner_radius=37.5"));
    assert_says(
        &said,
        &["does not fit", "card.diameter that fits is 70", "card.corner_radius of 35"],
    );
    assert_eq!(
        bundled(&format!("{card}; card.diameter=70; card.corner_radius=35")).card_count(),
        3
    );
}
