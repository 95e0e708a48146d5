//! Word lists, as people save them.

use roundel::{Project, Request};

use crate::support::*;

const WORDS: [&str; 7] = ["café", "naïve", "ice cream", "Straße", "fox", "owl", "yes, please"];

fn read(name: &str, bytes: impl Into<Vec<u8>>) -> Vec<String> {
    let project = Project::open(&memory([(name, bytes)]), &Request::new().input(name)).unwrap();
    project.symbols().iter().map(|symbol| symbol.name().to_owned()).collect()
}

fn encodings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|c| c as u8).collect(),
    ]
}

#[test]
fn every_way_of_saving_a_list_gives_the_same_symbols() {
    let rows = |row: &dyn Fn(&str) -> String| WORDS.map(row).concat();
    let mut ways = vec![
        ("a.txt", rows(&|word| format!("{word}\n"))),
        ("a.txt", rows(&|word| format!("  {word}\t\n\n"))),
        ("a.csv", rows(&|word| format!("\"{word}\"\n"))),
        ("a.csv", format!("Word\n{}", rows(&|word| format!("\"{word}\"\n")))),
    ];
    for (name, s) in [("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t")] {
        let body = rows(&|word| format!("\"{word}\"{s} the {}\n", word.replace(',', "")));
        ways.extend(
            [
                "".to_owned(),
                format!("English{s}French\n"),
                format!("Week 3{s}\n{s}\nWord{s}Meaning\n"),
            ]
            .map(|top| (name, format!("{top}{body}{s}\n"))),
        );
    }
    for (name, text) in ways {
        for bytes in ["\n", "\r\n", "\r"].iter().flat_map(|end| encodings(&text.replace('\n', end)))
        {
            assert_eq!(read(name, bytes), WORDS, "{text}");
        }
    }
    assert_eq!(read("a.txt", "cafe\u{301}\nb\nc")[0], "café");
}

#[test]
fn a_code_page_is_read_and_named() {
    let lists = [
        ("windows-1250", "żółw\nśliwka\nksiężyc\nłąka\nźrebię"),
        ("windows-1251", "собака\nмяч\nрыба\nлуна\nокно"),
        ("windows-1252", "garçon\nforêt\nélève\ncœur\nété"),
        ("windows-1254", "ağaç\ngüneş\nbalık\nkuş\nyıldız"),
    ];
    for (encoding, list) in lists {
        let file = encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap().encode(list).0;
        let (entries, said) = listed("a.txt", file, "");
        assert_eq!(entries.join("\n"), list);
        assert_says(&said, &["a.txt:1", encoding, "if the letters look wrong", "UTF-8"]);
    }
    assert_eq!(
        read("a.txt", encoding_rs::SHIFT_JIS.encode("りんご\n学校\nさかな").0),
        ["りんご", "学校", "さかな"]
    );
    let deck = load(
        &memory([
            ("deck.toml", &b"title = 'na\xefve'\ndeck.table = 't.txt'"[..]),
            ("t.txt", b"caf\xe9s\n1 2\n2 3\n1 3\n"),
        ]),
        "",
    );
    assert_eq!(setting(&deck, "title"), "naïve");
    assert_says(
        &warnings(&deck),
        &["deck.toml:1: this file is not Unicode", "t.txt:1: this file is not Unicode"],
    );
}

#[test]
fn a_repeated_entry_is_reported_with_its_lines() {
    let deck = load(&memory([("a.txt", "fox\nowl\n\nfox\nhen")]), "input=a.txt");
    assert_eq!(deck.symbols().len(), 3);
    assert_says(&warnings(&deck), &["a.txt", "fox", "lines 1 and 4"]);
}

#[test]
fn a_column_of_categories_is_no_second_form() {
    let deck = load(&memory([("a.csv", "animal,fox\nanimal,owl\nanimal,hen")]), "input=a.csv");
    assert_eq!(
        deck.symbols().iter().map(|symbol| symbol.name()).collect::<Vec<_>>(),
        ["fox", "owl", "hen"]
    );
    assert_says(&warnings(&deck), &["a.csv", "column 1"]);
}

#[test]
fn what_cannot_be_told_is_refused_with_its_cause() {
    let cases: [(&str, &[u8], &[&str]); 7] = [
        ("a.txt", b"one\ntw\0o\nthree\nfour\n", &["a.txt:2", "UTF-8"]),
        ("a.txt", b"one\ntwo\none\n", &["lines 1 and 3", "at least 3"]),
        ("a.csv", b"one\n\"two\nthree\nfour\n", &["a.csv:2", "never closed"]),
        ("a.csv", b"PK\x03\x04 a workbook", &["a.csv", "CSV UTF-8"]),
        (
            "a.txt",
            b"o\0n\0e\0\n\0t\0w\0o\0",
            &["a.txt:1", "UTF-16 with no byte order mark", "UTF-8"],
        ),
        ("a.txt", b"one\ntwo\ngone.png\n", &["gone.png"]),
        ("a.txt", b"\n\n", &["a.txt"]),
    ];
    for (name, bytes, parts) in cases {
        assert_says(&refusal(&memory([(name, bytes)]), &format!("input={name}")), parts);
    }
}

#[test]
fn an_entry_may_be_an_emoji_or_a_picture() {
    let deck = load(
        &memory([
            ("in/a.txt", "🐙\nart/one.svg\nart\\two.svg\n".to_owned()),
            ("in/art/one.svg", star(1)),
            ("in/art/two.svg", star(2)),
        ]),
        "input=in/a.txt",
    );
    assert_eq!(deck.symbols().iter().filter_map(|symbol| symbol.file()).count(), 2);
    let cards = pdf::Pdf::new(&file(&deck, "cards.pdf"));
    assert!(cards.streams("Image").is_empty() && cards.streams("Form").len() >= 3);
}

#[test]
fn typed_numbers_and_bullets_are_left_off() {
    for text in [
        "1. fox\n2. owl\n3. a hen",
        "1) fox\n2) owl\n\n3) a hen",
        "- fox\n- owl\n- a hen",
        "• fox\n• owl\n• a hen",
    ] {
        assert_eq!(read("a.txt", text), ["fox", "owl", "a hen"]);
    }
    for kept in
        [["1. Mai", "2. Mai", "3. Mai"], ["- 1", "- 2", "- 3"], ["3. Mai", "9. Juni", "1. Juli"]]
    {
        assert_eq!(read("a.txt", kept.join("\n")), kept);
    }
}

#[test]
fn a_likely_slip_in_a_list_is_pointed_out() {
    let source =
        |name: &str, text: &str| memory([(name, text.to_owned()), ("art/apple.svg", star(1))]);
    let said =
        |name: &str, text: &str| warnings(&load(&source(name, text), &format!("input={name}")));
    assert_says(&said("a.txt", "cat,chat\ndog,chien\nhen,poule"), &["a.txt", "comma", ".csv"]);
    assert_says(&said("a.txt", "cat\ndog\nart/apple"), &["a.txt:3", "did you mean art/apple.svg?"]);
    assert!(!said("a.txt", "yes, please\nand/or\napple").contains("a.txt"));
    let refused = |text: &str| refusal(&source("a.txt", text), "input=a.txt");
    assert_says(&refused("cat; dog; hen"), &["semicolon", "its own line", "only 1"]);
    for slip in ["aple.svg", "apple.png", "Apple.SVG"] {
        assert_says(
            &refused(&format!("cat\ndog\nart/{slip}")),
            &["line 3 of a.txt", "did you mean apple.svg?"],
        );
    }
}
