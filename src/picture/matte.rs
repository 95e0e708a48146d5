//! The seam between choosing a cut-out and making it.

use kurbo::{Affine, BezPath, PathEl, Rect, Shape};
use serde::{Deserialize, Serialize};

use super::cutout::flood_fill::Background;
use super::recipe::{ALL, Cutting, cropped, from_shares};
use super::turn::Turn;
use crate::base::diagnostic::{Diagnostic, problem};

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
    /// This rectangle, with round corners and a rim.
    Part(Rect),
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
            Self::Object(rect, _) | Self::Disc(rect) | Self::Part(rect) => *rect,
            Self::Figure(contours) | Self::Drawing(contours) | Self::Subject(contours) => {
                contours.path().bounding_box()
            }
        }
    }

    /// The same kind of matte, with each of its contours replaced.
    pub fn with_contours(&self, new: impl FnOnce(&Contours) -> Contours) -> Self {
        match self {
            Self::Figure(contours) => Self::Figure(new(contours)),
            Self::Drawing(contours) => Self::Drawing(new(contours)),
            Self::Subject(contours) => Self::Subject(new(contours)),
            _ => self.clone(),
        }
    }

    pub fn is_photo(&self) -> bool {
        matches!(self, Self::Disc(_) | Self::Rounded | Self::Part(_) | Self::Subject(_))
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

    /// The contours of a `path` on a picture that fills `frame`.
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
    /// No face was found, so the disc shows what stands out.
    Guess,
    NoFace,
    NoDrawing,
    NoBackground,
    NoSubject,
    UnsureOfSubject,
    NoMemory,
}

impl Doubt {
    pub fn warning(self) -> Option<Diagnostic> {
        Some(match self {
            Self::Guess => return None,
            Self::NoFace => problem!(Guessed, "cutout-no-face"),
            Self::NoDrawing => problem!(Guessed, "cutout-no-drawing"),
            Self::NoBackground => problem!(Guessed, "cutout-no-background"),
            Self::NoSubject => problem!(Guessed, "cutout-no-subject"),
            Self::UnsureOfSubject => problem!(Guessed, "cutout-unsure"),
            Self::NoMemory => problem!(Guessed, "cutout-no-memory"),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    pub matte: Matte,
    pub doubt: Option<Doubt>,
    /// Of those whom it shows, in the matte's shares.
    #[serde(default)]
    pub faces: Vec<Rect>,
    /// What sets them upright.
    #[serde(default)]
    pub turn: Turn,
    /// Whether it is enlarged with its pixels kept square.
    #[serde(default)]
    pub is_pixel_art: bool,
}

impl Chosen {
    /// For one that was chosen on this `region` of a picture, in shares of that.
    pub(super) fn placed_in(self, region: Rect) -> Self {
        let matte = match self.matte {
            Matte::Rounded => Matte::Part(region),
            Matte::Part(rect) => Matte::Part(cropped(region, rect)),
            Matte::Disc(rect) => Matte::Disc(cropped(region, rect)),
            Matte::Object(rect, background) => Matte::Object(cropped(region, rect), background),
            other => {
                other.with_contours(|it| Contours::new(&(from_shares(region) * it.path()), ALL))
            }
        };
        let faces = self.faces.iter().map(|&face| cropped(region, face)).collect();
        Self { matte, faces, ..self }
    }
}

impl From<Matte> for Chosen {
    fn from(matte: Matte) -> Self {
        Self { matte, doubt: None, faces: Vec::new(), turn: Turn::None, is_pixel_art: false }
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
