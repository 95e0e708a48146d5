//! An SVG file's bytes as text: unzipped, and decoded by the rules of XML.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::guard::MOST_BYTES;
use crate::base::diagnostic::{Diagnostic, Warned, problem};
use crate::picture::decode::GZIP;

pub fn of(file: &[u8]) -> Result<Warned<String>, Diagnostic> {
    if !file.starts_with(GZIP) {
        return decoded(file);
    }
    let mut bytes = Vec::new();
    let result = flate2::read::GzDecoder::new(file).take(MOST_BYTES + 1).read_to_end(&mut bytes);
    if let Err(error) = result {
        return Err(problem!(Damaged, "svg-gzip-damaged", cause = error.to_string()));
    }
    decoded(&bytes)
}

fn decoded(bytes: &[u8]) -> Result<Warned<String>, Diagnostic> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(problem!(TooLarge, "svg-too-large"));
    }
    let encoding = encoding_of(bytes);
    let (mut text, malformed) = encoding.decode_with_bom_removal(bytes);
    if malformed && encoding != UTF_8 {
        return Err(problem!(Damaged, "svg-wrong-encoding", encoding = encoding.name()));
    }
    let mut warnings = Vec::new();
    if malformed {
        // Old programs on Windows write their own code page, and do not say so.
        let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        text = WINDOWS_1252.decode_without_bom_handling(unmarked).0;
        warnings.push(problem!(Guessed, "svg-encoding-guessed"));
    }
    // Old DOS programs end a file with Ctrl-Z.
    Ok(Warned::new(text.trim_start().trim_end_matches('\u{1a}').to_owned(), warnings))
}

/// By the byte-order mark, or else the first character, or else the XML declaration.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    match bytes {
        // XML starts with an ASCII character, of which one byte is zero in UTF-16.
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        // A declaration that reads as ASCII is not in UTF-16, even if it says so.
        _ => declared(bytes).map_or(UTF_8, Encoding::output_encoding),
    }
}

/// The encoding that `<?xml version="1.0" encoding="…"?>` names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.trim_ascii_start().utf8_chunks().next()?.valid();
    let (declaration, _) = start.strip_prefix("<?xml")?.split_once("?>")?;
    let (_, value) = declaration.split_once("encoding")?;
    let label = value.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes())
}
