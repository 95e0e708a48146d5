//! The dial, and the bundled symbols that it draws on.

use std::collections::{BTreeMap, BTreeSet};

use resvg::{tiny_skia, usvg};
use roundel::{Cache, Deck, Memory};

use crate::support::*;

const LEVELS: [(&str, usize, usize, f64); 5] = [
    ("toddler", 3, 7, 0.0),
    ("easy", 5, 21, 30.0),
    ("normal", 8, 57, 180.0),
    ("hard", 10, 91, 180.0),
    ("expert", 12, 133, 180.0),
];

/// The mean colour of each symbol's thumbnail, from 0 to 1.
fn colors(deck: &Deck) -> BTreeMap<&str, [f64; 3]> {
    let cache = Cache::new();
    let mut colors = BTreeMap::new();
    for symbol in deck.symbols() {
        let svg = deck.project().thumbnail(&Memory::new(), &cache, symbol.id(), false).unwrap();
        let tree = usvg::Tree::from_data(&svg, &Default::default(), &Default::default()).unwrap();
        let mut picture = tiny_skia::Pixmap::new(24, 24).unwrap();
        let scale = 24.0 / tree.size().width().max(tree.size().height());
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut picture.as_mut());
        let sum = |channel| picture.data().chunks(4).map(|p| f64::from(p[channel])).sum::<f64>();
        colors.insert(symbol.name(), [0, 1, 2].map(|channel: usize| sum(channel) / sum(3)));
    }
    colors
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The mean distance in colour from a symbol to the nearest other one on its card.
fn distance_to_the_nearest(deck: &Deck) -> f64 {
    let colors = colors(deck);
    let apart = |a: &str, b: &str| {
        (0..3).map(|channel| (colors[a][channel] - colors[b][channel]).powi(2)).sum::<f64>().sqrt()
    };
    let mut distances = Vec::new();
    for card in names(deck) {
        for own in &card {
            let others = card.iter().filter(|other| *other != own);
            distances.push(others.map(|other| apart(own, other)).fold(f64::MAX, f64::min));
        }
    }
    mean(&distances)
}

/// The mean of the larger size of a match over the smaller.
fn size_ratio_of_matches(deck: &Deck) -> f64 {
    let mut sizes: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let mut ratios = Vec::new();
    for (name, at) in (0..deck.card_count()).flat_map(|number| deck.card(number).unwrap()) {
        let earlier = sizes.entry(name).or_default();
        ratios.extend(earlier.iter().map(|size| size.max(at.size) / size.min(at.size)));
        earlier.push(at.size);
    }
    mean(&ratios)
}

#[test]
fn each_level_is_harder_than_the_one_before() {
    let (mut distance, mut ratio) = (f64::MAX, 0.0);
    for (level, k, count, turn) in LEVELS {
        let deck = bundled(&format!("difficulty={level}"));
        assert_is_a_game(&names(&deck), k);
        assert_eq!((deck.card_count(), deck.why_easier()), (count, None));
        let mut placed = (0..count).flat_map(|number| deck.card(number).unwrap());
        assert!(placed.all(|(_, at)| at.angle.abs() <= turn + 0.01), "{level}");
        let now = (distance_to_the_nearest(&deck), size_ratio_of_matches(&deck));
        println!("{level}: distance in colour {:.3}, size of a match {:.2}", now.0, now.1);
        assert!(now.0 < distance && now.1 > ratio, "{level}: {now:?} after {distance}, {ratio}");
        (distance, ratio) = now;
    }
}

#[test]
fn the_users_keys_overrule_the_dial_and_the_dial_a_template() {
    let deck = bundled("difficulty=toddler; k=4; layout.rotation=180");
    assert_eq!(deck.symbols_per_card(), 4);
    assert!(deck.card(0).unwrap().iter().any(|(_, at)| at.angle.abs() > 1.0));
    assert_eq!(bundled("template=junior; difficulty=easy").symbols_per_card(), 5);

    let stored = memory([("deck.json", file(&deck, "deck.json"))]);
    let again = load(&stored, "input=deck.json; difficulty=toddler");
    assert_eq!(again.card(0), deck.card(0));
    assert_eq!(
        setting(&load(&stored, "input=deck.json; difficulty=hard"), "deck.likeness"),
        "color"
    );
}

#[test]
fn too_few_symbols_make_the_largest_deck_that_they_fill() {
    let source = memory(stars(25));
    let deck = load(&source, "input=in; difficulty=expert; symbols.fill=false");
    assert_eq!((deck.card_count(), deck.symbols_per_card()), (21, 5));
    assert_says(deck.why_easier().unwrap(), &["expert", "133 pictures", "with 5"]);
    let filled = load(&source, "input=in; difficulty=hard; symbols.fill=true");
    assert_eq!((filled.card_count(), filled.unused().len()), (91, 0));
}

#[test]
fn choosing_by_looks_keeps_what_is_required() {
    for level in ["toddler", "expert"] {
        let required = r#"symbols.require=["star-1", "star-14", "star-27"]"#;
        let deck = load(&memory(stars(30)), &format!("input=in; difficulty={level}; {required}"));
        let used: BTreeSet<&str> = deck.symbols().iter().map(|symbol| symbol.name()).collect();
        assert!(used.is_superset(&["star-1", "star-14", "star-27"].into()), "{used:?}");
    }
}

#[test]
fn the_bundled_sets_make_whole_decks_without_look_alikes() {
    for (settings, count) in [
        ("k=14; card.diameter=100", 183),
        ("symbols.bundled=animals", 57),
        ("symbols.bundled=food", 57),
        ("symbols.bundled=vehicles", 31),
    ] {
        let deck = bundled(settings);
        assert_eq!((deck.card_count(), warnings(&deck).as_str()), (count, ""));
        assert!(deck.symbols().iter().all(|symbol| symbol.name().is_ascii()));
    }
    let usual = bundled("");
    let listed = usual.project().symbols();
    assert_eq!((listed.len(), listed[0].name(), listed[56].name()), (57, "apple", "ladybird"));
    let with_lion = bundled(r#"symbols.require=["lion"]"#);
    assert!(with_lion.symbols().iter().any(|symbol| symbol.name() == "lion"));
}

#[test]
fn a_set_by_subject_can_fill_up_a_deck() {
    let deck = load(&memory(stars(9)), "input=in; symbols.fill=true; symbols.bundled=vehicles");
    let vehicles = bundled("symbols.bundled=vehicles");
    let is_vehicle = |name| vehicles.symbols().iter().any(|symbol| symbol.name() == name);
    assert_eq!(deck.symbols().iter().filter(|symbol| is_vehicle(symbol.name())).count(), 4);
}
