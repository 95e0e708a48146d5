//! Rasters as image XObjects. Their JPEG and PNG data goes in as it is.

use std::sync::Arc;

use pdf_writer::{Filter, Name, Ref};

use super::stream::Ink;
use super::writer::PdfWriter;
use crate::base::color::Color;
use crate::draw::frame::{Colors, Raster, encode_png};

/// The samples of a PNG file, which PDF reads as Flate with PNG predictors.
fn png_samples(file: &[u8]) -> Vec<u8> {
    let mut samples = Vec::new();
    // After 8 bytes of signature come chunks: a length, a kind, the data and a checksum.
    let mut rest = file.get(8..).unwrap_or_default();
    while let Some((&[a, b, c, d, k0, k1, k2, k3], after)) = rest.split_first_chunk() {
        let (data, after) =
            after.split_at((u32::from_be_bytes([a, b, c, d]) as usize).min(after.len()));
        if &[k0, k1, k2, k3] == b"IDAT" {
            samples.extend_from_slice(data);
        }
        rest = after.get(4..).unwrap_or_default();
    }
    samples
}

fn in_grey(raster: &Raster) -> Colors {
    let level = |color: Color| (color.luminance() * 255.0).round() as u8;
    let grey: Vec<u8> =
        raster.pixels().pixels().map(|p| level(Color::rgb([p[0], p[1], p[2]]))).collect();
    let size = (raster.width, raster.height);
    Colors::Png(encode_png(&grey, size, png::ColorType::Grayscale, None), None)
}

impl PdfWriter<'_> {
    pub(super) fn image(&mut self, raster: &Arc<Raster>, ink: Ink) -> Ref {
        let key = (Arc::as_ptr(raster), ink);
        if let Some(&(id, _)) = self.images.get(&key) {
            return id;
        }
        let size = (raster.width, raster.height);
        let mask = raster
            .alpha
            .as_ref()
            .map(|file| self.samples(&Colors::Png(file.clone(), None), size, Ink::Grey, None));
        let id = match (ink, self.options.press) {
            (Ink::Cmyk, Some(press)) => self.samples(&press.raster(raster), size, ink, mask),
            (Ink::Grey, _) => self.samples(&in_grey(raster), size, ink, mask),
            _ => self.samples(&raster.colors, size, ink, mask),
        };
        self.images.insert(key, (id, Arc::clone(raster)));
        id
    }

    fn samples(
        &mut self,
        colors: &Colors,
        (width, height): (u32, u32),
        ink: Ink,
        mask: Option<Ref>,
    ) -> Ref {
        let unpacked;
        let (data, filter) = match colors {
            Colors::Jpeg(file) => (file, Filter::DctDecode),
            Colors::Png(file, _) => {
                unpacked = png_samples(file);
                (&unpacked, Filter::FlateDecode)
            }
        };
        let id = self.next.bump();
        let mut image = self.pdf.image_xobject(id, data);
        image
            .width(width as i32)
            .height(height as i32)
            .bits_per_component(8)
            .color_space_name(ink.space())
            .filter(filter);
        if let Some(mask) = mask {
            image.s_mask(mask);
        }
        if filter == Filter::FlateDecode {
            let channels = match ink {
                Ink::Grey => 1,
                Ink::Rgb => 3,
                Ink::Cmyk => 4,
            };
            let mut parameters = image.insert(Name(b"DecodeParms")).dict();
            parameters
                .pair(Name(b"Predictor"), 15)
                .pair(Name(b"Colors"), channels)
                .pair(Name(b"Columns"), width as i32);
        } else if ink == Ink::Cmyk {
            // CMYK JPEG data is stored inverted, after Adobe's custom.
            image.decode([1.0, 0.0].repeat(4));
        }
        id
    }
}
