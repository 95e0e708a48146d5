//! What the JPEG decoder does not say: whether the file is whole, and its inks if it is CMYK.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

#[derive(Debug, Clone, Copy, Default)]
pub struct Header {
    pub width: u32,
    pub height: u32,
    pub progressive: bool,
    /// Whether the end marker follows the picture. Decoders fill a cut-off file with grey, and say nothing.
    pub whole: bool,
}

/// Walks the segments up to the first scan, which skips any thumbnail.
pub fn header(file: &[u8]) -> Header {
    let mut header = Header::default();
    let mut at = 2;
    while let Some(&[mark, kind, high, low]) = file.get(at..).and_then(<[u8]>::first_chunk) {
        let number = |offset: usize| {
            file.get(at + offset..)
                .and_then(<[u8]>::first_chunk)
                .map_or(0, |&bytes| u32::from(u16::from_be_bytes(bytes)))
        };
        match (mark, kind) {
            (0xff, 0xda) => {
                header.whole = file[at..].windows(2).rev().any(|pair| pair == [0xff, 0xd9]);
                break;
            }
            (0xff, 0xc0..=0xfe) => {
                if matches!(kind, 0xc0..=0xc2) {
                    (header.width, header.height, header.progressive) = (number(7), number(5), kind == 0xc2);
                }
                at += 2 + usize::from(u16::from_be_bytes([high, low]));
            }
            _ => at += 1,
        }
    }
    header
}

/// The inks of a four-channel file, with 255 for full ink.
pub fn inks(file: &[u8]) -> Option<Vec<u8>> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().ok()?;
    let stored = decoder.input_colorspace().filter(|space| matches!(space, ColorSpace::CMYK | ColorSpace::YCCK))?;
    let mut samples =
        JpegDecoder::new_with_options(ZCursor::new(file), options.jpeg_set_out_colorspace(stored)).decode().ok()?;
    for pixel in samples.as_chunks_mut::<4>().0 {
        // Adobe's files are inverted. In YCCK the first three were inverted once more, and then encoded like RGB.
        let [y, cb, cr] = [f32::from(pixel[0]), f32::from(pixel[1]) - 128.0, f32::from(pixel[2]) - 128.0];
        let colored = [y + 1.402 * cr, y - 0.344_136 * cb - 0.714_136 * cr, y + 1.772 * cb].map(|v| v.round() as u8);
        *pixel = if stored == ColorSpace::YCCK {
            [colored[0], colored[1], colored[2], 255 - pixel[3]]
        } else {
            pixel.map(|v| 255 - v)
        };
    }
    Some(samples)
}
