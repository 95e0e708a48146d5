//! The studio's server, without a browser. `tests/browser` drives its page.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::support::*;

const ARGUMENTS: &str = "studio in --no-open --port 0";
const CALL: &str = "POST /api/call";

struct Studio {
    child: Child,
    host: String,
    token: String,
}

impl Studio {
    fn start(folder: &Path) -> Self {
        Self::of(command(folder, ARGUMENTS))
    }

    fn of(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) =
            address.strip_prefix("http://").unwrap().split_once("/?token=").unwrap();
        Self { child, host: host.to_owned(), token: token.to_owned() }
    }

    /// `own` headers replace the usual ones of the same name. An empty one is left out.
    fn send(&self, target: &str, own: &[(&str, &str)], body: &[u8]) -> TcpStream {
        let (bearer, length) = (format!("Bearer {}", self.token), body.len().to_string());
        let usual = [
            ("Host", &*self.host),
            ("Authorization", &bearer),
            ("Content-Length", &length),
            ("Content-Type", "application/json"),
        ];
        let headers =
            usual.iter().filter(|(name, _)| own.iter().all(|(other, _)| name != other)).chain(own);
        let headers: String = headers
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| format!("{name}: {value}\r\n"))
            .collect();
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream
            .write_all(
                &[
                    format!("{target} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n").as_bytes(),
                    body,
                ]
                .concat(),
            )
            .unwrap();
        stream
    }

    fn ask(&self, target: &str, own: &[(&str, &str)], body: &[u8]) -> (u16, String) {
        let mut answer = String::new();
        self.send(target, own, body).read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn call(&self, call: &Value) -> (u16, String) {
        self.ask(CALL, &[], call.to_string().as_bytes())
    }

    fn state(&self) -> Value {
        serde_json::from_str(&self.call(&json!({ "call": "state" })).1).unwrap()
    }

    fn current(&self, mut change: Value) -> Vec<u8> {
        change["call"] = "change".into();
        change["revision"] = self.state()["revision"].clone();
        change.to_string().into()
    }

    fn change(&self, change: Value) -> (u16, String) {
        self.ask(CALL, &[], &self.current(change))
    }

    /// What became of the file.
    fn import(&self, name: &str, bytes: &[u8]) -> Value {
        let call = json!({ "call": "import", "name": name }).to_string();
        let target = format!("{CALL}?json={}", utf8_percent_encode(&call, NON_ALPHANUMERIC));
        serde_json::from_str::<Value>(&self.ask(&target, &[], bytes).1).unwrap()[0].take()
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn title(title: &str) -> Value {
    json!({ "do": "set", "key": "title", "value": title })
}

#[test]
fn only_its_own_page_with_the_token_is_answered() {
    let dir = tempfile::tempdir().unwrap();
    let (studio, other) = (Studio::start(dir.path()), Studio::start(dir.path()));
    assert!(
        studio.host.starts_with("127.0.0.1:")
            && studio.token.len() >= 32
            && studio.token != other.token
    );
    let (wrong, other_origin) =
        (format!("Bearer {}", other.token), format!("http://{}", other.host));
    let foreign_host = studio.host.replace("127.0.0.1", "example.invalid");
    let headers = [
        ("Authorization", ""),
        ("Authorization", &wrong),
        ("Host", &foreign_host),
        ("Origin", "http://example.invalid"),
        ("Origin", &other_origin),
        ("Origin", "null"),
    ];
    let change = studio.current(title("Taken"));
    for header in headers {
        for (target, body) in
            [("GET /api/progress", &[][..]), (CALL, br#"{ "call": "state" }"#), (CALL, &change)]
        {
            assert_eq!(studio.ask(target, &[header], body).0, 403, "{target} with {header:?}");
        }
    }
    assert!(read_all(dir.path()).is_empty());
    assert_eq!(studio.ask(CALL, &[("Origin", &format!("http://{}", studio.host))], &change).0, 200);
}

#[test]
fn imports_stay_in_the_folder_within_the_limits_and_replace_nothing() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(3));
    let (studio, before) = (Studio::start(dir.path()), read_all(dir.path()));
    let outside = |files: &Files| files.keys().filter(|path| !path.starts_with("in/")).count();
    for name in ["../x", "../x.svg", "..\\x.svg", "/x.svg", ".x.svg", "deck.toml", "x.html"] {
        let path = studio.import(name, star(9).as_bytes())["path"].take();
        let path = path.as_str().unwrap();
        assert!(path.ends_with(".svg") && !path.starts_with('.') && !path.contains(['/', '\\']));
        assert_eq!(outside(&read_all(dir.path())), 0, "{name}");
        studio.call(&json!({ "call": "discard" }));
    }
    let vast = studio.import("vast.png", &crate::limits::png_of_size(20_000, 20_000));
    let said = studio.change(json!({ "do": "add", "entries": [vast["path"]] })).1;
    assert_says(&said, &["250 megapixels"]);
    studio.call(&json!({ "call": "discard" }));
    let (status, said) = studio.ask(CALL, &[("Content-Length", "256000001")], b"");
    assert!(status == 413 && said.contains("256 MB"));
    assert!(read_all(dir.path()) == before);

    let scripted =
        star(9).replace("<polygon", r#"<script>alert(1)</script><polygon onload="alert(1)""#);
    let id = "star-1 (2).svg";
    assert_eq!(studio.import("star-1.svg", scripted.as_bytes())["path"], id);
    assert_eq!(studio.change(json!({ "do": "add", "entries": [id] })).0, 200);
    assert_eq!(read_all(dir.path())["in/star-1.svg"], before["in/star-1.svg"]);
    let revision = &studio.state()["revision"];
    let (status, shown) =
        studio.call(&json!({ "call": "symbol", "revision": revision, "id": id, "whole": false }));
    assert!(status == 200 && shown.contains("<path") && !shown.contains("alert"));
}

#[test]
fn the_page_cannot_point_the_deck_at_other_files() {
    let dir = tempfile::tempdir().unwrap();
    write_all(
        dir.path(),
        stars(3).into_iter().chain([
            ("secret.svg".to_owned(), star(9).into()),
            ("secret.txt".to_owned(), "a\nb\nc".into()),
        ]),
    );
    let (studio, before) = (Studio::start(dir.path()), read_all(dir.path()));
    let changes = [
        json!({ "do": "set", "key": "back.image", "value": "../secret.svg" }),
        json!({ "do": "set", "key": "symbols.path", "value": dir.path().join("secret.txt") }),
        json!({ "do": "set", "key": "symbols.extra", "value": "['../secret.svg']" }),
        json!({ "do": "add", "entries": ["../secret.svg"] }),
    ];
    for change in changes {
        assert_eq!(studio.change(change.clone()).0, 422, "{change}");
    }
    assert_eq!(studio.ask("GET /..%2Fsecret.txt", &[], b"").0, 404);
    assert!(read_all(dir.path()) == before);
}

#[test]
fn an_edit_in_a_text_editor_is_kept_and_no_picture_is_deleted() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(4));
    let (studio, file) = (Studio::start(dir.path()), dir.path().join("in/deck.toml"));
    let stale = studio.current(title("From the page"));
    fs::write(&file, "# Mine\nseed = 4 # lucky\n").unwrap();
    studio.ask(CALL, &[], &stale);
    assert_eq!(
        studio.change(json!({ "do": "exclude", "id": "star-1.svg", "excluded": true })).0,
        200
    );
    assert_says(&fs::read_to_string(&file).unwrap(), &["# Mine\nseed = 4 # lucky\n", "star-1.svg"]);
    assert!(dir.path().join("in/star-1.svg").exists());

    fs::write(&file, "seed = [").unwrap();
    let (status, said) = studio.change(title("Lost"));
    assert!(status == 422 && said.contains("deck.toml"));
    studio.change(json!({ "do": "undo" }));
    assert_eq!(fs::read_to_string(&file).unwrap(), "seed = [");
}

#[cfg(unix)]
#[test]
fn killed_in_mid_write_the_deck_stays_as_it_was() {
    let long = format!("title = 'Old'\n# {}", "note ".repeat(200));
    for change in [title("New"), json!({ "do": "shuffle", "card": 1 })] {
        let dir = tempfile::tempdir().unwrap();
        let folder = dir.path().join("in");
        write_all(
            dir.path(),
            stars(7).into_iter().chain([("in/deck.toml".into(), long.clone().into())]),
        );
        assert_eq!(Studio::start(dir.path()).change(json!({ "do": "shuffle", "card": 0 })).0, 200);
        let before = read_all(&folder);

        let mut studio = Studio::of(killed_in_mid_write(dir.path(), ARGUMENTS));
        let mut stream = studio.send(CALL, &[], &studio.current(change));
        assert_eq!(stream.read(&mut [0]).unwrap_or(0), 0, "it lived to answer");
        assert_eq!(studio.child.wait().unwrap().code(), None);
        assert!(half_written(&folder) == 1 && read_all(&folder) == before);
        assert_eq!(Studio::start(dir.path()).state()["deck"]["cards"][0]["edited"], true);
    }
}

#[test]
fn an_unknown_kind_of_page_or_target_is_not_answered() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(3));
    let studio = Studio::start(dir.path());
    let revision = studio.state()["revision"].clone();
    let page = |kind| json!({ "call": "page", "revision": revision, "kind": kind, "number": 0 });
    let print = |target| json!({ "call": "print-job", "revision": revision, "target": target });
    let calls = [page("card"), print("home"), page("poster"), print("moon")];
    assert_eq!(calls.map(|call| studio.call(&call).0), [200, 200, 404, 400]);
}

#[test]
fn a_port_in_use_is_explained() {
    let (dir, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let ran =
        run(dir.path(), &format!("studio --no-open --port {}", taken.local_addr().unwrap().port()));
    assert_eq!(ran.status, 1);
    assert_says(&ran.err, &["in use", "--port 0"]);
}
