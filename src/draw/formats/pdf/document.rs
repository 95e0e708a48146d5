//! The parts of a PDF file around its drawings: pages, spot colours and the catalog.

use kurbo::Affine;
use pdf_writer::types::{OutputIntentSubtype, PageMode};
use pdf_writer::writers::Catalog;
use pdf_writer::{Filter, Finish, Name, Ref, TextStr};

use super::press::Press;
use super::stream::{Ink, Stream};
use super::writer::{Die, PdfWriter, Sides, compressed, rect};
use crate::base::geometry::Length;
use crate::draw::frame::Frame;

/// The spot colour of creases.
pub const CREASE_COLOR: &str = "Crease";
/// How a screen shows die lines and creases, as is the custom.
pub const MAGENTA: [f32; 4] = [0.0, 1.0, 0.0, 0.0];
const CYAN: [f32; 4] = [1.0, 0.0, 0.0, 0.0];

impl PdfWriter<'_> {
    fn ink(&self) -> Ink {
        if self.options.press.is_some() { Ink::Cmyk } else { Ink::Rgb }
    }

    pub(super) fn write_page(&mut self, frame: &Frame, tree: Ref) -> Ref {
        let id = self.next.bump();
        let contents = self.next.bump();
        let ink = self.ink();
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

    pub(super) fn write_die(&mut self, name: &str, on_screen: [f32; 4]) -> Die {
        let die = Die { color: self.next.bump(), state: self.next.bump(), layer: self.next.bump() };
        let mut color = self.pdf.color_space(die.color).separation(Name(name.as_bytes()));
        color.alternate_color_space().device_cmyk();
        color.tint_exponential().domain([0.0, 1.0]).c0([0.0; 4]).c1(on_screen).n(1.0);
        color.finish();
        self.pdf.ext_graphics(die.state).overprint(true).overprint_fill(true).pair(Name(b"OPM"), 1);
        self.pdf
            .indirect(die.layer)
            .dict()
            .pair(Name(b"Type"), Name(b"OCG"))
            .pair(Name(b"Name"), TextStr(name));
        die
    }

    /// `None` in a file that is neither for a press nor for a die.
    pub(super) fn crease(&mut self) -> Option<Die> {
        if self.crease.is_none() && (self.options.press.is_some() || self.die.is_some()) {
            self.crease = Some(self.write_die(CREASE_COLOR, CYAN));
        }
        self.crease
    }

    pub(super) fn all_plates(&mut self) -> Ref {
        *self.all_plates.get_or_insert_with(|| {
            let id = self.next.bump();
            let mut color = self.pdf.color_space(id).separation(Name(b"All"));
            color.alternate_color_space().device_cmyk();
            // A press ignores these inks. A reader that uses them gets all four, within the limit.
            color.tint_exponential().domain([0.0, 1.0]).c0([0.0; 4]).c1([0.75; 4]).n(1.0);
            id
        })
    }

    pub(super) fn write_catalog(&mut self, id: Ref, tree: Ref) {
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
            preferences.pair(Name(b"Duplex"), duplex(sides));
        }
        preferences.finish();
        if let Some((press, profile)) = intent {
            write_intent(&mut catalog, press, profile);
        }
        let layers: Vec<Ref> = self.die.iter().chain(&self.crease).map(|die| die.layer).collect();
        if !layers.is_empty() {
            write_layers(&mut catalog, &layers);
        }
    }
}

fn duplex(sides: Sides) -> Name<'static> {
    match sides {
        Sides::One => Name(b"Simplex"),
        Sides::LongEdge => Name(b"DuplexFlipLongEdge"),
        Sides::ShortEdge => Name(b"DuplexFlipShortEdge"),
    }
}

fn write_intent(catalog: &mut Catalog<'_>, press: &Press, profile: Ref) {
    let mut intents = catalog.output_intents();
    let mut intent = intents.push();
    intent.subtype(OutputIntentSubtype::PDFX).dest_output_profile(profile);
    intent.output_condition_identifier(TextStr(&press.condition));
    intent.output_condition(TextStr(&press.name)).info(TextStr(&press.name));
}

fn write_layers(catalog: &mut Catalog<'_>, all: &[Ref]) {
    let mut layers = catalog.insert(Name(b"OCProperties")).dict();
    layers.insert(Name(b"OCGs")).array().items(all.iter().copied());
    let mut default = layers.insert(Name(b"D")).dict();
    default.pair(Name(b"Name"), TextStr("Default"));
    for key in [Name(b"Order"), Name(b"ON")] {
        default.insert(key).array().items(all.iter().copied());
    }
}
