//! Talking to a session on a store in memory.

use std::path::Path;

use roundel::{Call, Deck, MemoryStore, Reply, Request, Session, Source};
use serde_json::Value;

use super::{encoded, file, memory, stars};

pub const SETTINGS: &str = "[layout]\neffort = 'draft'\n";

pub fn store(pictures: usize) -> MemoryStore {
    memory(stars(pictures).into_iter().chain([("in/deck.toml".into(), SETTINGS.into())])).into()
}

pub fn open(store: &MemoryStore) -> Session {
    Session::open(store.clone(), &Request::new().input("in")).unwrap()
}

#[track_caller]
pub fn json_of(reply: Reply) -> Value {
    let Reply::Json(text) = reply else { panic!("{reply:?}") };
    serde_json::from_str(&text).unwrap()
}

#[track_caller]
pub fn bytes_of(reply: Reply) -> Vec<u8> {
    let (Reply::Svg(file) | Reply::File(file)) = reply else { panic!("{reply:?}") };
    file
}

#[track_caller]
pub fn refusal_of(reply: Reply) -> String {
    let Reply::Refused(text) = reply else { panic!("{reply:?}") };
    text
}

pub fn state(session: &mut Session) -> Value {
    json_of(session.answer(&Call::State))
}

pub fn revision(session: &mut Session) -> u64 {
    state(session)["revision"].as_u64().unwrap()
}

pub fn change(session: &mut Session, mut change: Value) -> Reply {
    change["revision"] = revision(session).into();
    session.answer(&Call::Change(serde_json::from_value(change).unwrap()))
}

pub fn download(session: &mut Session, target: &str, name: &str) -> Call {
    let target = serde_json::from_value(target.into()).unwrap();
    Call::File { revision: revision(session), target, name: name.into() }
}

pub fn text(store: &MemoryStore, path: &str) -> String {
    String::from_utf8(store.read(Path::new(path), u64::MAX).unwrap()).unwrap()
}

pub fn built(store: &MemoryStore, request: Request, name: &str) -> Vec<u8> {
    file(&Deck::load(store, &request.input("in")).unwrap(), name)
}

pub fn photo(n: u32) -> Vec<u8> {
    let pixel = |x: u32, y: u32| image::Rgb([(x * n) as u8, (y * 3 + n * 40) as u8, (x * y) as u8]);
    encoded(image::RgbImage::from_fn(120, 90, pixel), image::ImageFormat::Png)
}
