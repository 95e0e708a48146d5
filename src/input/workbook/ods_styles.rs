//! What the styles of an `.ods` say about sheets, rows, columns and text.

use std::collections::HashMap;

use super::xml::Element;
use crate::input::script::Script;

/// A longer line of parents is taken for a loop.
const MOST_ANCESTORS: usize = 16;

#[derive(Default)]
pub struct Styles(HashMap<String, Style>);

pub struct Style {
    parent: Option<String>,
    script: Option<Script>,
    /// A row's height or a column's width, in points.
    pub size: Option<f64>,
    pub hides_sheet: bool,
    pub crops: bool,
}

impl Styles {
    pub fn add(&mut self, style: &Element) {
        let property = |name| style.children.iter().find_map(|group| group.attribute(name));
        let is_margin = |edge: &str| points(edge).is_some_and(|points| points > 0.0);
        let read = Style {
            parent: style.attribute("parent-style-name").map(str::to_owned),
            script: property("text-position").map(script),
            size: property("row-height").or(property("column-width")).and_then(points),
            hides_sheet: property("display") == Some("false"),
            crops: property("clip").is_some_and(|it| it.split(['(', ',', ' ', ')']).any(is_margin)),
        };
        self.0.extend(style.attribute("name").map(|name| (name.to_owned(), read)));
    }

    pub fn of(&self, element: &Element) -> Option<&Style> {
        self.0.get(element.attribute("style-name")?)
    }

    pub fn script(&self, name: Option<&str>) -> Option<Script> {
        let line = std::iter::successors(self.0.get(name?), |it| self.0.get(it.parent.as_ref()?));
        line.take(MOST_ANCESTORS).find_map(|style| style.script)
    }
}

/// Reads a text position, such as `super 58%` or `-33% 58%`.
fn script(position: &str) -> Script {
    let height = position.split([' ', '%']).next().unwrap_or("");
    match (height, height.parse::<f64>().unwrap_or(0.0)) {
        (word, percent) if word == "super" || percent > 0.0 => Script::Superscript,
        (word, percent) if word == "sub" || percent < 0.0 => Script::Subscript,
        _ => Script::Baseline,
    }
}

/// A length such as `2.5cm`, in points.
pub fn points(length: &str) -> Option<f64> {
    let units = [("pt", 1.0), ("pc", 12.0), ("in", 72.0), ("cm", 72.0 / 2.54), ("mm", 7.2 / 2.54)];
    let with = |(unit, size)| Some(length.strip_suffix(unit)?.parse::<f64>().ok()? * size);
    units.into_iter().find_map(with)
}
