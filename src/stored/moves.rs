//! Moving a symbol so that moving it back brings the whole card back.
//!
//! The others shrink to make way, and would not grow again by themselves. So each move of one symbol
//! starts afresh from the card as it was before the first of them.

use kurbo::Point;
use serde::{Deserialize, Serialize};

use crate::base::source::same_name;
use crate::deal::LaidOut;
use crate::layout::Placement;

/// So many symbols can be moved back in turn.
const MOST_KEPT: usize = 4;
/// In mm and in degrees. It covers the rounding of a few dozen moves.
const ABOUT: f64 = 0.03;

/// The moves of one symbol that followed each other.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Moves {
    symbol: String,
    /// Where it came to rest when it was last shifted. The margin may have pushed it inward from
    /// there, as it grew or turned.
    wanted: Point,
    /// Whether it had been placed by hand before them.
    #[serde(default)]
    was_by_hand: bool,
    /// The card before them, by the ids of its symbols.
    before: Vec<(String, Placement)>,
}

/// What the user has done to one card.
#[derive(Default)]
pub struct Handiwork {
    /// The latest last.
    pub moves: Vec<Moves>,
    /// The places of the symbols that they have placed.
    pub by_hand: Vec<usize>,
}

impl Handiwork {
    /// The card with the symbol at `place` moved, if the others can make way. It records the move.
    pub fn moved(
        &mut self,
        cards: &LaidOut,
        number: usize,
        place: usize,
        mut to: Placement,
    ) -> Option<Vec<Placement>> {
        let slots = &cards.deal.cards[number];
        let ids: Vec<&str> = slots.iter().map(|&slot| cards.deal.symbol(slot).id()).collect();
        let now = cards.placements(number);
        let own = self.moves.pop_if(|last| last.symbol == ids[place]);
        let was_by_hand = own.as_ref().map_or(self.by_hand.contains(&place), |own| own.was_by_hand);
        self.by_hand.retain(|&other| other != place);
        let is_on_the_spot = libm::hypot(to.x - now[place].x, to.y - now[place].y) < ABOUT;
        if let Some(own) = own.as_ref().filter(|_| is_on_the_spot) {
            to = Placement { x: own.wanted.x, y: own.wanted.y, ..to };
        }
        let earlier = own.and_then(|own| cards.rescaled(number, &own.before_by(&ids)?));
        let is_taken_back = earlier.as_ref().is_some_and(|card| is_about(to, card[place]));
        let before = earlier.unwrap_or_else(|| now.to_vec());
        if was_by_hand || !is_taken_back {
            self.by_hand.push(place);
            self.by_hand.sort_unstable();
        }
        if is_about(to, before[place]) {
            return Some(before);
        }
        let from = |card: &[Placement]| cards.with_moved(number, card, place, to, &self.by_hand);
        let made = from(&before).or_else(|| (before != now).then(|| from(now))?)?;
        self.moves.push(Moves {
            symbol: ids[place].to_owned(),
            wanted: centre(if is_on_the_spot { to } else { made[place] }),
            was_by_hand,
            before: ids.iter().map(|&id| id.to_owned()).zip(before).collect(),
        });
        self.moves.drain(..self.moves.len().saturating_sub(MOST_KEPT));
        Some(made)
    }
}

impl Moves {
    fn before_by(&self, ids: &[&str]) -> Option<Vec<Placement>> {
        let of = |id: &&str| self.before.iter().find(|(own, _)| same_name(own, id)).map(|it| it.1);
        ids.iter().map(of).collect()
    }
}

fn centre(at: Placement) -> Point {
    Point::new(at.x, at.y)
}

fn is_about(a: Placement, b: Placement) -> bool {
    let turn = (a.angle - b.angle + 180.0).rem_euclid(360.0) - 180.0;
    [a.x - b.x, a.y - b.y, a.size - b.size, turn].iter().all(|apart| apart.abs() < ABOUT)
}
