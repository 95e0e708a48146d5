//! A picture file as artwork, whatever its format.

use std::path::Path;

use kurbo::{Rect, Shape};

use crate::art::decode::{self, Format};
use crate::art::photo::{self, Resolution};
use crate::art::svg::{self, Place};
use crate::art::{Artwork, Cutout};
use crate::diagnostic::Diagnostic;
use crate::frame::{Drawing, Item, Paint};
use crate::source::{self, Entry, Source};

pub struct Picture<'a> {
    place: Place<'a>,
    pub bytes: Vec<u8>,
    format: Format,
}

impl<'a> Picture<'a> {
    pub fn read(source: &'a dyn Source, file: &'a Path) -> Result<Self, Diagnostic> {
        if source.entry(file).is_ok_and(|entry| entry == Entry::Other) {
            return Err(Diagnostic::new("this is not a file").hint("name a picture"));
        }
        let bytes = source::read(source, file, decode::MOST_BYTES, "a picture")?;
        let format = decode::format_of(&bytes).ok_or_else(|| decode::not_a_picture(&bytes))?;
        Ok(Self { place: Place { source, file }, bytes, format })
    }

    /// All of it, with at most `side` pixels along its shorter side. A blank one is an error.
    pub fn whole(&self, side: f64, warnings: &mut Vec<Diagnostic>) -> Result<Artwork, Diagnostic> {
        let art = match self.format {
            Format::Svg => svg::read(&self.bytes, Some(self.place), side, warnings)?,
            format => photo::plain(&self.bytes, format, side)?,
        };
        if art.clone().trimmed().is_none() {
            return Err(blank(warnings));
        }
        Ok(art)
    }

    pub fn symbol(
        &self,
        cutout: Cutout,
        crop: Option<Rect>,
        resolution: Resolution,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Artwork, Diagnostic> {
        if self.format != Format::Svg {
            return photo::symbol(&self.bytes, self.format, cutout, crop, resolution);
        }
        let canvas = svg::read(&self.bytes, Some(self.place), resolution.length, warnings)?;
        let mut items = canvas.drawing.items.clone();
        if matches!(cutout, Cutout::Auto | Cutout::Background) {
            drop_backdrop(&mut items, canvas.rect, cutout == Cutout::Background);
        }
        let rect = crop.map_or(canvas.rect, |crop| photo::cropped(canvas.rect, crop));
        let items = if crop.is_some() { vec![Item::clipped(rect, items)] } else { items };
        // Twice, since a small drawing on a large page is found only roughly the first time.
        let art = Artwork::new(Drawing::new(items), rect)
            .trimmed()
            .and_then(Artwork::trimmed)
            .ok_or_else(|| blank(warnings))?;
        let frame = match cutout {
            Cutout::Circle => photo::middle_square(rect),
            Cutout::Rounded => rect,
            _ => return Ok(art),
        };
        Ok(photo::in_frame(art.drawing.items.clone(), frame, cutout, photo::rim_color(&art.render(32.0))))
    }
}

/// What was left out of a picture may be why it is blank.
fn blank(warnings: &[Diagnostic]) -> Diagnostic {
    warnings.iter().map(Diagnostic::message).fold(photo::blank(), Diagnostic::hint)
}

/// Drawing programs often put a white box behind everything. With `any_color`, a box of another colour goes too.
fn drop_backdrop(items: &mut Vec<Item>, canvas: Rect, any_color: bool) {
    match &mut items[..] {
        [Item::Fill { area, paint: Paint::Solid(color), .. }, _, ..] => {
            let covers =
                area.path.control_box().intersect(canvas).area().min(area.path.area().abs()) > 0.97 * canvas.area();
            if covers && (any_color || color.0.iter().all(|&sample| sample > 225)) {
                items.remove(0);
            }
        }
        [Item::Group(group)] => {
            drop_backdrop(&mut group.items, group.transform.inverse().transform_rect_bbox(canvas), any_color)
        }
        _ => {}
    }
}
