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
    /// Where it was last wanted. The margin may have pushed it inward from there.
    wanted: Point,
    /// The card before them, by the ids of its symbols.
    before: Vec<(String, Placement)>,
}

/// The card with the symbol at `place` moved, if the others can make way. `moves` are those so far,
/// and gain this one.
pub fn moved(
    moves: &mut Vec<Moves>,
    cards: &LaidOut,
    number: usize,
    place: usize,
    mut to: Placement,
) -> Option<Vec<Placement>> {
    let slots = &cards.deal.cards[number];
    let ids: Vec<&str> = slots.iter().map(|&slot| cards.deal.symbol(slot).id()).collect();
    let now = cards.placements(number);
    let own = moves.pop_if(|last| last.symbol == ids[place]);
    if let Some(own) = own.as_ref().filter(|_| centre(to).distance(centre(now[place])) < ABOUT) {
        to = Placement { x: own.wanted.x, y: own.wanted.y, ..to };
    }
    let earlier = own.and_then(|own| cards.mended(number, &own.before_by(&ids)?));
    let before = earlier.unwrap_or_else(|| now.to_vec());
    if is_about(to, before[place]) {
        return Some(before);
    }
    let made = cards.with_moved(number, &before, place, to);
    let made = made.or_else(|| cards.with_moved(number, now, place, to))?;
    moves.push(Moves {
        symbol: ids[place].to_owned(),
        wanted: centre(to),
        before: ids.iter().map(|&id| id.to_owned()).zip(before).collect(),
    });
    moves.drain(..moves.len().saturating_sub(MOST_KEPT));
    Some(made)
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
