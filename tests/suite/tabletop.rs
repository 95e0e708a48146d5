//! Tabletop Simulator must find each picture that `object.json` names.

use std::io::{Cursor, Read};
use std::path::Path;

use percent_encoding::percent_decode_str;
use roundel::{Call, Disk, Memory, PrintTarget, Request, Session};
use serde_json::Value;

use crate::support::session::{SETTINGS, bytes_of, json_of, open, revision};
use crate::support::*;

fn urls(object: &[u8]) -> [String; 2] {
    let saved: Value = serde_json::from_slice(object).unwrap();
    let sheet = &saved["ObjectStates"][0]["CustomDeck"]["1"];
    ["FaceURL", "BackURL"].map(|key| sheet[key].as_str().unwrap().to_owned())
}

#[track_caller]
fn assert_lead_to_files(object: &Path) {
    for url in urls(&std::fs::read(object).unwrap()) {
        assert!(url.is_ascii() && !url.contains([' ', '#', '?']), "{url}");
        let start = if cfg!(windows) { "file:///" } else { "file://" };
        let path = percent_decode_str(url.strip_prefix(start).unwrap()).decode_utf8().unwrap();
        assert!(Path::new(&*path).is_file(), "{url}");
    }
}

fn deck_folder() -> Vec<(String, Vec<u8>)> {
    let settings = format!("{SETTINGS}[output]\ntabletop = true\n");
    stars(3).into_iter().chain([("in/deck.toml".into(), settings.into())]).collect()
}

/// What the dialog is told, and the download.
fn download(session: &mut Session) -> (Value, zip::ZipArchive<Cursor<Vec<u8>>>) {
    let (revision, target) = (revision(session), PrintTarget::Home);
    let order = json_of(session.answer(&Call::PrintJob { revision, target }));
    let zip = bytes_of(session.answer(&Call::Zip { revision, target, start: "tabletop/".into() }));
    (order, zip::ZipArchive::new(Cursor::new(zip)).unwrap())
}

#[test]
fn a_path_is_escaped_and_a_download_loads_where_the_dialog_says() {
    let dir = tempfile::tempdir().unwrap();
    let folder = dir.path().join("Zoë's #1 100%25");
    write_all(&folder, deck_folder());
    succeed(&folder, "build in -o out");
    assert_lead_to_files(&folder.join("out/tabletop/object.json"));

    let mut session = Session::open(Disk, &Request::new().input(folder.join("in"))).unwrap();
    let (order, mut zip) = download(&mut session);
    let [place, stem] = ["folder", "stem"].map(|key| Path::new(order[key].as_str().unwrap()));
    zip.extract(place).unwrap();
    assert_lead_to_files(&place.join(stem).join("tabletop/object.json"));
}

#[test]
fn without_a_folder_the_pictures_are_named_for_the_games_cache() {
    let (order, mut zip) = download(&mut open(&memory(deck_folder()).into()));
    assert_eq!(order["folder"], Value::Null);
    let folder = format!("{}/tabletop", order["stem"].as_str().unwrap());
    let mut object = Vec::new();
    zip.by_name(&format!("{folder}/object.json")).unwrap().read_to_end(&mut object).unwrap();
    for url in urls(&object) {
        let cached = url.replace(|c: char| !c.is_alphanumeric(), "");
        assert!(zip.by_name(&format!("{folder}/{cached}.png")).is_ok(), "{url}");
    }
}

#[test]
fn a_hosted_picture_has_a_new_address_just_when_it_changes() {
    let hosted = |more: &str| {
        let settings =
            "k=2; output.tabletop=true; output.tabletop_url=https://example.org/my deck/";
        let files = files(&bundled(&format!("{settings}; {more}")), &Memory::new());
        assert!(files.contains_key("tabletop/faces-1.png"));
        urls(&files["tabletop/object.json"])
    };
    let ([faces, back], [other_faces, same_back]) = (hosted(""), hosted("front.color=#ffeecc"));
    assert!(faces.starts_with("https://example.org/my%20deck/faces-1.png?"), "{faces}");
    assert!(faces != other_faces && back == same_back);
}
