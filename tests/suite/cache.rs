//! A warm cache gives the same bytes as a cold one, whichever file has changed.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use roundel::{Cache, Disk, Edit, Entry, Export, Memory, Project, Request, Source};

use crate::support::*;

fn cards(source: &dyn Source, request: &Request, cache: &Cache) -> Vec<u8> {
    let deck = Project::open(source, request).unwrap().deck(source, cache).unwrap();
    let export = Export::to("out").only(["cards.pdf"]);
    deck.files(source, &export).unwrap().remove("cards.pdf").unwrap()
}

/// Files of one size, whatever `n` is.
fn picture(n: u32) -> Vec<u8> {
    let pixel = |x: u32, y: u32| image::Rgb([(n * 50) as u8, (x * n) as u8, (y * 4) as u8]);
    encoded(image::RgbImage::from_fn(64, 48, pixel), image::ImageFormat::Bmp)
}

fn linking(to: &str, side: u32) -> Vec<u8> {
    svg(&format!(r#"<image href="{to}" width="{side}" height="100"/><path d="M0 0h99v9z"/>"#))
        .into()
}

/// Notes which files are read.
struct Watched<'a>(&'a Memory, Mutex<BTreeSet<PathBuf>>);

impl Source for Watched<'_> {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.0.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.1.lock().unwrap().insert(self.0.resolve(path));
        self.0.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder)
    }
}

/// Every sort of file that a deck reads, before and after a change.
fn versions() -> Vec<(&'static str, [Vec<u8>; 2])> {
    let settings = "symbols.path = 'list.txt'\nsymbols.font = 'font.ttf'\nback.image = 'back.svg'\n\
        rules.text = 'rules.txt'\nlayout.effort = 'draft'\n";
    let cropped = format!("{settings}[pictures.'photo.bmp']\ncutout = 'rounded'\n");
    let list = "photo.bmp\nstar.svg\nframe.svg\nouter.svg\nsun\nmoon\n";
    vec![
        ("photo.bmp", [picture(1), picture(2)]),
        ("star.svg", [star(1).into(), star(2).into()]),
        ("face.bmp", [picture(3), picture(4)]),
        ("frame.svg", [linking("face.bmp", 100), linking("face.bmp", 60)]),
        ("deep.bmp", [picture(5), picture(6)]),
        ("inner.svg", [linking("deep.bmp", 100), linking("deep.bmp", 50)]),
        ("outer.svg", [linking("inner.svg", 100), linking("inner.svg", 70)]),
        ("logo.bmp", [picture(7), picture(8)]),
        ("back.svg", [linking("logo.bmp", 100), linking("logo.bmp", 40)]),
        ("font.ttf", [dejavu::serif::regular().into(), dejavu::sans_mono::bold().into()]),
        ("rules.txt", ["Snap\nBe first.".into(), "Snap\nBe quick.".into()]),
        ("list.txt", [format!("{list}rain").into(), format!("{list}snow").into()]),
        ("deck.toml", [settings.into(), cropped.into()]),
    ]
}

#[test]
fn after_a_change_to_any_file_that_was_read() {
    let mut source = memory(versions().into_iter().map(|(name, [old, _])| (name, old)));
    let request = Request::new();
    let warm = Cache::new();
    let watched = Watched(&source, Mutex::default());
    let mut last = cards(&watched, &request, &warm);
    let all = versions().into_iter().map(|(name, _)| PathBuf::from(name)).collect();
    assert_eq!(watched.1.into_inner().unwrap(), all);

    let mut check = |source: &Memory, name: &str| {
        let cold = cards(source, &request, &Cache::new());
        assert!(cold != last, "the change to {name} does not show");
        assert!(cards(source, &request, &warm) == cold, "the cache missed the change to {name}");
        last = cold;
    };
    for (name, [_, new]) in versions() {
        source.insert(name, new);
        check(&source, name);
    }
    let deck = roundel::Deck::load(&source, &request).unwrap();
    source.insert("deck.edits.json", deck.edited(Edit::Shuffle(0)).unwrap());
    check(&source, "deck.edits.json");
}

#[test]
fn after_a_change_to_the_settings() {
    let source = memory(versions().into_iter().map(|(name, [old, _])| (name, old)));
    let warm = Cache::new();
    for settings in
        ["", "card.diameter=120", "front.color=#102030", "seed=2", "k=2", "card.gap=4", ""]
    {
        let request = request(settings);
        let cold = cards(&source, &request, &Cache::new());
        assert!(cards(&source, &request, &warm) == cold, "{settings}");
    }
}

#[cfg(unix)]
#[test]
fn after_a_copy_that_keeps_a_files_size_and_date() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(2).into_iter().chain([("in/photo.bmp".into(), picture(1))]));
    let request = request("").input(dir.path().join("in"));
    let warm = Cache::new();
    let before = cards(&Disk, &request, &warm);

    let photo = dir.path().join("in/photo.bmp");
    let copy = dir.path().join("copy");
    let date = fs::metadata(&photo).unwrap().modified().unwrap();
    fs::write(&copy, picture(2)).unwrap();
    fs::File::options().write(true).open(&copy).unwrap().set_modified(date).unwrap();
    fs::rename(copy, photo).unwrap();
    let after = cards(&Disk, &request, &warm);
    assert!(after != before && after == cards(&Disk, &request, &Cache::new()));
}
