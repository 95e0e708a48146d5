//! The settings that take one of a few words, and the type that each word stands for.

use super::value_type::ValueType;
use crate::layout::Effort;
use crate::picture::Cutout;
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
words!(Effort: "draft" => Draft, "normal" => Normal, "best" => Best);
words!(Cutout:
    "auto" => Auto, "background" => Background, "circle" => Circle, "rounded" => Rounded,
    "none" => None, "face" => Face, "drawing" => Drawing, "subject" => Subject, "head" => Head
);

/// The symbols that Roundel brings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bundled {
    Emoji,
    Words,
    Nim,
}
words!(Bundled: "emoji" => Emoji, "words" => Words, "nim" => Nim);

/// Which form of a symbol that has two is on which card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Forms {
    Mixed,
    /// Two half-decks, each with one form and its own back.
    Split,
    First,
    Second,
}
words!(Forms: "mixed" => Mixed, "split" => Split, "first" => First, "second" => Second);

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
