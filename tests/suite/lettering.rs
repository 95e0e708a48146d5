//! How text is broken, ordered, underlined and given its fonts.
//!
//! `blocks.ttf` draws "a", "b", Arabic, kana and a few Chinese characters as squares, which are
//! easy to count.

use std::io;
use std::path::{Path, PathBuf};

use kurbo::Rect;
use roundel::{Deck, Disk, Entry, Format, Memory, Page, Request, Source};

use crate::support::*;

const BLOCKS: &[u8] = include_bytes!("../data/blocks.ttf");

/// A computer on which the font of blocks is installed.
struct WithBlocks(Memory);

impl Source for WithBlocks {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.0.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.0.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder)
    }

    fn offer_fonts(&self, accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {
        accept(BLOCKS, 0, "Blocks");
    }
}

fn deck(list: &str, settings: &str) -> Deck {
    let source = WithBlocks(memory([("a.txt", list.as_bytes()), ("blocks.ttf", BLOCKS)]));
    // The letters are bare, and lie upright though they are set as those that turn.
    let bare = "layout.rotation=0; words.style=plain; words.rotation=180";
    Deck::load(&source, &request(&format!("input=a.txt; {bare}; {settings}"))).unwrap()
}

/// The closed shapes of a word, as it is on its first card.
fn shapes(deck: &Deck, word: &str) -> Vec<vector::Polygon> {
    let number = names(deck).iter().position(|card| card.contains(&word)).unwrap();
    let card = deck.render(Page::Card(number), Format::Svg).unwrap();
    vector::symbols(&card).into_iter().find(|(name, _)| name == word).unwrap().1
}

fn shapes_alone(word: &str, settings: &str) -> Vec<vector::Polygon> {
    shapes(&deck(&format!("{word}\nx\ny"), settings), word)
}

fn squares(shapes: &[vector::Polygon]) -> Vec<Rect> {
    let is_square = |shape: &&vector::Polygon| {
        shape.len() <= 5 && (vector::bounds(shape).aspect_ratio_width() - 1.0).abs() < 0.01
    };
    shapes.iter().filter(is_square).map(|shape| vector::bounds(shape)).collect()
}

#[test]
fn chinese_and_japanese_wrap() {
    for phrase in ["今天早上我和妹妹一起去公园散步", "わたしはまいにちがっこうへいきます"]
    {
        let shapes = shapes_alone(phrase, "");
        assert_eq!(squares(&shapes).len(), phrase.chars().count());
        assert!(vector::bounds(&shapes.concat()).aspect_ratio_width() < 3.0, "{phrase}");
    }
    let rules = format!(
        "あそびかた\n{}",
        "カードをよくまぜてから、ひとりにいちまいずつくばります。".repeat(4)
    );
    let source = WithBlocks(memory([("rules.txt", rules)]));
    assert_eq!(
        Deck::load(&source, &request("k=2; rules.text=rules.txt")).unwrap().extra_count(),
        1
    );
}

#[test]
fn a_wrapped_line_keeps_its_paragraphs_direction() {
    // The second line starts with a Latin word, which is read first and so lies at the right.
    let shapes = shapes_alone("שלוםשלוםשלום aab שלום", "symbols.font=blocks.ttf");
    let latin = squares(&shapes).into_iter().reduce(|a, b| a.union(b)).unwrap();
    let on_its_line = shapes
        .iter()
        .map(|shape| vector::bounds(shape))
        .filter(|shape| shape.center().y > latin.y0);
    let beside: Vec<Rect> =
        on_its_line.filter(|shape| !latin.inflate(0.1, 0.1).contains_rect(*shape)).collect();
    assert!(beside.len() >= 4 && beside.iter().all(|letter| letter.x1 < latin.x0));
}

#[test]
fn arabic_joins_after_hebrew() {
    let contours = |text: &str| shapes_alone(text, "").len();
    assert_eq!(contours("של سلام"), contours("של") + contours("سلام"));
}

#[test]
fn one_font_draws_a_whole_word() {
    assert_eq!(squares(&shapes_alone("ab cab", "symbols.font=blocks.ttf")).len(), 2);
    let pashto = "کورنۍ";
    let shapes = shapes_alone(pashto, "");
    assert_eq!((shapes.len(), squares(&shapes).len()), (5, 5));
}

#[test]
fn the_words_of_one_script_share_a_font() {
    // The font of blocks has these letters too, but only it has those of the Pashto word.
    let mixed = deck("سلام\nکورنۍ\nx", "");
    assert_eq!(squares(&shapes(&mixed, "سلام")).len(), 4);
    assert!(squares(&shapes_alone("سلام", "")).is_empty());
    assert_eq!(warnings(&deck("μπαρ\nχώρα\nx", "")), "");
}

/// A computer with one font for each country's forms.
struct WithEastAsia(Memory);

impl Source for WithEastAsia {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.0.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.0.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder)
    }

    fn offer_fonts(&self, accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {
        ["Blocks HK", "Blocks JP", "Blocks SC", "Blocks TC"]
            .iter()
            .any(|name| accept(BLOCKS, 0, name));
    }
}

#[test]
fn han_letters_take_the_forms_of_their_language() {
    let cases = [
        ("今天\n公园\n散步", "en", "SC"),
        ("今天\nわたし\n散步", "en", "JP"),
        ("今天\n早上\n散步", "zh-TW.ftl", "TC"),
    ];
    for (list, language, family) in cases {
        let source = WithEastAsia(memory([("a.txt", list), ("zh-TW.ftl", "")]));
        let deck = Deck::load(&source, &request(&format!("input=a.txt; language={language}")));
        assert_says(&warnings(&deck.unwrap()), &[&format!("drawn in Blocks {family}")]);
    }
}

#[test]
fn what_turns_into_another_symbol_is_underlined() {
    for (word, turned) in [("6×8", "8×9"), ("9 × 18", "81x6"), ("6+18", "81+9"), ("nod", "pou")]
    {
        let both = deck(&format!("{word}\n{turned}\ny"), "");
        for text in [word, turned] {
            assert_eq!(shapes(&both, text).len(), shapes_alone(text, "").len() + 1, "{text}");
        }
    }
}

#[test]
fn stored_words_keep_the_shapes_that_they_were_printed_with() {
    let long = "great-great-grandmother";
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1-words/deck.json");
    let old = Deck::load(&Disk, &Request::new().input(file)).unwrap();
    assert!(!warnings(&old).contains("had to move"));
    assert_eq!(shapes(&old, "6×8").len(), shapes_alone("6×8", "symbols.font=DejaVu Sans").len());

    let new = deck(&format!("6×8\n8×9\n{long}"), "");
    assert!(vector::bounds(&shapes(&new, long).concat()).aspect_ratio_width() < 4.0);
    let stored = memory([("deck.json", crate::support::file(&new, "deck.json"))]);
    let again = Deck::load(&stored, &Request::new().input("deck.json")).unwrap();
    assert!(["6×8", long].iter().all(|word| shapes(&again, word) == shapes(&new, word)));
}

#[test]
fn a_missing_script_is_one_error_with_a_font_to_get() {
    let list = memory([("a.txt", "one\n猫\n狗\nねこ\nแมว\nหมา\n")]);
    let error = Deck::load(&list, &request("input=a.txt")).err().unwrap();
    let [han, thai] = error.diagnostics() else { panic!("{error}") };
    assert_says(
        &han.to_string(),
        &["a.txt:2", "Chinese", "\"猫\", \"狗\" and \"ねこ\"", "Noto Sans CJK"],
    );
    assert_says(&thai.to_string(), &["a.txt:5", "Thai script", "Noto Sans Thai"]);
}

#[test]
fn tiny_type_and_empty_cards_are_warned_of() {
    let said = |list: &str, settings: &str| {
        let deck = deck(list, settings);
        deck.lay_out(|| ());
        warnings(&deck)
    };
    let long = "pneumonoultramicroscopicsilicovolcanoconiosis";
    assert_says(&said(&format!("{long}\nx\ny"), "card.diameter=45"), &["under 6 pt", &long[..30]]);
    assert_says(&said("x\ny\nz", &format!("title={long}")), &["under 6 pt", "title"]);
    assert_says(
        &said("x\ny\nz", "card.margin=25"),
        &["cards 1, 2 and 3 are nearly empty", "card.margin"],
    );
    assert_eq!(said("cat\ndog\nhorse\nsheep\nrabbit\nmouse\ncow", ""), "");
}
