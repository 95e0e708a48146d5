//! A deck that is saved as one zip.

use std::io::{Cursor, Write};
use std::path::Path;

use roundel::Bundle;
use zip::write::SimpleFileOptions;

use crate::support::*;

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_saved_zip_builds_the_same_cards_as_its_folder_and_can_be_reprinted() {
    let settings = ("in/deck.toml".to_owned(), b"title = 'Zoo'\nlayout.effort = 'draft'".to_vec());
    let folder: Vec<_> = stars(7).into_iter().chain([settings]).collect();
    let zip =
        Bundle::of_folder(&memory(folder.clone()), Path::new("in")).unwrap().to_zip().unwrap();
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), folder.into_iter().chain([("Zoo.ZIP".to_owned(), zip)]));
    succeed(dir.path(), "build in -o plain");
    for _ in 0..2 {
        succeed(dir.path(), "build Zoo.ZIP -o zipped");
    }
    succeed(dir.path(), "build zipped/deck.json -o again");
    let [plain, zipped, again] =
        ["plain", "zipped", "again"].map(|out| read_all(&dir.path().join(out)));
    assert!(
        plain["sheets.pdf"] == zipped["sheets.pdf"] && plain["sheets.pdf"] == again["sheets.pdf"]
    );
    assert_eq!(zipped.keys().filter(|path| path.ends_with("star-1.svg")).count(), 1);
}

#[test]
fn a_zip_that_leads_out_of_its_folder_or_is_damaged_is_refused_and_writes_nothing() {
    let deep = "a/".repeat(20) + "deck.toml";
    for path in
        ["../escaped.txt", "/escaped.txt", "a/../../escaped.txt", "..\\escaped.txt", "C:/x", &deep]
    {
        let dir = tempfile::tempdir().unwrap();
        write_all(dir.path(), [("bad.zip", zip_of(&[("deck.toml", b""), (path, b"text")]))]);
        let ran = run(dir.path(), "build bad.zip");
        assert_says(&ran.err, &["bad.zip", "leads out of the deck's folder"]);
        assert_eq!((ran.status, read_all(dir.path()).len()), (1, 1), "{path}");
    }
    let whole = zip_of(&[("deck.toml", b"title = 'Zoo'")]);
    assert_says(&Bundle::of_zip(&whole[..40]).unwrap_err().to_string(), &["cannot be unzipped"]);
}

#[test]
fn a_zip_that_unpacks_past_the_limits_is_refused() {
    let names: Vec<String> = (0..5001).map(|n| n.to_string()).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert_says(&Bundle::of_zip(&zip_of(&many)).unwrap_err().to_string(), &["5,000 files"]);
    let bomb = zip_of(&[("zeros", &vec![0; 256_000_001])]);
    assert_says(&Bundle::of_zip(&bomb).unwrap_err().to_string(), &["256 MB"]);
}
