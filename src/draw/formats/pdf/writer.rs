//! What is asked of one PDF file, and its state while it is written.

use std::collections::HashMap;
use std::io::Write;
use std::sync::Arc;

use kurbo::Rect;
use pdf_writer::{Pdf, Ref};

use super::press::Press;
use super::stream::Ink;
use super::used_glyphs::UsedGlyphs;
use crate::draw::frame::{Drawing, Raster};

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

/// The objects of one file. Whatever is drawn twice is written once, and found again by its
/// address.
pub struct PdfWriter<'a> {
    pub pdf: Pdf,
    pub next: Ref,
    pub options: Options<'a>,
    pub drawings: HashMap<(*const Drawing, Ink), (Ref, Arc<Drawing>)>,
    /// Holding on to each raster keeps its address from being used again.
    pub images: HashMap<(*const Raster, Ink), (Ref, Arc<Raster>)>,
    pub glyphs: UsedGlyphs,
    pub opacities: HashMap<u32, Ref>,
    pub die: Option<Die>,
    /// The same for creases, once one is drawn.
    pub crease: Option<Die>,
    /// The colour space of registration marks, once one is drawn.
    pub all_plates: Option<Ref>,
}

impl<'a> PdfWriter<'a> {
    pub fn new(options: Options<'a>) -> Self {
        Self {
            pdf: Pdf::new(),
            next: Ref::new(1),
            options,
            drawings: HashMap::new(),
            images: HashMap::new(),
            glyphs: UsedGlyphs::default(),
            opacities: HashMap::new(),
            die: None,
            crease: None,
            all_plates: None,
        }
    }
}

/// The die line's colour space, overprint state and layer.
#[derive(Clone, Copy)]
pub struct Die {
    pub color: Ref,
    pub state: Ref,
    pub layer: Ref,
}

pub fn compressed(data: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(4));
    // Writing to memory cannot fail.
    encoder.write_all(data).and_then(|()| encoder.finish()).unwrap_or_default()
}

pub fn rect(rect: Rect) -> pdf_writer::Rect {
    pdf_writer::Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32)
}
