//! Cutting out an SVG, which stays a drawing.

use kurbo::{Rect, Shape};

use super::canvas::canvas;
use super::link::Location;
use crate::base::diagnostic::{Diagnostic, Warned};
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item, Paint};
use crate::picture::cut_picture::CutPicture;
use crate::picture::recipe::{Cutout, Cutting, Recipe, blank, cropped};
use crate::picture::rim::{Rim, dark_mean, middle_square};

/// What `recipe` makes of an SVG. A blank one is an error.
pub fn artwork(
    file: &[u8],
    location: Location<'_>,
    recipe: &Recipe,
) -> Result<Warned<CutPicture>, Diagnostic> {
    let side = match recipe {
        Recipe::Symbol(symbol) => symbol.resolution.length,
        Recipe::Whole(side) => *side,
        Recipe::Faces(_) => 0.0,
    };
    let Warned { value: canvas, warnings } = canvas(file, location, side)?;
    let artwork = match recipe {
        Recipe::Symbol(recipe) => symbol(&canvas, &recipe.cutting),
        _ => canvas.clone().trimmed().map(|_| CutPicture::whole(canvas)),
    };
    match artwork {
        Some(artwork) => Ok(Warned::new(artwork, warnings)),
        // What was left out of it may be why it is blank.
        None => Err(warnings.iter().map(Diagnostic::message).fold(blank(), Diagnostic::hint)),
    }
}

/// An SVG has no faces or subjects to find, so those cut-outs are `auto`.
fn symbol(canvas: &Artwork, &Cutting { cutout, crop, .. }: &Cutting) -> Option<CutPicture> {
    let mut items = canvas.drawing.items.clone();
    if !matches!(cutout, Cutout::Circle | Cutout::Rounded | Cutout::None) {
        drop_backdrop(&mut items, canvas.rect, cutout == Cutout::Background);
    }
    let mut rect = canvas.rect;
    if let Some(crop) = crop {
        rect = cropped(rect, crop);
        items = vec![Item::clipped(rect, items)];
    }
    // Twice, since a small drawing on a large page is found only roughly the first time.
    let art = Artwork::new(Drawing::new(items), rect).trimmed()?.trimmed()?;
    let (rim, rect) = match cutout {
        Cutout::Circle => (Rim::Disc, middle_square(rect)),
        Cutout::Rounded => (Rim::Rounded, rect),
        _ => return Some(CutPicture { frame: canvas.rect, ..CutPicture::whole(art) }),
    };
    let rim = Some((rim, dark_mean(&art.render(32.0))));
    Some(CutPicture {
        rim,
        frame: canvas.rect,
        ..CutPicture::whole(Artwork::new(art.drawing, rect))
    })
}

/// Drawing programs often put a white box behind everything. With `any_color`, a box of another
/// colour goes too.
fn drop_backdrop(items: &mut Vec<Item>, canvas: Rect, any_color: bool) {
    match &mut items[..] {
        [Item::Fill { area, paint: Paint::Solid(color), .. }, _, ..] => {
            let covered =
                area.path.control_box().intersect(canvas).area().min(area.path.area().abs());
            let is_white = color.0.iter().all(|&sample| sample > 225);
            if covered > 0.97 * canvas.area() && (any_color || is_white) {
                items.remove(0);
            }
        }
        [Item::Group(group)] => {
            let canvas = group.transform.inverse().transform_rect_bbox(canvas);
            drop_backdrop(&mut group.items, canvas, any_color);
        }
        _ => {}
    }
}
