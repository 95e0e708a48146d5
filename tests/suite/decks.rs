//! Which deck is made, from how many symbols.

use std::collections::{BTreeSet, HashMap};

use roundel::Table;

use crate::support::*;

fn appearances<'a>(cards: &[Vec<&'a str>]) -> HashMap<&'a str, usize> {
    let mut counts = HashMap::new();
    cards.iter().flatten().for_each(|symbol| *counts.entry(*symbol).or_default() += 1);
    counts
}

#[test]
fn every_k_gives_the_largest_known_plane() {
    let orders = [1, 2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32];
    for k in 2..=33 {
        let table = Table::generate(Some(k), None, None).unwrap();
        let order = orders.into_iter().filter(|&order| order < k).max().unwrap();
        let (cards, expected) = (table.cards(), order * order + order + 1);
        assert_is_a_game(&cards, k);
        assert!(cards.len() >= expected, "k = {k}");
        if order + 1 == k {
            assert_eq!((cards.len(), appearances(&cards).len()), (expected, expected));
        } else {
            assert_says(&table.explanation().join(" "), &["No complete deck"]);
        }
    }
}

#[test]
fn the_largest_table_has_every_pair_of_symbols_once() {
    let table = Table::generate(Some(128), None, None).unwrap();
    let cards = table.cards();
    assert_eq!(cards.len(), 127 * 127 + 128);
    assert!(appearances(&cards).values().all(|&count| count == 128));
    assert_is_a_game(&cards.into_iter().step_by(101).collect::<Vec<_>>(), 128);
    assert!(Table::generate(Some(129), None, None).is_err());
}

#[test]
fn too_few_symbols_give_the_most_cards_that_they_allow() {
    let eight = [36, 39, 41, 42, 44, 45, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57];
    let eight =
        eight.into_iter().zip([9, 9, 10, 12, 13, 15, 16, 18, 21, 25, 25, 27, 31, 36, 42, 49, 57]);
    let six = [21, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        .into_iter()
        .zip([7, 7, 8, 10, 13, 13, 16, 20, 25, 31]);
    for (k, (symbols, count)) in eight.map(|row| (8, row)).chain(six.map(|row| (6, row))) {
        let table = Table::generate(Some(k), Some(symbols), None).unwrap();
        let cards = table.cards();
        assert_is_a_game(&cards, k);
        assert!(
            cards.len() >= count && appearances(&cards).len() <= symbols,
            "{symbols} symbols, k = {k}"
        );
    }
    assert_says(&Table::generate(Some(8), Some(35), None).unwrap_err().to_string(), &["36"]);
}

#[test]
fn fewer_cards_keep_the_symbols_even() {
    for (counts, fewest, most) in
        [(56..=56, 7, 8), (49..=55, 6, 8), (46..=48, 5, 8), (37..=45, 4, 7), (30..=36, 3, 6)]
    {
        for count in counts {
            let table = Table::generate(Some(8), None, Some(count)).unwrap();
            let cards = table.cards();
            assert_is_a_game(&cards, 8);
            let seen = appearances(&cards);
            assert_eq!((cards.len(), seen.len()), (count, 57));
            assert!(
                seen.values().all(|n| (fewest..=most).contains(n)),
                "{count} cards: {:?}",
                seen.values()
            );
        }
    }
}

#[test]
fn any_number_of_pictures_makes_a_deck() {
    for (count, cards, k) in
        [(3, 3, 2), (10, 7, 3), (30, 21, 5), (50, 31, 6), (56, 31, 6), (58, 57, 8), (200, 57, 8)]
    {
        let deck = load(&memory(stars(count)), "input=in; symbols.fill=false");
        assert_is_a_game(&names(&deck), k);
        assert_eq!((deck.card_count(), deck.unused().len()), (cards, count - cards));
        if count == 50 {
            let expected = "50 pictures make 31 cards of 6. With --fill, 7 emoji join them for 57 \
                cards of 8, and none is left out. With -k 8 they make 25 cards; 7 more pictures \
                would make 57.";
            assert_says(&deck.explanation().join(" "), &[expected]);
        }
    }
    assert_says(&refusal(&memory(stars(2)), "input=in"), &["3"]);
}

#[test]
fn the_user_chooses_which_pictures_are_in() {
    let deck = load(
        &memory(stars(10)),
        r#"input=in; symbols.require=["star-10", "star-9"]; symbols.exclude=["star-1"]"#,
    );
    let used: BTreeSet<&str> = names(&deck).concat().into_iter().collect();
    assert!(used.contains("star-10") && used.contains("star-9") && !used.contains("star-1"));
    assert_says(
        &refusal(&memory(stars(10)), r#"input=in; symbols.require=["stra-10"]"#),
        &["stra-10", "star-10"],
    );
}

#[test]
fn no_card_has_four_symbols_of_one_colour() {
    let colors = ["#dd2233", "#f08010", "#f0d020", "#30a040", "#2070d0", "#9040c0", "#404040"];
    let picture = |n: usize| {
        let (before, after) = star(n)
            .split_once("hsl")
            .map(|(a, b)| (a.to_owned(), b.split_once(')').unwrap().1.to_owned()))
            .unwrap();
        (format!("in/{}-{n}.svg", n % 7), format!("{before}{}{after}", colors[n % 7]))
    };
    let source = memory((0..57).map(picture));
    for seed in 1..=3 {
        for card in names(&load(&source, &format!("input=in; seed={seed}"))) {
            let families: Vec<&str> = card.iter().map(|name| &name[..1]).collect();
            assert!(appearances(&[families]).values().all(|&count| count < 4), "{card:?}");
        }
    }
}

#[test]
fn the_nim_cards_are_its_losing_positions() {
    fn mover_wins(heaps: [usize; 3], known: &mut HashMap<[usize; 3], bool>) -> bool {
        if let Some(&wins) = known.get(&heaps) {
            return wins;
        }
        let mut moves = (0..3).flat_map(|heap| (0..heaps[heap]).map(move |left| (heap, left)));
        let wins = moves.any(|(heap, left)| {
            !mover_wins(std::array::from_fn(|i| if i == heap { left } else { heaps[i] }), known)
        });
        *known.entry(heaps).or_insert(wins)
    }
    let mut known = HashMap::new();
    let triples =
        (1..=7).flat_map(|a| (a + 1..=7).flat_map(move |b| (b + 1..=7).map(move |c| [a, b, c])));
    let losing: BTreeSet<BTreeSet<usize>> =
        triples.filter(|&heaps| !mover_wins(heaps, &mut known)).map(BTreeSet::from).collect();
    let deck = bundled("template=nim");
    let heaps = |card: &Vec<&str>| card.iter().map(|name| name[..1].parse().unwrap()).collect();
    assert_eq!(names(&deck).iter().map(heaps).collect::<BTreeSet<_>>(), losing);
    assert_eq!((losing.len(), deck.card_count(), deck.extra_count()), (7, 7, 1));
    assert_says(&pdf::Pdf::new(&file(&deck, "cards.pdf")).text(7), &["5, 6 and 4"]);
}
