//! Telling a picture's format from its first bytes.

use std::io::Read;

use image::ImageFormat;

use super::refusal::not_supported;
use crate::base::diagnostic::{Diagnostic, Message, message, problem};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    Raster(ImageFormat),
    /// The container of both HEIC and AVIF.
    Heif,
    Svg,
}

pub const GZIP: &[u8] = &[0x1f, 0x8b];

const HEIF_BRANDS: [&[u8]; 10] =
    [b"avif", b"avis", b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"];

/// How the formats start that Roundel knows and does not read, each with its name.
const UNREAD_BY_NAME: [(&[u8], &str); 10] = [
    (b"\xff\x0a", "JPEG XL"),
    (b"\0\0\0\x0cJXL ", "JPEG XL"),
    (b"\0\0\0\x0cjP  ", "JPEG 2000"),
    (b"\xff\x4f\xff\x51", "JPEG 2000"),
    (b"II\xbc", "JPEG XR"),
    (b"%!PS", "PostScript"),
    (b"\xc5\xd0\xd3\xc6", "PostScript"),
    (b"qoif", "QOI"),
    (b"\x76\x2f\x31\x01", "OpenEXR"),
    (b"#?RADIANCE", "Radiance HDR"),
];

/// More unread formats, each with the id of the message that describes it.
const UNREAD_BY_MESSAGE: [(&[u8], &str); 12] = [
    (b"8BPS", "picture-is-photoshop"),
    (b"gimp xcf", "picture-is-gimp"),
    (b"%PDF-", "picture-is-pdf"),
    (b"\xd7\xcd\xc6\x9a", "picture-is-metafile"),
    (b"\0\0\x01\0", "picture-is-windows-icon"),
    (b"icns", "picture-is-apple-icon"),
    (b"DDS ", "picture-is-dds"),
    (b"FUJIFILMCCD-RAW", "picture-is-raw"),
    (b"IIRO", "picture-is-raw"),
    (b"IIRS", "picture-is-raw"),
    (b"MMOR", "picture-is-raw"),
    (b"IIU\0", "picture-is-raw"),
];

/// The format, if it is one that Roundel reads.
pub fn file_type(start: &[u8]) -> Option<FileType> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    if brands(start).any(|brand| HEIF_BRANDS.contains(&brand)) {
        return Some(FileType::Heif);
    }
    let is_big_tiff = start.starts_with(b"II+\0") || start.starts_with(b"MM\0+");
    if is_big_tiff {
        return Some(FileType::Raster(Tiff));
    }
    match image::guess_format(start) {
        // Plenty of text starts with "BM", but it has no zeros in it.
        Ok(Bmp) if !start.iter().take(18).any(|&byte| byte == 0) => None,
        Ok(format @ (Png | Jpeg | WebP | Gif | Bmp | Tiff)) => Some(FileType::Raster(format)),
        _ => looks_like_svg(start).then_some(FileType::Svg),
    }
}

fn looks_like_svg(file: &[u8]) -> bool {
    const ENOUGH: u64 = 65_536;
    let mut start = Vec::new();
    // What was read before a fault is enough to go by.
    let _ = if file.starts_with(GZIP) {
        flate2::read::GzDecoder::new(file).take(ENOUGH).read_to_end(&mut start)
    } else {
        file.take(ENOUGH).read_to_end(&mut start)
    };
    // Without its zeros and its byte order mark, UTF-16 reads as ASCII.
    let text: String =
        start.into_iter().filter(|&byte| byte != 0 && byte < 128).map(char::from).collect();
    text.trim_start().starts_with('<')
        && (text.contains("<svg") || text.contains(":svg "))
        && !text.to_lowercase().contains("<!doctype html")
}

/// The error for a file in which `file_type` finds no format.
pub fn not_a_picture(file: &[u8]) -> Diagnostic {
    if file.is_empty() {
        return problem!(Damaged, "picture-empty");
    }
    unread_format(file).map_or_else(|| problem!(Unsupported, "picture-unknown"), not_supported)
}

fn unread_format(start: &[u8]) -> Option<Message> {
    if brands(start).any(|brand| brand == b"crx ") {
        return Some(message!("picture-is-raw"));
    }
    let find = |table: &[(&[u8], &'static str)]| {
        table.iter().find(|(signature, _)| start.starts_with(signature)).map(|&(_, found)| found)
    };
    let named = find(&UNREAD_BY_NAME).map(|name| message!("picture-is-format", name = name));
    named.or_else(|| find(&UNREAD_BY_MESSAGE).map(|id| message!(id)))
}

/// The words of the `ftyp` box, with which an ISO media file starts. Other files have none.
fn brands(start: &[u8]) -> impl Iterator<Item = &[u8]> {
    let size = match start.first_chunk() {
        Some(&[a, b, c, d, b'f', b't', b'y', b'p']) => u32::from_be_bytes([a, b, c, d]) as usize,
        _ => 0,
    };
    start[..size.min(start.len())].chunks(4).take(64)
}
