//! A small picture of one symbol.

use kurbo::Rect;

use super::job::Halt;
use super::listed::Symbol;
use super::load::Loader;
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::draw::formats::svg::{self, Purpose};
use crate::draw::frame::{Frame, Item};

/// An SVG of the symbol as it is on the cards. With `whole`, of its uncropped picture.
pub fn thumbnail(loader: &Loader<'_>, symbol: &Symbol, whole: bool) -> Result<Vec<u8>, Halt> {
    let frame = match symbol.file() {
        Some(file) if whole => {
            let art = loader.whole(file, 400.0)?.value;
            let size = art.rect.size() * (100.0 / art.rect.size().max_side());
            Frame::new(
                size,
                vec![Item::moved(art.onto(size.width, size.height), art.drawing.items.clone())],
            )
        }
        _ => {
            let area = Rect::new(0.0, 0.0, 30.0, 30.0);
            Frame::new(area.size(), vec![loader.look(symbol, 0, None)?.fitted(area)])
        }
    };
    Ok(svg::write(&frame, &symbol.name, None, if whole { Purpose::Print } else { Purpose::Screen }))
}

pub fn find<'a>(symbols: &'a [Symbol], id: &str) -> Result<&'a Symbol, Diagnostic> {
    let found = symbols.iter().find(|symbol| symbol.id == id);
    found.ok_or_else(|| {
        Diagnostic::of(Kind::NotFound, format!("there is no symbol called \"{id}\""))
    })
}
