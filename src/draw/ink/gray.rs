//! Greys that keep their contrast.

use image::Rgba;
use kurbo::Stroke;

use super::edges;
use crate::base::color::Color;
use crate::draw::frame::{Colors, Item, Paint, Raster, Text, recolored, rewritten};

const EDGE: u8 = 30;
/// A copier may lose any grey that is lighter than this.
const PALE: u8 = 140;

/// A strong colour is darker than its luminance says, or yellow would be all but white.
pub fn level(color: Color) -> Color {
    let [r, g, b] = color.0.map(f32::from);
    let strength = (r.max(g).max(b) - r.min(g).min(b)) / 255.0;
    Color::grey((color.luminance() * (1.0 - 0.14 * strength) * 255.0).round() as u8)
}

pub fn plain(items: &[Item]) -> Vec<Item> {
    rewritten(&recolored(items, &level), 1.0, &|leaf, _| vec![picture(leaf, 0.0)])
}

/// With black text, and a dark line of this width around whatever is pale.
pub fn edged(items: &[Item], line: f64) -> Vec<Item> {
    let gray = recolored(items, &level);
    // The lines lie under all the rest, so only those on the outside show.
    let mut result = rewritten(&gray, 1.0, &|leaf, scale| Vec::from_iter(edge(leaf, line / scale)));
    result.extend(rewritten(&gray, 1.0, &|leaf, scale| match leaf {
        Item::Text(text) => vec![Item::Text(Text { color: Color::BLACK, ..text.clone() })],
        _ => vec![picture(leaf, line / scale)],
    }));
    result
}

fn edge(leaf: &Item, line: f64) -> Option<Item> {
    let is_pale = |color: Color| color.0[0] > PALE;
    match leaf {
        Item::Fill { area, paint, opacity: 0.5.. } => {
            let needs_it = match paint {
                Paint::Solid(color) => is_pale(*color),
                Paint::Gradient(gradient) => {
                    gradient.stops.iter().all(|stop| stop.opacity > 0.5)
                        && gradient.stops.iter().any(|stop| is_pale(stop.color))
                }
            };
            needs_it.then(|| {
                Item::styled(area.path.clone(), Stroke::new(2.0 * line), Color::grey(EDGE))
            })
        }
        Item::Stroke { path, style, color, opacity: 0.5.. } if is_pale(*color) => {
            let wider = Stroke { width: style.width + 2.0 * line, ..(**style).clone() };
            Some(Item::styled(path.clone(), wider, Color::grey(EDGE)))
        }
        _ => None,
    }
}

/// A picture in greys, with a line just inside its edge. Any other item stays as it is.
fn picture(leaf: &Item, line: f64) -> Item {
    let Item::Image { raster, rect } = leaf else { return leaf.clone() };
    let mut pixels = raster.pixels();
    let width = line / rect.width() * f64::from(pixels.width());
    let rim = (line > 0.0).then(|| edges::rim(&pixels, width));
    for (at, pixel) in pixels.pixels_mut().enumerate() {
        let gray = level(Color::rgb([pixel[0], pixel[1], pixel[2]]));
        let share = rim.as_ref().map_or(0.0, |rim| rim[at]);
        let value = gray.mix(Color::grey(EDGE.min(gray.0[0])), share).0[0];
        *pixel = Rgba([value, value, value, pixel[3]]);
    }
    let is_photo = matches!(raster.colors, Colors::Jpeg(_));
    Item::Image { raster: Raster::new(pixels, is_photo, raster.detail), rect: *rect }
}
