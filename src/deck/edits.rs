//! `deck.edits.json`: the cards that the user has changed or locked.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Deck;
use super::stored::{Placed, pretty, read_versioned};
use crate::diagnostic::{Diagnostic, Result, listed};
use crate::layout::Placement;
use crate::source::{Source, same_name};

pub const FILE: &str = "deck.edits.json";

/// A change to the cards. Cards and places count from 0.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// Card, place, and where that symbol is to lie. The others make way.
    Move(usize, usize, Placement),
    /// Another arrangement of this card.
    Shuffle(usize),
    /// Locks this card as it is, or unlocks it.
    Lock(usize, bool),
    /// Forgets this card's changes.
    Reset(usize),
    /// Forgets the edits that no longer fit the deck.
    DropStale,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Edits {
    format: u32,
    /// The ids of the symbols by their numbers in the design, which keeps each one on its cards.
    pub symbols: Vec<String>,
    cards: Vec<EditedCard>,
    #[serde(skip)]
    file: PathBuf,
}

/// A card is known by its symbols, so it is found again when cards are renumbered.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct EditedCard {
    /// The card's width and height when it was edited.
    size: [f64; 2],
    /// With another seed, only a locked card stays as it was.
    seed: u64,
    #[serde(default)]
    locked: bool,
    #[serde(default)]
    shuffles: u32,
    placements: Vec<Placed>,
}

/// A card that is not searched for.
#[derive(Debug, Clone)]
pub struct Fixed {
    pub placements: Vec<Placement>,
    pub locked: bool,
    /// Which of the file's cards it is.
    pub edit: Option<usize>,
}

impl Edits {
    pub fn read(source: &dyn Source, file: &Path) -> Result<Self> {
        if source.entry(file).is_err() {
            return Ok(Self::default());
        }
        Ok(Self {
            file: file.to_owned(),
            ..read_versioned(source, file, "restore it from a copy, or move it away to build without your edits")?
        })
    }
}

impl Deck {
    /// The nearest placements that keep the gap and the margin, unless these are far from it.
    pub(super) fn mended(&self, number: usize, wanted: &[Placement]) -> Option<Vec<Placement>> {
        let reach = self.project.spec.rules.outline.size().max_side();
        let sane =
            wanted.iter().all(|p| p.x.hypot(p.y) < reach && p.size > 0.05 && p.size < reach && p.angle.abs() <= 720.0);
        sane.then(|| self.layout.engine.adjust(number, wanted, None)).flatten()
    }

    /// Fixes the cards that were edited, scaled to the card as it is now. Warns of those that no longer fit.
    pub(super) fn apply_edits(&mut self) {
        let (edits, size) = (self.project.edits.clone(), self.project.spec.rules.outline.size());
        for (i, edited) in edits.cards.iter().enumerate() {
            let scale = (size.width / edited.size[0]).min(size.height / edited.size[1]);
            let scaled =
                |p: Placement| Placement { x: p.x * scale, y: p.y * scale, size: p.size * scale, ..p }.rounded();
            let on = |number: usize| -> Option<(usize, Vec<Placement>)> {
                let find = |place: &super::choose::Place| {
                    edited
                        .placements
                        .iter()
                        .find(|placed| same_name(&placed.symbol, &self.symbols[place.symbol].symbol.id))
                };
                let wanted: Vec<Placement> = self.cards[number]
                    .iter()
                    .map(|place| Some(scaled(find(place)?.placement())))
                    .collect::<Option<_>>()?;
                (wanted.len() == edited.placements.len() && self.fixed[number].is_none()).then_some((number, wanted))
            };
            let shuffled = !edited.locked && edited.seed != self.project.spec.seed;
            let found = (0..self.cards.len()).filter(|_| !shuffled).find_map(on);
            if let Some((number, placements)) =
                found.as_ref().and_then(|(number, wanted)| Some((*number, self.mended(*number, wanted)?)))
            {
                self.fixed[number] = Some(Fixed { placements, locked: edited.locked, edit: Some(i) });
                continue;
            }
            let why = match found {
                _ if shuffled => "the seed has changed, and the card is not locked",
                Some(_) => "its symbols no longer fit that way",
                None => "no card has just those symbols now",
            };
            let names = listed(edited.placements.iter().take(32).map(|placed| &placed.symbol));
            let warning =
                Diagnostic::new(format!("your edit of the card with {names} is not used: {why}")).in_file(&edits.file);
            self.warnings.push(warning.hint("it stays in this file, and applies again if you undo the change"));
        }
    }

    /// Whether this card comes from `deck.edits.json`.
    pub fn is_edited(&self, number: usize) -> bool {
        matches!(self.fixed.get(number), Some(Some(Fixed { edit: Some(_), .. })))
    }

    /// Whether the user has locked this card. A locked card stays as it is when the seed changes.
    pub fn is_locked(&self, number: usize) -> bool {
        matches!(self.fixed.get(number), Some(Some(Fixed { locked: true, .. })))
    }

    /// How many edited cards in `deck.edits.json` no longer fit the deck.
    pub fn stale_edits(&self) -> usize {
        self.project.edits.cards.len() - self.fixed.iter().flatten().filter(|fixed| fixed.edit.is_some()).count()
    }

    /// The text of `deck.edits.json` after `edit`. Save it beside `deck.toml`, and load the deck again.
    ///
    /// # Errors
    /// If there is no such card, if it is locked, or if the other symbols cannot make way.
    pub fn edited(&self, edit: Edit) -> Result<String> {
        let mut cards: Vec<Option<EditedCard>> = self.project.edits.cards.iter().cloned().map(Some).collect();
        let in_use = |i: usize| self.fixed.iter().flatten().any(|fixed| fixed.edit == Some(i));
        match edit {
            Edit::DropStale => (0..cards.len()).filter(|&i| !in_use(i)).for_each(|i| cards[i] = None),
            Edit::Move(number, ..) | Edit::Shuffle(number) | Edit::Lock(number, _) | Edit::Reset(number) => {
                let fixed = self.fixed.get(number).ok_or_else(|| self.no_such_card(number))?.as_ref();
                if fixed.is_some_and(|fixed| fixed.locked) && !matches!(edit, Edit::Lock(..)) {
                    return Err(Diagnostic::new(format!("card {} is locked", number + 1))
                        .hint("unlock it first")
                        .into());
                }
                let before = fixed.and_then(|fixed| cards[fixed.edit?].take());
                cards.push(self.edited_card(number, edit, before.map_or(0, |card| card.shuffles))?);
            }
        }
        let symbols = self.symbols.iter().map(|loaded| loaded.symbol.id.clone()).collect();
        Ok(pretty(&Edits { format: 1, symbols, cards: cards.into_iter().flatten().collect(), file: PathBuf::new() }))
    }

    fn edited_card(&self, number: usize, edit: Edit, mut shuffles: u32) -> Result<Option<EditedCard>> {
        let mut placements = self.placements(number).to_vec();
        match edit {
            Edit::Move(_, place, wanted) => {
                let reach = self.project.spec.rules.outline.size().max_side();
                let valid = place < placements.len()
                    && [wanted.x, wanted.y, wanted.size, wanted.angle].iter().all(|v| v.is_finite());
                if !valid {
                    return Err(Diagnostic::new("there is no such symbol or position on this card")
                        .hint("places count from 0")
                        .into());
                }
                let [x, y] = [wanted.x, wanted.y].map(|v| v.clamp(-reach, reach));
                placements[place] = Placement { x, y, size: wanted.size.clamp(reach / 40.0, reach), ..wanted };
                let no_room = || {
                    Diagnostic::new("the other symbols have no room to make way")
                        .hint("make this one smaller, or put it elsewhere")
                };
                placements = self.layout.engine.adjust(number, &placements, Some(place)).ok_or_else(no_room)?;
            }
            Edit::Shuffle(_) => {
                shuffles = shuffles.wrapping_add(1);
                placements = self.layout.engine.lay_out(number, self.project.spec.effort, shuffles);
            }
            Edit::Lock(..) => {}
            _ => return Ok(None),
        }
        let size = self.project.spec.rules.outline.size();
        let placed = self.cards[number]
            .iter()
            .zip(&placements)
            .map(|(place, at)| Placed::new(&self.symbols[place.symbol].symbol.id, None, at));
        Ok(Some(EditedCard {
            size: [size.width, size.height],
            seed: self.project.spec.seed,
            locked: matches!(edit, Edit::Lock(_, true)),
            shuffles,
            placements: placed.collect(),
        }))
    }
}
