//! In a session, nothing is lost, and undo means undo.

use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use roundel::{Bundle, Call, Disk, MemoryStore, Reply, Request, Session, Store};
use serde_json::{Value, json};

use crate::support::session::*;
use crate::support::*;

fn act(session: &mut Session, action: Value) -> Value {
    json_of(change(session, action))
}

fn set(key: &str, value: impl ToString) -> Value {
    json!({ "do": "set", "key": key, "value": value.to_string() })
}

/// The action that adds these stars, once they are brought as the page brings a drop.
fn dropped(session: &mut Session, stars: impl IntoIterator<Item = usize>) -> Value {
    let mut bring = |n: usize| {
        let call = Call::Import { name: format!("star-{n}.svg"), bytes: star(n).into() };
        json_of(session.answer(&call))[0]["path"].clone()
    };
    json!({ "do": "add", "entries": stars.into_iter().map(&mut bring).collect::<Value>() })
}

fn all_files(store: &MemoryStore) -> Files {
    let bundle = Bundle::of_folder(store, Path::new("in")).unwrap();
    bundle.files().map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
}

/// What the user sees of the deck.
fn seen(session: &mut Session) -> Value {
    let mut state = state(session);
    for symbol in state["symbols"].as_array_mut().unwrap() {
        symbol["picture"].take();
    }
    json!(["settings", "symbols", "deck", "errors"].map(|part| state[part].take()))
}

fn in_use(session: &mut Session) -> usize {
    let state = state(session);
    state["symbols"].as_array().unwrap().iter().filter(|it| it["excluded"] == false).count()
}

fn locked(session: &mut Session) -> usize {
    let state = state(session);
    state["deck"]["cards"].as_array().unwrap().iter().filter(|it| it["locked"] == true).count()
}

fn any_action(session: &mut Session, random: &mut Xoshiro256PlusPlus) -> Value {
    let card = random.random_range(0..3);
    let number: usize = random.random_range(1..=14);
    let id = format!("star-{}.svg", 1 + number % 7);
    let mut action = match random.random_range(0..11) {
        0 => set("card.diameter", 60 + number),
        1 => set("seed", number),
        2 => set("template", ["junior", "home"][number % 2]),
        3 => dropped(session, number..number + 4),
        4 => json!({ "do": "add", "entries": [format!("word {number}")] }),
        5 => json!({ "do": "exclude", "id": id, "excluded": number > 4 }),
        6 => {
            json!({ "do": "set", "key": "name", "value": format!("Star {number}"), "picture": id })
        }
        7 => json!({ "do": "lock", "card": card, "locked": true }),
        8 => json!({ "do": "shuffle", "card": card }),
        9 => {
            json!({ "do": "move", "card": card, "place": 1, "x": 5, "y": number, "size": 14, "angle": 30 })
        }
        _ => json!({ "do": "reset", "card": card }),
    };
    action["confirmed"] = true.into();
    action
}

#[test]
fn any_series_of_actions_prints_as_the_command_does_and_is_undone_and_redone_whole() {
    for seed in 0..3 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let store = store(7);
        let mut session = open(&store);
        let mut stages = vec![(seen(&mut session), all_files(&store))];
        for step in 0..14 {
            let action = any_action(&mut session, &mut random);
            let reply = change(&mut session, action.clone());
            session.answer(&Call::Discard);
            let stage = (seen(&mut session), all_files(&store));
            if matches!(reply, Reply::Refused(_)) {
                assert!(Some(&stage) == stages.last(), "seed {seed}: {action}");
            } else if stage.1 != stages[stages.len() - 1].1 {
                stages.push(stage);
            }
            if step % 3 == 1 {
                let pdf = download(&mut session, "home", "sheets.pdf");
                let is_same =
                    bytes_of(session.answer(&pdf)) == built(&store, Request::new(), "sheets.pdf");
                assert!(is_same, "seed {seed}: {action}");
            }
        }
        assert!(stages.len() > 7);
        let back = stages.iter().rev().skip(1).map(|stage| ("undo", stage));
        for (way, stage) in back.chain(stages[1..].iter().map(|stage| ("redo", stage))) {
            act(&mut session, json!({ "do": way }));
            assert!(all_files(&store) == stage.1, "seed {seed}: the files after {way}");
            assert_eq!(seen(&mut session), stage.0, "seed {seed}: {way}");
        }
    }
}

#[test]
fn undoing_a_drop_takes_back_only_what_it_added_and_that_does_not_return() {
    let mut session = open(&store(0));
    for stars in [1..=13, 1..=14] {
        let drop = dropped(&mut session, stars);
        act(&mut session, drop);
    }
    assert_eq!(state(&mut session)["undo"]["do"], "add");
    act(&mut session, json!({ "do": "undo" }));
    assert_eq!(in_use(&mut session), 13);
    let drop = dropped(&mut session, [15]);
    act(&mut session, drop);
    assert_eq!(in_use(&mut session), 14);
}

#[test]
fn an_outside_save_leaves_undo_and_undo_leaves_the_outside_save() {
    let store = store(7);
    let mut session = open(&store);
    act(&mut session, set("title", "Zoo"));
    let commented = format!("# mine\n{}", text(&store, "in/deck.toml"));
    store.replace(Path::new("in/deck.toml"), commented.as_bytes()).unwrap();
    act(&mut session, json!({ "do": "undo" }));
    let saved = text(&store, "in/deck.toml");
    assert!(saved.contains("# mine") && !saved.contains("Zoo"), "{saved}");
}

#[test]
fn a_drop_that_enlarges_the_deck_asks_before_it_loses_a_lock() {
    let mut session = open(&store(7));
    act(&mut session, json!({ "do": "lock", "card": 0, "locked": true }));
    let drop = dropped(&mut session, 8..=13);
    assert_eq!(act(&mut session, drop)["wouldLose"], 1);
    session.answer(&Call::Discard);
    assert_eq!((in_use(&mut session), locked(&mut session)), (7, 1));
}

#[test]
fn edits_that_wait_outlive_a_new_edit_and_an_agreed_loss() {
    let store = store(13);
    let mut session = open(&store);
    for card in 0..3 {
        act(&mut session, json!({ "do": "lock", "card": card, "locked": true }));
    }
    let settings = text(&store, "in/deck.toml");
    let smaller = format!("{settings}\n[deck]\nsymbols_per_card = 3\n");
    store.replace(Path::new("in/deck.toml"), smaller.as_bytes()).unwrap();
    act(&mut session, json!({ "do": "lock", "card": 0, "locked": true }));
    let mut smallest = set("deck.symbols_per_card", 2);
    assert_eq!(act(&mut session, smallest.clone())["wouldLose"], 1);
    smallest["confirmed"] = true.into();
    act(&mut session, smallest);
    store.replace(Path::new("in/deck.toml"), settings.as_bytes()).unwrap();
    assert_eq!(locked(&mut session), 3);
}

#[test]
fn the_users_values_win_over_a_template_and_a_print_shop() {
    let store = store(13);
    let mut session = open(&store);
    for (key, value) in [
        ("title", "Zoo"),
        ("sheet.paper", "a3"),
        ("print.cut_color", "Stanze"),
        ("template", "junior"),
    ] {
        act(&mut session, set(key, value));
    }
    let call = download(&mut session, "shop", "deck.json");
    let stored: Value = serde_json::from_slice(&bytes_of(session.answer(&call))).unwrap();
    let settings = &stored["settings"];
    assert_eq!(
        json!([
            settings["title"],
            settings["sheet"]["paper"],
            settings["print"]["cut_color"],
            settings["print"]["press"]
        ]),
        json!(["Zoo", "a3", "Stanze", true])
    );
}

#[test]
fn locking_at_a_small_size_does_not_shrink_an_edit() {
    let mut session = open(&store(7));
    let placed = |session: &mut Session| {
        let call = Call::Placements { revision: revision(session), number: 0 };
        json_of(session.answer(&call))
    };
    act(&mut session, json!({ "do": "shuffle", "card": 0 }));
    let before = placed(&mut session);
    act(&mut session, set("card.diameter", 30));
    act(&mut session, json!({ "do": "lock", "card": 0, "locked": true }));
    act(&mut session, set("card.diameter", 75));
    assert_eq!(placed(&mut session), before);
}

#[test]
fn two_studios_on_one_folder_lose_no_change() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), [("deck.toml", format!("{SETTINGS}[deck]\nsymbols_per_card = 2"))]);
    std::thread::scope(|scope| {
        for studio in ["left", "right"] {
            let folder = dir.path();
            scope.spawn(move || {
                let mut session = Session::open(Disk, &Request::new().input(folder)).unwrap();
                for n in 0..18 {
                    act(&mut session, json!({ "do": "add", "entries": [format!("{studio} {n}")] }));
                }
            });
        }
    });
    assert_eq!(in_use(&mut Session::open(Disk, &Request::new().input(dir.path())).unwrap()), 36);
}

#[test]
fn no_spelling_of_a_path_or_a_key_leads_out_of_the_folder() {
    let store = store(7);
    store.replace(Path::new("secret.svg"), star(20).as_bytes()).unwrap();
    let before = all_files(&store);
    let mut session = open(&store);
    for action in [
        json!({ "do": "add", "entries": ["\u{200b}../secret.svg"] }),
        json!({ "do": "add", "entries": [], "pairs": [["word", "\u{200b}../secret.svg"]] }),
        set(r#"back."im\u0061ge""#, "../secret.svg"),
        set(r#"symbols."extr\u0061""#, r#"["../secret.svg"]"#),
        set("back.logo", r#""\u002e./secret.svg""#),
    ] {
        assert!(matches!(change(&mut session, action.clone()), Reply::Refused(_)), "{action}");
    }
    assert!(all_files(&store) == before);
}
