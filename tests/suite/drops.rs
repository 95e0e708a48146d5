//! A drop happens whole or not at all, and undo takes back just what it names.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use roundel::{Call, Entry, MemoryStore, Reply, Request, Session, Source, Store};
use serde_json::{Value, json};

use crate::support::session::*;
use crate::support::*;

fn write(store: &MemoryStore, path: &str, text: &str) {
    store.replace(Path::new(path), text.as_bytes()).unwrap();
}

fn add(session: &mut Session, stars: impl IntoIterator<Item = usize>) {
    let drop = dropped(session, stars);
    act(session, drop);
}

fn undo(session: &mut Session) -> Reply {
    change(session, json!({ "do": "undo" }))
}

#[test]
fn a_drop_is_nobodys_until_it_is_added_and_a_second_tab_leaves_it_alone() {
    for pictures in [0, 7] {
        let store = store(pictures);
        let (mut session, before) = (open(&store), visible_files(&store));
        let drop = dropped(&mut session, 8..=13);
        assert!(visible_files(&store) == before);
        session.set_client("second");
        for other in [&mut session, &mut open(&store)] {
            json_of(other.answer(&Call::Discard));
            assert_eq!(pictures_shown(other).len(), pictures);
        }
        session.set_client("");
        act(&mut session, drop);
        assert_eq!(pictures_shown(&mut open(&store)).len(), pictures + 6);
        assert_eq!(store.list(Path::new("in/.roundel")).unwrap().len(), 1, "only the copies");
    }
}

#[test]
fn an_abandoned_drop_does_not_come_back_and_is_cleared_away() {
    let store = store(0);
    let mut first = open(&store);
    let abandoned = dropped(&mut first, 1..=4);
    let mut session = open(&store);
    add(&mut session, 5..=7);
    assert_eq!(pictures_shown(&mut session).len(), 3);
    session.set_time(3 * 86_400);
    json_of(session.answer(&Call::Discard));
    assert!(store.entry(Path::new("in/.roundel/incoming")).is_err());
    let before = visible_files(&store);
    change(&mut first, abandoned.clone());
    assert_says(&refusal_of(change(&mut session, abandoned)), &["no picture", "star-1.svg"]);
    assert!(visible_files(&store) == before);
}

#[test]
fn two_drops_of_one_name_replace_nothing() {
    let store = store(3);
    let [mut first, mut second] = [open(&store), open(&store)];
    let same = dropped(&mut second, [4, 5]);
    json_of(second.answer(&Call::Import { name: "star-6.svg".into(), bytes: star(20).into() }));
    add(&mut first, [4, 6]);
    let before = visible_files(&store);
    let other = json!({ "do": "add", "entries": ["star-5.svg", "star-6.svg"] });
    assert_says(&refusal_of(change(&mut second, other)), &["another file has this name"]);
    assert!(visible_files(&store) == before);
    act(&mut second, same);
    json_of(undo(&mut second));
    assert!(visible_files(&store) == before);
}

/// A store that fails at one of its writes, by an error or by the end of the program.
struct Failing {
    files: MemoryStore,
    writes_left: AtomicUsize,
    is_crash: bool,
}

impl Failing {
    fn write(&self, path: &Path) -> io::Result<()> {
        let is_staging = path.starts_with("in/.roundel/incoming");
        if is_staging || self.writes_left.fetch_sub(1, Ordering::Relaxed) != 0 {
            return Ok(());
        }
        if self.is_crash {
            std::panic::resume_unwind(Box::new(()));
        }
        Err(io::ErrorKind::StorageFull.into())
    }
}

impl Source for Failing {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.files.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.files.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }
}

impl Store for Failing {
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path).and_then(|()| self.files.replace(path, bytes))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        self.write(path).and_then(|()| self.files.create(path, bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.write(path).and_then(|()| self.files.remove(path))
    }
}

#[test]
fn a_drop_that_is_cut_short_at_any_write_is_taken_back_with_the_lock_that_it_cost() {
    // The journal, six pictures, the settings, the edits, and the journal's end.
    for (writes, is_crash) in (0..10).flat_map(|writes| [(writes, false), (writes, true)]) {
        let files = store(7);
        act(&mut open(&files), json!({ "do": "lock", "card": 0, "locked": true }));
        write(&files, "in/deck.toml", SETTINGS);
        let before = visible_files(&files);
        let store = Failing { files: files.clone(), writes_left: writes.into(), is_crash };
        let mut session = Session::open(store, &Request::new().input("in")).unwrap();
        let mut drop = dropped(&mut session, 8..=13);
        drop["confirmed"] = true.into();
        match catch_unwind(AssertUnwindSafe(|| change(&mut session, drop))) {
            Ok(reply) => assert!(!is_crash && matches!(reply, Reply::Refused(_)), "{writes}"),
            Err(_) => assert_eq!(state(&mut open(&files))["deck"]["cards"][0]["locked"], true),
        }
        assert!(visible_files(&files) == before, "after {writes} writes");
    }
}

#[test]
fn undo_in_one_tab_leaves_the_pictures_of_another() {
    for is_shared in [true, false] {
        let store = store(0);
        let mut tabs = Tabs::open(&store, is_shared);
        add(tabs.tab(0), 1..=7);
        add(tabs.tab(1), 8..=20);
        for (tab, way, count) in
            [(0, "undo", 13), (1, "undo", 0), (1, "redo", 13), (0, "redo", 20), (1, "undo", 7)]
        {
            let state = act(tabs.tab(tab), json!({ "do": way }))["state"].take();
            assert_eq!(state["errors"], json!([]), "{way} in {tab}");
            assert_eq!(pictures_shown(tabs.tab(1 - tab)).len(), count, "{way} in {tab}");
        }
    }
}

#[test]
fn undo_is_refused_when_an_outside_edit_has_left_it_nothing_to_do() {
    for title in ["title = \"Farm\"", ""] {
        let store = store(7);
        let mut session = open(&store);
        act(&mut session, set("title", "Zoo"));
        let edited = text(&store, "in/deck.toml").replace("title = \"Zoo\"", title);
        write(&store, "in/deck.toml", &edited);
        assert_says(&refusal_of(undo(&mut session)), &["changed the same thing"]);
        assert_eq!(text(&store, "in/deck.toml"), edited);
        assert_eq!(state(&mut session)["undo"], Value::Null);

        add(&mut session, [8]);
        store.remove(Path::new("in/star-8.svg")).unwrap();
        refusal_of(undo(&mut session));
    }
}

#[test]
fn a_broken_picture_is_refused_even_if_the_deck_has_no_place_for_it() {
    let store = store(0);
    write(&store, "in/deck.toml", &format!("{SETTINGS}[deck]\nsymbols_per_card = 2"));
    let mut session = open(&store);
    let mut drop = dropped(&mut session, 1..=29);
    for (name, bytes) in [("z.png", photo(1)[..60].to_vec()), ("zz.svg", svg("").into())] {
        let lines = json_of(session.answer(&Call::Import { name: name.into(), bytes }));
        drop["entries"].as_array_mut().unwrap().push(lines[0]["path"].clone());
    }
    assert_says(&act(&mut session, drop)["refused"].to_string(), &["z.png", "zz.svg"]);
    assert_eq!(pictures_shown(&mut open(&store)).len(), 29);
}

#[test]
fn a_dropped_photo_is_decoded_once() {
    let mut session = open(&store(2));
    let lines = json_of(session.answer(&Call::Import { name: "me.png".into(), bytes: photo(1) }));
    let added = act(&mut session, json!({ "do": "add", "entries": [lines[0]["path"]] }));
    assert_eq!(json_of(session.call(&Call::State)), added["state"]);
}

#[test]
fn the_next_deck_that_is_promised_is_the_one_that_comes() {
    let mut promises = 0;
    for (game, count) in [("classic", 9), ("classic", 58), ("twins", 8), ("twins", 31), ("trio", 9)]
    {
        let store = store(count);
        write(
            &store,
            "in/deck.toml",
            &format!("{SETTINGS}[symbols]\nfill = false\n[deck]\ngame = '{game}'"),
        );
        let mut session = open(&store);
        let next = state(&mut session)["next"].take();
        let Some(more) = next["more"].as_u64() else { continue };
        add(&mut session, count + 1..=count + more as usize);
        let deck = state(&mut session)["deck"].take();
        assert_eq!(deck["cards"].as_array().unwrap().len(), next["cards"], "{count} for {game}");
        promises += 1;
    }
    assert!(promises >= 2);
}

#[test]
fn the_template_for_young_children_overrules_an_earlier_difficulty() {
    let mut session = open(&store(21));
    act(&mut session, set("difficulty", "normal"));
    assert_eq!(act(&mut session, set("template", "junior"))["state"]["deck"]["perCard"], 4);
    assert_eq!(json_of(undo(&mut session))["state"]["deck"]["perCard"], 5);
}
