//! The `[art]` and `[layer.NAME]` tables of a theme. `docs/looks.md` describes their keys.
//!
//! Lengths are in hundredths of the way from the card's centre to its nearest edge.

use std::path::Path;
use std::sync::Arc;

use kurbo::{Point, Size};
use serde_json::Value;

use super::choices::{Choice, Place};
use super::parse::MOST_PROBLEMS;
use super::toml::Assignment;
use super::typed::Typed;
use super::value_type::{ValueType, items, respelt};
use super::values::{Origin, OriginFile};
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Error, Result, closest, message, problem};

/// The colours that follow from the user's own.
pub const ROLES: [&str; 7] = ["$main", "$ground", "$ink", "$shade", "$soft", "$tint", "$dark"];
const ART_KEYS: &str =
    "dots banner title_x title_y title_width title_height title_size title_color";
const LAYER_KEYS: &str = "svg place colors count start radius spacing scale turn";
const MOST_LAYERS: usize = 20;
const MOST_IN_A_LIST: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hue {
    /// A place in [`ROLES`].
    Role(usize),
    Fixed(Color),
}

#[derive(Debug, Clone)]
pub struct Art {
    /// The classic spirals, with their disc for the title.
    pub dots: bool,
    /// Whether the legend has a band of the back's pattern.
    pub banner: bool,
    pub title_centre: Point,
    pub title_area: Size,
    pub title_size: f64,
    pub title_color: Hue,
    pub layers: Vec<Layer>,
}

#[derive(Debug, Clone)]
pub struct Layer {
    name: String,
    /// Where its `svg` is written.
    origin: Origin,
    /// Pieces of SVG around the origin.
    pub motifs: Vec<String>,
    pub place: Place,
    /// The colours that `currentColor` stands for.
    pub colors: Vec<Hue>,
    pub count: usize,
    /// Degrees clockwise from the top, to a ring's first motif.
    pub start: f64,
    /// The radius of a ring, or of the middle that a pattern leaves clear.
    pub radius: f64,
    pub spacing: f64,
    pub scale: [f64; 2],
    /// Degrees either way.
    pub turn: f64,
}

impl Layer {
    fn new(name: &str, origin: Origin) -> Self {
        Self {
            name: name.to_owned(),
            origin,
            motifs: Vec::new(),
            place: Place::Centre,
            colors: vec![Hue::Role(2)],
            count: 12,
            start: 0.0,
            radius: 0.0,
            spacing: 20.0,
            scale: [1.0; 2],
            turn: 0.0,
        }
    }

    /// The theme's file.
    pub fn file(&self) -> &Path {
        match &self.origin {
            Origin::File(file, _) => &file.path,
            _ => Path::new(""),
        }
    }

    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        self.origin.blame(problem)
    }
}

pub(super) fn read(assignments: &[Assignment], file: &Arc<OriginFile>) -> Result<Art> {
    let mut art = Art {
        dots: false,
        banner: true,
        title_centre: Point::ZERO,
        title_area: Size::new(120.0, 60.0),
        title_size: 26.0,
        title_color: Hue::Role(2),
        layers: Vec::new(),
    };
    let mut problems = Vec::new();
    for set in assignments {
        let origin = Origin::File(Arc::clone(file), set.key_span.clone());
        let name = set.path.join(".");
        let given = Given { name: &name, value: &set.value };
        let done = match &set.path[..] {
            [table, key] if table == "art" => set_art(&mut art, &respelt(key), given),
            [table, layer, key] if table == "layer" => layer_named(&mut art, layer, &origin)
                .and_then(|layer| set_layer(layer, &respelt(key), given, &origin)),
            _ => Err(problem!(InvalidSetting, "theme-no-such-key", name = &name)
                .advise(message!("theme-table-for-each-layer"))),
        };
        problems.extend(done.err().map(|problem| origin.blame(problem)));
    }
    problems.truncate(MOST_PROBLEMS);
    Error::unless_empty(problems)?;
    if let Some(layer) = art.layers.iter().find(|layer| layer.motifs.is_empty()) {
        return Err(layer
            .blame(problem!(Blank, "theme-layer-without-svg", name = &layer.name))
            .into());
    }
    Ok(art)
}

fn layer_named<'a>(art: &'a mut Art, name: &str, at: &Origin) -> Result<&'a mut Layer, Diagnostic> {
    let known = art.layers.iter().position(|layer| layer.name == name);
    let place = known.unwrap_or(art.layers.len());
    if place == MOST_LAYERS {
        return Err(problem!(TooLarge, "theme-too-many-layers", most = MOST_LAYERS));
    }
    if known.is_none() {
        art.layers.push(Layer::new(name, at.clone()));
    }
    Ok(&mut art.layers[place])
}

fn set_art(art: &mut Art, key: &str, given: Given<'_>) -> Result<(), Diagnostic> {
    match key {
        "dots" => art.dots = given.typed(ValueType::Boolean)?,
        "banner" => art.banner = given.typed(ValueType::Boolean)?,
        "title_x" => art.title_centre.x = given.number(-100.0, 100.0)?,
        "title_y" => art.title_centre.y = given.number(-100.0, 100.0)?,
        "title_width" => art.title_area.width = given.number(10.0, 200.0)?,
        "title_height" => art.title_area.height = given.number(10.0, 200.0)?,
        "title_size" => art.title_size = given.number(5.0, 100.0)?,
        "title_color" => art.title_color = given.hue()?,
        _ => return Err(given.unknown(key, ART_KEYS)),
    }
    Ok(())
}

fn set_layer(
    layer: &mut Layer,
    key: &str,
    given: Given<'_>,
    at: &Origin,
) -> Result<(), Diagnostic> {
    match key {
        "svg" => {
            layer.motifs = given.each(Given::markup)?;
            layer.origin = at.clone();
        }
        "place" => layer.place = given.typed(Place::TAKES)?,
        "colors" => layer.colors = given.each(Given::hue)?,
        "count" => layer.count = given.typed(ValueType::Integer(1, 200))?,
        "start" => layer.start = given.number(-360.0, 360.0)?,
        "radius" => layer.radius = given.number(0.0, 300.0)?,
        "spacing" => layer.spacing = given.number(5.0, 300.0)?,
        "turn" => layer.turn = given.number(0.0, 180.0)?,
        "scale" => {
            let scales = given.each(|one| one.number(0.01, 20.0))?;
            layer.scale = [scales[0], scales[scales.len() - 1]];
        }
        _ => return Err(given.unknown(key, LAYER_KEYS)),
    }
    Ok(())
}

/// A key's whole name, and its value.
#[derive(Clone, Copy)]
struct Given<'a> {
    name: &'a str,
    value: &'a Value,
}

impl Given<'_> {
    fn typed<T: Typed>(self, takes: ValueType) -> Result<T, Diagnostic> {
        let typed = takes.accept(self.value).and_then(|value| T::from_value(&value, Path::new("")));
        typed.ok_or_else(|| takes.refusal(self.name.into(), self.value))
    }

    fn number(self, low: f64, high: f64) -> Result<f64, Diagnostic> {
        self.typed(ValueType::Number(low, high))
    }

    fn hue(self) -> Result<Hue, Diagnostic> {
        if let Some(role) = ROLES.iter().position(|role| self.value == role) {
            return Ok(Hue::Role(role));
        }
        let color = self.typed(ValueType::Color).map(Hue::Fixed);
        color.map_err(|problem| problem.advise(message!("theme-or-role", roles = ROLES.join(", "))))
    }

    fn markup(self) -> Result<String, Diagnostic> {
        let markup = self.value.as_str().filter(|text| text.trim_start().starts_with('<'));
        markup
            .map(str::to_owned)
            .ok_or_else(|| problem!(InvalidSetting, "theme-not-svg", name = self.name))
    }

    /// Reads each entry of a list, which must have at least one.
    fn each<T>(self, read: impl Fn(Self) -> Result<T, Diagnostic>) -> Result<Vec<T>, Diagnostic> {
        let values = items(self.value);
        if !(1..=MOST_IN_A_LIST).contains(&values.len()) {
            return Err(problem!(
                InvalidSetting,
                "theme-entry-count",
                name = self.name,
                count = values.len(),
                most = MOST_IN_A_LIST
            ));
        }
        values.iter().map(|value| read(Self { value, ..self })).collect()
    }

    fn unknown(self, key: &str, known: &str) -> Diagnostic {
        let hint = match closest(key, known.split(' ')) {
            Some(meant) => message!("spelling-key", meant = meant),
            None => message!("theme-keys-here", keys = known.replace(' ', ", ")),
        };
        problem!(InvalidSetting, "theme-no-such-key", name = self.name).advise(hint)
    }
}
