//! The command, and what it does to the user's folders.

use std::fs;
use std::process::Stdio;

use crate::support::*;

const QUICK: &str = "--set layout.effort=draft";

#[test]
fn an_empty_folder_gets_the_whole_bundled_game() {
    let dir = tempfile::tempdir().unwrap();
    let ran = succeed(dir.path(), &format!("build {QUICK}"));
    assert_says(&ran.out, &["57", "out/sheets.pdf"]);
    assert_eq!(ran.err, "");
    let made = read_all(&dir.path().join("out"));
    let others = [
        "cards/back.svg",
        "cards.csv",
        "cards.pdf",
        "deck.json",
        "legend.pdf",
        "preview.png",
        "sheets.pdf",
    ];
    let mut expected: Vec<String> = (1..=57)
        .map(|n| format!("cards/card-{n:02}.svg"))
        .chain(others.map(String::from))
        .collect();
    expected.sort();
    assert_eq!(made.keys().cloned().collect::<Vec<_>>(), expected);

    let deck: serde_json::Value = serde_json::from_slice(&made["deck.json"]).unwrap();
    let symbols = |card: &serde_json::Value| {
        card["placements"].as_array().unwrap().iter().map(|p| p["symbol"].to_string()).collect()
    };
    assert_is_a_game(
        &deck["cards"].as_array().unwrap().iter().map(symbols).collect::<Vec<Vec<_>>>(),
        8,
    );
    let cards = pdf::Pdf::new(&made["cards.pdf"]);
    let width = |page, name| (cards.page_box(page, name).width() * 100.0).round() / 100.0;
    assert_eq!(cards.pages().len(), 58);
    assert_eq!(
        [width(0, "TrimBox"), width(0, "BleedBox"), width(57, "TrimBox"), width(57, "BleedBox")],
        [75.0, 81.0, 75.0, 95.0]
    );
    assert!(cards.streams("Image").is_empty(), "the emoji stay vectors");
    assert_says(&pdf::Pdf::new(&made["legend.pdf"]).text(0), &["penguin", "CC BY 4.0"]);

    succeed(dir.path(), &format!("card 12 -o one.svg {QUICK}"));
    assert_eq!(fs::read(dir.path().join("one.svg")).unwrap(), made["cards/card-12.svg"]);
}

#[test]
fn the_seed_alone_decides_the_bytes() {
    let dir = tempfile::tempdir().unwrap();
    let build = |threads: &str, seed: u32| {
        let arguments = format!("build -k 4 --seed {seed} --template print-shop --folders");
        assert!(
            command(dir.path(), &arguments)
                .env("RAYON_NUM_THREADS", threads)
                .output()
                .unwrap()
                .status
                .success()
        );
        read_all(&dir.path().join("out"))
    };
    let (one, many, other) = (build("1", 1), build("7", 1), build("7", 2));
    assert!(one == many);
    assert!(
        one["cards/card-01.svg"] != other["cards/card-01.svg"]
            && one["cards.csv"] != other["cards.csv"]
    );
}

#[test]
fn a_smaller_deck_removes_only_what_roundel_wrote() {
    let dir = tempfile::tempdir().unwrap();
    let out = dir.path().join("out");
    succeed(dir.path(), &format!("build -k 4 --folders {QUICK}"));
    write_all(
        &out,
        [
            ("cards/card-99.svg", "mine"),
            ("cards/card-13.svg", "retouched"),
            ("cards/card-01.svg", "redrawn"),
        ],
    );
    let ran = succeed(dir.path(), &format!("build -k 3 {QUICK}"));
    let left = read_all(&out);
    assert!(!left.contains_key("cards/card-08.svg") && !out.join("folders").exists());
    for (name, text) in
        [("card-99.svg", "mine"), ("card-13.svg", "retouched"), ("card-01.kept-1.svg", "redrawn")]
    {
        assert_eq!(left[&format!("cards/{name}")], text.as_bytes());
    }
    assert_says(&ran.err, &["card-13.svg", "card-01.kept-1.svg"]);
}

#[test]
fn output_is_never_read_back_as_a_symbol() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(6));
    let build = |out: &str| {
        succeed(dir.path(), &format!("build in -o {out} {QUICK}"));
        fs::read(dir.path().join(out).join("cards.csv")).unwrap()
    };
    let first = build("in");
    succeed(dir.path(), &format!("card 1 in -o in/one.png {QUICK}"));
    succeed(dir.path(), &format!("card back in -o in/two.svg {QUICK}"));
    assert!(first == build("in") && first == build("in/out"));
    assert_eq!(run(dir.path(), "card 1 in -o in/star-1.svg").status, 1);
    assert_eq!(fs::read_to_string(dir.path().join("in/star-1.svg")).unwrap(), star(1));
}

#[cfg(unix)]
#[test]
fn a_build_killed_in_mid_write_leaves_the_old_files() {
    let dir = tempfile::tempdir().unwrap();
    let out = dir.path().join("out");
    succeed(dir.path(), &format!("build -k 3 {QUICK}"));
    let old = read_all(&out);
    let again = format!("build -k 3 --seed 2 {QUICK}");
    assert_eq!(killed_in_mid_write(dir.path(), &again).output().unwrap().status.code(), None);
    assert!(half_written(&out.join(".roundel/new")) > 0 && read_all(&out) == old);
    assert_eq!(succeed(dir.path(), &again).err, "");
    assert!(!out.join(".roundel/new").exists());
}

#[test]
fn a_killed_build_leaves_each_file_old_or_new() {
    let dir = tempfile::tempdir().unwrap();
    let (arguments, out) =
        (|seed| format!("build -k 3 --seed {seed} {QUICK}"), dir.path().join("out"));
    let [new, old] = [2, 1].map(|seed| {
        succeed(dir.path(), &arguments(seed));
        read_all(&out)
    });
    // Each build is killed once it has written one of these: a file aside, the list of its files, or
    // a file in its place. Unlike a delay, that meets the same step on any machine.
    let aside = [0, old.len() / 2, old.len() - 1].map(|n| format!(".roundel/new/{n}"));
    let signs = aside.into_iter().chain([".roundel/files".to_owned()]).chain(old.keys().cloned());
    for (step, sign) in signs.enumerate() {
        let written = || fs::metadata(out.join(&sign)).and_then(|file| file.modified()).ok();
        let before = written();
        let mut child =
            command(dir.path(), &arguments(2 - step % 2)).stdout(Stdio::null()).spawn().unwrap();
        while written().is_none_or(|time| Some(time) == before)
            && child.try_wait().unwrap().is_none()
        {
            std::thread::yield_now();
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        let left = read_all(&out);
        assert!(
            left.keys().eq(old.keys())
                && left.iter().all(|(name, file)| [&old[name], &new[name]].contains(&file))
        );
    }
    assert_eq!(succeed(dir.path(), &arguments(2)).err, "");
    assert!(read_all(&out) == new);
}

#[test]
fn init_writes_settings_that_build_and_never_overwrites() {
    let dir = tempfile::tempdir().unwrap();
    for template in ["classic", "junior", "words", "home", "print-shop", "nim"] {
        succeed(dir.path(), &format!("init {template} --template {template}"));
        succeed(dir.path(), &format!("card 1 {template} -o from-file.pdf {QUICK}"));
        succeed(dir.path(), &format!("card 1 --template {template} -o from-flag.pdf {QUICK}"));
        let made = read_all(dir.path());
        assert!(made["from-file.pdf"] == made["from-flag.pdf"], "{template}");
    }
    write_all(dir.path(), [("deck.toml", "# mine")]);
    assert_eq!(run(dir.path(), "init").status, 1);
    assert_eq!(read_all(dir.path())["deck.toml"], b"# mine");
}

#[test]
fn lost_cards_are_reprinted_alone() {
    let dir = tempfile::tempdir().unwrap();
    succeed(dir.path(), &format!("build -k 4 --set front.color=#ff0000 {QUICK}"));
    let before = read_all(dir.path());
    succeed(dir.path(), "build out/deck.json --only 2,11-13");
    let mut after = read_all(dir.path());
    let reprint = after.remove("out/reprint.pdf").unwrap();
    assert!(after == before);
    assert_eq!(pdf::Pdf::new(&reprint).pages().len(), 2);
    let cards = raster::Raster::of_pdf(&reprint, 0, 2.0).patches(raster::RED, 1200.0);
    assert_eq!(cards.len(), 4);
    assert_says(&run(dir.path(), "build out/deck.json --only 14").err, &["no card 14", "1 to 13"]);

    let ran = succeed(dir.path(), "build out/deck.json --only 2 --set output.separate=true");
    for (side, cards) in [("reprint-fronts.pdf", 1), ("reprint-backs.pdf", 0)] {
        let file = fs::read(dir.path().join("out").join(side)).unwrap();
        assert_eq!(pdf::Pdf::new(&file).pages().len(), 1);
        assert_eq!(raster::Raster::of_pdf(&file, 0, 2.0).patches(raster::RED, 1200.0).len(), cards);
        assert_says(&ran.out, &[side]);
    }
    for slip in ["build out --only 2", "build --only 2", "card 2 -o a.svg"] {
        assert_says(&run(dir.path(), slip).err, &["out/deck.json"]);
    }
}

#[test]
fn a_renamed_folder_of_pictures_is_one_error() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(6));
    succeed(dir.path(), &format!("build in {QUICK}"));
    fs::rename(dir.path().join("in"), dir.path().join("moved")).unwrap();
    let said = run(dir.path(), "build out/deck.json").err;
    assert_eq!(said.matches("error:").count(), 1);
    assert_says(&said, &["in: this folder", "put it back"]);
}

#[test]
fn the_exit_status_tells_bad_input_from_bad_usage() {
    let dir = tempfile::tempdir().unwrap();
    let cases = [
        (1, "build missing", "missing"),
        (1, "build --paper a9", "a9"),
        (1, "build --template junoir", "junior"),
        (1, "card 99 -o a.svg", "1 to 57"),
        (1, "card 1 -o a.doc", ".svg"),
        (1, "table -k 1", "2 to 128"),
        (2, "build --set title", "KEY=VALUE"),
        (2, "card 0 -o a.svg", "from 1"),
        (2, "biuld", "build"),
    ];
    for (status, arguments, said) in cases {
        let ran = run(dir.path(), arguments);
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{arguments}");
        assert_says(&ran.err, &[said]);
    }
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
    assert_says(&succeed(dir.path(), "completions bash").out, &["calibrate", "--symbols-per-card"]);
}
