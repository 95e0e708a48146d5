//! Telling a picture's format from its first bytes.

use std::io::Read;

use image::ImageFormat;

use super::refusal::not_supported;
use crate::base::diagnostic::{Diagnostic, Kind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    Raster(ImageFormat),
    /// The container of both HEIC and AVIF.
    Heif,
    Svg,
}

pub const CAMERA_RAW: &str = "a camera's raw file";

pub const GZIP: &[u8] = &[0x1f, 0x8b];

const HEIF_BRANDS: [&[u8]; 10] =
    [b"avif", b"avis", b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"];

/// How the formats start that Roundel knows and does not read.
const UNREAD: [(&[u8], &str); 22] = [
    (b"\xff\x0a", "JPEG XL"),
    (b"\0\0\0\x0cJXL ", "JPEG XL"),
    (b"\0\0\0\x0cjP  ", "JPEG 2000"),
    (b"\xff\x4f\xff\x51", "JPEG 2000"),
    (b"II\xbc", "JPEG XR"),
    (b"8BPS", "a Photoshop document"),
    (b"gimp xcf", "a GIMP document"),
    (b"%PDF-", "a PDF or an Illustrator document"),
    (b"%!PS", "PostScript"),
    (b"\xc5\xd0\xd3\xc6", "PostScript"),
    (b"\xd7\xcd\xc6\x9a", "a Windows metafile"),
    (b"\0\0\x01\0", "a Windows icon"),
    (b"icns", "an Apple icon"),
    (b"qoif", "QOI"),
    (b"DDS ", "a DirectDraw surface"),
    (b"\x76\x2f\x31\x01", "OpenEXR"),
    (b"#?RADIANCE", "Radiance HDR"),
    (b"FUJIFILMCCD-RAW", CAMERA_RAW),
    (b"IIRO", CAMERA_RAW),
    (b"IIRS", CAMERA_RAW),
    (b"MMOR", CAMERA_RAW),
    (b"IIU\0", CAMERA_RAW),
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
        return Diagnostic::of(Kind::Damaged, "this file is empty")
            .hint("copy it again, or remove it");
    }
    if let Some(name) = unread_format(file) {
        return not_supported(format!("it is {name}"));
    }
    Diagnostic::of(Kind::Unsupported, "this is not a picture that Roundel can read")
        .hint("save it as PNG, JPEG or SVG, or remove it")
}

fn unread_format(start: &[u8]) -> Option<&'static str> {
    if brands(start).any(|brand| brand == b"crx ") {
        return Some(CAMERA_RAW);
    }
    UNREAD.iter().find(|(signature, _)| start.starts_with(signature)).map(|&(_, name)| name)
}

/// The words of the `ftyp` box, with which an ISO media file starts. Other files have none.
fn brands(start: &[u8]) -> impl Iterator<Item = &[u8]> {
    let size = match start.first_chunk() {
        Some(&[a, b, c, d, b'f', b't', b'y', b'p']) => u32::from_be_bytes([a, b, c, d]) as usize,
        _ => 0,
    };
    start[..size.min(start.len())].chunks(4).take(64)
}
