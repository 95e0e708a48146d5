//! The rooms of `docs/architecture.md` are those of the code, and their imports point one way.

use std::path::Path;

use crate::support::read_all;

/// The rooms in the order of the manual's table, without the command's own.
fn rooms() -> Vec<&'static str> {
    let manual = include_str!("../../docs/architecture.md");
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("/` |"));
    rows.map(|(room, _)| room).filter(|room| !["cli", "host", "server"].contains(room)).collect()
}

/// Each line of code in a room, with its file. Comments and tests are left out.
fn code(room: &str) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for (name, file) in read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(room)) {
        let text = String::from_utf8(file).unwrap();
        let code = text.lines().take_while(|line| *line != "mod tests {");
        let code = code.filter(|line| !line.trim_start().starts_with("//"));
        lines.extend(code.map(|line| (format!("{room}/{name}"), line.to_owned())));
    }
    assert!(!lines.is_empty(), "there is no room {room}");
    lines
}

#[test]
fn a_room_imports_only_from_those_before_it() {
    let rooms = rooms();
    let declared = include_str!("../../src/lib.rs").lines();
    let declared = declared.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    assert_eq!(declared.collect::<Vec<_>>(), rooms);
    for (place, room) in rooms.iter().enumerate() {
        for (file, line) in code(room) {
            for path in line.split("crate::").skip(1) {
                let is_earlier = rooms[..=place].iter().any(|room| {
                    path.starts_with(&format!("{room}::")) || path.starts_with(&format!("{room};"))
                });
                assert!(is_earlier, "{file}: {line}");
            }
        }
    }
    for (file, line) in code("server") {
        assert!(!line.contains("crate::cli"), "{file}: {line}");
    }
}

#[test]
fn the_session_names_no_disk_clock_thread_or_http_type() {
    for (file, line) in code("session") {
        for name in ["Disk", "std::fs", "std::time", "std::thread", "rayon", "axum", "tokio"] {
            assert!(!line.contains(name), "{file}: {line}");
        }
    }
}
