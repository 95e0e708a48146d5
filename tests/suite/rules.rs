//! Rules that teach the game, and the slides that play it.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Point, Rect, Vec2};
use roundel::{Deck, Format, Memory, Page};

use crate::support::pdf::Pdf;
use crate::support::raster::{Raster, is_near};
use crate::support::*;

const LANGUAGES: [&str; 5] = ["en", "fr", "de", "es", "ru"];

fn rule_card(deck: &Deck, number: usize) -> Vec<u8> {
    deck.render(Page::Card(deck.card_count() + number), Format::Pdf).unwrap()
}

fn rule_text(deck: &Deck, number: usize) -> String {
    Pdf::new(&rule_card(deck, number)).text(0)
}

/// Sums and their answers, all in black.
fn sums(settings: &str) -> Deck {
    let list: String = (2..9).map(|n| format!("{n} × 6\t{}\n", n * 6)).collect();
    let settings = format!("input=list.tsv; words.palette=['black']; rules.cards=true; {settings}");
    load(&memory([("list.tsv", list)]), &settings)
}

/// The boxes of the red rings on a page.
fn rings(file: &[u8], page: usize, per_mm: f64) -> Vec<Rect> {
    let blobs = Raster::of_pdf(file, page, per_mm).blobs(|it| is_near(it, [227, 0, 27], 50));
    blobs.into_iter().map(|blob| blob.bounds).filter(|ring| ring.size().min_side() > 2.0).collect()
}

/// The letter that the two cards on a page share. Both must be the deck's, with that letter ringed.
fn ringed_match(deck: &Deck, file: &[u8], page: usize, per_mm: f64) -> String {
    let (pdf, mut rings) = (Pdf::new(file), rings(file, page, per_mm));
    assert_eq!(rings.len(), 2);
    rings.sort_by(|a, b| a.x0.total_cmp(&b.x0));
    let (lines, middle) = (pdf.lines(page), pdf.page_box(page, "MediaBox").center().x);
    let shown = [true, false].map(|is_left| -> BTreeMap<&str, Point> {
        let own = lines.iter().filter(|(text, at)| text.len() == 1 && (at.x < middle) == is_left);
        own.map(|(text, at)| (text.as_str(), *at)).collect()
    });
    let shared = *shown[0].keys().find(|letter| shown[1].contains_key(*letter)).unwrap();
    let placed = shown.each_ref().map(|letters| {
        let mut cards = (0..deck.card_count()).map(|number| deck.card(number).unwrap());
        cards.find(|card| card.iter().all(|(name, _)| letters.contains_key(name))).unwrap()
    });
    let spot = |side: usize, name: &str| {
        let (_, at) = placed[side].iter().find(|(own, _)| *own == name).unwrap();
        Vec2::new(at.x, at.y)
    };
    // The cards are level, and equally far from the middle. That gives their scale from the rings.
    let apart = |side: usize| if side == 0 { -39.75 } else { 39.75 };
    let between = spot(1, shared) - spot(0, shared) + Vec2::new(apart(1) - apart(0), 0.0);
    let scale = (rings[1].center() - rings[0].center()).length() / between.length();
    let level = rings[0].center().y - scale * spot(0, shared).y;
    for (side, ring) in rings.iter().enumerate() {
        let centre = Point::new(middle + scale * apart(side), level);
        let away = |name: &&str| ring.center().distance(centre + scale * spot(side, name));
        let nearest = shown[side].keys().copied().min_by(|a, b| away(a).total_cmp(&away(b)));
        assert!(nearest == Some(shared) && away(&shared) < 10.0 * scale, "page {page}");
    }
    shared.to_owned()
}

fn letters(settings: &str) -> Deck {
    let list: String = "ACEFGHK".chars().map(|it| format!("{it}\n")).collect();
    let settings = format!("input=list.txt; words.palette=['black']; {settings}");
    load(&memory([("list.txt", list)]), &settings)
}

#[test]
fn the_first_card_gives_the_idea_and_rings_the_match_on_two_cards_of_the_deck() {
    let deck = letters("rules.cards=true");
    let card = rule_card(&deck, 0);
    assert_says(&rule_text(&deck, 0), &["share exactly one symbol", "first to call", "wins"]);
    assert_says(&rule_text(&deck, 1), &["2 players", "Ages 6+", "at once", "wrong call"]);
    assert_eq!(ringed_match(&deck, &card, 0, 8.0), "A");
}

#[test]
fn the_rules_follow_a_deck_of_forms_and_a_split_one() {
    let mixed = rule_text(&sums(""), 0);
    assert!(mixed.contains("2 × 6 matches 12") && !mixed.contains("each back"), "{mixed}");
    let split = sums("symbols.forms=split");
    assert_says(&rule_text(&split, 0), &["2 × 6 matches 12", "one card of each back"]);
    assert_says(&rule_text(&split, split.extra_count() - 1), &["one back for the ring"]);
    assert!(!rule_text(&sums("symbols.forms=first"), 0).contains("matches"));
}

#[test]
fn the_longest_first_card_keeps_its_picture_in_every_language_and_shape() {
    for language in LANGUAGES {
        for shape in ["circle", "rectangle", "hexagon"] {
            let deck =
                sums(&format!("symbols.forms=split; language={language}; card.shape={shape}"));
            assert_eq!(rings(&rule_card(&deck, 0), 0, 6.0).len(), 2, "{language}, {shape}");
        }
        // A small card has room for the words alone.
        assert_eq!(
            bundled(&format!("k=2; rules.cards=true; card.diameter=56; language={language}"))
                .extra_count(),
            5
        );
    }
}

#[test]
fn without_the_introduction_the_cards_are_the_five_games() {
    let deck = bundled("k=2; rules.cards=true; rules.intro=false");
    let titles = ["Magpie", "Clear Out", "Not Mine!", "Daisy", "After You"];
    assert!(titles.iter().enumerate().all(|(n, title)| rule_text(&deck, n).starts_with(title)));
}

#[test]
fn slides_show_two_cards_and_then_their_match_for_every_symbol() {
    assert!(!files(&bundled("k=2"), &Memory::new()).contains_key("slides.pdf"));
    let deck = letters("output.slides=true");
    let slides = file(&deck, "slides.pdf");
    let pdf = Pdf::new(&slides);
    assert!((pdf.page_box(0, "MediaBox").aspect_ratio_width() - 16.0 / 9.0).abs() < 0.01);
    assert_eq!(pdf.pages().len(), 14);
    let mut matches = BTreeSet::new();
    for page in (0..14).step_by(2) {
        assert_eq!(pdf.lines(page), pdf.lines(page + 1));
        assert_eq!(rings(&slides, page, 1.0), []);
        matches.insert(ringed_match(&deck, &slides, page + 1, 1.5));
    }
    assert_eq!(matches.len(), 7);
}
