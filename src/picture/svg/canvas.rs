//! An SVG's whole canvas as artwork.

use super::link::Location;
use super::{cost, raster, reader};
use crate::base::diagnostic::{Diagnostic, Warned};
use crate::draw::frame::Drawing;
use crate::draw::{Artwork, vector};

/// If it cannot stay vector, its longer side gets up to `side` pixels.
pub fn canvas(
    file: &[u8],
    location: Location<'_>,
    side: f64,
) -> Result<Warned<Artwork>, Diagnostic> {
    let mut warnings = Vec::new();
    let tree = reader::tree(file, location, side)?.warn_into(&mut warnings);
    let shown = vector::ink(&tree).intersect(vector::canvas(&tree));
    let artwork =
        match vector::items(tree.root()).filter(|items| cost::can_stay_vector(items, shown)) {
            Some(items) => vector::on_canvas(&tree, items),
            None => {
                let image = raster::draw(&tree, shown, side)?.warn_into(&mut warnings);
                Artwork::new(Drawing::new(Vec::from_iter(image)), vector::canvas(&tree))
            }
        };
    Ok(Warned::new(artwork, warnings))
}
