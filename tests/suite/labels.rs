//! Words that a new reader can read: their labels, their turn, their sizes and their colours.

use std::collections::BTreeSet;
use std::path::Path;

use roundel::{Deck, Disk, Edit, Format, Page, Request};

use crate::support::raster::{PAPER, Raster, Rgb};
use crate::support::*;

fn deck(list: &str, settings: &str) -> Deck {
    load(&memory([("a.txt", list.replace('|', "\n"))]), &format!("input=a.txt; {settings}"))
}

/// The shapes of a word on its first card. The first one is its label.
fn shapes(deck: &Deck, word: &str) -> Vec<vector::Polygon> {
    let number = names(deck).iter().position(|card| card.contains(&word)).unwrap();
    let card = deck.render(Page::Card(number), Format::Svg).unwrap();
    vector::symbols(&card).into_iter().find(|(name, _)| name == word).unwrap().1
}

#[test]
fn words_stay_near_upright_while_pictures_turn() {
    let most = |settings: &str, words: bool| {
        let deck = deck("cat|dog|hen|fox|🍎|🚗|🌙", settings);
        let placed = (0..deck.card_count()).flat_map(|number| deck.card(number).unwrap());
        placed
            .filter(|(name, _)| name.is_ascii() == words)
            .map(|(_, at)| at.angle.abs())
            .fold(0.0, f64::max)
    };
    assert!(most("", true) <= 20.001 && most("", false) > 90.0);
    assert!(most("difficulty=hard; k=3", true) > 90.0);
    assert!((21.0..=60.001).contains(&most("layout.rotation=60", true)));
}

#[test]
fn an_upright_word_is_underlined_only_where_pictures_hide_which_way_is_up() {
    let count = |list: &str, settings: &str| shapes(&deck(list, settings), "6").len();
    let bare = count("6|9|7", "");
    assert_eq!([count("6|🍎|🚗", ""), count("6|9|🍎|🚗|🌙|🐈|🐟", "")], [bare, bare + 1]);
    assert_eq!(count("6|5|7", "layout.rotation=180"), bare + 1);
}

#[test]
fn letters_differ_and_stand_alone() {
    let deck = deck("I|l|fi", "layout.rotation=0");
    let [capital, small] =
        ["I", "l"].map(|it| vector::bounds(&shapes(&deck, it)[1]).aspect_ratio_width());
    assert!(capital > 0.45 && capital > 1.2 * small, "the capital has bars");
    assert_eq!(shapes(&deck, "fi").len(), 5, "a label, f and its bar, i and its dot");
}

#[test]
fn one_letter_is_no_taller_than_the_largest_word_beside_it() {
    let deck =
        deck("I|a|the|and|said|here|little|because|we|look|come|go|they", "layout.rotation=0");
    for number in 0..deck.card_count() {
        let card = vector::symbols(&deck.render(Page::Card(number), Format::Svg).unwrap());
        let tallest = |letters: bool| {
            let labels = card.iter().filter(|(name, _)| (name.len() == 1) == letters);
            labels.map(|(_, shapes)| vector::bounds(&shapes[0]).height()).fold(0.0, f64::max)
        };
        assert!(tallest(true) <= tallest(false) * 1.01, "card {number}");
    }
}

#[test]
fn a_sum_is_tighter_than_the_gap_and_a_fraction_is_stacked() {
    let deck = deck("3 × 5|7/2|1 + 1|2 + 2|3 + 3|4 + 4|5 + 5", "layout.rotation=0");
    let marks =
        |word| shapes(&deck, word)[1..].iter().map(|it| vector::bounds(it)).collect::<Vec<_>>();
    let sum = marks("3 × 5");
    assert!(sum.windows(2).all(|two| two[1].x0 - two[0].x1 < 0.25 * sum[0].height()));
    let [above, bar, below] = marks("7/2")[..] else { panic!("not three marks") };
    assert!(
        above.y1 < bar.y0 && bar.y1 < below.y0 && (above.center().x - below.center().x).abs() < 0.5
    );
}

/// On each of its cards: the colour just inside a word's label, and the darkest one on it.
fn colors(deck: &Deck, word: &str) -> BTreeSet<(Rgb, Rgb)> {
    let on_card = |number| {
        let card = deck.render(Page::Card(number), Format::Svg).unwrap();
        let (_, shapes) = vector::symbols(&card).into_iter().find(|(name, _)| name == word)?;
        let label = shapes.iter().map(|it| vector::bounds(it)).reduce(|a, b| a.union(b))?;
        let (pixels, y) = (Raster::of_svg(&card, 4.0), label.center().y);
        let across = (10..90)
            .map(|n| pixels.at((label.x0 + label.width() * f64::from(n) / 100.0, y).into()));
        let darkest = across.min_by_key(|it| it.iter().map(|&v| u32::from(v)).sum::<u32>())?;
        Some((pixels.at((label.x0 + 0.11 * label.height(), y).into()), darkest))
    };
    (0..deck.card_count()).filter_map(on_card).collect()
}

#[test]
fn a_label_takes_its_words_colour_on_each_card_and_a_colours_name_is_black() {
    let list = "green|cat|dog|hen|fox|owl|pig";
    let in_color = deck(list, "layout.rotation=0");
    let tints: BTreeSet<Rgb> = colors(&in_color, "cat").iter().map(|it| it.0).collect();
    assert!(tints.len() > 1 && !tints.contains(&PAPER));
    assert!(colors(&in_color, "green").iter().all(|it| it.1 == [0; 3]));

    let copied = deck(list, "layout.rotation=0; print.ink=gray");
    assert_eq!(colors(&copied, "cat"), [(PAPER, [0; 3])].into());
    let card = Raster::of_svg(&copied.render(Page::Card(0), Format::Svg).unwrap(), 6.0);
    let inside = |it: &&raster::Blob| it.area > 40.0 && it.bounds.width() < 65.0;
    assert_eq!(
        card.blobs(|pixel| pixel[0] > 160).iter().filter(inside).count(),
        3,
        "three outlines"
    );
}

#[test]
fn a_folder_of_format_1_keeps_its_lettering_through_a_save_until_it_is_dealt_anew() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1");
    let style = |source: &dyn roundel::Source, request: Request| {
        setting(&Deck::load(source, &request).unwrap(), "words.style")
    };
    assert_eq!(style(&Disk, Request::new().input(folder.join("deck.json"))), "plain");

    let mut source = memory(read_all(&folder));
    let request = || Request::new().input("deck.toml");
    let saved = Deck::load(&source, &request()).unwrap().edited(Edit::Lock(0, true)).unwrap();
    source.insert("deck.edits.json", saved);
    assert_eq!(style(&source, request()), "plain");
    assert_eq!(style(&source, request().set("words.style", "label")), "label");
    assert_eq!(style(&source, request().redeal()), "label");
}
