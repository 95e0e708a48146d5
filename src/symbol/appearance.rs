//! What a symbol looks like from across the table: its colours, and a tiny picture of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use kurbo::Rect;

use crate::base::color::{Color, Family, Oklab};
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, paint};

const SIDE: usize = 48;
/// The tiny picture has this many cells each way.
const CELLS: usize = 16;

#[derive(Debug)]
pub struct Appearance {
    pub main_color: Oklab,
    /// Equal for identical pictures.
    pub fingerprint: u64,
    mean_color: Oklab,
    /// Its ink over the square of its radius of gyration, which no turn or size changes.
    compactness: f32,
    /// Each colour with its share of the ink.
    palette: Vec<(Oklab, f32)>,
    /// On white.
    cells: Vec<[u8; 3]>,
}

impl Appearance {
    pub fn of(drawing: &Arc<Drawing>, bounds: Rect) -> Self {
        let side = bounds.size().max_side();
        let square = Rect::from_center_size(bounds.center(), (side, side));
        let onto = Artwork::new(Arc::clone(drawing), square).onto(SIDE as f64, SIDE as f64);
        let pixels = paint::render(&drawing.items, onto, SIDE as u32, SIDE as u32);
        let mut bins: BTreeMap<[u8; 3], [f32; 4]> = BTreeMap::new();
        let mut cells = vec![[0.0; 3]; CELLS * CELLS];
        // Of the opacity: its sum, and its first and second moments.
        let mut moments = [0.0_f32; 4];
        for (x, y, &image::Rgba([r, g, b, alpha])) in pixels.enumerate_pixels() {
            let weight = f32::from(alpha) / 255.0;
            let (across, down) = (x as f32, y as f32);
            for (sum, value) in
                moments.iter_mut().zip([1.0, across, down, across * across + down * down])
            {
                *sum += value * weight;
            }
            let block = SIDE / CELLS;
            let shown = Color::WHITE.mix(Color::rgb([r, g, b]), weight).0;
            let cell = &mut cells[y as usize / block * CELLS + x as usize / block];
            (0..3).for_each(|c| cell[c] += f32::from(shown[c]) / (block * block) as f32);
            if alpha > 0 {
                let bin = bins.entry([r >> 5, g >> 5, b >> 5]).or_default();
                for (sum, value) in bin.iter_mut().zip([r, g, b, 1]) {
                    *sum += f32::from(value) * weight;
                }
            }
        }
        let ink: f32 = bins.values().map(|bin| bin[3]).sum();
        let palette: Vec<(Oklab, f32)> = bins
            .values()
            .map(|bin| {
                (Color::rgb([0, 1, 2].map(|c| (bin[c] / bin[3]) as u8)).oklab(), bin[3] / ink)
            })
            .collect();
        let [_, across, down, squares] = moments.map(|sum| sum / moments[0].max(1e-6));
        let mean = |part: fn(&Oklab) -> f32| {
            palette.iter().map(|(color, share)| part(color) * share).sum()
        };
        Self {
            mean_color: Oklab {
                lightness: mean(|it| it.lightness),
                a: mean(|it| it.a),
                b: mean(|it| it.b),
            },
            compactness: moments[0] / (squares - across * across - down * down).max(1.0),
            main_color: main_color(&palette),
            fingerprint: xxhash_rust::xxh3::xxh3_64(&pixels),
            palette,
            cells: cells.into_iter().map(|cell| cell.map(|v| v.round() as u8)).collect(),
        }
    }

    /// Whether next to none of it stands out from `card`.
    pub fn vanishes_on(&self, card: Color) -> bool {
        self.share_apart_from(card, 0.1) < 0.03
    }

    /// Whether little of it stands out well from `card`.
    pub fn is_pale_on(&self, card: Color) -> bool {
        self.share_apart_from(card, 0.16) < 0.06
    }

    fn share_apart_from(&self, card: Color, least: f32) -> f32 {
        let card = card.oklab();
        let visible = self.palette.iter().filter(|(color, _)| color.distance(card) > least);
        visible.map(|(_, share)| share).sum()
    }

    /// Whether the two are hard to tell apart, at any quarter turn.
    pub fn resembles(&self, other: &Self) -> bool {
        self.main_color.distance(other.main_color) < 0.15
            && (0..4).any(|quarters| self.matches_turned(other, quarters))
    }

    /// A quick test that every copy of a figure passes, at any size and turn.
    pub fn may_be_copy_of(&self, other: &Self, in_any_color: bool) -> bool {
        (self.compactness - other.compactness).abs() < 0.08 * self.compactness
            && (in_any_color || self.mean_color.distance(other.mean_color) < 0.04)
    }

    /// How easy the two are to tell apart, by colour and by shape. It is 0 for twins, and about 1
    /// for the least alike.
    pub fn unlikeness(&self, other: &Self) -> f32 {
        let cells = self.cells.iter().zip(&other.cells);
        let difference: u32 = cells.map(|(&own, &theirs)| apart(own, theirs)).sum();
        self.main_color.distance(other.main_color)
            + difference as f32 / (255 * CELLS * CELLS) as f32
    }

    pub fn footprint(&self) -> Footprint {
        let mut turns = [[0; CELLS]; 4];
        for (i, _) in self.cells.iter().enumerate().filter(|(_, cell)| is_inked(**cell)) {
            for (quarters, rows) in (0..).zip(&mut turns) {
                let (x, y) = turned(i % CELLS, i / CELLS, quarters);
                rows[y] |= 1 << x;
            }
        }
        Footprint(turns)
    }

    /// Whether the tiny pictures differ by little for their ink, at this many quarter turns.
    fn matches_turned(&self, other: &Self, quarters: u8) -> bool {
        let mut ink = 0;
        let mut difference = 0;
        for (i, &cell) in self.cells.iter().enumerate() {
            let (x, y) = turned(i % CELLS, i / CELLS, quarters);
            let theirs = other.cells[y * CELLS + x];
            ink += apart(cell, Color::WHITE.0).max(apart(theirs, Color::WHITE.0)).pow(2);
            difference += apart(cell, theirs).pow(2);
        }
        difference * 120 < ink
    }
}

/// The cells of the tiny picture that have ink, at each quarter turn. A cell is a bit of its row.
pub struct Footprint([[u16; CELLS]; 4]);

impl Footprint {
    /// The share of the two shapes that does not overlap, at the turn that fits best.
    pub fn unlikeness(&self, other: &Self) -> f32 {
        let share_apart = |turned: &[u16; CELLS]| {
            let rows = || self.0[0].iter().zip(turned);
            let one_only: u32 = rows().map(|(own, theirs)| (own ^ theirs).count_ones()).sum();
            let either: u32 = rows().map(|(own, theirs)| (own | theirs).count_ones()).sum();
            one_only as f32 / either.max(1) as f32
        };
        other.0.iter().map(share_apart).fold(1.0, f32::min)
    }
}

fn is_inked(cell: [u8; 3]) -> bool {
    apart(cell, Color::WHITE.0) > 20
}

/// Where a cell lies after this many quarter turns.
fn turned(x: usize, y: usize, quarters: u8) -> (usize, usize) {
    const LAST: usize = CELLS - 1;
    match quarters {
        0 => (x, y),
        1 => (LAST - y, x),
        2 => (LAST - x, LAST - y),
        _ => (y, LAST - x),
    }
}

/// The largest difference in any channel.
fn apart(a: [u8; 3], b: [u8; 3]) -> u32 {
    (0..3).map(|c| u32::from(a[c].abs_diff(b[c]))).max().unwrap_or(0)
}

/// The mean of the family that catches the eye most. Greys count for less than colours, and white
/// for little.
fn main_color(palette: &[(Oklab, f32)]) -> Oklab {
    let mut sums = [[0.0_f32; 4]; Family::COUNT];
    for &(color, share) in palette {
        let weight = match color.family() {
            Family::Neutral if color.lightness > 0.88 => 0.1,
            Family::Neutral => 0.55,
            _ => 1.0,
        };
        let values = [color.lightness, color.a, color.b, 1.0];
        for (sum, value) in sums[color.family() as usize].iter_mut().zip(values) {
            *sum += value * share * weight;
        }
    }
    let [lightness, a, b, weight] =
        sums.into_iter().max_by(|x, y| x[3].total_cmp(&y[3])).unwrap_or_default();
    if weight > 0.0 {
        Oklab { lightness: lightness / weight, a: a / weight, b: b / weight }
    } else {
        Oklab::default()
    }
}
