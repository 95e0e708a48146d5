//! From a checked value to the type of its field.

use std::path::{Path, PathBuf};

use kurbo::{Point, Rect, Vec2};
use serde_json::Value;

use super::choices::Choice;
use super::named::Named;
use super::paper::Paper;
use super::value_type::ValueType;
use crate::base::color::Color;
use crate::base::source;

pub trait Typed: Sized {
    /// `folder` is where the paths in the value start from. `None` if the value is of another type.
    fn from_value(value: &Value, folder: &Path) -> Option<Self>;

    /// What the field holds when the key is not set, if it may be left so.
    fn when_unset() -> Option<Self> {
        None
    }
}

/// Words, emoji and pictures' paths.
#[derive(Debug, Clone, PartialEq)]
pub struct Entries {
    pub entries: Vec<String>,
    /// Where the paths among them start from.
    pub folder: PathBuf,
}

/// Symbols with two or more forms each.
#[derive(Debug, Clone, PartialEq)]
pub struct Pairs {
    pub pairs: Vec<Vec<String>>,
    /// Where the paths among them start from.
    pub folder: PathBuf,
}

/// Between the cuts of neighbours on a sheet.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spacing {
    /// Room for the bleed of both.
    Bleed,
    Length(f64),
}

/// The crop that `deck.json` records for a picture, if it is a valid one.
pub fn crop_from_json(edges: &Value) -> Option<Rect> {
    Rect::from_value(&ValueType::Crop(0.0).accept(edges)?, Path::new(""))
}

impl<T: Typed> Typed for Option<T> {
    /// Empty text unsets the key.
    fn from_value(value: &Value, folder: &Path) -> Option<Self> {
        match value.as_str() {
            Some(text) if text.trim().is_empty() => Some(None),
            _ => T::from_value(value, folder).map(Some),
        }
    }

    fn when_unset() -> Option<Self> {
        Some(None)
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn from_value(value: &Value, folder: &Path) -> Option<Self> {
        value.as_array()?.iter().map(|item| T::from_value(item, folder)).collect()
    }
}

impl<T: Choice> Typed for T {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        T::from_word(value.as_str()?)
    }
}

impl Typed for bool {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        value.as_bool()
    }
}

impl Typed for u64 {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        value.as_u64()
    }
}

impl Typed for usize {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        value.as_u64()?.try_into().ok()
    }
}

impl Typed for f64 {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        value.as_f64()
    }
}

impl Typed for String {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        value.as_str().map(str::to_owned)
    }
}

impl Typed for PathBuf {
    fn from_value(value: &Value, folder: &Path) -> Option<Self> {
        Some(source::joined(folder, value.as_str()?))
    }
}

impl Typed for Named {
    fn from_value(value: &Value, folder: &Path) -> Option<Self> {
        Some(Self::new(value.as_str()?, folder))
    }
}

impl Typed for Entries {
    fn from_value(value: &Value, folder: &Path) -> Option<Self> {
        Some(Self { entries: Vec::from_value(value, folder)?, folder: folder.to_owned() })
    }
}

impl Typed for Color {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        Self::parse(value.as_str()?)
    }
}

impl Typed for Paper {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        Self::parse(value.as_str()?)
    }
}

impl Typed for Spacing {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        Some(value.as_f64().map_or(Self::Bleed, Self::Length))
    }
}

impl Typed for Vec2 {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        Some(Self::new(value[0].as_f64()?, value[1].as_f64()?))
    }
}

impl Typed for Point {
    fn from_value(value: &Value, folder: &Path) -> Option<Self> {
        Vec2::from_value(value, folder).map(Vec2::to_point)
    }
}

impl Typed for Rect {
    fn from_value(value: &Value, _: &Path) -> Option<Self> {
        Some(Self::new(
            value[0].as_f64()?,
            value[1].as_f64()?,
            value[2].as_f64()?,
            value[3].as_f64()?,
        ))
    }
}

impl Typed for Pairs {
    fn from_value(value: &Value, folder: &Path) -> Option<Self> {
        Some(Self { pairs: Typed::from_value(value, folder)?, folder: folder.to_owned() })
    }
}
