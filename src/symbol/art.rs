//! A symbol made ready to be placed.

use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::appearance::Appearance;
use super::duplicates::Fingerprints;
use super::symbol::{Decided, Symbol};
use crate::base::color::{Color, Oklab};
use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::{Legible, Silhouette};
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item, for_each_image};
use crate::picture::{CutPicture, Matte, Turn, blank};

/// As a share of a symbol's length. That is 0.15 mm on one of 15 mm.
const HAIRLINE: f64 = 0.01;

/// One form of a symbol. Its units are those of its silhouette.
#[derive(Debug)]
pub struct SymbolArt {
    pub drawing: Arc<Drawing>,
    pub bounds: Rect,
    pub silhouette: Arc<Silhouette>,
    pub appearance: Appearance,
    pub(super) fingerprints: Fingerprints,
    /// Pixels of the original in one unit, for its coarsest picture. `None` if it is all vectors.
    pub pixels: Option<f64>,
    /// What it is made of, without a rim, a border or a caption.
    pub picture: CutPicture,
    /// Of its border or its bold rim.
    pub edge_color: Option<Color>,
    /// Whether it is a word or a figure, whose colour a card may change.
    pub is_word: bool,
    pub has_emoji: bool,
    pub has_caption: bool,
    pub has_border: bool,
    /// Whether its lines are so fine that they would hardly print.
    pub is_hairline: bool,
    pub turn: Turn,
    pub decided: Decided,
    pub warnings: Vec<Diagnostic>,
}

impl SymbolArt {
    pub(super) fn new(
        artwork: &Artwork,
        picture: CutPicture,
        mut legible: Legible,
    ) -> Result<Self, Diagnostic> {
        let mask = artwork.opacity();
        let (mut silhouette, from_pixels) = Silhouette::trace(&mask).ok_or_else(blank)?;
        silhouette.is_photo = picture.matte().is_some_and(Matte::is_photo);
        let to_unit: Affine = from_pixels * artwork.onto(mask.width as f64, mask.height as f64);
        if let Legible::Label { em, .. } = &mut legible {
            *em *= to_unit.determinant().abs().sqrt();
        }
        silhouette.legible = legible;
        let drawing = Drawing::new(vec![Item::moved(to_unit, artwork.drawing.items.clone())]);
        let bounds = to_unit.transform_rect_bbox(artwork.rect);
        let mut densities = Vec::new();
        for_each_image(&drawing.items, 1.0, &mut |raster, rect, scale| {
            densities.push(raster.detail / (rect.width() * scale));
        });
        Ok(Self {
            appearance: Appearance::of(&drawing, bounds),
            fingerprints: Fingerprints::default(),
            drawing,
            bounds,
            silhouette: Arc::new(silhouette),
            pixels: densities.into_iter().reduce(f64::min),
            picture,
            edge_color: None,
            is_word: false,
            has_emoji: false,
            has_caption: false,
            has_border: false,
            is_hairline: mask.stroke_width() < HAIRLINE * mask.width.max(mask.height) as f64,
            turn: Turn::None,
            decided: Decided::default(),
            warnings: Vec::new(),
        })
    }

    /// Whether it shows a photo, whatever its outline.
    pub(super) fn is_photo(&self) -> bool {
        let is_uncut =
            self.picture.matte() == Some(&Matte::Opaque) && self.picture.overview.is_some();
        self.silhouette.is_photo || is_uncut
    }

    /// The colour that it is known by across a table.
    pub fn main_color(&self) -> Oklab {
        let of_edge = self.edge_color.filter(|_| self.silhouette.is_photo);
        of_edge.map_or(self.appearance.main_color, Color::oklab)
    }

    /// Upright in the middle of `area`, as large as fits.
    pub fn fitted(&self, area: Rect) -> Item {
        self.fitted_as(Arc::clone(&self.drawing), area)
    }

    /// Fits another `drawing` of this symbol, such as a recoloured one, into `area`.
    pub fn fitted_as(&self, drawing: Arc<Drawing>, area: Rect) -> Item {
        let scale = (area.width() / self.bounds.width()).min(area.height() / self.bounds.height());
        let transform = Affine::translate(area.center().to_vec2())
            * Affine::scale(scale)
            * Affine::translate(-self.bounds.center().to_vec2());
        Item::moved(transform, vec![Item::Shared(drawing)])
    }
}

/// A symbol with the art of each of its forms.
#[derive(Debug, Clone)]
pub struct Loaded {
    pub symbol: Symbol,
    pub arts: Vec<Arc<SymbolArt>>,
}

impl Loaded {
    /// Whether it is on the cards of a stored deck, with the same pictures as then.
    pub fn is_as_dealt(&self) -> bool {
        let mut forms = self.symbol.decided.iter().zip(&self.arts);
        self.symbol.was_dealt
            && forms.all(|(stored, art)| art.decided.hash.is_none_or(|it| stored.holds_for(it)))
    }
}
