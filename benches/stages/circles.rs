//! The plain way to lay out a card, for comparison: each symbol stands for its smallest enclosing
//! circle.

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Vec2};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use roundel::{Cache, Deck, Memory};

const RADIUS: f64 = 37.5;
const MARGIN: f64 = 3.0;
const GAP: f64 = 2.0;
const STARTS: usize = 20;

/// A symbol with the area and the enclosing radius that it has on one of Roundel's cards.
pub struct Disc {
    area: f64,
    radius: f64,
}

/// The enclosing radius of a picture whose ink has an area of 1.
fn enclosing_radius(svg: &[u8]) -> f64 {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .expect("it is SVG");
    let mut pixmap = Pixmap::new(100, 100).expect("it has a size");
    let scale = 100.0 / tree.size().width().max(tree.size().height());
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let inked = (0..).zip(pixmap.pixels()).filter(|(_, pixel)| pixel.alpha() > 127);
    let ink: Vec<Point> =
        inked.map(|(i, _): (u32, _)| Point::new((i % 100).into(), (i / 100).into())).collect();
    let farthest = |from: Point| {
        *ink.iter()
            .max_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
            .expect("it has ink")
    };
    let centre = (2..200)
        .fold(ink[0], |centre, step| centre.lerp(farthest(centre), f64::from(step).recip()));
    centre.distance(farthest(centre)) / (ink.len() as f64).sqrt()
}

pub fn cards(deck: &Deck) -> Vec<Vec<Disc>> {
    let radius = |symbol: &&roundel::Symbol| {
        let svg = deck
            .project()
            .thumbnail(&Memory::new(), &Cache::new(), symbol.id(), false)
            .expect("it is bundled");
        (symbol.name().to_owned(), enclosing_radius(&svg))
    };
    let radii: std::collections::HashMap<String, f64> = deck.symbols().iter().map(radius).collect();
    let disc = |(name, at): (&str, roundel::Placement)| Disc {
        area: at.size * at.size,
        radius: at.size * radii[name],
    };
    (0..deck.card_count())
        .filter_map(|n| deck.card(n))
        .map(|card| card.into_iter().map(disc).collect())
        .collect()
}

/// Pushes the discs apart, and says whether they came to fit.
fn relax(discs: &[Disc], scale: f64, centres: &mut [Vec2]) -> bool {
    (0..100).any(|_| {
        let mut worst = 0.0_f64;
        for (i, disc) in discs.iter().enumerate() {
            for (j, other) in discs[..i].iter().enumerate() {
                let apart = centres[i] - centres[j];
                let overlap = ((disc.radius + other.radius) * scale + GAP - apart.hypot()).max(0.0);
                centres[i] += apart.normalize() * overlap * 0.7;
                centres[j] -= apart.normalize() * overlap * 0.7;
                worst = worst.max(overlap);
            }
            let beyond = (centres[i].hypot() + disc.radius * scale + MARGIN - RADIUS).max(0.0);
            centres[i] -= centres[i].normalize() * beyond;
            worst = worst.max(beyond);
        }
        worst < 0.02
    })
}

/// The mean share of a card that is covered, when each card's discs grow from several starts until
/// they jam.
pub fn coverage(cards: &[Vec<Disc>]) -> f64 {
    let mut random = Random::seed_from_u64(1);
    let mut jammed = |discs: &[Disc]| {
        let mut anywhere =
            || Vec2::from_angle(random.random_range(0.0..TAU)) * random.random_range(1.0..25.0);
        let mut centres: Vec<Vec2> = discs.iter().map(|_| anywhere()).collect();
        let scales = (100..).map(|step| f64::from(step) / 200.0);
        scales.take_while(|&scale| relax(discs, scale, &mut centres)).last().unwrap_or(0.0)
    };
    let ink = |discs: &Vec<Disc>| {
        let scale = (0..STARTS).map(|_| jammed(discs)).fold(0.0, f64::max);
        scale * scale * discs.iter().map(|disc| disc.area).sum::<f64>()
    };
    cards.iter().map(ink).sum::<f64>() / cards.len() as f64 / (PI * RADIUS * RADIUS)
}
