//! Frames as a PDF file, for an office printer or as PDF/X-4 for a press.

mod content;
mod document;
mod font;
mod gradient;
mod image;
mod metadata;
#[cfg_attr(not(feature = "press"), path = "preflight_absent.rs")]
pub mod preflight;
#[cfg(all(test, feature = "press"))]
mod preflight_tests;
mod press;
mod stream;
mod used_glyphs;
mod writer;

pub use document::CREASE_COLOR;
use pdf_writer::Ref;
pub use press::Press;
use writer::PdfWriter;
pub use writer::{Options, Sides};

use crate::draw::frame::Frame;

pub fn write(pages: impl IntoIterator<Item = Frame>, options: Options<'_>) -> Vec<u8> {
    let mut writer = PdfWriter::new(options);
    // PDF/X-4 is built on 1.6, and the hint for two-sided printing came with 1.7.
    writer.pdf.set_version(1, if options.press.is_some() { 6 } else { 7 });
    let catalog = writer.next.bump();
    let tree = writer.next.bump();
    writer.die = options.cut_color.map(|name| writer.write_die(name, document::MAGENTA));
    let pages: Vec<Ref> = pages.into_iter().map(|frame| writer.write_page(&frame, tree)).collect();
    writer.pdf.pages(tree).count(pages.len() as i32).kids(pages);
    writer.write_fonts();
    writer.write_catalog(catalog, tree);
    writer.pdf.finish()
}
