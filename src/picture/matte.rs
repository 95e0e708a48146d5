//! The seam between choosing a cut-out and making it.

use kurbo::{Affine, BezPath, PathEl, Rect, Shape};
use serde::{Deserialize, Serialize};

use super::cutout::background::Background;
use super::recipe::{ALL, Cutting, from_shares};
use crate::base::diagnostic::{Diagnostic, Kind};

/// What to keep of a picture. Places are in shares of what is left of it after any crop.
///
/// `deck.json` stores it in this form, so nothing here may be renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Matte {
    /// All that is not transparent.
    Opaque,
    /// What is left within this rectangle once the background is removed.
    Object(Rect, Background),
    /// A disc that fills this rectangle, with a rim. It may reach past the picture's edge.
    Disc(Rect),
    /// All of it, with round corners and a rim.
    Rounded,
    /// Clip art, as it is.
    Figure(Contours),
    /// A figure on paper, which is made white.
    Drawing(Contours),
    /// A person, an animal or a thing in a photo.
    Subject(Contours),
}

impl Matte {
    /// The box around what it keeps.
    pub fn region(&self) -> Rect {
        match self {
            Self::Opaque | Self::Rounded => ALL,
            Self::Object(rect, _) | Self::Disc(rect) => *rect,
            Self::Figure(contours) | Self::Drawing(contours) | Self::Subject(contours) => {
                contours.path().bounding_box()
            }
        }
    }

    pub fn is_photo(&self) -> bool {
        matches!(self, Self::Disc(_) | Self::Rounded | Self::Subject(_))
    }

    /// Whether one that was read from a file lies about where its picture does.
    pub fn is_sound(&self) -> bool {
        let region = self.region();
        region.size().min_side() > 1e-5
            && ALL.inflate(2.0, 2.0).contains_rect(region)
            && region.intersect(ALL).area() > 0.0
    }
}

/// Closed lines around what is kept and around its holes, as an SVG path.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contours(String);

impl Contours {
    /// The path's units along each side of the picture.
    const UNITS: f64 = 10_000.0;

    /// Of a `path` on a picture that fills `frame`.
    pub fn new(path: &BezPath, frame: Rect) -> Self {
        let in_units = Affine::scale(Self::UNITS) * from_shares(frame).inverse() * path;
        let rounded = in_units.iter().map(|element| match element {
            PathEl::MoveTo(to) => PathEl::MoveTo(to.round()),
            PathEl::LineTo(to) => PathEl::LineTo(to.round()),
            other => other,
        });
        Self(BezPath::from_iter(rounded).to_svg())
    }

    /// In shares of the picture. It is empty if the text is not a path.
    pub fn path(&self) -> BezPath {
        Affine::scale(Self::UNITS.recip()) * BezPath::from_svg(&self.0).unwrap_or_default()
    }
}

/// Why a cut-out may not be what the user wants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// No face was asked for or found, so the disc shows what stands out.
    Guess,
    NoFace,
    NoDrawing,
    NoSubject,
    UnsureOfSubject,
    NoMemory,
}

impl Doubt {
    pub fn warning(self) -> Option<Diagnostic> {
        let why = match self {
            Self::Guess => return None,
            Self::NoFace => "no face was found in this picture",
            Self::NoDrawing => "no drawing on paper was found in this picture",
            Self::NoSubject => "the models found no subject in this picture",
            Self::UnsureOfSubject => "the models are unsure of this picture's subject",
            Self::NoMemory => {
                let cause = "this device lacks the memory to cut out subjects, so this is a disc";
                let warning = Diagnostic::of(Kind::Guessed, cause);
                return Some(warning.hint("save the deck, and open it on a computer"));
            }
        };
        let warning = Diagnostic::of(Kind::Guessed, format!("{why}, so it is a disc"));
        Some(warning.hint("point at what you mean, with a crop or a box"))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    pub matte: Matte,
    pub doubt: Option<Doubt>,
}

impl From<Matte> for Chosen {
    fn from(matte: Matte) -> Self {
        Self { matte, doubt: None }
    }
}

/// Names the matte for this cutting of the picture whose content has this hash. Saved zips have
/// files of these names, so the text that is hashed never changes.
pub fn matte_key(hash: u64, cutting: &Cutting) -> u64 {
    let Cutting { cutout, crop, aim } = cutting;
    let text =
        serde_json::json!({ "cutout": cutout, "crop": crop, "aim": aim, "method": "Second" });
    xxhash_rust::xxh3::xxh3_64_with_seed(text.to_string().as_bytes(), hash)
}
