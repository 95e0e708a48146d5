//! `deck.edits.json`: the stored deck beside a `deck.toml`, with the cards that the user has changed
//! or locked.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::format::{EditedCard, StoredCard, StoredDeck, StoredPlacement, StoredSymbol};
use super::json::{self, FORMAT, JsonFile};
use super::migrate;
use crate::base::diagnostic::{Argument, Diagnostic, Result, Warned, problem};
use crate::base::progress::{Progress, ready};
use crate::base::source::{self, Source, same_name};
use crate::deal::{Deal, Fixed, KeptDesign, LaidOut};
use crate::design::Game;
use crate::layout::Placement;
use crate::picture::Doubt;
use crate::settings::{self, Settings, key};
use crate::symbol::{Groups, Loaded, Loading, Pictures, Symbol};

pub const EDITS_FILE: &str = "deck.edits.json";

/// The file, before the symbols that it is about are listed.
#[derive(Default)]
pub struct EditsFile(Option<JsonFile>);

/// The symbols that a folder has now.
pub struct Listing<'a> {
    pub symbols: &'a mut [Symbol],
    /// The emoji that `symbols.fill` may add.
    pub spare: &'a mut [Symbol],
    pub game: Game,
    pub is_bundled: bool,
}

impl EditsFile {
    /// There are no edits only if there is no such file.
    pub fn read(source: &dyn Source, file: &Path) -> Result<Self> {
        let read = || JsonFile::read(source, file, "stored-edits-way-out");
        Ok(Self(source::exists(source, file)?.then(read).transpose()?))
    }

    pub fn groups(&self) -> Result<Groups> {
        #[derive(Default, Deserialize)]
        struct Part {
            #[serde(default)]
            groups: Groups,
        }
        Ok(self.0.as_ref().map(JsonFile::parse::<Part>).transpose()?.unwrap_or_default().groups)
    }

    /// Gives the listed symbols what was decided for them.
    pub fn open(self, listing: &mut Listing<'_>, pictures: &Pictures<'_>) -> Loading<Edits> {
        let Some(file) = self.0 else { return Ok(Progress::Done(Edits::default())) };
        let stored = ready!(migrate::edits(&file, listing, pictures)?);
        if stored.edits.iter().flat_map(|card| &card.placements).any(|placed| placed.at.is_none()) {
            return Err(file.blame(problem!(Damaged, "stored-bad-edit")).into());
        }
        let now = settings::about_layout(pictures.settings);
        for symbols in [&mut *listing.symbols, &mut *listing.spare] {
            stored.decide(symbols, &stored.settings, &now);
            // This device may have the memory that the one before it lacked.
            for decided in symbols.iter_mut().flat_map(|symbol| &mut symbol.decided) {
                decided.chosen.take_if(|chosen| chosen.doubt == Some(Doubt::NoMemory));
            }
        }
        Ok(Progress::Done(Edits { stored, is_migrated: file.format < FORMAT, file: file.path }))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Edits {
    /// Its symbols are in the order of their numbers in the design.
    pub(super) stored: StoredDeck,
    file: PathBuf,
    is_migrated: bool,
}

fn ids(symbols: &[StoredSymbol]) -> Vec<String> {
    symbols.iter().map(|symbol| symbol.id.clone()).collect()
}

pub(super) fn file_name(path: &Path) -> String {
    source::name_as_text(path.file_name().unwrap_or_default())
}

impl Edits {
    /// The ids of the symbols by their numbers in the design, which keeps each one on its cards.
    pub fn pinned(&self) -> Vec<String> {
        ids(&self.stored.symbols)
    }

    pub fn design(&self, settings: &Settings) -> Option<KeptDesign> {
        let StoredDeck { symbols, cards, planned_for, edits, .. } = &self.stored;
        let planned_for = planned_for.clone()?;
        let numbers: HashMap<&String, usize> = symbols.iter().map(|it| &it.id).zip(0..).collect();
        let numbered = |card: &StoredCard| -> Option<Vec<usize>> {
            card.placements.iter().map(|placed| numbers.get(&placed.id).copied()).collect()
        };
        let name = key::symbols::forms.name;
        let has_same_forms =
            self.stored.settings.get(name) == settings::about_layout(settings).get(name);
        let seconds = |card: &StoredCard| {
            card.placements.iter().map(|placed| placed.form.map(|form| form == 2)).collect()
        };
        Some(KeptDesign {
            cards: cards.iter().map(numbered).collect::<Option<_>>()?,
            second_forms: cards.iter().filter(|_| has_same_forms).map(seconds).collect(),
            planned_for,
            is_edited: !edits.is_empty(),
        })
    }

    /// The text of the file that follows this one. `has_waiting` says whether any of `edits` apply
    /// to none of `cards`.
    pub(super) fn followed_by(
        &self,
        cards: &LaidOut,
        settings: &Settings,
        edits: Vec<EditedCard>,
        has_waiting: bool,
    ) -> String {
        let deal = &cards.deal;
        let symbols: Vec<StoredSymbol> =
            deal.symbols.iter().map(|loaded| StoredSymbol::of_loaded(loaded, file_name)).collect();
        let group = |Loaded { symbol, .. }: &Loaded| {
            Some((symbol.group()?.to_owned(), symbol.group_photo.as_deref()?.clone()))
        };
        // An edited card gets its own arrangement back once it is reset.
        let card = |number: usize| {
            let is_edited =
                cards.fixed[number].as_ref().is_some_and(|fixed| self.is_rearranged(fixed));
            StoredCard::new(deal, number, cards.known(number).filter(|_| !is_edited))
        };
        let decks = std::iter::once(&self.stored.symbols).chain(&self.stored.earlier);
        let earlier = decks.filter(|deck| has_waiting && ids(deck) != ids(&symbols));
        json::pretty(&StoredDeck {
            format: FORMAT,
            settings: settings::about_layout(settings),
            planned_for: deal.planned_for.clone(),
            groups: deal.symbols.iter().filter_map(group).collect(),
            cards: (0..cards.count()).map(card).collect(),
            edits,
            earlier: earlier.cloned().collect(),
            symbols,
        })
    }

    /// The text of the file in today's format, if it is in an earlier one.
    pub fn migrated(&self) -> Option<String> {
        self.is_migrated.then(|| json::pretty(&self.stored))
    }

    /// The text of the file without the edits at these places in it.
    pub fn without(&self, places: &[usize]) -> String {
        let mut stored = self.stored.clone();
        let mut place = 0..;
        stored.edits.retain(|_| place.next().is_some_and(|place| !places.contains(&place)));
        if stored.edits.is_empty() {
            stored.earlier.clear();
        }
        json::pretty(&stored)
    }

    /// The text of the file once a symbol has another id.
    pub fn renamed(&self, id: &str, new_id: &str) -> String {
        let mut stored = self.stored.clone();
        let symbols = stored.symbols.iter_mut().chain(stored.earlier.iter_mut().flatten());
        let edited = stored.edits.iter_mut().flat_map(|card| {
            card.moves.clear();
            &mut card.placements
        });
        let placed = stored.cards.iter_mut().flat_map(|card| &mut card.placements).chain(edited);
        let ids = symbols.map(|symbol| &mut symbol.id).chain(placed.map(|placed| &mut placed.id));
        ids.filter(|own| same_name(own, id)).for_each(|own| new_id.clone_into(own));
        json::pretty(&stored)
    }

    /// The ids of an earlier deck that has more of the symbols of `deal` than the latest one has.
    pub fn closer_order(&self, deal: &Deal) -> Option<Vec<String>> {
        let is_dealt = |stored: &&StoredSymbol| {
            deal.symbols.iter().any(|it| same_name(&it.symbol.id, &stored.id))
        };
        let shared = |deck: &[StoredSymbol]| {
            deck.iter().filter(|_| deck.len() == deal.symbols.len()).filter(is_dealt).count()
        };
        let best = self.stored.earlier.iter().rev().max_by_key(|deck| shared(deck))?;
        (shared(best) > shared(&self.stored.symbols)).then(|| ids(best))
    }

    /// `cards` with the edited ones fixed, scaled to the card as it is now, and the others as they
    /// were stored if nothing about them has changed. It warns of the edits that no longer fit.
    pub fn apply(&self, mut cards: LaidOut, settings: &Settings) -> Warned<LaidOut> {
        let mut warnings = Vec::new();
        for (index, edited) in self.stored.edits.iter().enumerate() {
            match edited.fit(&cards, settings) {
                Ok((number, placements)) => {
                    cards.fixed[number] =
                        Some(Fixed { placements, locked: edited.locked, edit: Some(index) });
                }
                Err(why) => warnings.push(edited.not_used(why).in_file(&self.file)),
            }
        }
        if self.stored.settings == settings::about_layout(settings) {
            self.restore_unedited(&mut cards);
        }
        Warned::new(cards, warnings)
    }

    fn restore_unedited(&self, cards: &mut LaidOut) {
        let is_as_dealt: Vec<bool> = cards.deal.symbols.iter().map(Loaded::is_as_dealt).collect();
        for (number, stored) in self.stored.cards.iter().enumerate().take(cards.count()) {
            let now = StoredCard::new(&cards.deal, number, None).placements;
            let [then, now] =
                [&stored.placements, &now].map(|all| all.iter().map(|it| (&it.id, it.form)));
            if cards.fixed[number].is_none()
                && cards.deal.cards[number].iter().all(|slot| is_as_dealt[slot.symbol])
                && then.eq(now)
                && let Some(placements) = stored.arrangement()
                && cards.mended(number, &placements).as_ref() == Some(&placements)
            {
                cards.fixed[number] = Some(Fixed { placements, locked: false, edit: None });
            }
        }
    }

    /// A card that was only locked keeps the arrangement that it has once it is unlocked.
    fn is_rearranged(&self, card: &Fixed) -> bool {
        card.edit.is_some_and(|index| !self.stored.edits[index].only_locked)
    }

    /// How many of the edits apply to none of `cards`.
    pub fn stale_count(&self, cards: &LaidOut) -> usize {
        let applied = cards.fixed.iter().flatten().filter(|fixed| fixed.edit.is_some());
        self.stored.edits.len() - applied.count()
    }
}

impl EditedCard {
    /// The number of the card that it applies to, and its placements there. The error says why not.
    fn fit(
        &self,
        cards: &LaidOut,
        settings: &Settings,
    ) -> Result<(usize, Vec<Placement>), &'static str> {
        if !self.locked && self.seed != settings.seed {
            return Err("seed");
        }
        let size = settings.outline().size();
        let scale = (size.width / self.size[0]).min(size.height / self.size[1]);
        let mut free = (0..cards.count()).filter(|&number| cards.fixed[number].is_none());
        let (number, wanted) = free
            .find_map(|number| Some((number, self.placements_on(cards, number, scale)?)))
            .ok_or("symbols")?;
        Ok((number, cards.rescaled(number, &wanted).ok_or("shapes")?))
    }

    /// `None` unless card `number` has just these symbols.
    fn placements_on(&self, cards: &LaidOut, number: usize, scale: f64) -> Option<Vec<Placement>> {
        let mut placements = Vec::new();
        for &slot in &cards.deal.cards[number] {
            let id = &cards.deal.symbol(slot).id;
            let at = self.placements.iter().find(|placed| same_name(&placed.id, id))?.at?;
            placements.push(
                Placement { x: at.x * scale, y: at.y * scale, size: at.size * scale, ..at }
                    .rounded(),
            );
        }
        (placements.len() == self.placements.len()).then_some(placements)
    }

    /// The places on card `number`, to which it applies, of the symbols that were placed by hand.
    pub(super) fn places_by_hand(&self, cards: &LaidOut, number: usize) -> Vec<usize> {
        let slots = &cards.deal.cards[number];
        let place_of = |placed: &StoredPlacement| {
            slots.iter().position(|&slot| same_name(&placed.id, &cards.deal.symbol(slot).id))
        };
        self.by_hand.iter().filter_map(|&index| place_of(self.placements.get(index)?)).collect()
    }

    fn not_used(&self, why: &str) -> Diagnostic {
        let symbols = Argument::list(self.placements.iter().take(32).map(|placed| &placed.id));
        problem!(Changed, "stored-edit-not-used", symbols = symbols, why = why)
    }
}
