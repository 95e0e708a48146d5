//! Writing, reading, checking and completing tables.

use std::collections::BTreeSet;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use roundel::{Table, TableFormat};

use crate::support::*;

fn read(text: impl Into<Vec<u8>>) -> Table {
    Table::read(&memory([("table.txt", text)]), Path::new("table.txt")).unwrap()
}

fn listed(cards: &[Vec<usize>]) -> String {
    cards
        .iter()
        .map(|card| card.iter().map(|symbol| format!("{symbol} ")).collect::<String>() + "\n")
        .collect()
}

fn sets(table: &Table) -> BTreeSet<BTreeSet<String>> {
    table.cards().iter().map(|card| card.iter().map(|name| name.to_string()).collect()).collect()
}

/// The plane over the nearfield of order 9, which no field generates.
fn hall_plane() -> Vec<Vec<usize>> {
    let times = |a: usize, b: usize| {
        (a % 3 * (b % 3) + 2 * (a / 3) * (b / 3)) % 3
            + 3 * ((a % 3 * (b / 3) + a / 3 * (b % 3)) % 3)
    };
    let plus = |a: usize, b: usize| (a + b) % 3 + 3 * ((a / 3 + b / 3) % 3);
    let twisted = |x: usize, m: usize| {
        times(if (0..9).any(|r| times(r, r) == m) { x } else { times(x, times(x, x)) }, m)
    };
    let sloped = (0..81).map(|n| {
        (0..9).map(|x| 9 * x + plus(twisted(x, n / 9), n % 9)).chain([81 + n / 9]).collect()
    });
    let upright = (0..9).map(|x| (9 * x..9 * x + 9).chain([90]).collect());
    sloped.chain(upright).chain([(81..=90).collect()]).collect()
}

const FANO: &str = "1 2 3\n1 4 5\n1 6 7\n2 4 6\n2 5 7\n3 4 7\n3 5 6\n";

#[test]
fn missing_cards_are_found_in_any_plane() {
    let mut plane = hall_plane();
    assert_is_a_game(&plane, 10);
    assert!(read(listed(&plane)).is_valid());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..40 {
        plane.shuffle(&mut random);
        if round % 2 == 1 {
            // Cards through one symbol are the hardest to tell apart.
            plane.sort_by_key(|card| !card.contains(&round));
        }
        let (removed, kept) = plane.split_at(1 + round % 5);
        let expected: BTreeSet<BTreeSet<String>> =
            removed.iter().map(|card| card.iter().map(usize::to_string).collect()).collect();
        assert_eq!(sets(&read(listed(kept)).missing().unwrap()), expected);
    }
}

#[test]
fn every_faulty_pair_is_named_with_the_culprit() {
    let table = read(FANO.replace("2 4 6", "2 4 7"));
    let report = table.report();
    let pairs: Vec<&String> = report.iter().filter(|line| line.starts_with("Cards ")).collect();
    assert!(!table.is_valid() && table.missing().is_err());
    assert_eq!(pairs.len(), 3, "{report:?}");
    assert_says(
        &report.join("\n"),
        &[
            "Cards 4 and 5 share 2 symbols",
            "Cards 4 and 6 share 2",
            "Cards 4 and 7 share no symbol",
            "culprit is card 4",
        ],
    );
    for faulty in [FANO.replace("3 5 6", "3 5 5"), FANO.replace("3 5 6", "3 5 6 8")] {
        assert!(!read(faulty.clone()).is_valid());
        assert_says(&read(faulty).report().join("\n"), &["Card 7"]);
    }
}

#[test]
fn every_form_that_is_written_is_read_back() {
    let table = Table::generate(Some(5), None, None).unwrap();
    for format in [TableFormat::List, TableFormat::Matrix, TableFormat::Json] {
        assert_eq!(sets(&read(table.write(format).unwrap())), sets(&table), "{format:?}");
    }
    let json: serde_json::Value =
        serde_json::from_slice(&table.write(TableFormat::Json).unwrap()).unwrap();
    assert_is_a_game(&serde_json::from_value::<Vec<Vec<u32>>>(json["cards"].clone()).unwrap(), 5);
    assert!(
        image::load_from_memory(&table.write(TableFormat::Png).unwrap()).unwrap().width() > 300
    );
    assert!(
        !vector::polygons(vector::tree(&table.write(TableFormat::Svg).unwrap()).root()).is_empty()
    );
}

#[test]
fn tables_are_read_as_people_save_them() {
    let numbered: String = FANO
        .lines()
        .zip(1..)
        .map(|(line, n)| format!("{n},{}\n", line.replace(' ', ",")))
        .collect();
    let remarked: String = FANO
        .lines()
        .zip(1..)
        .map(|(line, n)| format!("{},{n},done\n", line.replace(' ', ",")))
        .collect();
    let ways = [
        format!("Symbol 1,Symbol 2,Symbol 3,Card,Remarks\n{remarked}").into_bytes(),
        FANO.replace('\n', "\r\n").into_bytes(),
        FANO.replace(' ', ";").into_bytes(),
        FANO.replace(' ', "\t").replace('\n', " \n\n").into_bytes(),
        format!("\u{feff}{FANO}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}Card,Symbol 1,Symbol 2,Symbol 3\n{numbered}").into_bytes(),
        format!("My deck,,,\n\nCard,Symbol 1,Symbol 2,Symbol 3\n{numbered}").into_bytes(),
    ];
    for way in ways {
        assert_eq!(
            sets(&read(way.clone())),
            sets(&read(FANO)),
            "{}",
            String::from_utf8_lossy(&way)
        );
    }
}

#[test]
fn a_deck_is_built_from_the_users_table_once_it_passes() {
    let named: String = FANO
        .chars()
        .map(|c| if c.is_numeric() { format!("star-{}", c as u8 - b'0' + 3) } else { c.into() })
        .collect();
    let mut source = memory(stars(10));
    source.insert("table.txt", named.clone());
    let deck = load(&source, "input=in; deck.table=table.txt");
    let as_sets = |cards: Vec<Vec<&str>>| {
        cards
            .iter()
            .map(|card| card.iter().map(|name| name.to_string()).collect())
            .collect::<Vec<BTreeSet<_>>>()
    };
    assert_eq!(as_sets(names(&deck)), as_sets(read(named.clone()).cards()));
    source.insert("table.txt", named.replacen("star-4", "star-9", 1));
    assert_says(&refusal(&source, "input=in; deck.table=table.txt"), &["table.txt", "share"]);
}

#[test]
fn the_command_prints_only_the_table_and_exits_by_its_validity() {
    let dir = tempfile::tempdir().unwrap();
    let list = succeed(dir.path(), "table -k 4").out;
    let cards: Vec<Vec<u32>> =
        list.lines().map(|line| line.split(' ').map(|n| n.parse().unwrap()).collect()).collect();
    assert_is_a_game(&cards, 4);
    assert_eq!(cards.concat().into_iter().collect::<BTreeSet<_>>(), (1..=13).collect());
    let (first, rest) = list.split_once('\n').unwrap();
    write_all(dir.path(), [("short.txt", rest), ("bad.txt", "a b\nc d\na c\n")]);
    assert_eq!(succeed(dir.path(), "check short.txt --complete").out, format!("{first}\n"));
    assert_eq!(run(dir.path(), "check bad.txt").status, 1);
    succeed(dir.path(), "build -k 3");
    for file in ["deck.json", "cards.csv"] {
        assert_says(&succeed(dir.path(), &format!("check out/{file}")).out, &["7 cards of 3"]);
    }
}
