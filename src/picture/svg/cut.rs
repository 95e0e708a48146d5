//! Cutting out an SVG, which stays a drawing.

use super::backdrop::Backdrops;
use super::canvas::canvas;
use super::link::Location;
use crate::base::diagnostic::{Diagnostic, Warned};
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item};
use crate::picture::cut_picture::CutPicture;
use crate::picture::recipe::{Cutout, Cutting, Recipe, blank, cropped};
use crate::picture::rim::{Rim, dark_mean, middle_square};

/// What `recipe` makes of an SVG. A blank one is an error.
pub fn artwork(
    file: &[u8],
    location: Location<'_>,
    recipe: &Recipe,
    one_backdrop: bool,
) -> Result<Warned<CutPicture>, Diagnostic> {
    let (side, backdrops) = match recipe {
        Recipe::Symbol(symbol) => {
            (symbol.resolution.length, backdrops(symbol.cutting.cutout, one_backdrop))
        }
        Recipe::Whole(side) => (*side, None),
        Recipe::Faces(_) | Recipe::Survey(..) => (0.0, None),
    };
    let Warned { value: canvas, warnings } = canvas(file, location, side, backdrops)?;
    let artwork = match recipe {
        Recipe::Symbol(recipe) => symbol(canvas, &recipe.cutting),
        _ => canvas.artwork.clone().trimmed().map(|_| canvas),
    };
    match artwork {
        Some(artwork) => Ok(Warned::new(artwork, warnings)),
        // What was left out of it may be why it is blank.
        None => Err(warnings.iter().map(Diagnostic::message).fold(blank(), Diagnostic::hint)),
    }
}

/// An SVG has no faces or subjects to find, so those cut-outs are `auto`.
fn backdrops(cutout: Cutout, one_backdrop: bool) -> Option<Backdrops> {
    let boxes = Backdrops { any_color: cutout == Cutout::Background, all: !one_backdrop };
    (!matches!(cutout, Cutout::Circle | Cutout::Rounded | Cutout::None)).then_some(boxes)
}

fn symbol(canvas: CutPicture, &Cutting { cutout, crop, .. }: &Cutting) -> Option<CutPicture> {
    let mut items = canvas.artwork.drawing.items.clone();
    let mut rect = canvas.frame;
    if let Some(crop) = crop {
        rect = cropped(rect, crop);
        items = vec![Item::clipped(rect, items)];
    }
    // Twice, since a small drawing on a large page is found only roughly the first time.
    let art = Artwork::new(Drawing::new(items), rect).trimmed()?.trimmed()?;
    let (rim, rect) = match cutout {
        Cutout::Circle => (Rim::Disc, middle_square(rect)),
        Cutout::Rounded => (Rim::Rounded, rect),
        _ => return Some(CutPicture { artwork: art, ..canvas }),
    };
    let rim = Some((rim, dark_mean(&art.render(32.0))));
    Some(CutPicture { rim, artwork: Artwork::new(art.drawing, rect), ..canvas })
}
