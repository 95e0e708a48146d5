//! All the forms of one symbol together, for its tile and for the legend.

use kurbo::{Rect, Size};

use super::art::SymbolArt;
use crate::base::geometry::Legible;

/// In sides of a picture: the em of a word, and the space between two forms.
const EM: f64 = 0.3;
const GAP: f64 = 0.08;

/// Where each form lies, in centred rows within `width`, from the origin down. A picture fills a
/// square of this `side`.
pub fn places(arts: &[&SymbolArt], width: f64, side: f64) -> Vec<Rect> {
    let gap = GAP * side;
    let length = |row: &[Size]| row.iter().map(|size| size.width + gap).sum::<f64>() - gap;
    let mut rows: Vec<Vec<Size>> = Vec::new();
    for size in arts.iter().map(|art| size_of(art, width, side)) {
        match rows.last_mut().filter(|row| length(row) + gap + size.width <= width) {
            Some(row) => row.push(size),
            None => rows.push(vec![size]),
        }
    }
    let mut places = Vec::new();
    let mut top = 0.0;
    for row in rows {
        let height = row.iter().map(|size| size.height).fold(0.0, f64::max);
        let mut left = (width - length(&row)) / 2.0;
        for size in row {
            places.push(Rect::from_origin_size((left, top + (height - size.height) / 2.0), size));
            left += size.width + gap;
        }
        top += height + gap;
    }
    places
}

pub fn height(places: &[Rect]) -> f64 {
    places.iter().map(|place| place.y1).fold(0.0, f64::max)
}

fn size_of(art: &SymbolArt, width: f64, side: f64) -> Size {
    let size = art.bounds.size();
    let scale = match art.silhouette.legible {
        Legible::Label { em, .. } => (EM * side / em).min(width / size.width),
        _ => side / size.max_side(),
    };
    size * scale.min(2.0 * side / size.height)
}
