//! Symbols: what the user listed, and each one's artwork, collision shape and colour.

mod appearance;
mod heap;
pub mod listing;
mod load;
mod picture;
pub mod review;
mod underline;
mod word;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use appearance::Appearance;
use kurbo::{Affine, Rect};
pub use load::{Loader, Looks};
pub use word::Lettering;

use crate::art::{Artwork, Cutout, TRACE_SIDE, alpha_of, photo};
use crate::diagnostic::Diagnostic;
use crate::frame::{Drawing, Item, for_each_image};
use crate::geometry::Silhouette;

/// One way to show a symbol.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Form {
    Picture(PathBuf),
    /// A word, a phrase or an emoji.
    Text(String),
    /// So many matchsticks.
    Heap(u8),
}

impl Form {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::Picture(path) = self { Some(path) } else { None }
    }
}

/// A symbol as the user listed it.
#[derive(Debug, Clone)]
pub struct Symbol {
    /// What the settings call it: its file's name, or its entry in the list.
    pub(crate) id: String,
    /// No other symbol of the deck has it.
    pub(crate) name: String,
    /// Its place in the listing, which gives a word its colour.
    pub(crate) number: usize,
    /// One or two.
    pub(crate) forms: Vec<Form>,
    pub(crate) cutout: Cutout,
    /// In shares of the picture's width and height.
    pub(crate) crop: Option<Rect>,
    /// How each form is set, if it is a word.
    pub(crate) lettering: [Lettering; 2],
    /// The list that it is in, and its line there.
    pub(crate) place: Option<(PathBuf, usize)>,
    pub(crate) required: bool,
    pub(crate) excluded: bool,
}

impl Symbol {
    /// What the settings call it, whatever it is renamed to: its file's name, or its entry in the list.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its name in `deck.json` and in the legend.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The picture file that it is made from, unless it is a word or an emoji.
    pub fn file(&self) -> Option<&Path> {
        self.forms.iter().find_map(Form::file)
    }

    /// Whether `symbols.exclude` leaves it out.
    pub fn is_excluded(&self) -> bool {
        self.excluded
    }

    /// Places `problem` at the symbol's file, or else on its line of the list.
    pub(crate) fn blame(&self, form: usize, problem: Diagnostic) -> Diagnostic {
        match (&self.forms[form], &self.place) {
            (Form::Picture(path), _) => problem.in_file(path),
            (_, Some((list, line))) => problem.in_file(list).on_line(*line),
            _ => problem,
        }
        .about(&self.name)
    }

    /// How a message refers to one of its forms.
    pub(crate) fn mention(&self, form: usize) -> String {
        match &self.forms[form] {
            Form::Picture(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            Form::Text(text) => format!("\"{text}\""),
            Form::Heap(count) => count.to_string(),
        }
    }
}

/// One form of a symbol, ready to be placed. Its units are those of its silhouette.
#[derive(Debug)]
pub struct Look {
    pub drawing: Arc<Drawing>,
    pub bounds: Rect,
    pub silhouette: Arc<Silhouette>,
    pub appearance: Appearance,
    /// Pixels of the original in one unit, for its coarsest picture.
    pub pixels: Option<f64>,
    pub is_word: bool,
    pub has_emoji: bool,
    /// Of the file that it was read from.
    pub hash: Option<u64>,
    pub warnings: Vec<Diagnostic>,
}

impl Look {
    fn new(art: &Artwork) -> Result<Self, Diagnostic> {
        let mask = art.mask.clone().unwrap_or_else(|| Arc::new(alpha_of(&art.render(TRACE_SIDE))));
        let (silhouette, from_pixels) = Silhouette::trace(&mask).ok_or_else(photo::blank)?;
        let to_unit: Affine = from_pixels * art.onto(mask.width as f64, mask.height as f64);
        let drawing = Drawing::new(vec![Item::moved(to_unit, art.drawing.items.clone())]);
        let bounds = to_unit.transform_rect_bbox(art.rect);
        let mut pixels: Option<f64> = None;
        for_each_image(&drawing.items, 1.0, &mut |raster, rect, scale| {
            let density = raster.detail / (rect.width() * scale);
            pixels = Some(pixels.map_or(density, |least| least.min(density)));
        });
        let appearance = Appearance::of(&drawing, bounds);
        let silhouette = Arc::new(silhouette);
        Ok(Self {
            drawing,
            bounds,
            silhouette,
            appearance,
            pixels,
            is_word: false,
            has_emoji: false,
            hash: None,
            warnings: Vec::new(),
        })
    }

    /// Upright in the middle of `area`, as large as fits.
    pub fn fitted(&self, area: Rect) -> Item {
        let scale = (area.width() / self.bounds.width()).min(area.height() / self.bounds.height());
        let transform = Affine::translate(area.center().to_vec2())
            * Affine::scale(scale)
            * Affine::translate(-self.bounds.center().to_vec2());
        Item::moved(transform, vec![Item::Shared(Arc::clone(&self.drawing))])
    }
}

/// A symbol with a look for each of its forms.
#[derive(Debug, Clone)]
pub struct Loaded {
    pub symbol: Symbol,
    pub looks: Vec<Arc<Look>>,
}
