//! Steiner decks, twins and trio. The checks here share no code with the library's audit.

use std::collections::BTreeSet;
use std::path::Path;

use roundel::{Edit, Format, Memory, Page, Rule, Table};

use crate::support::*;

/// Each game's decks: symbols on a card, cards, and symbols.
const DECKS: [(Rule, usize, usize, usize); 8] = [
    (Rule::Twins, 4, 7, 7),
    (Rule::Twins, 5, 11, 11),
    (Rule::Twins, 6, 16, 16),
    (Rule::Twins, 9, 37, 37),
    (Rule::Twins, 11, 56, 56),
    (Rule::Trio, 7, 8, 14),
    (Rule::Trio, 12, 10, 30),
    (Rule::Trio, 20, 17, 68),
];

fn symbol_count(cards: &[Vec<&str>]) -> usize {
    cards.iter().flatten().collect::<BTreeSet<_>>().len()
}

#[track_caller]
fn assert_keeps(rule: Rule, cards: &[Vec<&str>], k: usize) {
    let sets: Vec<BTreeSet<&str>> =
        cards.iter().map(|card| card.iter().copied().collect()).collect();
    assert!(cards.iter().zip(&sets).all(|(card, set)| card.len() == k && set.len() == k));
    for (a, first) in sets.iter().enumerate() {
        for (b, second) in sets[..a].iter().enumerate() {
            let common = first & second;
            if rule == Rule::Twins {
                assert_eq!(common.len(), 2, "cards {b} and {a} of {k}");
            } else {
                assert!(sets[..b].iter().all(|third| (&common & third).len() == 1), "{b}, {a}");
            }
        }
    }
    assert!(!sets[0].iter().any(|symbol| sets.iter().all(|set| set.contains(symbol))));
}

#[test]
fn steiner_systems_give_more_cards_and_no_fillers() {
    let per_card = [6, 7, 8, 9, 10, 10, 11, 12, 13, 15];
    let symbols = [26, 35, 50, 57, 70, 82, 99, 111, 130, 183];
    let counts = [13, 15, 25, 19, 21, 41, 45, 37, 40, 61];
    for ((k, symbols), count) in per_card.into_iter().zip(symbols).zip(counts) {
        let table = Table::generate(Some(k), Some(symbols), None).unwrap();
        let cards = table.cards();
        assert_is_a_game(&cards, k);
        assert_eq!((cards.len(), symbol_count(&cards)), (count, symbols));
        let all = cards.concat();
        assert!(all.iter().all(|symbol| all.iter().filter(|other| *other == symbol).count() > 1));
    }
}

#[test]
fn parts_of_steiner_systems_help_nearby_counts() {
    for (k, symbols, wished, count) in
        [(7, 34, None, 12), (7, 38, None, 15), (10, 81, None, 36), (8, 50, Some(24), 24)]
    {
        let table = Table::generate(Some(k), Some(symbols), wished).unwrap();
        let cards = table.cards();
        assert_is_a_game(&cards, k);
        assert!(cards.len() >= count && symbol_count(&cards) <= symbols, "{k}, {symbols}");
    }
}

#[test]
fn twins_and_trio_keep_their_rules_with_any_number_of_cards() {
    for (rule, k, count, symbols) in DECKS {
        let table = Table::generate_for(rule, Some(k), None, None).unwrap();
        assert_keeps(rule, &table.cards(), k);
        assert_eq!((table.cards().len(), symbol_count(&table.cards())), (count, symbols));
        assert_says(&table.report().join(" "), &["Valid", "It is complete"]);
        let fewest = if rule == Rule::Trio { 4 } else { 3 };
        for wished in [fewest, fewest + 1, count - 1] {
            let table = Table::generate_for(rule, Some(k), None, Some(wished)).unwrap();
            assert_keeps(rule, &table.cards(), k);
            assert_eq!(table.cards().len(), wished);
        }
    }
    let part = Table::generate_for(Rule::Twins, Some(9), Some(36), None).unwrap();
    assert_keeps(Rule::Twins, &part.cards(), 9);
    assert_eq!((part.cards().len(), symbol_count(&part.cards())), (28, 36));
}

#[test]
fn a_size_that_does_not_exist_gets_the_nearest_that_do() {
    let refused = |rule, k, symbols, cards| {
        Table::generate_for(rule, k, symbols, cards).unwrap_err().to_string()
    };
    let nearest = ["-k 6 makes 16 cards", "-k 9 makes 37 cards"];
    assert_says(&refused(Rule::Twins, Some(8), None, None), &nearest);
    assert_says(&refused(Rule::Trio, Some(3), None, None), &["-k 7 makes 8 cards from 14"]);
    assert_says(&refused(Rule::Trio, None, Some(13), None), &["needs 14", "1 more symbol"]);
    assert_says(&refused(Rule::Twins, None, Some(0), None), &["needs 7"]);
    assert_says(&refused(Rule::Trio, None, None, Some(3)), &["4 to 8 cards"]);
    assert_says(&refused(Rule::Twins, None, None, Some(30)), &["--cards 16", "-k 9"]);
}

#[test]
fn check_knows_each_game_and_tells_them_apart() {
    let folder = tempfile::tempdir().unwrap();
    let games = ["classic", "twins", "trio"];
    for made in games {
        succeed(folder.path(), &format!("table --game {made} -o list.txt"));
        succeed(folder.path(), &format!("table --game {made} --format matrix -o matrix.txt"));
        for (asked, file) in games.into_iter().flat_map(|game| [(game, "list"), (game, "matrix")]) {
            let ran = run(folder.path(), &format!("check {file}.txt --game {asked}"));
            assert_eq!(ran.status, i32::from(asked != made), "{made} as {asked}: {}", ran.out);
            if asked != made {
                assert_says(&ran.out, &["Not valid", &format!("a sound {made} deck")]);
            }
        }
    }
    assert_says(&run(folder.path(), "check list.txt --game trio --complete").err, &["classic"]);
}

#[test]
fn a_fault_in_twins_or_trio_is_traced_to_its_card() {
    for (rule, fault) in [(Rule::Twins, "share 1 symbol: "), (Rule::Trio, "share no symbol")] {
        let table = Table::generate_for(rule, None, None, None).unwrap();
        let mut cards = table.cards();
        cards[4][2] = "99";
        let lines: Vec<String> = cards.iter().map(|card| card.join(" ")).collect();
        let source = memory([("table.txt", lines.join("\n"))]);
        let faulty = Table::read_for(rule, &source, Path::new("table.txt")).unwrap();
        assert!(!faulty.is_valid());
        assert_says(&faulty.report().join("\n"), &[fault, "culprit is card 5"]);
    }
}

#[test]
fn decks_of_each_game_are_drawn_stored_and_checked() {
    for (rule, game, k, count) in [(Rule::Twins, "twins", 6, 16), (Rule::Trio, "trio", 7, 8)] {
        let deck = bundled(&format!("deck.game={game}"));
        assert_keeps(rule, &names(&deck), k);
        assert_eq!(deck.card_count(), count);
        let stored = memory([("out/deck.json", file(&deck, "deck.json"))]);
        assert_eq!(names(&load(&stored, "input=out/deck.json")), names(&deck));
        assert!(Table::read(&stored, Path::new("out/deck.json")).unwrap().is_valid());
    }
    let filled = load(&memory(stars(12)), "input=in; deck.game=twins; symbols.fill=true");
    assert_eq!((filled.card_count(), filled.unused().len()), (16, 0));
    assert_says(&refusal(&Memory::new(), "deck.game=trio; k=8"), &["-k 7", "-k 12"]);
}

#[test]
fn a_table_of_your_own_is_audited_for_its_game() {
    // The symbol 8 is on more cards than a card has symbols, which no classic deck allows.
    let twins = "8 1 2 3\n8 1 4 5\n8 1 6 7\n8 2 4 6\n8 2 5 7\n8 3 4 7\n1 2 4 7\n";
    let source = memory([("table.txt", twins)]);
    let deck = load(&source, "deck.table=table.txt; deck.game=twins");
    assert_keeps(Rule::Twins, &names(&deck), 4);
    assert_says(&refusal(&source, "deck.table=table.txt"), &["a sound twins deck"]);
}

/// Each folder holds a deck of 7 with fillers and one locked card, as the first release made it.
#[test]
fn edited_decks_keep_their_cards_where_a_larger_deck_is_known_now() {
    for (name, count, larger) in [("fillers-35", 10, 15), ("fillers-bundled", 26, 31)] {
        let mut files =
            read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name));
        let built = load(&memory(files.clone()), "input=deck.json");
        assert_is_a_game(&names(&built), 7);
        assert_eq!((built.card_count(), warnings(&built).as_str()), (count, ""));

        // It stays the same deck after one more edit.
        for locked in [1, 2] {
            let deck = load(&memory(files.clone()), "input=deck.toml");
            assert_eq!((names(&deck), deck.stale_edits()), (names(&built), 0));
            let numbers: Vec<usize> = (0..count).filter(|&card| deck.is_locked(card)).collect();
            assert_eq!((numbers.len(), deck.card(numbers[0])), (locked, built.card(numbers[0])));
            let edits = deck.edited(Edit::Lock(9, true)).unwrap();
            files.insert("deck.edits.json".to_owned(), edits.into());
        }

        files.remove("deck.edits.json");
        let fresh = load(&memory(files.clone()), "input=deck.toml");
        assert_eq!(fresh.card_count(), larger);
        let edits = fresh.edited(Edit::Lock(0, true)).unwrap();
        files.insert("deck.edits.json".to_owned(), edits.into());
        assert_eq!(names(&load(&memory(files), "input=deck.toml")), names(&fresh));
    }
}

#[test]
fn each_game_has_its_own_rule_card_in_every_language() {
    let titles = [
        ("en", "Twins", "Trio"),
        ("fr", "Jumeaux", "Trio"),
        ("de", "Zwillinge", "Trio"),
        ("es", "Gemelos", "Trío"),
        ("ru", "Близнецы", "Трио"),
    ];
    for (language, twins, trio) in titles {
        for (game, title) in [("twins", twins), ("trio", trio)] {
            let settings = format!("deck.game={game}; language={language}; rules.cards=true");
            let deck = bundled(&format!("{settings}; difficulty=toddler; deck.cards=4"));
            let card = deck.render(Page::Card(6), Format::Pdf).unwrap();
            assert_eq!(deck.extra_count(), 3);
            assert!(pdf::Pdf::new(&card).text(0).starts_with(title), "{settings}");
        }
    }
}
