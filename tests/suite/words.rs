//! Words as symbols.

use std::collections::HashMap;

use roundel::{Format, Page};

use crate::support::raster::Raster;
use crate::support::*;

/// The separate marks of ink in a word, from left to right.
fn marks(word: &str) -> Vec<kurbo::Rect> {
    let deck = load(
        &memory([("a.txt", format!("{word}\nx\ny"))]),
        "input=a.txt; layout.rotation=0; words.style=plain; words.rotation=180",
    );
    assert_eq!(warnings(&deck), "");
    let number = names(&deck).iter().position(|card| card.contains(&word)).unwrap();
    let card = deck.render(Page::Card(number), Format::Svg).unwrap();
    let own = vector::bounds(
        &vector::symbols(&card).into_iter().find(|(name, _)| name == word).unwrap().1.concat(),
    );
    let ink = Raster::of_svg(&card, 10.0).blobs(|pixel| pixel.iter().any(|&v| v < 128));
    let mut marks: Vec<_> = ink
        .into_iter()
        .map(|blob| blob.bounds)
        .filter(|mark| own.inflate(0.2, 0.2).contains_rect(*mark))
        .collect();
    marks.sort_by(|a, b| a.x0.total_cmp(&b.x0));
    marks
}

#[test]
fn scripts_are_shaped_in_their_own_direction() {
    assert_eq!(marks("سمع").len(), 1, "Arabic letters join");
    let hebrew = marks("לב");
    assert!(hebrew[1].y0 < hebrew[0].y0 - 1.0, "the tall first letter is on the right");
    assert_eq!([marks("é").len(), marks("кот").len(), marks("γάτα").len()], [2, 3, 5]);
}

#[test]
fn what_reads_otherwise_upside_down_is_underlined() {
    assert_eq!(["6", "9", "n", "u", "7", "e"].map(|word| marks(word).len()), [2, 2, 2, 2, 1, 1]);
}

#[test]
fn a_long_phrase_wraps() {
    let marks = marks("a cup of hot tea and some cake");
    let whole = marks.iter().fold(marks[0], |whole, mark| whole.union(*mark));
    assert!(whole.width() < 3.5 * whole.height());
}

#[test]
fn a_word_that_no_font_has_is_named_and_an_own_font_is_used() {
    assert_says(
        &refusal(&memory([("a.txt", "one\ntwo\n猫\n")]), "input=a.txt"),
        &["a.txt:3", "猫", "symbols.font"],
    );
    let source = memory([
        ("a.txt", &b"one\ntwo\nsix"[..]),
        ("serif.ttf", dejavu::serif::regular()),
        ("bad.ttf", b"none"),
    ]);
    let card = |settings| load(&source, settings).render(Page::Card(0), Format::Svg).unwrap();
    assert!(card("input=a.txt") != card("input=a.txt; symbols.font=serif.ttf"));
    assert_says(&refusal(&source, "input=a.txt; symbols.font=bad.ttf"), &["bad.ttf"]);
}

/// For each card, its back and the form of each of its symbols.
fn forms(settings: &str) -> Vec<HashMap<String, u64>> {
    let sums: String = (1..=57).map(|n| format!("{n} × 3,{}\n", n * 3)).collect();
    let deck = load(&memory([("a.csv", sums)]), &format!("input=a.csv; {settings}"));
    assert_eq!(deck.back_count(), if settings.contains("split") { 2 } else { 1 });
    let stored: serde_json::Value = serde_json::from_slice(&file(&deck, "deck.json")).unwrap();
    let card = |card: &serde_json::Value| {
        card["placements"]
            .as_array()
            .unwrap()
            .iter()
            .map(|p| (p["symbol"].to_string(), p["form"].as_u64().unwrap()))
            .collect()
    };
    stored["cards"].as_array().unwrap().iter().map(card).collect()
}

#[test]
fn two_forms_meet_as_often_as_they_can() {
    let cards = forms("symbols.forms=mixed");
    let across = |a: &HashMap<String, u64>, b: &HashMap<String, u64>| {
        a.iter().any(|(name, form)| b.get(name).is_some_and(|other| other != form))
    };
    let count: usize =
        (0..57).map(|i| cards[..i].iter().filter(|other| across(&cards[i], other)).count()).sum();
    assert_eq!(count, 57 * 4 * 4, "each symbol has each form on four cards");

    let cards = forms("symbols.forms=split");
    let half = |form| cards.iter().filter(move |card| card.values().all(|&own| own == form));
    assert!(
        half(1).count() >= 28
            && half(2).count() >= 28
            && half(1).count() + half(2).count() == cards.len()
    );
    assert!(half(1).all(|a| half(2).all(|b| across(a, b))));
}

#[test]
fn markup_formulas_and_paths_are_just_words() {
    let words = ["<b>&\"", "=1+1", "../x", "]]><script>", "(\\)", "@cmd", "CON"];
    let source = memory([("a.txt", words.join("\n"))]);
    let deck = load(&source, "input=a.txt; output.folders=true; title=</title><x>&");
    let made = files(&deck, &source);
    for (number, card) in names(&deck).into_iter().enumerate() {
        let drawn = vector::symbols(&made[&format!("cards/card-0{}.svg", number + 1)]);
        assert_eq!(drawn.iter().map(|(name, _)| name).collect::<Vec<_>>(), card);
    }
    for (name, bytes) in made.iter().filter(|(name, _)| name.ends_with(".svg")) {
        let document = roxmltree::Document::parse(str::from_utf8(bytes).unwrap()).unwrap();
        assert!(
            !document
                .descendants()
                .any(|node| ["script", "b", "x"].contains(&node.tag_name().name())),
            "{name}"
        );
    }
    let in_folders: Vec<Vec<&str>> = made
        .keys()
        .filter(|name| name.starts_with("folders/"))
        .map(|name| name.split('/').collect())
        .collect();
    assert_eq!(in_folders.len(), 21);
    assert!(in_folders.iter().all(|parts| parts.len() == 3
        && !parts[2].starts_with(['.', 'C'])
        && !parts[2].contains(['<', '"', '\\'])));
    assert_says(&pdf::Pdf::new(&made["legend.pdf"]).text(0), &words);
    let mut sheet =
        csv::Reader::from_reader(made["cards.csv"].strip_prefix("\u{feff}".as_bytes()).unwrap());
    let cells: Vec<String> = sheet
        .records()
        .flat_map(|row| row.unwrap().iter().map(String::from).collect::<Vec<_>>())
        .collect();
    assert!(cells.contains(&"'=1+1".to_owned()) && cells.contains(&words[0].to_owned()));
    assert!(!cells.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
}
