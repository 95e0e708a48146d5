//! The types of value that settings take, and the check of each.

use serde_json::{Value, json};

use super::named::is_written_as_file;
use super::paper::Paper;
use crate::base::color::Color;
use crate::base::diagnostic::{Argument, Diagnostic, Message, closest, message, problem};
use crate::base::geometry::Length;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ValueType {
    Boolean,
    /// Text of at most this many characters.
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
    /// A rectangle that may reach so far past its picture, in shares of that.
    Crop(f64),
    /// A length, or true or false.
    Border,
    /// At most so many.
    Points(usize),
}

/// In mm, for `true`.
pub const USUAL_BORDER: f64 = 0.6;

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
                .map(|pair| Self::Names.accept(pair).filter(|pair| items(pair).len() >= 2))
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
            Self::Points(most) => match point(value) {
                Some(only) => Some(json!([only])),
                None if items(value).len() > most => None,
                None => items(value).iter().map(point).collect(),
            },
            Self::Crop(past) => {
                let edges: Vec<f64> = items(value)
                    .iter()
                    .map(|edge| within(edge.as_f64(), -past, 1.0 + past))
                    .collect::<Option<_>>()?;
                matches!(edges[..], [left, top, right, bottom]
                    if right.min(1.0) - left.max(0.0) > 0.009 && bottom.min(1.0) - top.max(0.0) > 0.009)
                .then(|| edges.into())
            }
        }
    }

    /// The hint that says what a key of this type takes.
    fn description(self) -> Message {
        let choices = self.choices().join(", ");
        match self {
            Self::Boolean => message!("takes-boolean"),
            Self::Text(longest) => message!("takes-text", longest = longest),
            Self::Integer(low, u64::MAX) => message!("takes-integer-from", low = low),
            Self::Integer(low, high) => {
                message!("takes-integer", low = low, high = high.to_string())
            }
            Self::Number(low, high) => message!("takes-number", low = low, high = high),
            Self::Length(low, high) => message!("takes-length", low = low, high = high),
            Self::Choice(_) => message!("takes-choice", choices = choices),
            Self::Choices(_) => message!("takes-choices", choices = choices),
            Self::Names => message!("takes-names"),
            Self::Color => message!("takes-color"),
            Self::Colors => message!("takes-colors"),
            Self::Pairs => message!("takes-pairs"),
            Self::Path => message!("takes-path"),
            Self::Named([]) => message!("takes-name-or-path"),
            Self::Named(_) => message!("takes-choice-or-path", choices = choices),
            Self::Paper => message!("takes-paper", choices = choices),
            Self::Spacing => message!("takes-spacing"),
            Self::Border => message!("takes-border"),
            Self::Points(most) => message!("takes-points", most = most),
            Self::Offset => message!("takes-offset"),
            Self::Crop(_) => message!("takes-crop"),
        }
    }

    /// Why `key` cannot have this value, and what it could have.
    pub fn refusal(self, key: Argument, value: &Value) -> Diagnostic {
        let shown: String = value.to_string().chars().take(60).collect();
        let mut refusal = problem!(InvalidSetting, "setting-cannot-be", key = key, value = shown);
        let choices = self.choices();
        let words: Vec<&str> = items(value).iter().filter_map(Value::as_str).collect();
        let mut unknown = words.iter().filter(|word| !choices.contains(word));
        if let Some(meant) = unknown.find_map(|word| closest(word, choices.iter().copied())) {
            refusal = refusal.advise(message!("spelling-quoted", meant = meant));
        }
        if matches!(self, Self::Path | Self::Named(_) | Self::Names)
            && words.iter().any(|word| word.contains(char::is_control))
        {
            return refusal.advise(message!("toml-backslash"));
        }
        refusal.advise(self.description())
    }
}
