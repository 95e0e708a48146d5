//! Opening the `deck.json` of an earlier build, to make its cards again.

use std::path::{Path, PathBuf};

pub use super::built_format::write;
use super::built_format::{StoredDeck, StoredForm, StoredSymbol, hex};
use super::json::{self, StoredPlacement};
use crate::base::diagnostic::{Diagnostic, Error, Kind, Result, Warned, listed};
use crate::base::source::{self, Source};
use crate::deal::{Fixed, FixedTable, LaidOut};
use crate::design::{FEWEST_CARDS, Game, NamedCards};
use crate::input::{LONGEST_ENTRY, MOST_SYMBOLS};
use crate::layout::MOST_ON_A_CARD;
use crate::picture::{Cutout, Cutting, Matte, Method};
use crate::settings::{self, Choice, Overrides, Settings};
use crate::symbol::{Form, Loaded, Symbol, settle};

const WAY_OUT: &str = "give the deck.json of an earlier build, or build from the pictures again";
const MOST_CARDS: usize = 993;

/// The cards of an earlier build.
#[derive(Debug, Clone)]
pub struct Built {
    cards: Vec<Vec<StoredPlacement>>,
    /// Each picture, with the hash that it had.
    hashes: Vec<(PathBuf, String)>,
}

pub struct Replay {
    pub settings: Settings,
    pub symbols: Vec<Symbol>,
    /// `None` if the overrides change the cards.
    pub built: Option<Built>,
}

pub fn open(source: &dyn Source, path: &Path, overrides: &Overrides) -> Result<Warned<Replay>> {
    let file: StoredDeck = json::read(source, path, WAY_OUT)?;
    let home = home_of(source, path);
    check(&file, source, path, &home)?;
    let as_built =
        settings::from_stored(source, &file.settings, path, &home, &Overrides::default())?;
    let settings = settings::from_stored(source, &file.settings, path, &home, overrides)?;
    let stored = &file.symbols[..file.symbols.len().min(MOST_SYMBOLS)];
    let mut symbols: Vec<Symbol> =
        stored.iter().filter_map(|stored| symbol(stored, &home)).collect();

    if !settings.makes_same_cards(&as_built) {
        settle::letter(&mut symbols);
        let warning = Diagnostic::of(
            Kind::Changed,
            "these settings change the cards, so they are laid out anew",
        )
        .in_file(path)
        .hint("to get the same cards, leave the seed and the deck, card and layout keys alone");
        return Ok(Warned::new(Replay { settings, symbols, built: None }, vec![warning]));
    }
    let hashes = stored.iter().flat_map(|stored| pictures(stored, &home)).collect();
    let cards = file.cards.into_iter().map(|card| card.placements).collect();
    Ok(Warned::clean(Replay { settings, symbols, built: Some(Built { cards, hashes }) }))
}

/// The folder that the file's paths start from. A build moves the one that it replaces into
/// `.roundel/earlier`.
fn home_of(source: &dyn Source, file: &Path) -> PathBuf {
    let folder = source.resolve(source::folder_of(file));
    if folder.ends_with(".roundel/earlier") { source::tidy(&folder.join("../..")) } else { folder }
}

fn check(file: &StoredDeck, source: &dyn Source, path: &Path, home: &Path) -> Result<()> {
    let mut problems = Vec::new();
    for stored in file.symbols.iter().take(MOST_SYMBOLS) {
        for (picture, _) in
            pictures(stored, home).filter(|(picture, _)| source.entry(picture).is_err())
        {
            let problem = gone(source, &picture, &stored.name, path);
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        if symbol(stored, home).is_none() {
            problems.push(faulty(format!("the forms of \"{}\" are not valid", stored.name), path));
        }
    }
    let has_deck_size = (FEWEST_CARDS..=MOST_CARDS).contains(&file.cards.len())
        && file.cards.iter().all(|card| (2..=MOST_ON_A_CARD).contains(&card.placements.len()));
    if !has_deck_size {
        problems
            .push(faulty("a deck has 3 to 993 cards, of 2 to 32 symbols each".to_owned(), path));
    }
    Error::unless_empty(problems)
}

fn faulty(cause: String, path: &Path) -> Diagnostic {
    Diagnostic::of(Kind::Damaged, cause).in_file(path).hint(WAY_OUT)
}

/// Where a whole folder has gone, each of its pictures gives the same problem.
fn gone(source: &dyn Source, picture: &Path, name: &str, deck: &Path) -> Diagnostic {
    let folder = source::folder_of(picture);
    let problem = match source.entry(folder) {
        Ok(_) => Diagnostic::of(Kind::NotFound, format!("the picture of \"{name}\" has gone"))
            .in_file(picture),
        Err(_) => Diagnostic::of(Kind::NotFound, "this folder of the deck's pictures has gone")
            .in_file(folder),
    };
    problem.hint(format!("put it back, or move {} to where it was built", deck.display()))
}

/// The path and the hash of each of a symbol's pictures.
fn pictures(stored: &StoredSymbol, home: &Path) -> impl Iterator<Item = (PathBuf, String)> {
    stored.forms.iter().filter_map(move |form| match form {
        StoredForm::Picture { file, hash, .. } => {
            Some((source::tidy(&home.join(file)), hash.clone()))
        }
        _ => None,
    })
}

/// `None` if its forms are not valid.
fn symbol(stored: &StoredSymbol, home: &Path) -> Option<Symbol> {
    let forms: Vec<Form> =
        stored.forms.iter().map(|stored| form(stored, home)).collect::<Option<_>>()?;
    let stored_mattes: Vec<(u64, Matte)> = stored.forms.iter().filter_map(matte).collect();
    let is_sound =
        matches!(forms.len(), 1 | 2) && stored_mattes.iter().all(|(_, matte)| matte.is_sound());
    is_sound.then(|| Symbol {
        name: stored.name.clone(),
        number: stored.number,
        cutting: Cutting {
            cutout: stored.cutout.as_deref().and_then(Cutout::from_word).unwrap_or_default(),
            crop: settings::crop_from_json(&stored.crop),
            method: match stored.method {
                None => Method::First,
                // Every picture but an SVG has a matte.
                Some(2) if stored_mattes.len() < pictures(stored, home).count() => {
                    Method::OneBackdrop
                }
                Some(_) => Method::Second,
            },
            ..Cutting::default()
        },
        stored_mattes,
        lettering: [0, 1]
            .map(|form| stored.forms.get(form).map(StoredForm::lettering).unwrap_or_default()),
        ..Symbol::new(&stored.name, forms)
    })
}

/// With the hash of the file that it is for.
fn matte(stored: &StoredForm) -> Option<(u64, Matte)> {
    let StoredForm::Picture { hash, matte, .. } = stored else { return None };
    Some((u64::from_str_radix(hash, 16).ok()?, matte.clone()?))
}

fn form(stored: &StoredForm, home: &Path) -> Option<Form> {
    match stored {
        StoredForm::Picture { file, .. } => Some(Form::Picture(source::tidy(&home.join(file)))),
        StoredForm::Text { text, .. } => {
            (text.chars().count() <= LONGEST_ENTRY).then(|| Form::Text(text.clone()))
        }
        StoredForm::Heap { matches } => {
            (1..=Game::LARGEST_HEAP).contains(matches).then_some(Form::Heap(*matches))
        }
    }
}

impl Built {
    pub fn table(&self) -> FixedTable {
        let names = self.cards.iter().map(|card| card.iter().map(|placed| &placed.symbol));
        let second_forms = self
            .cards
            .iter()
            .map(|card| card.iter().map(|placed| placed.form == Some(2)).collect());
        FixedTable {
            cards: NamedCards::new(names),
            file: None,
            second_forms: Some(second_forms.collect()),
        }
    }

    /// `cards` with the stored placements. A card that no longer keeps the gap is mended, or else
    /// searched for again.
    pub fn restore(&self, mut cards: LaidOut) -> Warned<LaidOut> {
        let mut warnings: Vec<Diagnostic> =
            cards.deal.symbols.iter().flat_map(|loaded| self.changed_pictures(loaded)).collect();
        let mut moved = Vec::new();
        for (number, card) in self.cards.iter().enumerate().take(cards.count()) {
            let wanted: Vec<_> = card.iter().map(StoredPlacement::placement).collect();
            let placements = cards.mended(number, &wanted);
            if placements.as_ref() != Some(&wanted) {
                moved.push(number + 1);
            }
            cards.fixed[number] =
                placements.map(|placements| Fixed { placements, locked: false, edit: None });
        }
        if !moved.is_empty() {
            let cause = format!(
                "symbols had to move to keep the gap and the margin, on card {}",
                listed(moved)
            );
            warnings.push(
                Diagnostic::of(Kind::Changed, cause)
                    .hint("a picture or a placement has changed since the deck was built"),
            );
        }
        Warned::new(cards, warnings)
    }

    /// A warning for each picture that is not the one that the deck was built from.
    fn changed_pictures(&self, Loaded { symbol, looks }: &Loaded) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for (number, (form, look)) in symbol.forms.iter().zip(looks).enumerate() {
            if self
                .hashes
                .iter()
                .any(|(file, hash)| form.file() == Some(file) && *hash != hex(look.hash))
            {
                let warning = Diagnostic::of(
                    Kind::Changed,
                    "this picture has changed since the \
                    deck was built",
                )
                .hint(
                    "its cards will not match those printed before; put the old one back to \
                        get them",
                );
                warnings.push(symbol.blame(number, warning));
            }
        }
        warnings
    }
}
