//! Talking to a session on a store in memory.

use std::path::{Path, PathBuf};

use roundel::{Call, Deck, MemoryStore, Reply, Request, Session, Source};
use serde_json::{Value, json};

use super::{Files, encoded, file, memory, star, stars};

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

#[track_caller]
pub fn act(session: &mut Session, action: Value) -> Value {
    json_of(change(session, action))
}

pub fn set(key: &str, value: impl ToString) -> Value {
    json!({ "do": "set", "key": key, "value": value.to_string() })
}

/// The action that adds these stars, once they are brought as the page brings a drop.
pub fn dropped(session: &mut Session, stars: impl IntoIterator<Item = usize>) -> Value {
    let mut bring = |n: usize| {
        let call = Call::Import { name: format!("star-{n}.svg"), bytes: star(n).into() };
        json_of(session.answer(&call))[0]["path"].clone()
    };
    json!({ "do": "add", "entries": stars.into_iter().map(&mut bring).collect::<Value>() })
}

/// The files of the deck's folder that a build can find.
pub fn visible_files(store: &MemoryStore) -> Files {
    let paths = ["in", "in/pictures"].iter().flat_map(|it| store.list(Path::new(it)).unwrap());
    let file = |path: PathBuf| Some((path.to_str()?.to_owned(), store.read(&path, u64::MAX).ok()?));
    paths.filter_map(file).collect()
}

/// The ids of the user's pictures, sorted.
pub fn pictures_shown(session: &mut Session) -> Vec<String> {
    let state = state(session);
    let symbols = state["symbols"].as_array().unwrap().iter();
    let pictures = symbols.filter(|it| state["bundled"] == false && it["picture"].is_string());
    let mut ids: Vec<_> = pictures.map(|it| it["id"].as_str().unwrap().to_owned()).collect();
    ids.sort();
    ids
}

/// Two tabs on one deck. In the command they share a session, and in the static page they do not.
pub struct Tabs {
    store: MemoryStore,
    sessions: Vec<Session>,
}

impl Tabs {
    pub fn open(store: &MemoryStore, is_shared: bool) -> Self {
        let sessions = (0..if is_shared { 1 } else { 2 }).map(|_| open(store)).collect();
        Self { store: store.clone(), sessions }
    }

    pub fn tab(&mut self, number: usize) -> &mut Session {
        let at = number % self.sessions.len();
        self.sessions[at].set_client(&number.to_string());
        &mut self.sessions[at]
    }

    pub fn reload(&mut self, number: usize) {
        if self.sessions.len() > 1 {
            self.sessions[number] = open(&self.store);
        }
        json_of(self.tab(number).answer(&Call::Discard));
    }
}
