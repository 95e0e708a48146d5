//! Steiner decks, twins and trio. The checks here share no code with the library's audit.

use std::collections::BTreeSet;
use std::path::Path;

use roundel::{Rule, Table};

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
