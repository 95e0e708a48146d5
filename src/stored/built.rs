//! `deck.json`: writing the stored deck of a build, and opening it to make its cards again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::format::{
    Provenance, StoredCard, StoredDeck, StoredForm, StoredPlacement, StoredSymbol, groups,
};
use super::json::{self, JsonFile};
use super::migrate;
use crate::base::diagnostic::{Argument, Diagnostic, Error, Result, Warned, message, problem};
use crate::base::progress::{Progress, ready};
use crate::base::source::{self, Source};
use crate::deal::{Fixed, FixedTable, LaidOut};
use crate::design::{FEWEST_CARDS, Game, NamedCards};
use crate::input::{LONGEST_ENTRY, MOST_SYMBOLS};
use crate::layout::MOST_ON_A_CARD;
use crate::picture::Cutout;
use crate::settings::{self, Forms, Overrides, Settings, key};
use crate::symbol::{ArtCache, Form, Loaded, Loading, Retouch, Symbol};

const MOST_CARDS: usize = 993;

/// The `deck.json` of these cards, which are all laid out. Its paths start from `folder`.
pub fn write(
    cards: &LaidOut,
    settings: &Settings,
    provenance: &Provenance,
    source: &dyn Source,
    folder: &Path,
) -> Vec<u8> {
    let start = source.resolve(folder);
    let file = |path: &Path| source::relative(&source.resolve(path), &start);
    let deal = &cards.deal;
    let mut bearers: HashMap<&str, usize> = HashMap::new();
    for loaded in &deal.symbols {
        *bearers.entry(loaded.symbol.name()).or_default() += 1;
    }
    let card = |number: usize| {
        let mut card = StoredCard::of_card(cards, number);
        for (placed, &slot) in card.placements.iter_mut().zip(&deal.cards[number]) {
            placed.symbol.clone_from(&deal.symbol(slot).name);
            if bearers[placed.symbol.as_str()] == 1 {
                placed.id.clear();
            }
        }
        card
    };
    let symbols = deal.in_listed_order().into_iter();
    let deck = StoredDeck {
        provenance: provenance.clone(),
        groups: groups(deal),
        settings: settings::to_stored(settings, source, folder),
        symbols: symbols.map(|loaded| StoredSymbol::of_loaded(loaded, file)).collect(),
        cards: (0..cards.count()).map(card).collect(),
        ..StoredDeck::default()
    };
    json::pretty(&deck).into_bytes()
}

/// An earlier build.
#[derive(Debug, Clone)]
pub struct Built {
    stored: StoredDeck,
    file: PathBuf,
    /// The folder that its paths start from.
    home: PathBuf,
    /// The settings without any flag.
    pub as_built: Settings,
}

impl Built {
    /// With its settings, and the `overrides` on top of them.
    pub fn open(
        source: &dyn Source,
        path: &Path,
        overrides: &Overrides,
        cache: &ArtCache,
    ) -> Loading<(Self, Settings)> {
        let file = JsonFile::read(source, path, "stored-build-way-out")?;
        let home = home_of(source, path);
        let mut stored = ready!(migrate::built(&file, &home, source, cache)?);
        stored.symbols.truncate(MOST_SYMBOLS);
        check(&stored, source, &file, &home)?;
        stored.fill_in_ids();
        let read =
            |overrides| settings::from_stored(source, &stored.settings, path, &home, overrides);
        let none = Overrides::default();
        let (as_built, settings) = (read(&none)?, read(overrides)?);
        refuse_idle_flags(overrides, &as_built, &settings).map_err(|error| error.in_file(path))?;
        Ok(Progress::Done((Self { stored, file: path.to_owned(), home, as_built }, settings)))
    }

    /// Another `symbols.cutout` applies to each that had no cut-out of its own.
    pub fn symbols(&self, settings: &Settings) -> Vec<Symbol> {
        let (then, now) = (self.as_built.symbols.cutout, settings.symbols.cutout);
        let mut symbols: Vec<Symbol> =
            self.stored.symbols.iter().filter_map(|it| symbol(it, &self.home)).collect();
        for cutting in symbols.iter_mut().map(|symbol| &mut symbol.cutting).filter(|_| then != now)
        {
            let is_face = cutting.aim.face.is_some();
            let fitting = |cutout: Cutout| {
                if is_face { cutout.for_one_face() } else { cutout }
            };
            if cutting.cutout == fitting(then) || (is_face && cutting.cutout == Cutout::Face) {
                cutting.cutout = fitting(now);
            }
        }
        for symbol in &mut symbols {
            let group = symbol.group().and_then(|id| self.stored.groups.get(id));
            symbol.group_photo = group.cloned().map(Arc::new);
        }
        symbols
    }

    pub fn provenance(&self) -> &Provenance {
        &self.stored.provenance
    }

    /// Gives `symbols` what was decided for them. If they or the settings make other cards, the
    /// error is the warning that says so.
    pub fn decide(&self, symbols: &mut [Symbol], settings: &Settings) -> Result<(), Diagnostic> {
        let [then, now] = [&self.as_built, settings].map(settings::about_cards);
        self.stored.decide(symbols, &then, &now);
        let listed = symbols.iter().filter(|symbol| !symbol.excluded).map(Symbol::id);
        let has_same_symbols = listed.eq(self.stored.symbols.iter().map(|stored| &stored.id));
        if !has_same_symbols || !settings.makes_same_cards(&self.as_built) {
            return Err(problem!(Changed, "stored-dealt-anew").in_file(&self.file));
        }
        let listed = symbols.iter_mut().filter(|symbol| !symbol.excluded);
        for (symbol, stored) in listed.zip(&self.stored.symbols) {
            if stored.describes(symbol) {
                let forms = symbol.underlined.iter_mut().zip(&stored.forms);
                forms.for_each(|(underlined, form)| *underlined = form.is_underlined());
            }
        }
        Ok(())
    }

    pub fn table(&self) -> FixedTable {
        let cards = || self.stored.cards.iter().map(|card| card.placements.iter());
        let form = |placed: &StoredPlacement| placed.form.unwrap_or(1).saturating_sub(1);
        FixedTable {
            cards: NamedCards::new(cards().map(|card| card.map(|placed| &placed.id))),
            file: None,
            forms: Some(cards().map(|card| card.map(form).collect()).collect()),
        }
    }

    /// `cards` with the stored placements. A card that no longer keeps the gap is mended, or else
    /// searched for again, as is one on which a flag has changed a symbol.
    pub fn restore(&self, mut cards: LaidOut) -> Warned<LaidOut> {
        let symbols = &cards.deal.symbols;
        let mut warnings: Vec<Diagnostic> = symbols.iter().flat_map(changed_pictures).collect();
        let is_as_stored = |Loaded { symbol, .. }: &Loaded| {
            self.stored.symbol(&symbol.id).is_some_and(|stored| {
                stored.describes(symbol)
                    && stored.retouch.clone().unwrap_or_default() == symbol.retouch
            })
        };
        let is_as_stored: Vec<bool> = symbols.iter().map(is_as_stored).collect();
        let (mut moved, mut changed) = (Vec::new(), Vec::new());
        for (number, card) in self.stored.cards.iter().enumerate().take(cards.count()) {
            if !cards.deal.cards[number].iter().all(|slot| is_as_stored[slot.symbol]) {
                changed.push(number + 1);
                continue;
            }
            let wanted = card.arrangement();
            let placements = wanted.as_ref().and_then(|wanted| cards.mended(number, wanted));
            if placements != wanted {
                moved.push(number + 1);
            }
            cards.fixed[number] =
                placements.map(|placements| Fixed { placements, locked: false, edit: None });
        }
        for (id, numbers) in [("stored-symbols-moved", moved), ("stored-cards-changed", changed)] {
            if !numbers.is_empty() {
                warnings.push(problem!(Changed, id, cards = Argument::list(numbers)));
            }
        }
        Warned::new(cards, warnings)
    }
}

/// The `deck.json` at `path` as a deck to start from, with its symbols in the order of the design.
/// `None` if it cannot be read, which is no reason not to build.
pub(super) fn to_start_from(
    source: &dyn Source,
    path: &Path,
    cache: &ArtCache,
) -> Loading<Option<StoredDeck>> {
    let home = home_of(source, path);
    let file = JsonFile::read(source, path, "stored-build-way-out");
    let read = file.and_then(|file| migrate::built(&file, &home, source, cache));
    let prepared = |mut deck: StoredDeck| {
        let settings =
            settings::from_stored(source, &deck.settings, path, &home, &Overrides::default());
        deck.settings = settings::about_cards(&settings.ok()?);
        deck.fill_in_ids();
        let dealt = std::mem::take(&mut deck.provenance.dealt);
        if dealt.len() == deck.symbols.len() {
            deck.symbols =
                dealt.iter().map(|&at| deck.symbols.get(at).cloned()).collect::<Option<_>>()?;
        }
        Some(deck)
    };
    Ok(Progress::outcome(read).map(|deck| deck.ok().and_then(prepared)))
}

/// A build moves the `deck.json` that it replaces into `.roundel/earlier`.
fn home_of(source: &dyn Source, file: &Path) -> PathBuf {
    let folder = source.resolve(source::folder_of(file));
    if folder.ends_with(".roundel/earlier") { source::tidy(&folder.join("../..")) } else { folder }
}

/// Refuses each flag that is about a folder or a list, of which a build keeps only its symbols.
fn refuse_idle_flags(
    overrides: &Overrides,
    as_built: &Settings,
    settings: &Settings,
) -> Result<()> {
    let (bundled, forms) = (key::symbols::bundled, key::symbols::forms);
    let (then, now) = (&as_built.symbols, &settings.symbols);
    let has_lost_a_form = matches!(then.forms, Forms::First | Forms::Second);
    let is_flag = |key: settings::Key| overrides.flags.iter().any(|(name, _)| name == key.name);
    let idle = [
        (key::symbols::path, now.path.is_some()),
        (key::symbols::header, now.header.is_some()),
        (key::symbols::columns, !now.columns.is_empty()),
        (key::symbols::keep_numbers, now.keep_numbers),
        (key::symbols::parts, is_flag(key::symbols::parts)),
        (key::symbols::lesson, is_flag(key::symbols::lesson)),
        (key::symbols::merge, is_flag(key::symbols::merge)),
        (key::symbols::illustrate, now.illustrate),
        (bundled, is_flag(bundled) && now.bundled != then.bundled && now.fill != Some(true)),
        (forms, is_flag(forms) && now.forms != then.forms && has_lost_a_form),
    ];
    let idle = idle.into_iter().filter(|(_, is_idle)| *is_idle);
    Error::unless_empty(
        idle.map(|(key, _)| problem!(Conflict, "stored-idle-flag", key = key.name)).collect(),
    )
}

fn check(deck: &StoredDeck, source: &dyn Source, file: &JsonFile, home: &Path) -> Result<()> {
    let mut problems = Vec::new();
    for stored in &deck.symbols {
        let Some(symbol) = symbol(stored, home) else {
            problems.push(file.blame(problem!(Damaged, "stored-bad-forms", name = &stored.name)));
            continue;
        };
        let pictures = symbol.forms.iter().filter_map(Form::file);
        for picture in pictures.filter(|picture| source.entry(picture).is_err()) {
            let problem = gone(source, picture, &stored.name, &file.path);
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
    }
    let has_deck_size = (FEWEST_CARDS..=MOST_CARDS).contains(&deck.cards.len())
        && deck.cards.iter().all(|card| (2..=MOST_ON_A_CARD).contains(&card.placements.len()));
    if !has_deck_size {
        problems.push(file.blame(problem!(Damaged, "stored-bad-size")));
    }
    if let Some(at) = deck.cards.iter().position(|card| card.arrangement().is_none()) {
        problems.push(file.blame(problem!(Damaged, "stored-bad-placement", card = at + 1)));
    }
    Error::unless_empty(problems)
}

/// Where a whole folder has gone, each of its pictures gives the same problem.
fn gone(source: &dyn Source, picture: &Path, name: &str, deck: &Path) -> Diagnostic {
    let folder = source::folder_of(picture);
    let problem = match source.entry(folder) {
        Ok(_) => problem!(NotFound, "stored-picture-gone", name = name).in_file(picture),
        Err(_) => problem!(NotFound, "stored-folder-gone").in_file(folder),
    };
    problem.advise(message!("stored-put-it-back", deck = deck))
}

/// `None` if its forms are not valid.
fn symbol(stored: &StoredSymbol, home: &Path) -> Option<Symbol> {
    let form = |stored: &StoredForm| match stored {
        StoredForm::Picture { file, matte, .. } => {
            let is_sound = matte.as_ref().is_none_or(|matte| matte.is_sound());
            is_sound.then(|| Form::Picture(source::tidy(&home.join(file))))
        }
        StoredForm::Text { text, .. } => {
            (text.chars().count() <= LONGEST_ENTRY).then(|| Form::Text(text.clone()))
        }
        StoredForm::Heap { matches } => {
            (1..=Game::LARGEST_HEAP).contains(matches).then_some(Form::Heap(*matches))
        }
    };
    let forms: Vec<Form> = stored.forms.iter().map(form).collect::<Option<_>>()?;
    (1..=MOST_SYMBOLS).contains(&forms.len()).then(|| Symbol {
        firsts: stored.firsts.unwrap_or(1).clamp(1, forms.len()),
        name: stored.name.clone(),
        number: (stored.number as usize).min(1 << 24),
        cutting: stored.cutting(),
        retouch: stored.retouch.clone().filter(Retouch::is_sound).unwrap_or_default(),
        is_filler: stored.filler,
        required: stored.required,
        is_from_build: true,
        ..Symbol::new(&stored.id, forms)
    })
}

/// A warning for each picture that is not the one that the deck was built from.
fn changed_pictures(Loaded { symbol, arts }: &Loaded) -> Vec<Diagnostic> {
    let forms = symbol.decided.iter().zip(arts).enumerate();
    let changed =
        forms.filter(|(_, (stored, art))| art.decided.hash.is_some_and(|it| !stored.holds_for(it)));
    changed
        .map(|(form, _)| symbol.blame(form, problem!(Changed, "stored-picture-changed")))
        .collect()
}
