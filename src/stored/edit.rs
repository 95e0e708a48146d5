//! One change to the cards, and the `deck.edits.json` that follows from it.

use super::edits::Edits;
use super::format::{EditedCard, StoredCard};
use super::moves::{self, Moves};
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::deal::{LaidOut, Search};
use crate::layout::Placement;
use crate::settings::Settings;
use crate::symbol::Symbol;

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

impl Edit {
    /// The card that it changes.
    pub(crate) fn card(self) -> Option<usize> {
        match self {
            Self::Move(number, ..)
            | Self::Shuffle(number)
            | Self::Lock(number, _)
            | Self::Reset(number) => Some(number),
            Self::DropStale => None,
        }
    }
}

/// The text of the file after `edit`, whose card must be one of `cards`.
pub fn after(
    edit: Edit,
    edits: &Edits,
    cards: &LaidOut,
    settings: &Settings,
    listed: &[Symbol],
) -> Result<String> {
    let mut kept = Vec::new();
    let mut has_waiting = false;
    for (index, edited) in edits.stored.edits.iter().enumerate() {
        let applies_to = cards
            .fixed
            .iter()
            .position(|fixed| fixed.as_ref().is_some_and(|fixed| fixed.edit == Some(index)));
        // An edit replaces the one before it on its card. `DropStale` has no card, like those it
        // drops.
        if applies_to != edit.card() {
            kept.push(edited.clone());
            has_waiting |= applies_to.is_none();
        }
    }
    if let Some(number) = edit.card() {
        kept.extend(edited_card(edit, number, edits, cards, settings)?);
    }
    Ok(edits.text(cards, settings, listed, Some((kept, has_waiting))))
}

/// The search that `edit` needs, if any.
pub fn search_for(
    edit: Edit,
    edits: &Edits,
    cards: &LaidOut,
    settings: &Settings,
) -> Option<Search> {
    match edit {
        Edit::Shuffle(number) if number < cards.count() => {
            Some(next_shuffle(number, edits, cards, settings))
        }
        Edit::Move(number, ..) | Edit::Lock(number, _) => cards.search_for(number),
        _ => None,
    }
}

/// The edit that applies to this card so far.
fn stored<'a>(number: usize, edits: &'a Edits, cards: &LaidOut) -> Option<&'a EditedCard> {
    Some(&edits.stored.edits[cards.fixed[number].as_ref()?.edit?])
}

fn shuffles_so_far(number: usize, edits: &Edits, cards: &LaidOut) -> u32 {
    stored(number, edits, cards).map_or(0, |card| card.shuffles)
}

fn next_shuffle(number: usize, edits: &Edits, cards: &LaidOut, settings: &Settings) -> Search {
    Search {
        number,
        effort: settings.layout.effort,
        variation: shuffles_so_far(number, edits, cards).wrapping_add(1),
    }
}

fn edited_card(
    edit: Edit,
    number: usize,
    edits: &Edits,
    cards: &LaidOut,
    settings: &Settings,
) -> Result<Option<EditedCard>> {
    let is_locked = cards.fixed[number].as_ref().is_some_and(|fixed| fixed.locked);
    if is_locked && !matches!(edit, Edit::Lock(..)) {
        return Err(problem!(Locked, "stored-card-locked", card = number + 1).into());
    }
    let earlier = stored(number, edits, cards);
    if let (Edit::Lock(_, locked), Some(earlier)) = (edit, earlier) {
        // It stays at the size that it was made for, where nothing had to shrink to fit.
        return Ok(Some(EditedCard { locked, seed: settings.seed, ..earlier.clone() }));
    }
    let size = settings.outline().size();
    let size = [size.width, size.height];
    let mut shuffles = shuffles_so_far(number, edits, cards);
    let mut moves = Vec::new();
    let placements = match edit {
        Edit::Move(_, place, to) => {
            moves.extend(
                earlier.iter().filter(|card| card.size == size).flat_map(|card| card.moves.clone()),
            );
            moved(&mut moves, cards, number, place, to)?
        }
        Edit::Shuffle(_) => {
            let search = next_shuffle(number, edits, cards, settings);
            shuffles = search.variation;
            cards.arrangement(search)
        }
        Edit::Lock(..) => cards.placements(number).to_vec(),
        Edit::Reset(_) | Edit::DropStale => return Ok(None),
    };
    Ok(Some(EditedCard {
        size,
        moves,
        seed: settings.seed,
        locked: matches!(edit, Edit::Lock(_, true)),
        shuffles,
        placements: StoredCard::new(&cards.deal, number, Some(&placements)).placements,
    }))
}

fn moved(
    moves: &mut Vec<Moves>,
    cards: &LaidOut,
    number: usize,
    place: usize,
    to: Placement,
) -> Result<Vec<Placement>, Diagnostic> {
    let is_finite = [to.x, to.y, to.size, to.angle].iter().all(|number| number.is_finite());
    if place >= cards.deal.symbols_per_card() || !is_finite {
        return Err(problem!(NotFound, "stored-no-such-place"));
    }
    moves::moved(moves, cards, number, place, to)
        .ok_or_else(|| problem!(DoesNotFit, "stored-no-room"))
}
