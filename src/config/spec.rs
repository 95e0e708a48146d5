//! The settings as types, checked against each other.

use kurbo::{Size, Vec2};
use serde_json::Value;

use super::Settings;
use super::kind::paper_size;
use crate::color::Color;
use crate::diagnostic::{Diagnostic, Result};
use crate::geometry::{Outline, Shape};
use crate::layout::{Effort, Rules};

/// Which form of a symbol that has two is on which card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Forms {
    Mixed,
    /// Two half-decks, each with one form and its own back.
    Split,
    First,
    Second,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BackDesign {
    Full,
    Light,
    Plain,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Duplex {
    LongEdge,
    ShortEdge,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Outline,
    Crop,
    Centre,
    Registration,
    Slug,
    Ruler,
}

/// Lengths are in mm.
#[derive(Debug, Clone)]
pub struct SheetSpec {
    pub paper: Size,
    pub paper_name: String,
    pub margin: f64,
    /// Between the cuts of neighbours.
    pub spacing: f64,
    pub duplex: Duplex,
    pub back_offset: Vec2,
    pub marks: Vec<Mark>,
}

/// Lengths are in mm.
#[derive(Debug, Clone)]
pub struct Spec {
    pub title: String,
    pub seed: u64,
    pub forms: Forms,
    pub symbols_per_card: Option<usize>,
    pub cards: Option<usize>,
    pub rules: Rules,
    pub effort: Effort,
    pub front_color: Color,
    pub front_bleed: f64,
    pub back_color: Color,
    pub back_design: BackDesign,
    pub back_bleed: f64,
    pub sheet: SheetSpec,
    pub press: bool,
    pub cut_color: Option<String>,
}

impl Spec {
    /// `settings` include the defaults, and each value has passed its own check.
    pub fn new(settings: &Settings) -> Result<Self> {
        let mm = |key| settings.number(key).unwrap_or(0.0);
        let color = |key| Color::parse(settings.text(key)).unwrap_or(Color::WHITE);
        let count = |key| settings.get(key).and_then(Value::as_u64);
        let outline = outline(settings)?;
        let cut_color = Some(settings.text("print.cut_color").trim()).filter(|name| !name.is_empty());
        if let Some(name @ ("All" | "None" | "Cyan" | "Magenta" | "Yellow" | "Black")) = cut_color {
            let problem =
                Diagnostic::new(format!("the die line cannot be called {name}, which means a printing ink in PDF"));
            return Err(settings
                .blame(&["print.cut_color"], problem.hint("ask the shop for its name; \"CutContour\" is usual"))
                .into());
        }
        Ok(Self {
            title: settings.text("title").trim().to_owned(),
            seed: count("seed").unwrap_or(0),
            forms: match settings.text("symbols.forms") {
                "split" => Forms::Split,
                "first" => Forms::First,
                "second" => Forms::Second,
                _ => Forms::Mixed,
            },
            symbols_per_card: count("deck.symbols_per_card").map(|n| n as usize),
            cards: count("deck.cards").map(|n| n as usize),
            rules: Rules {
                outline,
                margin: mm("card.margin"),
                gap: mm("card.gap"),
                center: settings.get("layout.center").and_then(Value::as_bool),
                size_ratio: mm("layout.size_ratio"),
                rotation: mm("layout.rotation"),
            },
            effort: match settings.text("layout.effort") {
                "draft" => Effort::Draft,
                "best" => Effort::Best,
                _ => Effort::Normal,
            },
            front_color: color("front.color"),
            front_bleed: mm("front.bleed"),
            back_color: color("back.color"),
            back_design: match settings.text("back.design") {
                "light" => BackDesign::Light,
                "plain" => BackDesign::Plain,
                _ => BackDesign::Full,
            },
            back_bleed: mm("back.bleed"),
            sheet: sheet(settings, &outline),
            press: settings.is_on("print.press"),
            cut_color: cut_color.map(str::to_owned),
        })
    }
}

fn outline(settings: &Settings) -> std::result::Result<Outline, Diagnostic> {
    let [diameter, width, height, radius] = ["card.diameter", "card.width", "card.height", "card.corner_radius"]
        .map(|key| settings.number(key).unwrap_or(0.0));
    let (outline, most) = match settings.text("card.shape") {
        "rectangle" => (Outline::rectangle(width, height, radius), width.min(height) / 2.0),
        "hexagon" => (Outline::hexagon(diameter, radius), diameter / 2.0),
        _ => return Ok(Outline::circle(diameter)),
    };
    if radius > most {
        let problem = Diagnostic::new(format!("corners of {radius} mm do not fit this card"))
            .hint(format!("set card.corner_radius to {most} or less"));
        return Err(settings.blame(&["card.corner_radius"], problem));
    }
    Ok(outline)
}

fn sheet(settings: &Settings, outline: &Outline) -> SheetSpec {
    let mm = |key| settings.number(key).unwrap_or(0.0);
    let duplex = match settings.text("sheet.duplex") {
        "short-edge" => Duplex::ShortEdge,
        "none" => Duplex::None,
        _ => Duplex::LongEdge,
    };
    let bleed = mm("front.bleed").max(if duplex == Duplex::None { 0.0 } else { mm("back.bleed") });
    let square = outline.shape() == Shape::Rectangle && outline.corner_radius() == 0.0;
    let mark = |name: &str| match name {
        "crop" => Mark::Crop,
        "center" => Mark::Centre,
        "registration" => Mark::Registration,
        "slug" => Mark::Slug,
        _ => Mark::Outline,
    };
    let offset = |axis: usize| settings.get("sheet.back_offset").and_then(|pair| pair[axis].as_f64()).unwrap_or(0.0);
    let name = settings.text("sheet.paper");
    SheetSpec {
        paper: paper_size(name).unwrap_or_default().into(),
        paper_name: match name {
            "letter" | "legal" | "tabloid" => name[..1].to_uppercase() + &name[1..],
            "a4" | "a3" | "sra3" => name.to_uppercase(),
            _ => name.to_owned(),
        },
        margin: mm("sheet.margin"),
        spacing: match settings.get("sheet.spacing") {
            None if square => 0.0,
            spacing => spacing.and_then(Value::as_f64).unwrap_or(2.0 * bleed),
        },
        duplex,
        back_offset: Vec2::new(offset(0), offset(1)),
        marks: settings
            .names("sheet.marks")
            .into_iter()
            .map(mark)
            .chain(settings.is_on("sheet.ruler").then_some(Mark::Ruler))
            .collect(),
    }
}
