//! Reading an SVG file. It may link to pictures in its own folder, and to nothing else.
//!
//! `text` decodes it, `guard` checks its size, `plain` resolves its CSS, and `reader` has usvg
//! parse the result. `vector` converts that tree where it can, and `raster` draws the others.

mod cost;
mod css;
mod fonts;
mod guard;
mod link;
mod omissions;
mod plain;
mod raster;
mod reader;
mod text;
mod vector;

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use kurbo::Rect;
pub use text::looks_like_svg;

use super::Artwork;
use crate::diagnostic::Diagnostic;
use crate::frame::{Drawing, Item};
use crate::source::Source;

const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// Where an SVG lies, for its links.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub source: &'a dyn Source,
    pub file: &'a Path,
}

/// The whole canvas of an SVG. If it cannot stay vector, its longer side gets up to `side` pixels.
pub fn read(
    file: &[u8],
    place: Option<Place<'_>>,
    side: f64,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Artwork, Diagnostic> {
    let tree = reader::tree(file, place, side, warnings)?;
    let canvas = Rect::new(0.0, 0.0, f64::from(tree.size().width()), f64::from(tree.size().height()));
    let ink = tree.root().abs_layer_bounding_box().map_or(canvas, |ink| vector::rect(ink.to_rect()));
    let shown = ink.intersect(canvas);
    let vectors = vector::items(tree.root()).filter(|items| cost::can_stay_vector(items, shown));
    let items = match vectors {
        Some(items) if canvas.inflate(canvas.width() * 1e-3, canvas.height() * 1e-3).contains_rect(ink) => items,
        Some(items) => vec![Item::clipped(canvas, items)],
        None => raster::draw(&tree, shown, side, warnings)?.into_iter().collect(),
    };
    Ok(Artwork::new(Drawing::new(items), canvas))
}

/// usvg only logs a picture or a font that it cannot load, so the first such problem is kept here.
#[derive(Default)]
struct FirstProblem(Mutex<Option<Diagnostic>>);

impl FirstProblem {
    fn note<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        let mut first = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        result.map_err(|problem| *first = first.take().or(Some(problem))).ok()
    }

    fn take(&self) -> Option<Diagnostic> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
