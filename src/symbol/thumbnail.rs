//! A small picture of one symbol.

use kurbo::Rect;

use super::job::Loading;
use super::load::Loader;
use super::symbol::Symbol;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::base::progress::{Progress, ready};
use crate::draw::formats::svg::{self, Purpose};
use crate::draw::frame::{Frame, Item};

/// An SVG of the symbol as it is on the cards. With `whole`, of its uncropped picture.
pub fn thumbnail(loader: &Loader<'_>, symbol: &Symbol, whole: bool) -> Loading<Vec<u8>> {
    let frame = match symbol.file() {
        Some(file) if whole => {
            let art = ready!(loader.whole(file, 400.0)?).value;
            let size = art.rect.size() * (100.0 / art.rect.size().max_side());
            Frame::new(
                size,
                vec![Item::moved(art.onto(size.width, size.height), art.drawing.items.clone())],
            )
        }
        _ => {
            let area = Rect::new(0.0, 0.0, 30.0, 30.0);
            Frame::new(area.size(), vec![ready!(loader.look(symbol, 0, None)?).fitted(area)])
        }
    };
    let purpose = if whole { Purpose::Print } else { Purpose::Screen };
    Ok(Progress::Done(svg::write(&frame, &symbol.name, None, purpose)))
}

pub fn find<'a>(symbols: &'a [Symbol], id: &str) -> Result<&'a Symbol, Diagnostic> {
    let found = symbols.iter().find(|symbol| symbol.id == id);
    found.ok_or_else(|| problem!(NotFound, "symbol-unknown", name = id))
}
