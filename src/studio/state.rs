//! What the page is told about the deck. `assets/studio/api.js` has the same shape as types.

use roundel::{Deck, Diagnostic, Disk, Project, Source};
use serde_json::{Value, json};

use super::session::{Session, View};

pub fn problem(session: &Session, problem: &Diagnostic) -> Value {
    let file = problem
        .file()
        .map(|file| file.strip_prefix(&session.folder).unwrap_or(file).to_string_lossy())
        .filter(|file| !file.is_empty());
    json!({ "message": problem.message(), "file": file, "line": problem.line(), "hints": problem.hints(), "symbols": problem.symbols() })
}

fn deck(deck: &Deck) -> Value {
    let cards: Vec<Value> =
        (0..deck.card_count()).map(|n| json!({ "edited": deck.is_edited(n), "locked": deck.is_locked(n) })).collect();
    json!({
        "cards": cards,
        "extras": deck.extra_count(),
        "backs": deck.back_count(),
        "sheetPages": deck.sheet_page_count(),
        "perCard": deck.symbols_per_card(),
        "explanation": deck.explanation(),
        "staleEdits": deck.stale_edits(),
    })
}

fn symbols(project: &Project, deck: Option<&Deck>) -> Vec<Value> {
    let used: std::collections::HashSet<&str> =
        deck.iter().flat_map(|deck| deck.symbols()).map(roundel::Symbol::id).collect();
    let symbol = |symbol: &roundel::Symbol| {
        json!({
            "id": symbol.id(),
            "name": symbol.name(),
            "picture": symbol.file().map(|file| format!("{:?}", Disk.entry(file).ok())),
            "excluded": symbol.is_excluded(),
            "used": used.contains(symbol.id()),
        })
    };
    project.symbols().iter().map(symbol).collect()
}

pub fn state(session: &Session, view: &View) -> Value {
    let (project, loaded) = (view.project.as_ref().ok(), view.exact.get().unwrap_or(&view.rough));
    let setting = |setting: roundel::Setting| {
        let value: Option<Value> = setting.value.and_then(|value| serde_json::from_str(&value).ok());
        json!({ "key": setting.key, "picture": setting.picture, "value": value, "kind": setting.kind, "choices": setting.choices, "help": setting.help })
    };
    let listed = |problems: &[Diagnostic]| problems.iter().map(|one| problem(session, one)).collect::<Vec<Value>>();
    let history = session.history();
    json!({
        "revision": view.revision,
        "folder": session.folder.to_string_lossy(),
        "bundled": project.is_some_and(Project::is_bundled),
        "settings": project.iter().flat_map(|project| project.settings()).map(setting).collect::<Vec<Value>>(),
        "symbols": project.map(|project| symbols(project, loaded.as_ref().ok())).unwrap_or_default(),
        "deck": loaded.as_ref().ok().map(deck),
        "errors": loaded.as_ref().err().map(|error| listed(error.diagnostics())).unwrap_or_default(),
        "warnings": loaded.as_ref().map(|deck| listed(&deck.warnings())).unwrap_or_default(),
        "canUndo": !history.undo.is_empty(),
        "canRedo": !history.redo.is_empty(),
    })
}
