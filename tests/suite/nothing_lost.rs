//! What a build keeps of the one before it, and what it says of files that it leaves out.

use std::fs;

use crate::support::*;

#[test]
fn the_last_ten_replaced_decks_are_kept_and_build_again() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(3).into_iter().chain([("back.svg".to_owned(), star(9).into())]));
    let earlier = dir.path().join("out/.roundel/earlier");
    succeed(dir.path(), "build in --set back.image=back.svg --set layout.effort=draft");
    let first = read_all(&dir.path().join("out"));
    assert!(
        !succeed(dir.path(), "build out/deck.json --paper letter").out.contains("earlier")
            && !earlier.exists()
    );
    succeed(dir.path(), "build out/deck.json --paper a4");

    assert_says(
        &succeed(dir.path(), "build out/deck.json --seed 9").out,
        &["out/.roundel/earlier/deck-1.json"],
    );
    assert_eq!(read_all(&earlier)["deck-1.json"], first["deck.json"]);
    succeed(dir.path(), "build out/.roundel/earlier/deck-1.json -o again");
    assert!(read_all(&dir.path().join("again")) == first);

    for seed in 10..21 {
        succeed(dir.path(), &format!("build out/deck.json --seed {seed}"));
    }
    let kept = read_all(&earlier);
    assert!(
        kept.len() == 10 && kept.contains_key("deck-12.json") && !kept.contains_key("deck-2.json")
    );
}

/// A link gives each file two names, as a disk that ignores case does.
#[cfg(target_os = "linux")]
#[test]
fn a_fresh_file_is_not_removed_under_its_stale_name() {
    let dir = tempfile::tempdir().unwrap();
    let out = dir.path().join("out");
    succeed(dir.path(), "build -k 2 --folders");
    let made = read_all(&out);
    std::os::unix::fs::symlink("folders", out.join("Folders")).unwrap();
    let manifest = out.join(".roundel/files");
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace(" folders/", " Folders/"))
        .unwrap();
    succeed(dir.path(), "build -k 2 --folders");
    fs::remove_file(out.join("Folders")).unwrap();
    assert!(read_all(&out) == made);
}

#[test]
fn a_back_that_is_taken_from_the_symbols_is_named() {
    let source = memory(stars(7));
    let deck = load(&source, "input=in; back.image=in/star-2.svg");
    assert_says(&warnings(&deck), &["star-2.svg", "not among the symbols", "symbols.extra"]);
    let both = load(&source, "input=in; back.image=in/star-2.svg; symbols.extra=in/star-2.svg");
    assert_eq!((both.card_count(), warnings(&both)), (7, String::new()));
}

#[test]
fn names_match_whether_their_accents_are_composed_or_not() {
    for (stored, typed) in [("e\u{301}te\u{301}", "été"), ("été", "e\u{301}te\u{301}")] {
        let dir = tempfile::tempdir().unwrap();
        let pictures = [
            format!("{stored}/{stored}.svg"),
            format!("{stored}/b.svg"),
            format!("{stored}/c.svg"),
        ];
        write_all(dir.path(), pictures.iter().zip([1, 2, 3].map(star)));
        let settings = format!(
            "back.image = '{typed}.svg'\nsymbols.path = '{typed}'\nsymbols.require = \
             '{typed}.svg'\n\
             [pictures.'{typed}.svg']\nname = 'Summer'"
        );
        let list = format!("{typed}/{typed}.svg\nb\nc");
        write_all(
            dir.path(),
            [("deck.toml", settings), ("a.txt", list), (&format!("{stored}.svg"), star(4))],
        );
        assert_eq!(succeed(dir.path(), "build").err, "");
        assert_says(&fs::read_to_string(dir.path().join("out/cards.csv")).unwrap(), &["Summer"]);
        succeed(dir.path(), "build a.txt");
        assert_eq!(load(&memory(read_all(dir.path())), "input=a.txt").card_count(), 3);
    }
}
