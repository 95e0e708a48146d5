//! The gap and the margin, measured on the polygons of each card's SVG, and the fairness of a deck.

use std::collections::{BTreeSet, HashMap};
use std::f64::consts::{PI, TAU};

use kurbo::{Point, Vec2};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use roundel::{Deck, Edit, Format, Page, Placement};

use crate::support::vector::Polygon;
use crate::support::*;

/// How far a symbol's traced outline may lie inside its true one: a thousandth of its length.
fn tolerance(polygons: &[Polygon]) -> f64 {
    vector::bounds(&polygons.concat()).size().max_side() / 1000.0
}

fn random_shape(random: &mut Random, n: usize) -> String {
    let polygon = |points: Vec<(f64, f64)>| {
        let points: String = points.iter().map(|(x, y)| format!("{x:.2},{y:.2} ")).collect();
        format!(r#"<polygon points="{points}" fill="hsl({}, 80%, 35%)"/>"#, n * 47 % 360)
    };
    let polar =
        |radius: f64, angle: f64| (50.0 + radius * angle.cos(), 50.0 + radius * angle.sin());
    let bar = |x: f64, y: f64, w: f64, h: f64| {
        polygon(vec![(x, y), (x + w, y), (x + w, y + h), (x, y + h)])
    };
    svg(&match random.random_range(0..6) {
        0 => bar(0.0, 40.0, 100.0, random.random_range(2.0..12.0)),
        1 => bar(0.0, 0.0, 90.0, random.random_range(50.0..100.0)),
        2 => {
            let (inner, sweep) = (random.random_range(25.0..47.0), random.random_range(3.0..6.2));
            let arc = |radius| (0..=20).map(move |i| polar(radius, sweep * f64::from(i) / 20.0));
            polygon(arc(49.0).chain(arc(inner).rev()).collect())
        }
        3 => (0..3)
            .map(|i| {
                bar(
                    f64::from(i) * 35.0,
                    random.random_range(0.0..70.0),
                    random.random_range(4.0..30.0),
                    25.0,
                )
            })
            .collect(),
        4 if n.is_multiple_of(2) => {
            let veil = bar(30.0, 0.0, 70.0, random.random_range(30.0..99.0));
            format!(r#"{}<g opacity=".2">{veil}</g>"#, bar(0.0, 0.0, 40.0, 40.0))
        }
        4 => {
            bar(0.0, random.random_range(0.0..98.0), 100.0, 1.5)
                + &bar(random.random_range(0.0..98.0), 0.0, 1.5, 100.0)
        }
        _ => {
            let count = random.random_range(4..16);
            polygon(
                (0..count)
                    .map(|i| {
                        polar(random.random_range(8.0..49.0), TAU * f64::from(i) / f64::from(count))
                    })
                    .collect(),
            )
        }
    })
}

fn edges(polygon: &Polygon) -> impl Iterator<Item = (Point, Point)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// Zero if they cross, or if one holds the other.
fn distance(a: &Polygon, b: &Polygon) -> f64 {
    let side = |p: Point, (from, to): (Point, Point)| (to - from).cross(p - from) > 0.0;
    let crosses = |e: (Point, Point), f: (Point, Point)| {
        side(e.0, f) != side(e.1, f) && side(f.0, e) != side(f.1, e)
    };
    let holds = |outer: &Polygon, p: Point| {
        edges(outer).filter(|&edge| crosses(edge, (p, Point::new(1e4, 777.7)))).count() % 2 == 1
    };
    if holds(a, b[0]) || holds(b, a[0]) || edges(a).any(|e| edges(b).any(|f| crosses(e, f))) {
        return 0.0;
    }
    let to_edge = |p: Point, (from, to): (Point, Point)| {
        p.distance(from.lerp(
            to,
            ((p - from).dot(to - from) / (to - from).hypot2().max(1e-12)).clamp(0.0, 1.0),
        ))
    };
    let one_way = |a: &Polygon, b: &Polygon| {
        a.iter().flat_map(|&p| edges(b).map(move |edge| to_edge(p, edge))).fold(f64::MAX, f64::min)
    };
    one_way(a, b).min(one_way(b, a))
}

#[derive(Debug, Clone, Copy)]
pub struct Card {
    shape: &'static str,
    width: f64,
    height: f64,
    gap: f64,
    margin: f64,
}

impl Card {
    pub const USUAL: Self =
        Self { shape: "circle", width: 75.0, height: 75.0, gap: 2.0, margin: 3.0 };

    pub fn round(diameter: f64) -> Self {
        Self { width: diameter, height: diameter, ..Self::USUAL }
    }

    /// How far a point is inside the cut, on a page of this size. A hexagon's flat sides face the
    /// page's nearer edges.
    fn depth(&self, point: Point, page: Vec2) -> f64 {
        let p = point.to_vec2() - page / 2.0;
        match self.shape {
            "circle" => self.width / 2.0 - p.hypot(),
            "rectangle" => (self.width / 2.0 - p.x.abs()).min(self.height / 2.0 - p.y.abs()),
            _ => {
                let first = if page.x < page.y { 0.0 } else { PI / 2.0 };
                (0..6)
                    .map(|i| {
                        self.width / 2.0 - p.dot(Vec2::from_angle(first + f64::from(i) * PI / 3.0))
                    })
                    .fold(f64::MAX, f64::min)
            }
        }
    }

    #[track_caller]
    pub fn assert_holds(&self, deck: &Deck, number: usize) {
        let file = deck.render(Page::Card(number), Format::Svg).unwrap();
        let (symbols, size) = (vector::symbols(&file), vector::tree(&file).size());
        let page = Vec2::new(size.width().into(), size.height().into()) * 25.4 / 96.0;
        let drawn: BTreeSet<&str> = symbols.iter().map(|(name, _)| name.as_str()).collect();
        assert_eq!(drawn, deck.card(number).unwrap().iter().map(|(name, _)| *name).collect());
        assert_eq!(symbols.len(), deck.symbols_per_card());
        for (i, (name, polygons)) in symbols.iter().enumerate() {
            assert!(
                vector::bounds(&polygons.concat()).size().max_side() > 1.0,
                "{name} is too small to see"
            );
            let depth = polygons
                .concat()
                .into_iter()
                .map(|point| self.depth(point, page))
                .fold(f64::MAX, f64::min);
            assert!(
                depth >= self.margin - tolerance(polygons),
                "{self:?}, card {number}: {name} is {depth} from the cut"
            );
            for (other, theirs) in &symbols[..i] {
                let gap = polygons
                    .iter()
                    .flat_map(|a| theirs.iter().map(move |b| distance(a, b)))
                    .fold(f64::MAX, f64::min);
                assert!(
                    gap > 0.0 && gap >= self.gap - tolerance(polygons).max(tolerance(theirs)),
                    "{self:?}, card {number}: {name} is {gap} from {other}"
                );
            }
        }
    }
}

#[test]
fn random_shapes_on_random_cards_keep_the_gap_and_the_margin() {
    for seed in 0..36 {
        let mut random = Random::seed_from_u64(seed);
        let k = [2, 3, 4, 5, 6, 7, 8, 8, 9, 12, 17, 32][seed as usize % 12];
        let (shape, width) = (
            ["circle", "rectangle", "hexagon"][random.random_range(0..3)],
            random.random_range(40.0..140.0) + k as f64,
        );
        let (gap, margin) = (random.random_range(0.1..3.5), random.random_range(0.0..6.0));
        let card =
            Card { shape, width, height: width * random.random_range(0.7..1.5), gap, margin };
        let source = memory(
            (0..k * (k + 1) / 2 + k / 8)
                .map(|n| (format!("in/{n}.svg"), random_shape(&mut random, n))),
        );
        let size = if shape == "rectangle" {
            format!("card.width={width}; card.height={}", card.height)
        } else {
            format!("card.diameter={width}")
        };
        let (rotation, ratio) =
            ([0, 30, 180][random.random_range(0..3)], random.random_range(1.0..4.0));
        // Some of the bars are near copies.
        let required: Vec<String> = (0..k * (k + 1) / 2).map(|n| format!("{n}.svg")).collect();
        let deck = load(
            &source,
            &format!(
                "input=in; symbols.require={required:?}; k={k}; seed={seed}; sheet.paper=sra3; \
                 card.shape={shape}; {size}; \
                 card.gap={gap}; card.margin={margin}; \
                 layout.rotation={rotation}; layout.size_ratio={ratio}; layout.center={}; \
                 layout.effort={}",
                random.random::<bool>(),
                if seed % 5 == 0 { "normal" } else { "draft" },
            ),
        );
        for number in 0..deck.card_count().min(if k > 12 { 2 } else { 5 }) {
            card.assert_holds(&deck, number);
            assert!(
                deck.card(number)
                    .unwrap()
                    .iter()
                    .all(|(_, at)| at.angle.abs() <= f64::from(rotation) + 0.01)
            );
        }
    }
}

#[test]
fn the_others_make_way_for_a_symbol_that_is_moved() {
    let mut random = Random::seed_from_u64(7);
    let mut source = memory(stars(31));
    let settings = "input=in";
    for step in 0..12 {
        let (deck, place) = (load(&source, settings), random.random_range(0..6));
        let wish = Placement {
            x: random.random_range(-45.0..45.0),
            y: random.random_range(-45.0..45.0),
            size: random.random_range(8.0..40.0),
            angle: 33.0,
        };
        let wish =
            if step == 0 { Placement { x: 10.0, y: -8.0, size: 12.0, ..wish } } else { wish };
        let edits = deck.edited(Edit::Move(3, place, wish));
        let edits = edits.unwrap_or_else(|error| panic!("step {step}, {wish:?}: {error}"));
        source.insert("in/deck.edits.json", edits);
        let edited = load(&source, settings);
        Card::USUAL.assert_holds(&edited, 3);
        assert!(edited.is_edited(3) && edited.card(4) == deck.card(4));
        let at = edited.card(3).unwrap()[place].1;
        assert!(
            step > 0 || ((at.x - 10.0).hypot(at.y + 8.0) < 0.5 && (at.angle - 33.0).abs() < 1.0),
            "{at:?}"
        );
    }
}

#[test]
fn the_bundled_deck_is_full_and_fair() {
    let deck = bundled("layout.effort=normal");
    deck.lay_out(|| ());
    assert_is_a_game(&names(&deck), 8);
    let mut appearances: HashMap<&str, Vec<Placement>> = HashMap::new();
    let mut coverage = 0.0;
    for card in (0..57).map(|number| deck.card(number).unwrap()) {
        let offsets: Vec<f64> = card.iter().map(|(_, at)| at.x.hypot(at.y) / 37.5).collect();
        assert_eq!(
            (
                offsets.iter().filter(|&&o| o <= 0.25).count(),
                offsets.iter().filter(|&&o| o >= 0.35).count()
            ),
            (1, 7)
        );
        assert!((1.7..=2.6).contains(&size_ratio(card.iter().map(|(_, at)| at))), "{card:?}");
        let ink = card.iter().map(|(_, at)| at.size * at.size).sum::<f64>() / (PI * 37.5 * 37.5);
        assert!(ink >= 0.43, "{ink}");
        coverage += ink / 57.0;
        card.into_iter().for_each(|(name, at)| appearances.entry(name).or_default().push(at));
    }
    assert!(coverage >= 0.5 && (coverage - deck.coverage().0).abs() < 0.005, "{coverage}");
    for (name, places) in &appearances {
        assert!(size_ratio(places.iter()) >= 1.5, "{name} is always one size");
        assert_eq!(
            places.iter().filter(|at| at.x.hypot(at.y) < 0.3 * 37.5).count(),
            1,
            "{name} is central once"
        );
    }
    // Eight random directions add up to a squared length of 8 on average, and eight like ones to
    // 64.
    let likeness = |direction: fn(&Placement) -> f64| {
        let sum = |places: &Vec<Placement>| {
            places.iter().map(|at| Vec2::from_angle(direction(at))).sum::<Vec2>()
        };
        appearances.values().map(|places| sum(places).hypot2()).sum::<f64>() / 57.0
    };
    assert!(likeness(|at| at.angle.to_radians()) < 12.0 && likeness(|at| at.y.atan2(at.x)) < 12.0);
}

fn size_ratio<'a>(places: impl Iterator<Item = &'a Placement>) -> f64 {
    let (low, high) =
        places.fold((f64::MAX, 0.0_f64), |(low, high), at| (low.min(at.size), high.max(at.size)));
    high / low
}

#[test]
fn a_hollow_holds_no_other_symbol_and_leaves_no_large_hole() {
    let crescent = svg(r#"<path d="M50 2A48 48 0 1 0 98 50A36 36 0 0 1 50 2Z" fill="red"/>"#);
    let blob = |n: usize| {
        let shape = format!(
            r#"<rect width="{}" height="45" rx="{}" fill="hsl({}, 90%, 40%)"/>"#,
            45 + n,
            8 + n % 15,
            90 + 3 * n
        );
        (format!("in/{n}.svg"), svg(&shape))
    };
    let deck = load(
        &memory((1..57).map(blob).chain([("in/moon.svg".to_owned(), crescent)])),
        "input=in; layout.effort=normal",
    );
    let cards = (0..57)
        .filter_map(|n| Some((n, deck.card(n)?)))
        .filter(|(_, card)| card.iter().any(|(name, _)| *name == "moon"));
    for (number, card) in cards.collect::<Vec<_>>() {
        let symbols = vector::symbols(&deck.render(Page::Card(number), Format::Svg).unwrap());
        let moon = symbols.iter().find(|(name, _)| name == "moon").unwrap().1.concat();
        for (name, at) in card.iter().filter(|(name, _)| *name != "moon") {
            let centre = Point::new(37.5 + at.x, 37.5 + at.y);
            let mut ways = (0..90).map(|i| Vec2::from_angle(TAU * f64::from(i) / 90.0));
            assert!(
                ways.any(|way| moon.iter().all(|&p| (p - centre).dot(way) < 0.0)),
                "{name} is in the moon"
            );
        }
        let room = |at: Point| {
            let to_ink = symbols
                .iter()
                .flat_map(|(_, polygons)| polygons)
                .map(|polygon| distance(&vec![at], polygon));
            to_ink.fold(34.5 - at.distance((37.5, 37.5).into()), f64::min)
        };
        let grid = (0..75 * 75).map(|i| Point::new(f64::from(i % 75), f64::from(i / 75)));
        assert!(grid.map(room).all(|radius| radius < 6.0), "card {number}");
    }
}

#[test]
fn symbols_in_two_round_pieces_pack_nearly_as_well_as_joined_ones() {
    let eyes = |apart: usize| {
        let pair = |n: usize| {
            let eye = |x| format!(r#"<ellipse cx="{x}" cy="50" rx="22" ry="{}"/>"#, 30 + n % 9);
            let shape =
                format!(r#"<g fill="hsl({}, 90%, 40%)">{}{}</g>"#, 6 * n, eye(24), eye(24 + apart));
            (format!("in/{n}.svg"), svg(&shape))
        };
        let deck = load(&memory((0..57).map(pair)), "input=in; layout.effort=draft");
        deck.lay_out(|| ());
        deck.coverage()
    };
    let (joined, parted) = (eyes(42), eyes(46));
    assert!(parted.0 > joined.0 - 0.03 && parted.1 > 0.4, "{parted:?} against {joined:?}");
}

#[test]
fn the_printed_ink_is_the_coverage_that_is_reported() {
    let deck = load(&memory(stars(13)), "input=in");
    let cards = file(&deck, "cards.pdf");
    let ink = |page| {
        raster::Raster::of_pdf(&cards, page, 8.0)
            .blobs(|pixel| pixel.iter().any(|&v| v < 140))
            .iter()
            .map(|blob| blob.area)
            .sum::<f64>()
    };
    let printed = (0..13).map(ink).sum::<f64>() / 13.0 / (PI * 37.5 * 37.5);
    assert!((printed - deck.coverage().0).abs() < 0.015, "{printed} and {:?}", deck.coverage());
}

#[test]
fn tiny_symbols_get_a_warning_with_a_diameter_that_mends_them() {
    let said = |diameter: &str| {
        let deck = bundled(&format!("card.diameter={diameter}"));
        deck.lay_out(|| ());
        warnings(&deck)
    };
    let warning = said("25");
    assert_says(&warning, &["5 mm"]);
    let advised: String = warning
        .split_once("card.diameter = ")
        .unwrap()
        .1
        .chars()
        .take_while(char::is_ascii_digit)
        .collect();
    assert_eq!(said(&advised), "");
    assert_says(&refusal(&memory(stars(7)), "input=in; card.margin=40"), &["margin"]);
}
