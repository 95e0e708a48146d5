//! The settings that take one of a few words, and the type that each word stands for.

use super::value_type::ValueType;
use crate::design::Rule;
use crate::draw::ink::Ink;
use crate::layout::Effort;
use crate::picture::{Cutout, Turn};
use crate::shape::Shape;

pub trait Choice: Copy + PartialEq + 'static {
    const WORDS: &'static [&'static str];
    /// What each of the words stands for.
    const VALUES: &'static [Self];
    const TAKES: ValueType = ValueType::Choice(Self::WORDS);

    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().position(|known| *known == word).map(|at| Self::VALUES[at])
    }

    fn word(self) -> &'static str;
}

macro_rules! words {
    ($type:ident: $($word:literal => $value:ident),*) => {
        impl Choice for $type {
            const WORDS: &'static [&'static str] = &[$($word),*];
            const VALUES: &'static [Self] = &[$(Self::$value),*];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$value => $word),*
                }
            }
        }
    };
}

words!(Shape: "circle" => Circle, "rectangle" => Rectangle, "hexagon" => Hexagon);
words!(Rule: "classic" => Classic, "twins" => Twins, "trio" => Trio);
words!(Ink: "color" => Color, "gray" => Gray, "outline" => Outline);
words!(Turn: "none" => None, "right" => Right, "half" => Half, "left" => Left);
words!(Effort: "draft" => Draft, "normal" => Normal, "best" => Best);
words!(Cutout:
    "auto" => Auto, "background" => Background, "circle" => Circle, "rounded" => Rounded,
    "none" => None, "face" => Face, "drawing" => Drawing, "subject" => Subject, "head" => Head
);

/// The symbols that Roundel brings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bundled {
    Emoji,
    Animals,
    Food,
    Vehicles,
    Words,
    Nim,
}
words!(Bundled:
    "emoji" => Emoji, "animals" => Animals, "food" => Food, "vehicles" => Vehicles,
    "words" => Words, "nim" => Nim
);

/// The levels of the dial. `difficulty.rs` has what each sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Difficulty {
    Toddler,
    Easy,
    Normal,
    Hard,
    Expert,
}
words!(Difficulty:
    "toddler" => Toddler, "easy" => Easy, "normal" => Normal, "hard" => Hard, "expert" => Expert
);

/// How alike the symbols on one card look.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    Least,
    Low,
    /// The first symbols, with their colours spread over the cards.
    Mixed,
    Color,
    ColorAndShape,
}
words!(Likeness:
    "least" => Least, "low" => Low, "mixed" => Mixed, "color" => Color,
    "color-and-shape" => ColorAndShape
);

impl Likeness {
    pub fn is_high(self) -> bool {
        matches!(self, Self::Color | Self::ColorAndShape)
    }
}

/// Which form of a symbol that has several is on which card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Forms {
    Mixed,
    /// Two half-decks, each with one form and its own back.
    Split,
    First,
    Second,
}
words!(Forms: "mixed" => Mixed, "split" => Split, "first" => First, "second" => Second);

/// Which rows of a list are one symbol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merge {
    /// Those that share an entry, or the value of one.
    Values,
    Entries,
    None,
}
words!(Merge: "values" => Values, "entries" => Entries, "none" => None);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BackDesign {
    Full,
    Light,
    Plain,
}
words!(BackDesign: "full" => Full, "light" => Light, "plain" => Plain);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Duplex {
    LongEdge,
    ShortEdge,
    None,
}
words!(Duplex: "long-edge" => LongEdge, "short-edge" => ShortEdge, "none" => None);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Outline,
    Crop,
    Centre,
    Registration,
    Slug,
}
words!(Mark:
    "outline" => Outline, "crop" => Crop, "center" => Centre, "registration" => Registration,
    "slug" => Slug
);

/// How a picture lies on the back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Cover,
    Contain,
}
words!(Fit: "cover" => Cover, "contain" => Contain);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WordColors {
    Varied,
    Fixed,
}
words!(WordColors: "varied" => Varied, "fixed" => Fixed);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WordStyle {
    Label,
    Plain,
}
words!(WordStyle: "label" => Label, "plain" => Plain);

/// Where a theme's layer puts its motifs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Centre,
    Ring,
    Grid,
    Scatter,
}
words!(Place: "center" => Centre, "ring" => Ring, "grid" => Grid, "scatter" => Scatter);
