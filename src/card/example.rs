//! Cards of the deck side by side, with their match ringed: what shows a player the idea.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Size, Vec2};

use super::face::CardFace;
use crate::base::color::Color;
use crate::base::geometry::polygon;
use crate::deal::{Deal, LaidOut, Slot};
use crate::draw::frame::Item;
use crate::draw::ink::Ink;
use crate::layout::Placement;
use crate::symbol::SymbolArt;

/// How many cards are tried for each place of the rules' example. Each has to be laid out.
const TRIED: usize = 3;
const RING_COLOR: Color = Color::hex(0xe3001b);
/// Between two cards, as a share of one's width.
const GAP: f64 = 0.06;

/// A symbol, and the cards on which it can be shown as the match.
pub struct Example {
    symbol: usize,
    /// For each of the cards that a player compares, those that may be it. No two lists share a
    /// card, and if the symbol has several forms, the first two lists show different ones.
    pub choices: Vec<Vec<usize>>,
}

impl Example {
    /// `None` if the symbol is on fewer cards than are `compared`.
    pub fn of_symbol(deal: &Deal, symbol: usize, compared: usize) -> Option<Self> {
        let mut by_form: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (number, card) in deal.cards.iter().enumerate() {
            if let Some(slot) = card.iter().find(|slot| slot.symbol == symbol) {
                by_form.entry(slot.form).or_default().push(number);
            }
        }
        let mut choices: Vec<Vec<usize>> = by_form.into_values().take(compared).collect();
        while choices.len() < compared {
            let longest = choices.iter_mut().max_by_key(|it| it.len()).filter(|it| it.len() > 1)?;
            let half = longest.split_off(longest.len() / 2);
            choices.push(half);
        }
        Some(Self { symbol, choices })
    }

    /// The one for the rules and the box: the first symbol that was listed, and if any is shown in
    /// two forms, the first of those.
    pub fn for_rules(deal: &Deal, compared: usize) -> Option<Self> {
        let all = (0..deal.symbols.len()).filter_map(|it| Self::of_symbol(deal, it, compared));
        let mut best = all.min_by_key(|it| {
            (it.two_forms(deal).is_none(), deal.symbols[it.symbol].symbol.number)
        })?;
        best.choices.iter_mut().for_each(|cards| cards.truncate(TRIED));
        Some(best)
    }

    /// The two forms that it shows, if they differ.
    pub fn two_forms(&self, deal: &Deal) -> Option<[Slot; 2]> {
        let [first, second] = [0, 1].map(|place| {
            deal.cards[self.choices[place][0]].iter().find(|slot| slot.symbol == self.symbol)
        });
        (first != second).then_some([*first?, *second?])
    }

    /// The cards on which the symbol is largest. It lays out all its choices.
    pub fn clearest(&self, cards: &LaidOut) -> Vec<usize> {
        let size = |&number: &usize| {
            let mut placed = cards.deal.cards[number].iter().zip(cards.placements(number));
            placed.find(|(slot, _)| slot.symbol == self.symbol).map_or(0.0, |(_, at)| at.size)
        };
        let largest = |choices: &Vec<usize>| {
            choices.iter().copied().max_by(|a, b| size(a).total_cmp(&size(b)))
        };
        self.choices.iter().filter_map(largest).collect()
    }
}

/// On card `number`, a ring around each symbol that all the `compared` cards have.
pub fn rings(cards: &LaidOut, number: usize, compared: &[usize], card: Size) -> Vec<BezPath> {
    let room = card.min_side() * 0.04;
    let deal = &cards.deal;
    let is_shared = |slot: &Slot| {
        compared.iter().all(|&other| deal.cards[other].iter().any(|it| it.symbol == slot.symbol))
    };
    let placed = deal.cards[number].iter().zip(cards.placements(number));
    placed
        .filter(|(slot, _)| is_shared(slot))
        .map(|(&slot, at)| ring(deal.art(slot), at, room))
        .collect()
}

/// A loop that keeps this `room` around a symbol. A circle around a long one would take in others.
fn ring(art: &SymbolArt, at: &Placement, room: f64) -> BezPath {
    const STEPS: u8 = 90;
    let hull: Vec<Point> = art.silhouette.hull.iter().map(|&it| at.transform() * it).collect();
    polygon((0..STEPS).filter_map(|step| {
        let angle = TAU * f64::from(step) / f64::from(STEPS);
        let outward = Vec2::new(libm::cos(angle), libm::sin(angle));
        let reach = |corner: &&Point| corner.to_vec2().dot(outward);
        Some(*hull.iter().max_by(|a, b| reach(a).total_cmp(&reach(b)))? + outward * room)
    }))
}

fn hull_bounds(art: &SymbolArt) -> Rect {
    let corners = art.silhouette.hull.iter().map(|&corner| Rect::from_points(corner, corner));
    corners.reduce(|a, b| a.union(b)).unwrap_or_default()
}

/// A small circle that holds a symbol, in the units of its silhouette.
pub fn enclosing(art: &SymbolArt) -> Circle {
    let around = |centre: Point| {
        let distances = art.silhouette.hull.iter().map(|corner| corner.distance(centre));
        Circle::new(centre, distances.fold(0.0, f64::max))
    };
    let [first, second] = [hull_bounds(art).center(), Point::ZERO].map(around);
    if first.radius < second.radius { first } else { second }
}

/// The cards in a row in the middle of `area`, as large as fit, each with its rings.
pub fn side_by_side(cards: &[(CardFace, Vec<BezPath>)], area: Rect, ink: Ink) -> Vec<Item> {
    let Some((first, _)) = cards.first() else { return Vec::new() };
    let (size, count) = (first.outline.size(), cards.len() as f64);
    let width = size.width * (count + GAP * (count - 1.0));
    let scale = (area.width() / width).min(area.height() / size.height);
    // On a small card, a ring must be bolder to be seen.
    let line = (size.min_side() * 0.014).max(0.5 / scale).min(size.min_side() * 0.025);
    let color = if ink == Ink::Color { RING_COLOR } else { Color::BLACK };
    let mut row = Vec::new();
    for (place, (face, rings)) in cards.iter().enumerate() {
        let mut items = face.within(face.outline.path());
        let edge = Item::stroke(face.outline.path(), 0.18 / scale, Color::grey(110));
        items.push(Item::in_black_ink(vec![edge]));
        for (width, color) in [(1.8 * line, Color::WHITE), (line, color)] {
            items.extend(rings.iter().map(|ring| Item::stroke(ring.clone(), width, color)));
        }
        let x = (place as f64 - (count - 1.0) / 2.0) * size.width * (1.0 + GAP);
        row.push(Item::moved(Affine::translate((x, 0.0)), items));
    }
    vec![Item::moved(Affine::translate(area.center().to_vec2()) * Affine::scale(scale), row)]
}
