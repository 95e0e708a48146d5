//! A theme's layers, as drawings. Lengths are those of the theme: the nearest edge is 100 away.

use kurbo::{Affine, Point, Rect, Vec2};
use xxhash_rust::xxh3::xxh3_64;

use super::theme_budget::{BACK_SIDE, ThemeBudget, Work};
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::base::source::Source;
use crate::draw::frame::{self, Item, image_count, recolored};
use crate::picture::svg::{self, Location};
use crate::settings::{Hue, Layer, Place, ROLES};

/// A motif is cut off this far from its origin.
const REACH: f64 = 400.0;
/// A pattern over a larger area is spread out until it has about this many motifs.
const MOST_MOTIFS: f64 = 1500.0;

/// The colour of each of a theme's [`ROLES`].
#[derive(Clone, Copy)]
pub struct Shades {
    pub main: Color,
    pub ground: Color,
}

impl Shades {
    /// The main colour, dark enough to be read on white.
    pub fn dark(self) -> Color {
        if self.main.is_dark() { self.main } else { self.main.mix(Color::BLACK, 0.7) }
    }

    /// What can be read on the ground.
    pub fn ink(self) -> Color {
        if self.ground.is_dark() { Color::WHITE } else { self.dark() }
    }

    pub fn of(self, hue: Hue) -> Color {
        let towards_ink = |share| self.ground.mix(self.ink(), share);
        match hue {
            Hue::Fixed(color) => color,
            Hue::Role(role) => match ROLES[role] {
                "$ground" => self.ground,
                "$ink" => self.ink(),
                "$shade" => towards_ink(0.08),
                "$soft" => towards_ink(0.42),
                "$tint" => self.dark().mix(Color::WHITE, 0.84),
                "$dark" => self.dark(),
                _ => self.main,
            },
        }
    }
}

/// A layer whose SVG has been read. Its motifs are in stand-in colours until they are drawn.
pub struct Pattern {
    layer: Layer,
    motifs: Vec<Vec<Item>>,
}

/// A colour that no artist picks, for a role, or after the last role for `currentColor`.
fn stand_in(role: usize) -> Color {
    Color::rgb([1, 254, 3 + role as u8])
}

impl Pattern {
    pub fn new(
        layer: Layer,
        source: &dyn Source,
        budget: &mut ThemeBudget,
    ) -> Result<Self, Diagnostic> {
        let motifs = motifs(&layer, source, budget).map_err(|problem| layer.blame(problem))?;
        Ok(Self { layer, motifs })
    }

    /// Whether it is spread over the whole back.
    pub fn is_all_over(&self) -> bool {
        matches!(self.layer.place, Place::Grid | Place::Scatter)
    }

    /// What the theme leaves free of this pattern in the middle.
    pub fn radius(&self) -> f64 {
        self.layer.radius
    }

    /// Its motifs over `area`. A pattern leaves out those whose box `is_taken`.
    pub fn draw(&self, area: Rect, shades: Shades, is_taken: &dyn Fn(Rect) -> bool) -> Vec<Item> {
        let Layer { colors, scale: [least, most], turn, .. } = &self.layer;
        let mut items = Vec::new();
        for (cell, place) in self.places(area) {
            let pick = |purpose, count: usize| match self.is_all_over() {
                true => (chance(cell, purpose) * count as f64) as usize,
                false => cell[0] as usize % count,
            };
            let own = shades.of(colors[pick(0, colors.len())]);
            let motif = &self.motifs[pick(1, self.motifs.len())];
            let transform = place
                * Affine::rotate((turn * (2.0 * chance(cell, 2) - 1.0)).to_radians())
                * Affine::scale(least + (most - least) * chance(cell, 3));
            let bounds = transform.transform_rect_bbox(frame::bounds(motif));
            if bounds.overlaps(area) && !(self.is_all_over() && is_taken(bounds)) {
                items.push(Item::moved(
                    transform,
                    recolored(motif, &|color| real(color, own, shades)),
                ));
            }
        }
        items
    }

    /// Where each motif goes, with two numbers that no other has.
    fn places(&self, area: Rect) -> Vec<([i32; 2], Affine)> {
        let Layer { place, count, start, radius, .. } = self.layer;
        let on_ring = |n: usize| {
            let angle = (start + 360.0 * n as f64 / count as f64).to_radians();
            ([n as i32, 0], Affine::rotate(angle) * Affine::translate((0.0, -radius)))
        };
        match place {
            Place::Centre => vec![([0, 0], Affine::IDENTITY)],
            Place::Ring => (0..count).map(on_ring).collect(),
            Place::Grid => self.rows(area, 0.0),
            Place::Scatter => self.rows(area, 0.4),
        }
    }

    /// Like bricks. Each place strays by up to this share of the spacing.
    fn rows(&self, area: Rect, straying: f64) -> Vec<([i32; 2], Affine)> {
        let spacing = self.layer.spacing.max((area.area() / MOST_MOTIFS).sqrt());
        let [columns, rows] = [area.x1, area.y1 / 0.87].map(|half| (half / spacing) as i32 + 1);
        let mut places = Vec::new();
        for row in -rows..=rows {
            for column in -columns - 1..=columns {
                let cell = [column, row];
                let even =
                    Point::new(f64::from(column) + f64::from(row & 1) / 2.0, f64::from(row) * 0.87);
                let stray = Vec2::new(chance(cell, 4) - 0.5, chance(cell, 5) - 0.5) * straying;
                places.push((cell, Affine::translate((even + stray).to_vec2() * spacing)));
            }
        }
        places
    }
}

/// From 0 to just under 1. It depends on nothing else, so every size of card has the same pattern.
fn chance([column, row]: [i32; 2], purpose: i32) -> f64 {
    let bytes = [column, row, purpose].map(i32::to_le_bytes);
    (xxh3_64(bytes.as_flattened()) >> 11) as f64 / (1_u64 << 53) as f64
}

fn real(color: Color, own: Color, shades: Shades) -> Color {
    match (0..=ROLES.len()).find(|&role| stand_in(role) == color) {
        Some(role) if role < ROLES.len() => shades.of(Hue::Role(role)),
        Some(_) => own,
        None => color,
    }
}

fn motifs(
    layer: &Layer,
    source: &dyn Source,
    budget: &mut ThemeBudget,
) -> Result<Vec<Vec<Item>>, Diagnostic> {
    let places = match layer.place {
        Place::Centre => 1.0,
        Place::Ring => layer.count as f64,
        Place::Grid | Place::Scatter => (BACK_SIDE / layer.spacing + 2.0).powi(2).min(MOST_MOTIFS),
    };
    let copies = (places / layer.motifs.len() as f64).ceil();
    let mut motifs = Vec::new();
    for markup in &layer.motifs {
        let motif = motif(markup, Location { source, file: layer.file() }, budget)?;
        budget.draw(Work::of(&motif, layer.scale[0].max(layer.scale[1])), copies)?;
        motifs.push(motif);
    }
    Ok(motifs)
}

fn motif(
    markup: &str,
    location: Location<'_>,
    budget: &mut ThemeBudget,
) -> Result<Vec<Item>, Diagnostic> {
    let mut markup = markup.to_owned();
    for (number, role) in ROLES.iter().chain(&["currentColor"]).enumerate() {
        markup = markup.replace(role, &stand_in(number).to_string());
    }
    if let Some((_, rest)) = markup.split_once("\"$") {
        let name: String = rest.chars().take_while(|c| c.is_alphanumeric()).take(40).collect();
        return Err(problem!(
            InvalidSetting,
            "theme-unknown-color",
            name = name,
            roles = ROLES.join(", ")
        ));
    }
    let side = 2.0 * REACH;
    let file = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' \
         viewBox='-{REACH} -{REACH} {side} {side}'>{markup}</svg>"
    );
    let in_a_theme = |problem: Diagnostic| problem.wrapped_in("theme-faulty-svg");
    budget.read(svg::element_count(file.as_bytes()).map_err(in_a_theme)?)?;
    let art = svg::canvas(file.as_bytes(), location, side, None).map_err(in_a_theme)?.value.artwork;
    if image_count(&art.drawing.items) > 0 {
        return Err(problem!(Unsupported, "theme-svg-not-plain"));
    }
    let to_centre = Affine::translate((-REACH, -REACH)) * art.onto(side, side);
    Ok(vec![Item::moved(to_centre, art.drawing.items.clone())])
}
