//! The studio's logic on a store in memory, with no server.

use std::io;
use std::path::{Path, PathBuf};

use roundel::{
    Call, Deck, Entry, Job, Kind, MemoryStore, PrintTarget, Reply, Request, Session, Source, Store,
};
use serde_json::json;

use crate::support::session::*;
use crate::support::*;

#[test]
fn a_deck_is_made_changed_and_printed() {
    let store = store(6);
    let mut session = open(&store);
    let import = Call::Import { name: "me.png".into(), bytes: photo(1) };
    let path = json_of(session.answer(&import))[0]["path"].take();
    json_of(change(&mut session, json!({ "do": "add", "entries": [path] })));
    json_of(change(&mut session, json!({ "do": "set", "key": "title", "value": "Zoo" })));
    json_of(change(&mut session, json!({ "do": "shuffle", "card": 2 })));
    let cards = state(&mut session)["deck"]["cards"].clone();
    assert_eq!((cards.as_array().unwrap().len(), &cards[2]["edited"]), (7, &json!(true)));

    let home = download(&mut session, "home", "sheets.pdf");
    assert!(bytes_of(session.answer(&home)) == built(&store, Request::new(), "sheets.pdf"));
    let shop = download(&mut session, "shop", "sheets.pdf");
    let for_shop = built(&store, Request::new().template("print-shop"), "sheets.pdf");
    assert!(bytes_of(session.answer(&shop)) == for_shop);

    for _ in 0..2 {
        json_of(change(&mut session, json!({ "do": "undo" })));
    }
    assert!(!text(&store, "in/deck.toml").contains("Zoo"));
    assert!(store.entry(Path::new("in/deck.edits.json")).is_err());
    json_of(change(&mut session, json!({ "do": "redo" })));
    assert_says(&text(&store, "in/deck.toml"), &["Zoo", SETTINGS]);
}

#[test]
fn the_deck_may_lie_anywhere_in_the_store() {
    for folder in ["", ".", "game", "/games/zoo"] {
        let store = MemoryStore::default();
        let mut session = Session::open(store.clone(), &Request::new().input(folder)).unwrap();
        for n in 1..=3 {
            let import = Call::Import { name: format!("{n}.svg"), bytes: star(n).into() };
            let path = json_of(session.answer(&import))[0]["path"].take();
            assert_eq!(path, format!("pictures/{n}.svg"), "{folder}");
            json_of(change(&mut session, json!({ "do": "add", "entries": [path] })));
        }
        let deck = Deck::load(&store, &Request::new().input(folder)).unwrap();
        assert_eq!(deck.card_count(), 3, "{folder}");
        let outside = json!({ "do": "add", "entries": ["../other.png"] });
        assert_says(&refusal_of(change(&mut session, outside)), &["outside the deck's folder"]);
    }
}

#[test]
fn jobs_give_the_same_deck_as_text_and_in_any_order() {
    let store = store(4);
    for n in 1..=3 {
        store.replace(Path::new(&format!("in/photo-{n}.png")), &photo(n)).unwrap();
    }
    let mut session = open(&store);
    let mut counts = Vec::new();
    let mut answer = |call: Call| loop {
        let call = serde_json::from_str(&serde_json::to_string(&call).unwrap()).unwrap();
        let jobs = match session.call(&call) {
            Reply::Jobs(jobs) => serde_json::to_string(&jobs).unwrap(),
            reply => break reply,
        };
        let jobs: Vec<Job> = serde_json::from_str(&jobs).unwrap();
        counts.push(jobs.len());
        for job in jobs.iter().rev().chain(&jobs[..1]) {
            let result = serde_json::to_string(&job.run()).unwrap();
            session.finish(serde_json::from_str(&result).unwrap());
        }
    };
    let revision = json_of(answer(Call::State))["revision"].as_u64().unwrap();
    let pdf = answer(Call::File { revision, target: PrintTarget::Home, name: "cards.pdf".into() });
    assert!(bytes_of(pdf) == built(&store, Request::new(), "cards.pdf"));
    assert_eq!(counts, [3, 7], "one job for each photo, and then one for each card");
}

#[test]
fn unknown_pages_and_old_revisions_are_not_answered() {
    let mut session = open(&store(3));
    let revision = revision(&mut session);
    let page = |kind: &str| Call::Page { revision, kind: kind.into(), number: 0 };
    assert!(matches!(session.answer(&page("poster")), Reply::NotFound));
    assert!(bytes_of(session.answer(&page("card"))).starts_with(b"<"));
    json_of(change(&mut session, json!({ "do": "set", "key": "seed", "value": "5" })));
    assert_says(&refusal_of(session.answer(&page("card"))), &["changed meanwhile"]);
}

#[test]
fn a_linked_picture_that_is_replaced_is_printed_anew() {
    let store = store(2);
    let frame = svg(r#"<image href="parts/face.png" width="100" height="100"/>"#);
    store.replace(Path::new("in/frame.svg"), frame.as_bytes()).unwrap();
    let mut session = open(&store);
    let [first, second] = [1, 2].map(|n| {
        store.replace(Path::new("in/parts/face.png"), &photo(n)).unwrap();
        let call = download(&mut session, "home", "cards.pdf");
        bytes_of(session.answer(&call))
    });
    assert!(second != first && second == built(&store, Request::new(), "cards.pdf"));
}

#[test]
fn an_error_gives_way_to_the_next() {
    let store = MemoryStore::from(memory([("in/deck.toml", "symbols.path = 'list.txt'")]));
    let mut session = open(&store);
    assert_says(&state(&mut session)["errors"].to_string(), &["no folder or list"]);
    store.replace(Path::new("in/list.txt"), "long".repeat(99).as_bytes()).unwrap();
    assert_says(&state(&mut session)["errors"].to_string(), &["396 characters"]);
}

#[test]
fn a_problem_is_worded_in_the_users_language() {
    let mut session = open(&store(3));
    for (code, words) in [("fr", "hors du dossier"), ("xx", "outside the deck's folder")] {
        session.set_language(code);
        let outside = json!({ "do": "add", "entries": ["../other.png"] });
        assert_says(&refusal_of(change(&mut session, outside)), &[words]);
    }
}

/// A store with one file that may not be opened, and perhaps not even looked at.
#[derive(Clone)]
struct Forbidden {
    files: MemoryStore,
    name: &'static str,
    is_visible: bool,
}

impl Forbidden {
    fn allows(&self, path: &Path) -> io::Result<()> {
        if path.ends_with(self.name) { Err(io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }
}

impl Source for Forbidden {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        if !self.is_visible {
            self.allows(path)?;
        }
        self.files.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.allows(path)?;
        self.files.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }
}

impl Store for Forbidden {
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.files.replace(path, bytes)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        self.files.create(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.remove(path)
    }
}

#[test]
fn edits_that_cannot_be_read_are_an_error_and_are_kept() {
    let files = store(3);
    json_of(change(&mut open(&files), json!({ "do": "shuffle", "card": 0 })));
    let edits = text(&files, "in/deck.edits.json");
    for is_visible in [true, false] {
        let store = Forbidden { files: files.clone(), name: "deck.edits.json", is_visible };
        let request = Request::new().input("in");
        let error = Deck::load(&store, &request).err().unwrap();
        assert_eq!(error.diagnostics()[0].kind(), Kind::Unreadable);

        let mut session = Session::open(store, &request).unwrap();
        assert_says(
            &format!("{:?}", session.answer(&Call::State)),
            &["deck.edits.json", "cannot be read"],
        );
        let shuffle = json!({ "do": "shuffle", "card": 1, "revision": 1 });
        refusal_of(session.answer(&Call::Change(serde_json::from_value(shuffle).unwrap())));
        assert_eq!(text(&files, "in/deck.edits.json"), edits);
    }
}

#[test]
fn a_picture_that_the_cache_cannot_keep_still_makes_a_deck() {
    // The link is tried as "aA.png" first, which fails, and then as it is written.
    let files = store(2);
    let frame = svg(r#"<image href="parts/a%41.png" width="100" height="100"/>"#).into_bytes();
    for (name, bytes) in
        [("frame.svg", frame), ("parts/a%41.png", photo(1)), ("parts/aA.png", photo(2))]
    {
        files.replace(&Path::new("in").join(name), &bytes).unwrap();
    }
    let store = Forbidden { files, name: "aA.png", is_visible: true };
    let mut session = Session::open(store, &Request::new().input("in")).unwrap();
    let call = download(&mut session, "home", "cards.pdf");
    assert!(bytes_of(session.answer(&call)).starts_with(b"%PDF"));
}
