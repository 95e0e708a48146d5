//! Nobody is left out, and the emoji that see to that suit their company.

use roundel::Deck;

use crate::support::*;

fn fillers(deck: &Deck, own: usize) -> Vec<&str> {
    deck.symbols()[own..].iter().map(|symbol| symbol.id()).collect()
}

#[test]
fn with_no_setting_every_picture_is_in_the_deck_up_to_the_largest_of_the_difficulty() {
    for (count, settings, cards, unused) in [
        (4, "", 7, 0),
        (20, "", 21, 0),
        (58, "", 57, 1),
        (10, "difficulty=hard", 13, 0),
        (10, "difficulty=toddler", 7, 3),
        (10, "deck.symbols_per_card=3", 7, 3),
        (8, "symbols.fill=false", 7, 1),
    ] {
        let deck = load(&memory(stars(count)), &format!("input=in; {settings}"));
        assert_eq!((deck.card_count(), deck.unused().len()), (cards, unused), "{count} {settings}");
    }
}

#[test]
fn fillers_suit_the_theme_and_are_never_frightening() {
    let party = load(&memory(stars(8)), "input=in; theme=birthday");
    let own = fillers(&party, 8);
    assert!(own.contains(&"birthday cake") && own.contains(&"balloon"), "{own:?}");
    let many = load(&memory(stars(3)), "input=in; symbols.fill=true; deck.symbols_per_card=8");
    let many = fillers(&many, 3);
    assert_eq!(many.len(), 54);
    assert!(!["fire", "snake", "monster", "hammer"].iter().any(|it| many.contains(it)), "{many:?}");
}

#[test]
fn words_get_plain_shapes_that_none_of_them_names() {
    let source = memory([("in.txt", "red\nblue\ncircle\nrun\nsit\njump\nswim\nsing\n")]);
    let deck = load(&source, "input=in.txt");
    let shapes = ["triangle", "diamond", "square", "heart", "star", "moon", "spade", "club"];
    assert_eq!(fillers(&deck, 8).len(), 5);
    for filler in fillers(&deck, 8) {
        assert!(shapes.iter().any(|shape| filler.ends_with(shape)), "{filler}");
        assert!(!filler.contains("red") && !filler.contains("blue"), "{filler}");
    }
}
