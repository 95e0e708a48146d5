//! Each symbol as a PNG of its own, and a sheet to check them by.

use std::collections::HashSet;

use kurbo::{Affine, Rect, Size};

use super::folders::file_stem;
use super::output::Output;
use crate::base::color::Color;
use crate::base::geometry::Length;
use crate::draw::formats::png;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::{Fonts, Pen};
use crate::picture::CutPicture;
use crate::symbol::resolve::numbered_names;
use crate::symbol::{Loaded, Look};

const SHEET: &str = "contact-sheet";
/// The longer side of a file, in pixels: for vectors, and the most for a photo's whole frame.
const USUAL_SIDE: f64 = 1200.0;
const LONGEST_SIDE: f64 = 2400.0;

/// With `uncropped`, each keeps its picture's frame, and has no rim, border or caption.
pub fn cutouts<'a>(symbols: &'a [Loaded], uncropped: bool, fonts: &'a Fonts) -> Vec<Output<'a>> {
    let mut taken = HashSet::from([SHEET.to_owned()]);
    let mut outputs = vec![Output::new(format!("{SHEET}.png"), || sheet(symbols, fonts))];
    for Loaded { symbol, looks } in symbols {
        for look in looks {
            let mut stems = numbered_names(&file_stem(symbol.name()));
            let stem = stems.find(|stem| taken.insert(stem.to_lowercase())).unwrap_or_default();
            outputs.push(Output::new(format!("{stem}.png"), move || {
                if uncropped { in_its_frame(&look.picture) } else { trimmed(look) }
            }));
        }
    }
    outputs
}

/// `frame` is in pixels.
fn as_png(frame: &Frame) -> Vec<u8> {
    png::reusable(frame, Length::from_mm(1.0).dpi(1.0))
}

fn trimmed(look: &Look) -> Vec<u8> {
    let length = look.bounds.size().max_side();
    let side =
        look.pixels.map_or(USUAL_SIDE, |pixels| (pixels * length).clamp(600.0, LONGEST_SIDE));
    let size = (look.bounds.size() * (side / length)).ceil();
    as_png(&Frame::new(size, vec![look.fitted(size.to_rect())]))
}

fn in_its_frame(picture: &CutPicture) -> Vec<u8> {
    let frame = picture.frame;
    let size = match picture.frame_pixels {
        Some(size) => size * (LONGEST_SIDE / size.max_side()).min(1.0),
        None => frame.size() * (USUAL_SIDE / frame.size().max_side()),
    };
    let mut items = picture.artwork.drawing.items.clone();
    if let Some((rim, _)) = picture.rim {
        items = vec![Item::clipped(rim.line(picture.artwork.rect, 0.0), items)];
    }
    let onto = Affine::scale_non_uniform(size.width / frame.width(), size.height / frame.height())
        * Affine::translate(-frame.origin().to_vec2());
    as_png(&Frame::new(size, vec![Item::moved(onto, items)]))
}

/// Each symbol above its name, and beside that a copy about as small as it gets on a card.
fn sheet(symbols: &[Loaded], fonts: &Fonts) -> Vec<u8> {
    const TILE: Size = Size::new(64.0, 53.0);
    let count: usize = symbols.iter().map(|loaded| loaded.looks.len()).sum();
    let columns = ((count as f64).sqrt().ceil() as usize).max(1);
    let size =
        Size::new(columns as f64 * TILE.width, count.div_ceil(columns).max(1) as f64 * TILE.height);
    let mut items = vec![Item::fill(size.to_rect(), Color::hex(0xd9dde3))];
    let looks = symbols
        .iter()
        .flat_map(|loaded| loaded.looks.iter().map(move |look| (&loaded.symbol, look)));
    for (i, (symbol, look)) in looks.enumerate() {
        let mut tile = vec![
            look.fitted(Rect::new(2.0, 2.0, 44.0, 44.0)),
            look.fitted(Rect::new(46.0, 28.0, 62.0, 44.0)),
        ];
        let name = fonts.legible(symbol.name());
        tile.extend(Pen::new(fonts, 3.5).fitted(&name, Rect::new(2.0, 45.0, 62.0, 52.0)));
        let corner = ((i % columns) as f64 * TILE.width, (i / columns) as f64 * TILE.height);
        items.push(Item::moved(Affine::translate(corner), tile));
    }
    let most = Length::from_mm(size.max_side()).dpi(6000.0);
    png::write(&Frame::new(size, items), most.min(150.0), 8)
}
