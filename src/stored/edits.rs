//! `deck.edits.json`: the cards that the user has changed or locked.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::json::{self, FORMAT, StoredPlacement};
use super::moves::Moves;
use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned, listed};
use crate::base::source::{self, Source, same_name};
use crate::deal::{Deal, Fixed, LaidOut};
use crate::layout::Placement;
use crate::settings::Settings;

pub const EDITS_FILE: &str = "deck.edits.json";

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Edits {
    format: u32,
    /// The ids of the symbols by their numbers in the design, which keeps each one on its cards.
    pub symbols: Vec<String>,
    /// The same for decks that there were before, while edits wait for one of them to come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_symbols: Vec<Vec<String>>,
    pub(super) cards: Vec<EditedCard>,
    /// The ids of the symbols that keep the shapes of the first method of cutting out.
    #[serde(default)]
    pub(super) former_shapes: Option<Vec<String>>,
    /// Whether the cards may be from a Steiner system, or have emoji that the first release lacked.
    #[serde(default)]
    newer_designs: bool,
    #[serde(skip)]
    file: PathBuf,
}

/// A card is known by its symbols, so it is found again when cards are renumbered.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct EditedCard {
    /// The card's width and height when it was edited.
    pub size: [f64; 2],
    /// With another seed, only a locked card stays as it was.
    pub seed: u64,
    #[serde(default)]
    pub locked: bool,
    #[serde(default)]
    pub shuffles: u32,
    pub placements: Vec<StoredPlacement>,
    /// The latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Moves>,
}

impl Edits {
    /// The ids on each edited card, if they were dealt as the first release did.
    pub fn first_edition_cards(&self) -> Vec<Vec<String>> {
        let cards = self.cards.iter().filter(|_| !self.newer_designs);
        cards.map(|card| card.placements.iter().map(|at| at.symbol.clone()).collect()).collect()
    }

    /// The file that follows this one. `has_waiting` says whether any of `cards` do not apply now.
    pub(super) fn changed_to(
        &self,
        deal: &Deal,
        cards: Vec<EditedCard>,
        has_waiting: bool,
    ) -> Self {
        let symbols = deal.symbols.iter().map(|loaded| loaded.symbol.id.clone()).collect();
        Self { newer_designs: !deal.is_first_edition, ..self.with(symbols, cards, has_waiting) }
    }

    fn with(&self, symbols: Vec<String>, cards: Vec<EditedCard>, has_waiting: bool) -> Self {
        let orders = std::iter::once(&self.symbols).chain(&self.earlier_symbols);
        let earlier_symbols =
            orders.filter(|order| has_waiting && **order != symbols).cloned().collect();
        let former_shapes = Some(self.former_shapes_on(&cards));
        Self {
            format: FORMAT,
            symbols,
            earlier_symbols,
            cards,
            former_shapes,
            newer_designs: self.newer_designs,
            file: PathBuf::new(),
        }
    }

    /// The text of the file without the cards at these places in it.
    pub fn without(&self, places: &[usize]) -> String {
        let kept = self.cards.iter().enumerate().filter(|(place, _)| !places.contains(place));
        let cards: Vec<EditedCard> = kept.map(|(_, card)| card.clone()).collect();
        let has_any = !cards.is_empty();
        json::pretty(&self.with(self.symbols.clone(), cards, has_any))
    }

    /// The text of the file once a symbol has another id.
    pub fn renamed(&self, id: &str, new_id: &str) -> String {
        let mut edits = self.clone();
        let orders = std::iter::once(&mut edits.symbols).chain(&mut edits.earlier_symbols);
        let placed = edits.cards.iter_mut().flat_map(|card| {
            card.moves.clear();
            card.placements.iter_mut().map(|placed| &mut placed.symbol)
        });
        for name in orders.flatten().chain(placed).filter(|name| same_name(name, id)) {
            new_id.clone_into(name);
        }
        json::pretty(&edits)
    }

    /// An earlier order that has more of the symbols of `deal` than the latest one has.
    pub fn closer_order(&self, deal: &Deal) -> Option<&[String]> {
        let shared = |order: &[String]| {
            let is_dealt =
                |id: &&String| deal.symbols.iter().any(|it| same_name(&it.symbol.id, id));
            if order.len() == deal.symbols.len() {
                order.iter().filter(is_dealt).count()
            } else {
                0
            }
        };
        let best = self.earlier_symbols.iter().rev().max_by_key(|order| shared(order))?;
        (shared(best) > shared(&self.symbols)).then_some(best)
    }

    /// There are no edits only if there is no such file.
    pub fn read(source: &dyn Source, file: &Path) -> Result<Self> {
        if !source::exists(source, file)? {
            return Ok(Self::default());
        }
        let way_out = "restore it from a copy, or move it away to build without your edits";
        Ok(Self { file: file.to_owned(), ..json::read(source, file, way_out)? })
    }

    /// `cards` with the edited ones fixed, scaled to the card as it is now. It warns of the edits
    /// that no longer fit.
    pub fn apply(&self, mut cards: LaidOut, settings: &Settings) -> Warned<LaidOut> {
        let mut warnings = Vec::new();
        for (index, edited) in self.cards.iter().enumerate() {
            match edited.fit(&cards, settings) {
                Ok((number, placements)) => {
                    cards.fixed[number] =
                        Some(Fixed { placements, locked: edited.locked, edit: Some(index) });
                }
                Err(why) => warnings.push(edited.not_used(why).in_file(&self.file)),
            }
        }
        Warned::new(cards, warnings)
    }

    /// How many of the edits apply to none of `cards`.
    pub fn stale_count(&self, cards: &LaidOut) -> usize {
        self.cards.len() - cards.fixed.iter().flatten().filter(|fixed| fixed.edit.is_some()).count()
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
            return Err("the seed has changed, and the card is not locked");
        }
        let size = settings.outline().size();
        let scale = (size.width / self.size[0]).min(size.height / self.size[1]);
        let mut free = (0..cards.count()).filter(|&number| cards.fixed[number].is_none());
        let (number, wanted) = free
            .find_map(|number| Some((number, self.placements_on(cards, number, scale)?)))
            .ok_or("no card has just those symbols now")?;
        Ok((number, cards.mended(number, &wanted).ok_or("its symbols no longer fit that way")?))
    }

    /// `None` unless card `number` has just these symbols.
    fn placements_on(&self, cards: &LaidOut, number: usize, scale: f64) -> Option<Vec<Placement>> {
        let mut placements = Vec::new();
        for &slot in &cards.deal.cards[number] {
            let id = &cards.deal.symbol(slot).id;
            let at =
                self.placements.iter().find(|placed| same_name(&placed.symbol, id))?.placement();
            placements.push(
                Placement { x: at.x * scale, y: at.y * scale, size: at.size * scale, ..at }
                    .rounded(),
            );
        }
        (placements.len() == self.placements.len()).then_some(placements)
    }

    fn not_used(&self, why: &str) -> Diagnostic {
        let names = listed(self.placements.iter().take(32).map(|placed| &placed.symbol));
        Diagnostic::of(
            Kind::Changed,
            format!("your edit of the card with {names} is not used: {why}"),
        )
        .hint("it stays in this file, and applies again if you undo the change")
    }
}
