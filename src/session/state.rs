//! What the page is told about the deck.

use std::hash::BuildHasher;
use std::path::Path;

use serde::Serialize;
use xxhash_rust::xxh3::Xxh3Builder;

use super::action::Action;
use super::document::Document;
use super::import::copies;
use super::problem::Problem;
use super::quick_fix::quick_fix;
use super::review;
use super::undo::history::Direction;
use super::view::View;
use super::word_list::Words;
use super::workspace::Workspace;
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::source;
use crate::deal;
use crate::deck::{Deck, Project};
use crate::design::Size;
use crate::settings::{Forms, Setting, key};
use crate::stored::Changes;
use crate::symbol::{Form, Symbol, duplicates, illustrate, word};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    revision: u64,
    folder: String,
    /// Whether the symbols are samples, since the user has given none.
    bundled: bool,
    settings: Vec<SettingState>,
    symbols: Vec<SymbolState>,
    deck: Option<DeckState>,
    next: Option<NextDeck>,
    /// How many emoji `symbols.fill` would add, if they would make a larger deck.
    fillers: Option<usize>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// What an undo would take back.
    undo: Option<Action>,
    redo: Option<Action>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SettingState {
    key: String,
    /// The id of the symbol that it belongs to, unless it is the whole deck's.
    picture: Option<String>,
    /// Lengths are in mm.
    #[cfg_attr(test, ts(type = "string | number | boolean | unknown[] | null"))]
    value: Option<serde_json::Value>,
    /// What kind of field suits it.
    control: &'static str,
    choices: Vec<&'static str>,
    range: Option<(f64, f64)>,
    /// Whether it may have no value.
    optional: bool,
    /// Whether the user has set it.
    chosen: bool,
    /// In English, for the search.
    help: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SymbolState {
    id: String,
    name: String,
    /// Text that changes whenever its file does. Words have none.
    picture: Option<String>,
    /// Those of its forms that were typed, if any.
    texts: Option<Vec<String>>,
    /// How many forms it has in all.
    forms: usize,
    /// For a word that `symbols.illustrate` could give a picture: that emoji, that file's name, or
    /// empty text if it has none.
    illustration: Option<String>,
    /// The id of the photo that it is one face of.
    group: Option<String>,
    excluded: bool,
    required: bool,
    used: bool,
    removable: bool,
    replaceable: bool,
    /// Whether it is an emoji that fills up the deck.
    filler: bool,
    /// Whether its cut-out is a guess.
    doubtful: bool,
    /// Whether it is a photo in which faces were found, or one in which none was.
    faces: Option<bool>,
    /// Left, top, right and bottom of its face in the group photo, in shares of that.
    face: Option<[f64; 4]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct DeckState {
    cards: Vec<CardState>,
    extras: usize,
    backs: usize,
    sheet_pages: usize,
    per_card: usize,
    /// How many cards a player compares at once.
    compared: usize,
    stale_edits: usize,
    /// The cards that differ from the last download.
    changed: Vec<usize>,
    /// Whether its cards do not mix with those of the last download.
    dealt_anew: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CardState {
    edited: bool,
    locked: bool,
    /// 1 in the second of two half-decks, and otherwise 0.
    half: u8,
}

/// The complete deck that `more` symbols would make.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct NextDeck {
    more: usize,
    cards: usize,
    per_card: usize,
}

pub fn state(document: &Document) -> Result<State> {
    let workspace = &document.workspace;
    let view = document.view()?;
    let project = view.project.as_ref().ok();
    let loaded = view.best_deck();
    let deck = loaded.as_ref().ok().copied();
    let errors = loaded.as_ref().err().map(|error| error.diagnostics()).unwrap_or_default();
    let own = project.filter(|project| !project.is_bundled());
    let [undo, redo] = [Direction::Backward, Direction::Forward]
        .map(|direction| document.history.next(direction).map(|step| step.action.clone()));
    Ok(State {
        revision: view.revision,
        folder: workspace.folder.display().to_string(),
        bundled: project.is_some_and(Project::is_bundled),
        settings: project.into_iter().flat_map(Project::settings).map(setting).collect(),
        symbols: project.map_or_else(Vec::new, |project| symbols(workspace, project, deck)),
        deck: deck.map(|deck| deck_state(deck, view.changes())),
        next: own.and_then(|project| next_deck(project, deck)),
        fillers: own.and_then(|project| fillers(project, deck)),
        errors: errors.iter().map(|error| with_quick_fix(document, view, error, true)).collect(),
        warnings: deck.map(|deck| warnings(document, view, deck)).unwrap_or_default(),
        undo,
        redo,
    })
}

/// Those about sizes cover the cards that are laid out so far.
pub fn warnings(document: &Document, view: &View, deck: &Deck) -> Vec<Problem> {
    let mut warnings = deck.warnings();
    if !deck.project().is_bundled() {
        warnings.extend(duplicates::same_thing_warnings(deck.symbols()));
    }
    warnings.iter().map(|warning| with_quick_fix(document, view, warning, false)).collect()
}

fn with_quick_fix(
    document: &Document,
    view: &View,
    diagnostic: &Diagnostic,
    is_error: bool,
) -> Problem {
    let mut problem = document.reporter.problem(diagnostic);
    problem.quick_fix = quick_fix(&document.workspace, view, diagnostic, is_error);
    problem
}

fn setting(mut setting: Setting) -> SettingState {
    if setting.key == key::words::palette.name && setting.value.as_deref() == Some("[]") {
        // No colours stand for the usual ones, which the page must show for one to be added.
        let usual = word::palette(&[], Color::WHITE).into_iter().map(Color::written);
        setting.value = Some(usual.collect::<serde_json::Value>().to_string());
    }
    SettingState {
        key: setting.key,
        picture: setting.picture,
        value: setting.value.and_then(|value| serde_json::from_str(&value).ok()),
        control: setting.control,
        choices: setting.choices,
        range: setting.range,
        optional: setting.is_optional,
        chosen: setting.is_chosen,
        help: setting.help,
    }
}

fn deck_state(deck: &Deck, changes: Option<Changes>) -> DeckState {
    let build = deck.build();
    let is_split = build.settings.symbols.forms == Forms::Split;
    let card = |number| CardState {
        edited: deck.is_edited(number),
        locked: deck.is_locked(number),
        half: u8::from(is_split && build.cards.deal.has_second_form(number)),
    };
    DeckState {
        cards: (0..deck.card_count()).map(card).collect(),
        extras: deck.extra_count(),
        backs: deck.back_count(),
        sheet_pages: deck.sheet_page_count(),
        per_card: deck.symbols_per_card(),
        compared: build.settings.deck.game.cards_compared(),
        stale_edits: deck.stale_edits(),
        dealt_anew: changes == Some(Changes::DealtAnew),
        changed: if let Some(Changes::Cards(numbers)) = changes { numbers } else { Vec::new() },
    }
}

/// What the planner makes of the symbols for the next complete deck, if that is a larger deck. It
/// may not be that very one, which can have more on a card than the difficulty allows.
fn next_deck(project: &Project, deck: Option<&Deck>) -> Option<NextDeck> {
    let (more, size) = next_complete(project, deck)?;
    let (settings, spare) = (&project.0.settings, project.0.spare.len());
    let rule = project.0.game.rule();
    let wish = deal::PlannedFor::new(settings, rule, size.symbols, spare).wish("");
    let design = rule.plan(wish).ok()?.design;
    let (cards, per_card) = (design.cards().len(), design.symbols_per_card());
    let is_larger = deck.is_none_or(|deck| deck.card_count() < cards);
    (is_larger && design.symbols().len() == size.symbols).then_some(NextDeck {
        more,
        cards,
        per_card,
    })
}

fn fillers(project: &Project, deck: Option<&Deck>) -> Option<usize> {
    let (more, _) = next_complete(project, deck)?;
    let is_filled = deck.is_some_and(|deck| deck.symbols().iter().any(|symbol| symbol.is_filler));
    (project.0.settings.symbols.fill != Some(true) && !is_filled && more <= project.0.spare.len())
        .then_some(more)
}

/// How many symbols the next complete deck lacks, and its size. `None` if the user's symbols just
/// fill their deck, or if the user has fixed its cards.
fn next_complete(project: &Project, deck: Option<&Deck>) -> Option<(usize, Size)> {
    let chosen = &project.0.settings.deck;
    let count = project.symbols().iter().filter(|symbol| !symbol.is_excluded()).count();
    let size = deal::next_complete(&project.0.settings, count.max(1), project.0.spare.len())?;
    let more = size.symbols.checked_sub(count).filter(|&more| more > 0)?;
    let is_larger = deck.is_none_or(|deck| deck.card_count() < size.cards);
    (is_larger && chosen.cards.is_none() && chosen.table.is_none()).then_some((more, size))
}

/// The symbols that are listed, and then the emoji that fill up the deck.
fn symbols(workspace: &Workspace, project: &Project, deck: Option<&Deck>) -> Vec<SymbolState> {
    let dealt = deck.map(|deck| deck.build().cards.deal.in_listed_order()).unwrap_or_default();
    let is_listed = |symbol: &Symbol| project.symbols().iter().any(|it| it.id() == symbol.id());
    let fillers = dealt.iter().map(|loaded| &loaded.symbol).filter(|symbol| !is_listed(symbol));
    let words = Words::of(project);
    let is_copy = copies::listed(workspace);
    let mut symbols = Vec::new();
    for (at, symbol) in project.symbols().iter().chain(fillers).enumerate() {
        let loaded = dealt.iter().find(|loaded| loaded.symbol.id() == symbol.id());
        symbols.push(SymbolState {
            id: symbol.id().to_owned(),
            name: symbol.name().to_owned(),
            picture: symbol.file().map(|file| version(workspace, file)),
            excluded: symbol.is_excluded(),
            used: loaded.is_some(),
            required: symbol.required,
            texts: Some(symbol.typed().into_iter().map(String::from).collect::<Vec<_>>())
                .filter(|texts| !texts.is_empty()),
            forms: symbol.forms.len(),
            illustration: illustrate::can_have_picture(symbol).then(|| illustration(symbol)),
            removable: words.has(symbol.id())
                || symbol.file().is_some_and(|file| is_copy(&workspace.store.resolve(file))),
            replaceable: symbol.file().is_some()
                && symbol.forms.len() == 1
                && !symbol.is_excluded(),
            filler: at >= project.symbols().len(),
            group: symbol.group().map(str::to_owned),
            faces: loaded.and_then(|loaded| review::has_faces(&loaded.arts[0])),
            face: symbol.cutting.aim.face.map(review::edges),
            doubtful: loaded.is_some_and(|loaded| review::is_doubtful(&loaded.arts[0])),
        });
    }
    symbols
}

fn illustration(symbol: &Symbol) -> String {
    match symbol.forms.last().filter(|_| symbol.is_illustrated) {
        Some(Form::Picture(file)) => source::name_as_text(file.file_name().unwrap_or_default()),
        form => form.and_then(Form::text).unwrap_or("").to_owned(),
    }
}

/// Text that changes when a picture does, or any file that it links to.
fn version(workspace: &Workspace, picture: &Path) -> String {
    let linked = workspace.cache.art.read_for(picture);
    let files = std::iter::once(picture)
        .chain(linked.iter().map(|file| file.as_path()).filter(|file| *file != picture));
    let entries: Vec<_> = files.map(|file| workspace.store.entry(file).ok()).collect();
    Xxh3Builder::new().hash_one(entries).to_string()
}
