//! The types of value that settings take, and the check of each.

use serde_json::{Value, json};

use super::named::is_written_as_file;
use super::paper::Paper;
use super::toml::BACKSLASH;
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Kind, closest};
use crate::base::geometry::Length;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ValueType {
    Boolean,
    /// Of at most this many characters.
    Text(usize),
    Integer(u64, u64),
    Number(f64, f64),
    /// The bounds are in mm, and so is the checked value.
    Length(f64, f64),
    Choice(&'static [&'static str]),
    Choices(&'static [&'static str]),
    Names,
    Pairs,
    Color,
    Colors,
    Path,
    /// One of these names, or a file. With no names, any name will do.
    Named(&'static [&'static str]),
    Paper,
    Spacing,
    Offset,
    Crop,
    /// A length, or true or false.
    Border,
    Points,
}

/// In mm, for `true`.
pub const USUAL_BORDER: f64 = 0.6;
const MOST_POINTS: usize = 24;

/// The American spelling, in which keys and choices are defined.
pub fn respelt(word: &str) -> String {
    word.replace("colour", "color").replace("centre", "center").replace("grey", "gray")
}

fn within(number: Option<f64>, low: f64, high: f64) -> Option<f64> {
    number.filter(|number| (low..=high).contains(number))
}

fn length(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| Some(Length::parse(value.as_str()?)?.mm()))
}

fn choice(value: &Value, choices: &[&str]) -> Option<Value> {
    let word = respelt(&value.as_str()?.trim().to_lowercase()).replace('_', "-");
    choices.contains(&word.as_str()).then(|| word.into())
}

/// A single value stands for a list of one.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn text(value: &Value, longest: usize) -> Option<Value> {
    let text = value
        .as_str()
        .map(str::to_owned)
        .or_else(|| value.as_u64().map(|number| number.to_string()))?;
    (text.chars().count() <= longest && !text.contains(char::is_control)).then(|| text.into())
}

fn point(value: &Value) -> Option<Value> {
    let [x, y] = items(value) else { return None };
    Some(json!([within(x.as_f64(), 0.0, 1.0)?, within(y.as_f64(), 0.0, 1.0)?]))
}

impl ValueType {
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Choice(choices) | Self::Choices(choices) | Self::Named(choices) => {
                choices.to_vec()
            }
            Self::Paper => Paper::named().map(|(word, _)| word).collect(),
            _ => Vec::new(),
        }
    }

    pub fn is_length(self) -> bool {
        matches!(self, Self::Length(..) | Self::Spacing | Self::Border)
    }

    /// Whether a flag's value may be bare text, even where it reads as TOML.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Text(_) | Self::Path | Self::Named(_) | Self::Paper | Self::Color)
    }

    /// The value in its one standard form, if it is of this type.
    pub fn accept(self, value: &Value) -> Option<Value> {
        match self {
            Self::Boolean => value.as_bool().map(Value::from),
            Self::Text(longest) => text(value, longest),
            Self::Path | Self::Named([]) => text(value, 4096),
            Self::Named(_) if is_written_as_file(value.as_str()?) => text(value, 4096),
            Self::Named(names) => choice(value, names),
            Self::Integer(low, high) => value
                .as_u64()
                .or_else(|| value.as_str()?.parse().ok())
                .filter(|n| (low..=high).contains(n))
                .map(Value::from),
            Self::Number(low, high) => within(value.as_f64(), low, high).map(Value::from),
            Self::Length(low, high) => within(length(value), low, high).map(Value::from),
            Self::Choice(choices) => choice(value, choices),
            Self::Choices(choices) => {
                items(value).iter().map(|item| choice(item, choices)).collect()
            }
            Self::Names => items(value).iter().map(|item| text(item, 200)).collect(),
            Self::Color => Color::parse(value.as_str()?).map(|color| color.written().into()),
            Self::Colors if items(value).len() > 32 => None,
            Self::Colors => items(value).iter().map(|item| Self::Color.accept(item)).collect(),
            Self::Pairs => value
                .as_array()?
                .iter()
                .map(|pair| Self::Names.accept(pair).filter(|pair| items(pair).len() == 2))
                .collect(),
            Self::Paper => Some(value.as_str()?.trim().to_lowercase())
                .filter(|name| Paper::parse(name).is_some())
                .map(Value::from),
            Self::Spacing => {
                choice(value, &["bleed"]).or_else(|| Self::Length(0.0, 200.0).accept(value))
            }
            Self::Offset => match items(value) {
                [x, y] => {
                    Some(json!([within(length(x), -30.0, 30.0)?, within(length(y), -30.0, 30.0)?]))
                }
                _ => None,
            },
            Self::Border => match value.as_bool() {
                Some(is_on) => Some(if is_on { USUAL_BORDER } else { 0.0 }.into()),
                None => Self::Length(0.0, 5.0).accept(value),
            },
            Self::Points => match point(value) {
                Some(only) => Some(json!([only])),
                None if items(value).len() > MOST_POINTS => None,
                None => items(value).iter().map(point).collect(),
            },
            Self::Crop => {
                let edges: Vec<f64> = items(value)
                    .iter()
                    .map(|edge| within(edge.as_f64(), 0.0, 1.0))
                    .collect::<Option<_>>()?;
                matches!(edges[..], [left, top, right, bottom]
                    if right - left > 0.009 && bottom - top > 0.009)
                .then(|| edges.into())
            }
        }
    }

    /// What a key of this type takes, in words.
    fn description(self) -> String {
        let one_of = self.choices().join(", ");
        match self {
            Self::Boolean => "true or false, without quotes".to_owned(),
            Self::Text(longest) => format!(
                "one line of text in quotes, of at most {longest} \
                characters"
            ),
            Self::Integer(low, u64::MAX) => format!("a whole number, {low} or more"),
            Self::Integer(low, high) => format!("a whole number from {low} to {high}"),
            Self::Number(low, high) => format!("a number from {low} to {high}"),
            Self::Length(low, high) => {
                format!(
                    "a length from {low} to {high} mm: a number of mm, or such as \"7.5cm\" \
                    or \"3in\""
                )
            }
            Self::Choice(_) => format!("one of {one_of}"),
            Self::Choices(_) => format!("a list in square brackets, with any of {one_of}"),
            Self::Names => "a list such as [\"cat\", \"dog\"], with at most 200 characters an \
                entry"
                .to_owned(),
            Self::Color => "an opaque colour, such as \"#4b2e83\" or \"teal\", or inks in \
                percent, 300 at most in all: \"cmyk(100, 60, 0, 10)\""
                .to_owned(),
            Self::Colors => {
                "a list of up to 32 colours, such as [\"navy\", \"#c01c28\"]".to_owned()
            }
            Self::Pairs => "a list of pairs, such as [[\"cat\", \"chat\"]]".to_owned(),
            Self::Path => "a path in quotes".to_owned(),
            Self::Named([]) => "a name or a path, in quotes".to_owned(),
            Self::Named(_) => format!("one of {one_of}, or the path of a file of your own"),
            Self::Paper => format!(
                "one of {one_of}, or a size from 20 to 5080 mm such \
                as \"320x450\" or \"13x19in\""
            ),
            Self::Spacing => "\"bleed\", or a length from 0 to 200 mm".to_owned(),
            Self::Border => "a length from 0 to 5 mm, or true or false".to_owned(),
            Self::Points => {
                format!("up to {MOST_POINTS} points from 0 to 1, such as [[0.4, 0.5], [0.6, 0.9]]")
            }
            Self::Offset => "two lengths from -30 to 30 mm, such as [1.5, -2]".to_owned(),
            Self::Crop => {
                "[left, top, right, bottom] from 0 to 1, with left before right and top before \
                 bottom"
                    .to_owned()
            }
        }
    }

    /// Why `key` cannot have this value, and what it could have.
    pub fn refusal(self, key: &str, value: &Value) -> Diagnostic {
        let shown: String = value.to_string().chars().take(60).collect();
        let mut refusal = Diagnostic::of(Kind::InvalidSetting, format!("{key} cannot be {shown}"));
        let choices = self.choices();
        let words: Vec<&str> = items(value).iter().filter_map(Value::as_str).collect();
        let mut unknown = words.iter().filter(|word| !choices.contains(word));
        if let Some(meant) = unknown.find_map(|word| closest(word, choices.iter().copied())) {
            refusal = refusal.hint(format!("did you mean \"{meant}\"?"));
        }
        if matches!(self, Self::Path | Self::Named(_) | Self::Names)
            && words.iter().any(|word| word.contains(char::is_control))
        {
            return refusal.hint(BACKSLASH);
        }
        refusal.hint(format!("it takes {}", self.description()))
    }
}
