//! In a session, nothing is lost, and undo means undo.

use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use roundel::{Bundle, Call, Disk, MemoryStore, Reply, Request, Session, Store};
use serde_json::{Value, json};

use crate::support::session::*;
use crate::support::*;

/// All but the record of the last download, which is no step to undo.
fn all_files(store: &MemoryStore) -> Files {
    let bundle = Bundle::of_folder(store, Path::new("in")).unwrap();
    let files = bundle.files().filter(|(path, _)| *path != "deck.printed.json");
    files.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
}

/// What the user sees of the deck.
fn seen(session: &mut Session) -> Value {
    let mut state = state(session);
    for symbol in state["symbols"].as_array_mut().unwrap() {
        symbol["picture"].take();
    }
    json!(["settings", "symbols", "deck", "errors"].map(|part| state[part].take()))
}

/// The same, without how the deck differs from the last download.
fn seen_of_the_deck(session: &mut Session) -> Value {
    let mut seen = seen(session);
    if let Some(deck) = seen[2].as_object_mut() {
        deck.retain(|key, _| !["changed", "dealtAnew"].contains(&key.as_str()));
    }
    seen
}

fn in_use(session: &mut Session) -> usize {
    let state = state(session);
    state["symbols"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["excluded"] == false && it["filler"] == false)
        .count()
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
        let mut stages = vec![(seen_of_the_deck(&mut session), all_files(&store))];
        for step in 0..14 {
            let action = any_action(&mut session, &mut random);
            let reply = change(&mut session, action.clone());
            session.answer(&Call::Discard);
            let stage = (seen_of_the_deck(&mut session), all_files(&store));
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
        let printed = text(&store, "in/deck.printed.json");
        let back = stages.iter().rev().skip(1).map(|stage| ("undo", stage));
        for (way, stage) in back.chain(stages[1..].iter().map(|stage| ("redo", stage))) {
            act(&mut session, json!({ "do": way }));
            assert!(all_files(&store) == stage.1, "seed {seed}: the files after {way}");
            assert_eq!(seen_of_the_deck(&mut session), stage.0, "seed {seed}: {way}");
            assert!(text(&store, "in/deck.printed.json") == printed, "seed {seed}: {way}");
        }
    }
}

fn pictures_in(store: &MemoryStore) -> Vec<String> {
    visible_files(store).into_keys().filter(|path| path.ends_with(".svg")).collect()
}

fn edit_outside(store: &MemoryStore, random: &mut Xoshiro256PlusPlus) {
    let (pictures, number) = (pictures_in(store), random.random_range(30..60));
    let write = |path: &Path, text: String| store.replace(path, text.as_bytes()).unwrap();
    match random.random_range(0..3) {
        0 if pictures.len() > 1 => store.remove(Path::new(&pictures[0])).unwrap(),
        1 if !pictures.is_empty() => {
            write(&Path::new(&pictures[0]).with_file_name(format!("{number}.svg")), star(number));
        }
        _ => {
            let old = text(store, "in/deck.toml");
            let rest = old.split_inclusive('\n').filter(|line| !line.starts_with("seed"));
            write(
                Path::new("in/deck.toml"),
                format!("seed = {number}\n{}", String::from_iter(rest)),
            );
        }
    }
}

#[test]
fn any_series_with_two_tabs_reloads_and_outside_edits_changes_only_what_each_step_names() {
    for seed in 0..8 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (store, is_shared) = (store(if seed < 4 { 0 } else { 7 }), seed % 2 == 0);
        let mut tabs = Tabs::open(&store, is_shared);
        // For each tab, the pictures that came with each step that it can undo.
        let mut steps: [Vec<Vec<String>>; 2] = Default::default();
        for turn in 0..24 {
            let (tab, place) = (random.random_range(0..2), format!("seed {seed}, turn {turn}"));
            let (before, mut pictures) = (visible_files(&store), pictures_in(&store));
            match random.random_range(0..10) {
                0 => edit_outside(&store, &mut random),
                1 => {
                    dropped(tabs.tab(tab), 20..24);
                    tabs.reload(tab);
                    steps[tab].retain(|_| is_shared);
                    assert!(visible_files(&store) == before, "{place}");
                }
                2..5 => {
                    let is_offered = !state(tabs.tab(tab))["undo"].is_null();
                    let its_own = steps[tab].pop();
                    assert_eq!(is_offered, its_own.is_some(), "{place}");
                    let reply = change(tabs.tab(tab), json!({ "do": "undo" }));
                    if is_offered && matches!(reply, Reply::Json(_)) {
                        pictures.retain(|path| !its_own.iter().flatten().any(|own| own == path));
                        assert_eq!(pictures_in(&store), pictures, "{place}");
                        assert!(visible_files(&store) != before, "{place}");
                    } else {
                        assert!(visible_files(&store) == before, "{place}");
                    }
                }
                kind => {
                    let action = match kind {
                        5 | 6 => dropped(tabs.tab(tab), turn..turn + 3),
                        _ => any_action(tabs.tab(tab), &mut random),
                    };
                    // The other tab starts and abandons a drop while this one's is under way.
                    dropped(tabs.tab(1 - tab), turn + 1..turn + 5);
                    json_of(tabs.tab(1 - tab).answer(&Call::Discard));
                    assert!(visible_files(&store) == before, "{place}");
                    let reply = change(tabs.tab(tab), action.clone());
                    json_of(tabs.tab(tab).answer(&Call::Discard));
                    let mut after = pictures_in(&store);
                    assert!(pictures.iter().all(|path| after.contains(path)), "{place}");
                    if matches!(&reply, Reply::Json(text) if !text.contains("wouldLose")) {
                        let entries = action["entries"].as_array().into_iter().flatten();
                        let mut files =
                            entries.flat_map(Value::as_str).filter(|it| it.ends_with(".svg"));
                        assert!(files.all(|it| after.contains(&format!("in/{it}"))), "{place}");
                        after.retain(|path| !pictures.contains(path));
                        steps[tab].extend((visible_files(&store) != before).then_some(after));
                    } else {
                        assert!(visible_files(&store) == before, "{place}");
                    }
                }
            }
            let names = pictures_in(&store).into_iter();
            let names: Vec<_> = names.map(|it| it.rsplit('/').next().unwrap().to_owned()).collect();
            assert_eq!(pictures_shown(tabs.tab(0)), names, "{place}");
            assert_eq!(seen(tabs.tab(0)), seen(tabs.tab(1)), "{place}");
        }
        if !state(tabs.tab(0))["deck"].is_null() {
            let pdf = download(tabs.tab(0), "home", "sheets.pdf");
            let printed = bytes_of(tabs.tab(0).answer(&pdf));
            assert!(printed == built(&store, Request::new(), "sheets.pdf"), "seed {seed}");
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
        ("shop.paper", "a3"),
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
