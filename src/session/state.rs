//! What the page is told about the deck. `assets/studio/api.js` has the same shapes as types.

use std::path::Path;

use serde_json::{Value, json};

use super::document::Document;
use super::history::Direction;
use super::view::View;
use super::words::Words;
use super::workspace::Workspace;
use super::{copies, cure, review};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::deal;
use crate::deck::{Deck, Project};
use crate::design::Size;
use crate::settings::{Forms, Setting};
use crate::symbol::{Form, Symbol, duplicates};

pub fn state(document: &Document) -> Result<Value> {
    let workspace = &document.workspace;
    let view = document.view()?;
    let project = view.project.as_ref().ok();
    let loaded = view.at_hand();
    let deck = loaded.as_ref().ok().copied();
    let errors = loaded.as_ref().err().map(|error| error.diagnostics()).unwrap_or_default();
    let mut warnings = deck.map(Deck::warnings).unwrap_or_default();
    let own = project.filter(|project| !project.is_bundled());
    let dealt = deck.filter(|_| own.is_some()).map(Deck::symbols);
    warnings.extend(duplicates::same_thing_warnings(dealt.unwrap_or_default()));
    let [undo, redo] = [Direction::Backward, Direction::Forward]
        .map(|direction| document.history.next(direction).map(|step| &step.label));
    Ok(json!({
        "revision": view.revision,
        "folder": workspace.folder.to_string_lossy(),
        "bundled": project.is_some_and(Project::is_bundled),
        "settings": project.into_iter().flat_map(Project::settings).map(setting).collect::<Value>(),
        "symbols": project.map_or_else(Vec::new, |project| symbols(workspace, project, deck)),
        "deck": deck.map(cards),
        "next": own.and_then(|project| next_deck(project, deck)),
        "errors": with_cures(workspace, view, errors, true),
        "warnings": with_cures(workspace, view, &warnings, false),
        "canUndo": undo.is_some(),
        "canRedo": redo.is_some(),
        "undo": undo,
        "redo": redo,
    }))
}

pub fn problems(workspace: &Workspace, problems: &[Diagnostic]) -> Value {
    problems.iter().map(|one| problem(workspace, one)).collect()
}

fn with_cures(workspace: &Workspace, view: &View, all: &[Diagnostic], are_errors: bool) -> Value {
    let mut shown = problems(workspace, all);
    for (at, problem) in all.iter().enumerate() {
        shown[at]["cure"] = cure::cure(workspace, view, problem, are_errors);
    }
    shown
}

fn problem(workspace: &Workspace, problem: &Diagnostic) -> Value {
    let file = problem.file().map(|file| workspace.relative(file).to_string_lossy());
    json!({
        "message": problem.message(),
        "file": file.filter(|file| !file.is_empty()),
        "line": problem.line(),
        "hints": problem.hints(),
        "symbols": problem.symbols(),
        "kind": problem.kind(),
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
        "control": setting.control,
        "range": setting.range,
        "optional": setting.is_optional,
        "chosen": setting.is_chosen,
    })
}

fn cards(deck: &Deck) -> Value {
    let build = deck.build();
    let is_split = build.settings.symbols.forms == Forms::Split;
    let mut cards = Vec::new();
    for number in 0..deck.card_count() {
        cards.push(json!({
            "edited": deck.is_edited(number),
            "locked": deck.is_locked(number),
            "half": u8::from(is_split && build.cards.deal.has_second_form(number)),
        }));
    }
    json!({
        "cards": cards,
        "extras": deck.extra_count(),
        "backs": deck.back_count(),
        "sheetPages": deck.sheet_page_count(),
        "perCard": deck.symbols_per_card(),
        "compared": build.settings.deck.game.cards_compared(),
        "explanation": deck.explanation(),
        "staleEdits": deck.stale_edits(),
    })
}

/// The complete deck that `more` symbols would make. `None` if the user's symbols just fill theirs,
/// or if the user has fixed its cards.
fn next_deck(project: &Project, deck: Option<&Deck>) -> Option<Value> {
    let chosen = &project.0.settings.deck;
    let count = project.symbols().iter().filter(|symbol| !symbol.is_excluded()).count();
    let Size { per_card, cards, symbols: needed } =
        deal::next_complete(&project.0.settings, count.max(1), project.0.spare.len())?;
    let more = needed.checked_sub(count).filter(|&more| more > 0)?;
    let is_larger = deck.is_none_or(|deck| deck.card_count() < cards);
    (is_larger && chosen.cards.is_none() && chosen.table.is_none())
        .then(|| json!({ "more": more, "cards": cards, "perCard": per_card }))
}

/// Those that are listed, and then the emoji that fill up the deck.
fn symbols(workspace: &Workspace, project: &Project, deck: Option<&Deck>) -> Vec<Value> {
    let dealt = deck.map(|deck| deck.build().cards.deal.in_listed_order()).unwrap_or_default();
    let is_listed = |symbol: &Symbol| project.symbols().iter().any(|it| it.id() == symbol.id());
    let fillers = dealt.iter().map(|loaded| &loaded.symbol).filter(|symbol| !is_listed(symbol));
    let words = Words::of(project);
    let is_copy = copies::listed(workspace);
    let mut symbols = Vec::new();
    for (at, symbol) in project.symbols().iter().chain(fillers).enumerate() {
        let loaded = dealt.iter().find(|loaded| loaded.symbol.id() == symbol.id());
        let texts: Option<Vec<&str>> = symbol.forms.iter().map(Form::text).collect();
        symbols.push(json!({
            "id": symbol.id(),
            "name": symbol.name(),
            "picture": symbol.file().map(|file| version(workspace, file)),
            "excluded": symbol.is_excluded(),
            "used": loaded.is_some(),
            "required": symbol.required,
            "texts": texts,
            "removable": words.has(symbol.id())
                || symbol.file().is_some_and(|file| is_copy(&workspace.store.resolve(file))),
            "filler": at >= project.symbols().len(),
            "group": symbol.group(),
            "doubtful": loaded.is_some_and(|loaded| review::is_doubtful(&loaded.looks[0])),
        }));
    }
    symbols
}

/// Text that changes when a picture does, or any file that it links to.
fn version(workspace: &Workspace, picture: &Path) -> String {
    let linked = workspace.cache.looks.read_for(picture);
    let files = std::iter::once(picture)
        .chain(linked.iter().map(|file| file.as_path()).filter(|file| *file != picture));
    files.map(|file| format!("{:?}", workspace.store.entry(file).ok())).collect()
}
