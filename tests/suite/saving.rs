//! What Remove deletes, and what a saved zip holds.

use std::io;
use std::path::{Path, PathBuf};

use roundel::{Bundle, Call, Entry, Memory, MemoryStore, Session, Source, Store};
use serde_json::json;

use crate::support::session::*;
use crate::support::*;

fn bring(session: &mut Session, name: &str, bytes: Vec<u8>) {
    let lines = json_of(session.answer(&Call::Import { name: name.into(), bytes }));
    json_of(change(session, json!({ "do": "add", "entries": [lines[0]["path"]] })));
}

fn has(store: &MemoryStore, path: &str) -> bool {
    store.entry(Path::new(path)).is_ok()
}

#[test]
fn remove_deletes_the_studios_own_copy_and_can_be_undone() {
    let store = store(3);
    bring(&mut open(&store), "tom.png", photo(1));
    // Another run of the studio still knows its copy from the user's originals.
    let mut session = open(&store);
    let name = json!({ "do": "set", "key": "name", "value": "Tom", "picture": "tom.png" });
    json_of(change(&mut session, name));
    json_of(change(&mut session, json!({ "do": "exclude", "id": "tom.png", "excluded": true })));
    let before = text(&store, "in/deck.toml");
    assert_eq!(state(&mut session)["symbols"][3]["removable"], true);

    json_of(change(&mut session, json!({ "do": "remove", "id": "tom.png" })));
    for _ in 0..2 {
        assert!(!has(&store, "in/tom.png") && !text(&store, "in/deck.toml").contains("Tom"));
        assert_eq!(state(&mut session)["warnings"], json!([]));
        json_of(change(&mut session, json!({ "do": "undo" })));
        assert_eq!(store.read(Path::new("in/tom.png"), u64::MAX).unwrap(), photo(1));
        assert_eq!(text(&store, "in/deck.toml"), before);
        json_of(change(&mut session, json!({ "do": "redo" })));
    }
}

#[test]
fn remove_never_deletes_an_original() {
    let store = store(4);
    let mut session = open(&store);
    bring(&mut session, "tom.png", photo(1));
    store.replace(Path::new("in/tom.png"), &photo(2)).unwrap();
    for id in ["star-1.svg", "tom.png"] {
        json_of(change(&mut session, json!({ "do": "remove", "id": id })));
        assert!(has(&store, &format!("in/{id}")) && text(&store, "in/deck.toml").contains(id));
    }
}

#[test]
fn a_saved_zip_has_no_picture_that_the_deck_leaves_out() {
    let settings = "back.logo = 'files/new.svg'\nsymbols.exclude = ['Tom']\n\
                    [pictures.'star-2.svg']\nname = 'Tom'";
    let others = [
        ("in/deck.toml", settings.into()),
        ("in/files/old.svg", star(20)),
        ("in/files/new.svg", star(21)),
    ];
    let files = stars(4).into_iter().chain(others.map(|(name, text)| (name.into(), text.into())));
    let source = memory(files);
    let bundle = Bundle::of_folder(&source, Path::new("in")).unwrap();
    let pictures = bundle.files().map(|(name, _)| name).filter(|name| name.ends_with(".svg"));
    assert!(pictures.eq(["files/new.svg", "star-1.svg", "star-3.svg", "star-4.svg"]));
    let zip = bundle.to_zip().unwrap();
    let saved = load(&memory([("x.zip", zip)]), "input=x.zip");
    assert!(!warnings(&saved).contains("Tom"));
    assert!(file(&saved, "cards.pdf") == file(&load(&source, "input=in"), "cards.pdf"));
}

/// Its pictures claim to be of 250 MB each, and cannot be read.
struct Huge(Memory);

impl Source for Huge {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Ok(match self.0.entry(path)? {
            Entry::File { stamp, .. } => Entry::File { size: 250_000_000, stamp },
            other => other,
        })
    }

    fn read(&self, _: &Path, _: u64) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder)
    }
}

#[test]
fn a_zip_that_could_not_be_opened_again_is_not_saved() {
    let refusal = |source: &dyn Source| Bundle::of_folder(source, Path::new("in")).unwrap_err();
    assert_says(&refusal(&Huge(memory(stars(4)))).to_string(), &["1 GB", "opened again"]);
    let many = memory((0..5000).map(|n| (format!("in/{n}.txt"), "")));
    assert_says(&refusal(&many).to_string(), &["5,000 files"]);
}
