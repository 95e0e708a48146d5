//! An SVG as pixels, for filters, patterns and blend modes, which PDF and SVG would not draw alike.

use kurbo::{Affine, Rect};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::Tree;

use super::backdrop::Parts;
use super::{cost, guard};
use crate::base::diagnostic::{Diagnostic, Warned, message, problem};
use crate::draw::frame::{Item, Raster, paint};
use crate::draw::pixels::whole;

/// A drawing that is too much work at this many pixels along its longer side is refused.
const LEAST_SIDE: f64 = 300.0;

/// Draws the part `shown` of `tree`, once, with `side` pixels along its longer side or as many as
/// the limit on work allows. `None` if that part is empty. With `only`, the rest of the tree is left out.
pub fn draw(
    tree: &Tree,
    only: Option<&Parts<'_>>,
    shown: Rect,
    side: f64,
) -> Result<Warned<Option<Item>>, Diagnostic> {
    if shown.is_zero_area() {
        return Ok(Warned::clean(None));
    }
    let wanted = side.clamp(600.0, 4000.0);
    let affordable = cost::most_pixels(tree, shown).floor();
    if affordable < LEAST_SIDE {
        return Err(guard::too_complex(message!("svg-too-much-work")));
    }
    let mut warnings = Vec::new();
    if affordable < wanted.min(side) {
        warnings.push(problem!(HardToSee, "svg-drawn-small", pixels = affordable));
    }
    Ok(Warned::new(image(tree, only, shown, wanted.min(affordable)), warnings))
}

fn image(tree: &Tree, only: Option<&Parts<'_>>, shown: Rect, side: f64) -> Option<Item> {
    let scale = side / shown.size().max_side();
    let size = (shown.size() * scale).ceil();
    let mut canvas = Pixmap::new(size.width as u32, size.height as u32)?;
    let transform = Affine::scale(scale) * Affine::translate(-shown.origin().to_vec2());
    if only.is_none() {
        resvg::render(tree, paint::skia_transform(transform), &mut canvas.as_mut());
    }
    for &(outer, node) in only.into_iter().flatten() {
        let Some(bounds) = node.abs_layer_bounding_box() else { continue };
        // resvg moves the corner of a single node to the origin, which this undoes.
        let in_place =
            paint::skia_transform(transform * outer).pre_translate(bounds.x(), bounds.y());
        resvg::render_node(node, in_place, &mut canvas.as_mut());
    }
    let pixels = paint::straightened(canvas);
    let rect = transform.inverse().transform_rect_bbox(whole(&pixels));
    Some(Item::Image { raster: Raster::new(pixels, false, f64::MAX), rect })
}
