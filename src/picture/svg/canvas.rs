//! An SVG's whole canvas as artwork.

use super::backdrop::Backdrops;
use super::link::Location;
use super::{cost, raster, reader};
use crate::base::diagnostic::{Diagnostic, Warned};
use crate::draw::frame::Drawing;
use crate::draw::{Artwork, vector};
use crate::picture::cut_picture::CutPicture;

/// If it cannot stay vector, its longer side gets up to `side` pixels.
pub fn canvas(
    file: &[u8],
    location: Location<'_>,
    side: f64,
    without: Option<Backdrops>,
) -> Result<Warned<CutPicture>, Diagnostic> {
    let mut warnings = Vec::new();
    let tree = reader::tree(file, location, side)?.warn_into(&mut warnings);
    let canvas = vector::canvas(&tree);
    let shown = vector::ink(&tree).intersect(canvas);
    cost::check_dashes(&tree, shown)?;
    let vectors = vector::items(tree.root()).filter(|items| cost::can_stay_vector(items, shown));
    let items = if let Some(items) = vectors {
        let mut items = vector::on_canvas(&tree, items).drawing.items.clone();
        if let Some(boxes) = without {
            boxes.remove(&mut items, canvas);
        }
        items
    } else {
        let parts = without.and_then(|boxes| boxes.parts_above(&tree));
        Vec::from_iter(raster::draw(&tree, parts.as_ref(), shown, side)?.warn_into(&mut warnings))
    };
    Ok(Warned::new(CutPicture::whole(Artwork::new(Drawing::new(items), canvas)), warnings))
}
