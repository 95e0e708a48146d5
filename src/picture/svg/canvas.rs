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
    let (items, lost_more_backdrops) =
        match vector::items(tree.root()).filter(|items| cost::can_stay_vector(items, shown)) {
            Some(items) => {
                let mut items = vector::on_canvas(&tree, items).drawing.items.clone();
                let lost_more = without.is_some_and(|boxes| boxes.remove(&mut items, canvas));
                (items, lost_more)
            }
            None => {
                let parts = without.and_then(|boxes| boxes.parts_above(&tree));
                let image = raster::draw(&tree, parts.as_ref(), shown, side)?;
                (Vec::from_iter(image.warn_into(&mut warnings)), parts.is_some())
            }
        };
    let whole = CutPicture::whole(Artwork::new(Drawing::new(items), canvas));
    Ok(Warned::new(CutPicture { lost_more_backdrops, ..whole }, warnings))
}
