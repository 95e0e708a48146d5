//! What the page is told about the deck. `assets/studio/api.js` has the same shapes as types.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::document::Document;
use super::history::Direction;
use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::deck::{Deck, Project};
use crate::layout::Placement;
use crate::settings::Setting;
use crate::symbol::Symbol;

pub fn state(document: &Document) -> Result<Value> {
    let workspace = &document.workspace;
    let view = document.view()?;
    let project = view.project.as_ref().ok();
    let loaded = view.at_hand();
    let deck = loaded.as_ref().ok().copied();
    let errors = loaded.as_ref().err().map(|error| error.diagnostics()).unwrap_or_default();
    Ok(json!({
        "revision": view.revision,
        "folder": workspace.folder.to_string_lossy(),
        "bundled": project.is_some_and(Project::is_bundled),
        "settings": project.into_iter().flat_map(Project::settings).map(setting).collect::<Value>(),
        "symbols": symbols(workspace, project, deck),
        "deck": deck.map(cards),
        "errors": problems(workspace, errors),
        "warnings": problems(workspace, &deck.map(Deck::warnings).unwrap_or_default()),
        "canUndo": document.history.next(Direction::Backward).is_some(),
        "canRedo": document.history.next(Direction::Forward).is_some(),
    }))
}

pub fn problems(workspace: &Workspace, problems: &[Diagnostic]) -> Value {
    problems.iter().map(|one| problem(workspace, one)).collect()
}

pub fn placements(deck: &Deck, number: usize) -> Value {
    let mut placements = Vec::new();
    for (name, Placement { x, y, size, angle }) in deck.card(number).unwrap_or_default() {
        placements.push(json!({ "name": name, "x": x, "y": y, "size": size, "angle": angle }));
    }
    placements.into()
}

fn problem(workspace: &Workspace, problem: &Diagnostic) -> Value {
    let file = problem.file().map(|file| workspace.relative(file).to_string_lossy());
    json!({
        "message": problem.message(),
        "file": file.filter(|file| !file.is_empty()),
        "line": problem.line(),
        "hints": problem.hints(),
        "symbols": problem.symbols(),
    })
}

fn setting(setting: Setting) -> Value {
    let value: Option<Value> = setting.value.and_then(|value| serde_json::from_str(&value).ok());
    json!({
        "key": setting.key,
        "picture": setting.picture,
        "value": value,
        "kind": setting.kind,
        "choices": setting.choices,
        "help": setting.help,
    })
}

fn cards(deck: &Deck) -> Value {
    let numbers = 0..deck.card_count();
    let cards: Value = numbers
        .map(|n| json!({ "edited": deck.is_edited(n), "locked": deck.is_locked(n) }))
        .collect();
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

fn symbols(workspace: &Workspace, project: Option<&Project>, deck: Option<&Deck>) -> Vec<Value> {
    let used: HashSet<&str> = deck.into_iter().flat_map(Deck::symbols).map(Symbol::id).collect();
    let mut symbols = Vec::new();
    for symbol in project.map(Project::symbols).unwrap_or_default() {
        symbols.push(json!({
            "id": symbol.id(),
            "name": symbol.name(),
            "picture": symbol.file().map(|file| version(workspace, file)),
            "excluded": symbol.is_excluded(),
            "used": used.contains(symbol.id()),
        }));
    }
    symbols
}

/// Text that changes when a picture does, or any file that it links to.
fn version(workspace: &Workspace, picture: &std::path::Path) -> String {
    let linked = workspace.cache.looks.read_for(picture);
    let files = std::iter::once(picture)
        .chain(linked.iter().map(|file| file.as_path()).filter(|file| *file != picture));
    files.map(|file| format!("{:?}", workspace.store.entry(file).ok())).collect()
}
