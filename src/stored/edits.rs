//! The stored deck that a deck starts from, with the cards that the user has changed or locked.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::changes::{self, Changes};
use super::format::{
    EditedCard, Provenance, StoredCard, StoredDeck, StoredPlacement, StoredSymbol, file_name,
    groups, id_hash,
};
use super::json;
use crate::base::diagnostic::{Argument, Diagnostic, Warned, problem};
use crate::base::source::same_name;
use crate::deal::{Deal, Fixed, KeptDesign, LaidOut};
use crate::layout::Placement;
use crate::settings::{self, Concern, Settings};
use crate::symbol::{Loaded, Symbol};

#[derive(Debug, Clone, Default)]
pub struct Edits {
    /// Its symbols are in the order of their numbers in the design.
    pub(super) stored: StoredDeck,
    /// The deck that was last built or downloaded, which changes are told against.
    pub(super) printed: Option<StoredDeck>,
    pub(super) file: PathBuf,
    pub(super) is_migrated: bool,
    /// Of `deck.edits.json`, and of both stored decks in its folder.
    pub(super) edits_hash: Option<String>,
    pub(super) files_hash: Option<String>,
}

fn ids(symbols: &[StoredSymbol]) -> Vec<String> {
    symbols.iter().map(|symbol| symbol.id.clone()).collect()
}

/// `listed` has all that might have been dealt.
fn provenance(deal: &Deal, listed: &[Symbol]) -> Provenance {
    let dealt: HashSet<&str> = deal.symbols.iter().map(|loaded| loaded.symbol.id()).collect();
    let unused = listed.iter().map(Symbol::id).filter(|id| !dealt.contains(id));
    Provenance {
        planned_for: deal.planned_for.clone(),
        unused: unused.map(id_hash).collect(),
        ..Provenance::default()
    }
}

/// For the files beside a `deck.toml`.
fn stored_deck(cards: &LaidOut, settings: &Settings, listed: &[Symbol]) -> StoredDeck {
    let deal = &cards.deal;
    StoredDeck {
        settings: settings::about_cards(settings),
        provenance: provenance(deal, listed),
        symbols: deal.symbols.iter().map(|it| StoredSymbol::of_loaded(it, file_name)).collect(),
        groups: groups(deal),
        cards: (0..cards.count()).map(|number| StoredCard::of_card(cards, number)).collect(),
        ..StoredDeck::default()
    }
}

impl Edits {
    /// Another seed, or another setting about the deal, deals anew unless a card is locked.
    fn keeps_its_deal(&self, settings: &Settings) -> bool {
        self.stored.edits.iter().any(|card| card.locked)
            || Concern::Deal.is_unchanged(&self.stored.settings, &settings::about_cards(settings))
    }

    /// The ids of the symbols by their numbers in the design, and the cards that they are on.
    pub fn design(&self, settings: &Settings) -> Option<(Vec<String>, KeptDesign)> {
        let StoredDeck { symbols, cards, provenance, edits, .. } = &self.stored;
        if cards.is_empty() || !self.keeps_its_deal(settings) {
            return None;
        }
        let numbers: HashMap<&String, usize> = symbols.iter().map(|it| &it.id).zip(0..).collect();
        let numbered = |card: &StoredCard| -> Option<Vec<usize>> {
            card.placements.iter().map(|placed| numbers.get(&placed.id).copied()).collect()
        };
        let has_same_forms =
            Concern::Forms.is_unchanged(&self.stored.settings, &settings::about_cards(settings));
        let forms = |card: &StoredCard| {
            card.placements.iter().map(|placed| placed.form?.checked_sub(1)).collect()
        };
        let design = KeptDesign {
            cards: cards.iter().map(numbered).collect::<Option<_>>()?,
            forms: cards.iter().filter(|_| has_same_forms).map(forms).collect(),
            planned_for: provenance.planned_for.clone(),
            is_edited: !edits.is_empty(),
        };
        Some((ids(symbols), design))
    }

    /// For a `deal` that is not the stored one: the order of ids that gives edits the best chance
    /// to apply to it. It is empty if there is none.
    pub fn order_for_edits(&self, deal: &Deal, settings: &Settings) -> Vec<String> {
        let is_dealt = |stored: &&StoredSymbol| {
            deal.symbols.iter().any(|it| same_name(&it.symbol.id, &stored.id))
        };
        let decks = self.stored.earlier.iter().rev().chain([&self.stored.symbols]);
        let fitting = decks.filter(|deck| deck.len() == deal.symbols.len());
        let best = fitting.max_by_key(|deck| deck.iter().filter(is_dealt).count());
        let is_wanted = !self.stored.edits.is_empty() && self.keeps_its_deal(settings);
        best.filter(|_| is_wanted).map(|deck| ids(deck)).unwrap_or_default()
    }

    /// What `deck.json` needs so that the next build keeps this deal.
    pub fn provenance_of_build(&self, deal: &Deal, listed: &[Symbol]) -> Provenance {
        let in_order = deal.in_listed_order();
        let place = |id: &str| in_order.iter().position(|loaded| loaded.symbol.id() == id);
        Provenance {
            dealt: deal.symbols.iter().filter_map(|loaded| place(loaded.symbol.id())).collect(),
            follows: self.files_hash.clone(),
            defaults: self.stored.provenance.defaults.clone(),
            ..provenance(deal, listed)
        }
    }

    /// The text of `deck.printed.json` for these cards, which are all laid out.
    pub fn printed_text(&self, cards: &LaidOut, settings: &Settings, listed: &[Symbol]) -> String {
        let mut deck = stored_deck(cards, settings, listed);
        deck.provenance.follows.clone_from(&self.edits_hash);
        deck.provenance.defaults.clone_from(&self.stored.provenance.defaults);
        json::pretty(&deck)
    }

    /// `None` if this deck has been neither built nor downloaded.
    pub fn changes(&self, cards: &LaidOut, settings: &Settings) -> Option<Changes> {
        Some(changes::since(self.printed.as_ref()?, cards, settings))
    }

    /// The text of `deck.edits.json` for `cards`. `edits` come with whether any of them apply to no
    /// card. Without them, it has the same as now.
    pub fn text(
        &self,
        cards: &LaidOut,
        settings: &Settings,
        listed: &[Symbol],
        edits: Option<(Vec<EditedCard>, bool)>,
    ) -> String {
        let (edits, has_waiting) =
            edits.unwrap_or_else(|| (self.stored.edits.clone(), self.stale_count(cards) > 0));
        let mut deck = stored_deck(cards, settings, listed);
        deck.provenance.defaults.clone_from(&self.stored.provenance.defaults);
        // A card that was only locked keeps its arrangement once it is unlocked.
        for (card, fixed) in deck.cards.iter_mut().zip(&cards.fixed) {
            let edit = fixed.as_ref().and_then(|fixed| self.stored.edits.get(fixed.edit?));
            card.edited &= !edit.is_some_and(|edit| edit.only_locked);
        }
        let decks = std::iter::once(&self.stored.symbols).chain(&self.stored.earlier);
        let earlier =
            decks.filter(|old| has_waiting && ids(old) != ids(&deck.symbols)).cloned().collect();
        json::pretty(&StoredDeck { edits, earlier, ..deck })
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
        stored.rename(&[(id.to_owned(), new_id.to_owned())].into());
        json::pretty(&stored)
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
        // A deck that has no placements of its own may still have those that were printed.
        let is_arranged = self.stored.cards.iter().any(|card| card.arrangement().is_some());
        let has_deal = !self.stored.symbols.is_empty();
        if let Some(deck) = if is_arranged {
            Some(&self.stored)
        } else {
            self.printed.as_ref().filter(|_| has_deal)
        } {
            restore_unedited(deck, &mut cards, settings);
        }
        Warned::new(cards, warnings)
    }

    /// How many of the edits apply to none of `cards`.
    pub fn stale_count(&self, cards: &LaidOut) -> usize {
        let applied = cards.fixed.iter().flatten().filter(|fixed| fixed.edit.is_some());
        self.stored.edits.len() - applied.count()
    }
}

/// Fixes each card whose shapes and layout settings are the same as in `deck`.
fn restore_unedited(deck: &StoredDeck, cards: &mut LaidOut, settings: &Settings) {
    let is_dealt_anew = cards.deal.planned_for.is_some() && !cards.deal.is_kept;
    let about_cards = settings::about_cards(settings);
    if is_dealt_anew || !Concern::Arrangement.is_unchanged(&deck.settings, &about_cards) {
        return;
    }
    let has_same_lettering = Concern::Lettering.is_unchanged(&deck.settings, &about_cards);
    let is_as_stored = |loaded: &Loaded| {
        let now = StoredSymbol::of_loaded(loaded, file_name);
        (has_same_lettering || !loaded.arts.iter().any(|art| art.is_word))
            && deck.symbol(&now.id).is_some_and(|then| then.has_shape_of(&now, settings))
    };
    let has_same_shape: Vec<bool> = cards.deal.symbols.iter().map(is_as_stored).collect();
    for (number, stored) in deck.cards.iter().enumerate().take(cards.count()) {
        let now = StoredCard::new(&cards.deal, number, None).placements;
        let [then, now] =
            [&stored.placements, &now].map(|all| all.iter().map(|it| (&it.id, it.form)));
        if cards.fixed[number].is_none()
            && !stored.edited
            && cards.deal.cards[number].iter().all(|slot| has_same_shape[slot.symbol])
            && then.eq(now)
            && let Some(placements) = stored.arrangement()
            && cards.holds(number, &placements)
        {
            cards.fixed[number] = Some(Fixed { placements, locked: false, edit: None });
        }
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
