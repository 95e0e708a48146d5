//! Frames as a PDF file, for an office printer or as PDF/X-4 for a press.

mod content;
mod font;
mod image;
mod metadata;
pub mod preflight;
mod press;

use std::collections::HashMap;
use std::io::Write;
use std::sync::Arc;

use kurbo::{Affine, Rect};
use pdf_writer::types::PageMode;
use pdf_writer::{Filter, Finish, Name, Pdf, Ref, TextStr};
pub use press::Press;

use crate::base::geometry::Length;
use crate::draw::frame::{Drawing, Frame};
use content::{Ink, Stream};

/// What a viewer's print dialog should suggest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    One,
    LongEdge,
    ShortEdge,
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub title: &'a str,
    pub credit: Option<&'a str>,
    pub press: Option<&'a Press>,
    /// The name of the die line's spot colour. Without one, die lines are left out.
    pub cut_color: Option<&'a str>,
    pub sides: Option<Sides>,
}

/// The objects of one file. Whatever is drawn twice is written once, and found again by its address.
struct Writer<'a> {
    pdf: Pdf,
    next: Ref,
    options: Options<'a>,
    drawings: HashMap<(*const Drawing, Ink), (Ref, Arc<Drawing>)>,
    images: image::Images,
    fonts: font::Fonts,
    opacities: HashMap<u32, Ref>,
    die: Option<Die>,
    /// The colour space of registration marks, once one is drawn.
    all_plates: Option<Ref>,
}

/// The die line's colour space, overprint state and layer.
#[derive(Clone, Copy)]
struct Die {
    color: Ref,
    state: Ref,
    layer: Ref,
}

fn compressed(data: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(4));
    // Writing to memory cannot fail.
    encoder.write_all(data).and_then(|()| encoder.finish()).unwrap_or_default()
}

fn rect(rect: Rect) -> pdf_writer::Rect {
    pdf_writer::Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32)
}

pub fn write(pages: impl IntoIterator<Item = Frame>, options: Options<'_>) -> Vec<u8> {
    let mut writer = Writer {
        pdf: Pdf::new(),
        next: Ref::new(1),
        options,
        drawings: HashMap::new(),
        images: image::Images::default(),
        fonts: font::Fonts::default(),
        opacities: HashMap::new(),
        die: None,
        all_plates: None,
    };
    // PDF/X-4 is built on 1.6, and the hint for two-sided printing came with 1.7.
    writer.pdf.set_version(1, if options.press.is_some() { 6 } else { 7 });
    let (catalog, tree) = (writer.next.bump(), writer.next.bump());
    writer.die = options.cut_color.map(|name| writer.write_die(name));
    let pages: Vec<Ref> = pages.into_iter().map(|frame| writer.write_page(&frame, tree)).collect();
    writer.pdf.pages(tree).count(pages.len() as i32).kids(pages);
    writer.write_fonts();
    writer.write_catalog(catalog, tree);
    writer.pdf.finish()
}

impl Writer<'_> {
    fn ink(&self) -> Ink {
        if self.options.press.is_some() { Ink::Cmyk } else { Ink::Rgb }
    }

    fn write_page(&mut self, frame: &Frame, tree: Ref) -> Ref {
        let (id, contents, ink) = (self.next.bump(), self.next.bump(), self.ink());
        let to_points = Affine::scale(Length::from_mm(1.0).points())
            * Affine::translate((0.0, frame.size.height))
            * Affine::FLIP_Y;
        let mut stream = Stream::new(ink);
        stream.content.save_state();
        stream.transform(to_points);
        self.items(&frame.items, &mut stream);
        stream.content.restore_state();
        self.pdf
            .stream(contents, &compressed(&stream.content.finish()))
            .filter(Filter::FlateDecode);
        let whole = rect(to_points.transform_rect_bbox(frame.size.to_rect()));
        let trim = frame.trim.map_or(whole, |trim| rect(to_points.transform_rect_bbox(trim)));
        let trim = pdf_writer::Rect::new(
            trim.x1.max(whole.x1),
            trim.y1.max(whole.y1),
            trim.x2.min(whole.x2),
            trim.y2.min(whole.y2),
        );
        let mut page = self.pdf.page(id);
        page.parent(tree).contents(contents).media_box(whole).bleed_box(whole).trim_box(trim);
        page.group().transparency().pair(Name(b"CS"), ink.space());
        stream.resources.write(page.resources());
        id
    }

    fn write_die(&mut self, name: &str) -> Die {
        let die = Die { color: self.next.bump(), state: self.next.bump(), layer: self.next.bump() };
        let mut color = self.pdf.color_space(die.color).separation(Name(name.as_bytes()));
        color.alternate_color_space().device_cmyk();
        // On screen it shows as magenta, as is the custom.
        color.tint_exponential().domain([0.0, 1.0]).c0([0.0; 4]).c1([0.0, 1.0, 0.0, 0.0]).n(1.0);
        color.finish();
        self.pdf.ext_graphics(die.state).overprint(true).overprint_fill(true).pair(Name(b"OPM"), 1);
        self.pdf
            .indirect(die.layer)
            .dict()
            .pair(Name(b"Type"), Name(b"OCG"))
            .pair(Name(b"Name"), TextStr(name));
        die
    }

    fn all_plates(&mut self) -> Ref {
        *self.all_plates.get_or_insert_with(|| {
            let id = self.next.bump();
            let mut color = self.pdf.color_space(id).separation(Name(b"All"));
            color.alternate_color_space().device_cmyk();
            // A press ignores these inks. A reader that uses them gets all four, within the limit.
            color.tint_exponential().domain([0.0, 1.0]).c0([0.0; 4]).c1([0.75; 4]).n(1.0);
            id
        })
    }

    fn write_catalog(&mut self, id: Ref, tree: Ref) {
        let xmp = self.write_metadata();
        let intent = self.options.press.map(|press| (press, self.next.bump()));
        if let Some((press, profile)) = intent {
            self.pdf
                .icc_profile(profile, &compressed(&press.profile))
                .n(4)
                .filter(Filter::FlateDecode);
        }
        let mut catalog = self.pdf.catalog(id);
        catalog.pages(tree).metadata(xmp).page_mode(PageMode::UseNone);
        let mut preferences = catalog.viewer_preferences();
        preferences.pair(Name(b"PrintScaling"), Name(b"None"));
        // The key is newer than the PDF 1.6 that PDF/X-4 asks for.
        if let (Some(sides), None) = (self.options.sides, intent) {
            preferences.pair(
                Name(b"Duplex"),
                match sides {
                    Sides::One => Name(b"Simplex"),
                    Sides::LongEdge => Name(b"DuplexFlipLongEdge"),
                    Sides::ShortEdge => Name(b"DuplexFlipShortEdge"),
                },
            );
        }
        preferences.finish();
        if let Some((press, profile)) = intent {
            let mut intents = catalog.output_intents();
            let mut intent = intents.push();
            intent
                .subtype(pdf_writer::types::OutputIntentSubtype::PDFX)
                .dest_output_profile(profile);
            intent
                .output_condition_identifier(TextStr(&press.condition))
                .output_condition(TextStr(&press.name))
                .info(TextStr(&press.name));
        }
        if let Some(Die { layer, .. }) = self.die {
            let mut layers = catalog.insert(Name(b"OCProperties")).dict();
            layers.insert(Name(b"OCGs")).array().item(layer);
            let mut default = layers.insert(Name(b"D")).dict();
            default.pair(Name(b"Name"), TextStr("Default"));
            for key in [Name(b"Order"), Name(b"ON")] {
                default.insert(key).array().item(layer);
            }
        }
    }
}
