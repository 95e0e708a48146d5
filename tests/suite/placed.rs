//! What the user placed stays placed.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use roundel::{Deck, Edit, Memory, Placement};

use crate::layout::Card;
use crate::support::*;

/// Bundled emoji, in a folder that can have edits.
const EMOJI: &str = "input=in";

fn emoji() -> Memory {
    memory([("in/deck.toml", "[symbols]\nfill = true\n[deck]\nsymbols_per_card = 8\n")])
}

fn placements(deck: &Deck, number: usize) -> Vec<Placement> {
    deck.card(number).unwrap().into_iter().map(|(_, at)| at).collect()
}

#[track_caller]
fn edit(source: &mut Memory, deck: &Deck, settings: &str, edit: Edit) -> Deck {
    let edits = deck.edited(edit).unwrap_or_else(|error| panic!("{edit:?}: {error}"));
    source.insert("in/deck.edits.json", edits);
    load(source, settings)
}

fn apart(a: Placement, b: Placement) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

#[test]
fn locked_cards_are_scaled_as_a_whole() {
    let mut source = emoji();
    let mut deck = load(&source, EMOJI);
    for number in 0..6 {
        deck = edit(&mut source, &deck, EMOJI, Edit::Lock(number, true));
    }
    let changes = [
        ("card.diameter=74", 0.97),
        ("card.diameter=50", 0.5),
        ("card.margin=5", 0.88),
        ("card.gap=2.5", 0.88),
        ("theme=birthday", 0.8),
        ("theme=wedding", 0.8),
    ];
    for (change, least) in changes {
        let changed = load(&source, &format!("{EMOJI}; {change}"));
        assert_eq!(changed.stale_edits(), 0, "{change}");
        for number in 0..6 {
            let (old, new) = (placements(&deck, number), placements(&changed, number));
            let reach = |card: &[Placement]| card.iter().map(|at| at.x.hypot(at.y)).sum::<f64>();
            let (spread, scale) = (reach(&new) / reach(&old), new[0].size / old[0].size);
            eprintln!("FIG {change} {scale}");
            assert!(scale > least, "{change}: {scale}");
            for (old, new) in old.into_iter().zip(new) {
                let scaled = Placement { x: old.x * spread, y: old.y * spread, ..old };
                assert!(new.angle == old.angle && apart(new, scaled) < 0.01, "{change}");
                assert!((new.size - old.size * scale).abs() < 0.01, "{change}");
            }
        }
    }
}

#[test]
fn a_card_that_cannot_be_scaled_waits_for_the_change_to_be_undone() {
    let mut source = memory(stars(13));
    let deck = load(&source, "input=in");
    let locked = edit(&mut source, &deck, "input=in", Edit::Lock(0, true));
    Card::round(74.0).assert_holds(&load(&source, "input=in; card.diameter=74"), 0);
    let file = format!("in/{}.svg", locked.card(0).unwrap()[0].0);
    source.insert(file, svg(r#"<rect y="49" width="100" height="2" fill="red"/>"#));
    let changed = load(&source, "input=in");
    assert!(changed.stale_edits() == 1 && !changed.is_locked(0));
    assert_says(&warnings(&changed), &["no longer fit"]);
}

#[test]
fn symbols_that_were_turned_upright_stay_upright() {
    for number in 0..4 {
        let mut source = emoji();
        let mut deck = load(&source, EMOJI);
        let dealt = placements(&deck, number);
        for place in 0..6 {
            let upright = Placement { angle: 0.0, ..placements(&deck, number)[place] };
            deck = edit(&mut source, &deck, EMOJI, Edit::Move(number, place, upright));
            assert!(placements(&deck, number)[..=place].iter().all(|at| at.angle == 0.0));
        }
        let ink = |card: &[Placement]| card.iter().map(|at| at.size * at.size).sum::<f64>();
        let kept = ink(&placements(&deck, number)) / ink(&dealt);
        eprintln!("FIG kept {kept}");
        assert!(kept > 0.7, "card {number} keeps {kept} of its ink");
    }
}

#[test]
fn a_symbol_that_was_placed_gives_way_only_when_it_must() {
    let mut source = memory(stars(31));
    let deck = load(&source, "input=in");
    let first = Placement { x: -20.0, y: 0.0, size: 12.0, angle: 10.0 };
    let deck = edit(&mut source, &deck, "input=in", Edit::Move(0, 0, first));
    let beside = Placement { x: 6.0, size: 16.0, ..first };
    let deck = edit(&mut source, &deck, "input=in", Edit::Move(0, 1, beside));
    assert_eq!(placements(&deck, 0)[..2], [first, beside]);
    let deck = edit(&mut source, &deck, "input=in", Edit::Move(0, 2, first));
    let made = placements(&deck, 0);
    assert!(made[2] == first && made[0].angle == 10.0 && made[1].angle == 10.0, "{made:?}");
    Card::USUAL.assert_holds(&deck, 0);
}

#[test]
fn wild_moves_always_find_room_and_turn_nothing_that_was_placed() {
    for seed in 0..6 {
        let mut random = Random::seed_from_u64(seed);
        let mut source = memory(stars(31));
        let mut deck = load(&source, "input=in");
        let mut is_placed = [false; 6];
        for _ in 0..12 {
            let place = random.random_range(0..6);
            let [x, y] = [(); 2].map(|()| random.random_range(-45.0..45.0));
            let wish = Placement { x, y, size: random.random_range(8.0..35.0), angle: 33.0 };
            deck = edit(&mut source, &deck, "input=in", Edit::Move(3, place, wish));
            is_placed[place] = true;
            let made = placements(&deck, 3);
            assert!(made.iter().zip(is_placed).all(|(at, placed)| !placed || at.angle == 33.0));
            Card::USUAL.assert_holds(&deck, 3);
        }
    }
}

#[test]
fn a_symbol_that_was_dropped_past_the_margin_shrinks_where_it_lies() {
    let mut source = memory(stars(13));
    let deck = load(&source, "input=in");
    let outside = Placement { x: 60.0, y: 0.0, size: 15.0, angle: 0.0 };
    let mut deck = edit(&mut source, &deck, "input=in", Edit::Move(0, 0, outside));
    let dropped = placements(&deck, 0)[0];
    // The margin pushes it inward as it grows, and it comes back as it shrinks.
    for size in [18.0, 15.0, 12.0, 9.0] {
        let resized = Placement { size, ..placements(&deck, 0)[0] };
        deck = edit(&mut source, &deck, "input=in", Edit::Move(0, 0, resized));
        assert_eq!(apart(placements(&deck, 0)[0], dropped) < 0.03, size <= 15.0, "{size}");
    }
}

#[test]
fn unlocking_leaves_only_the_edit_that_there_was() {
    let mut source = memory(stars(13));
    let dealt = load(&source, "input=in");
    assert!(!edit(&mut source, &dealt, "input=in", Edit::Lock(0, false)).is_edited(0));
    for settings in ["input=in", "input=in; seed=9", "input=in; card.diameter=74"] {
        edit(&mut source, &dealt, "input=in", Edit::Lock(0, true));
        let locked = load(&source, settings);
        let number = (0..13).find(|&number| locked.is_locked(number)).unwrap();
        let unlocked = edit(&mut source, &locked, settings, Edit::Lock(number, false));
        assert!(!unlocked.is_edited(number) && unlocked.stale_edits() == 0, "{settings}");
        assert_eq!(unlocked.card(number), locked.card(number), "{settings}");
    }
    let shuffled = edit(&mut source, &dealt, "input=in", Edit::Shuffle(0));
    let locked = edit(&mut source, &shuffled, "input=in", Edit::Lock(0, true));
    let unlocked = edit(&mut source, &locked, "input=in", Edit::Lock(0, false));
    assert!(unlocked.is_edited(0) && unlocked.card(0) == shuffled.card(0));
}
