//! Which colour of the palette each word of a card has.

use kurbo::Point;

use crate::base::geometry::{Legible, Silhouette};
use crate::deal::{Deal, Slot};
use crate::layout::Placement;
use crate::symbol::word;

/// The one colour of a word that keeps it, out of `count`.
pub fn fixed(deal: &Deal, slot: Slot, count: usize) -> usize {
    word::ink_number(deal.symbol(slot).color, slot.form, count)
}

/// For each place on a card, a colour out of `count`, unless it holds a picture.
///
/// A word moves on by one colour at each card that it is on, and takes the next if that one is
/// taken. Once all are, it shares the colour whose words are furthest away.
pub fn varied(deal: &Deal, number: usize, at: &[Placement], count: usize) -> Vec<Option<usize>> {
    let slots = &deal.cards[number];
    let mut words: Vec<usize> = (0..slots.len()).filter(|&n| deal.art(slots[n]).is_word).collect();
    if words.len() > count {
        // A word in the middle has the most neighbours, so it chooses first.
        let from_centre = |n: usize| at[n].x * at[n].x + at[n].y * at[n].y;
        words.sort_by(|&a, &b| from_centre(a).total_cmp(&from_centre(b)));
    }
    let mut colors = vec![None; slots.len()];
    for place in words {
        let symbol = slots[place].symbol;
        let earlier = deal.cards[..number].iter().flatten().filter(|slot| slot.symbol == symbol);
        let wanted = deal.symbol(slots[place]).color + earlier.count();
        let room = |color: usize| {
            let others = (0..slots.len()).filter(|&other| colors[other] == Some(color));
            let gaps =
                others.map(|other| gap(deal, (slots[place], at[place]), (slots[other], at[other])));
            gaps.fold(f64::INFINITY, f64::min)
        };
        // Of equals, `max_by` gives the last.
        let choices = (0..count).rev().map(|step| (wanted + step) % count);
        let rooms = choices.map(|color| (color, room(color)));
        colors[place] = rooms.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(color, _)| color);
    }
    colors
}

/// About the distance between two words.
fn gap(deal: &Deal, a: (Slot, Placement), b: (Slot, Placement)) -> f64 {
    let [a, b] = [a, b].map(|(slot, at)| {
        let Silhouette { hull, legible, .. } = &*deal.art(slot).silhouette;
        // A few corners will do for a label or a figure, which is convex.
        let step = if *legible == Legible::Letters { 1 } else { hull.len().div_ceil(8) };
        let corners = hull.iter().step_by(step);
        let sides = corners.clone().zip(corners.cycle().skip(1));
        let points = sides.flat_map(|(&from, &to)| [0.0, 0.33, 0.67].map(|t| from.lerp(to, t)));
        let transform = at.transform();
        points.map(|point| transform * point).collect::<Vec<Point>>()
    });
    let squares = a.iter().flat_map(|p| b.iter().map(|&q| p.distance_squared(q)));
    squares.fold(f64::INFINITY, f64::min).sqrt()
}
