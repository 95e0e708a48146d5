//! Text as Notepad, Excel and their like save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::Diagnostic;

/// Decodes UTF-8, UTF-16 or Windows-1252, and makes every line end a line feed.
pub fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    const SAVE_AS: &str = "save it as \"CSV UTF-8\", or as plain text in UTF-8";
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") || bytes.starts_with(b"{\\rtf") {
        return Err(Diagnostic::new("this is a spreadsheet or a document, not plain text").hint(SAVE_AS));
    }
    let zeros = |parity: usize| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    // In UTF-16 every line end has a zero byte. A stray zero in other text must not make all of it read as Chinese.
    let line_ends = bytes.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count();
    let wide = zeros(0) + zeros(1) >= line_ends.max(3);
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| match (zeros(0), zeros(1)) {
        (even, odd) if wide && odd > even => (UTF_16LE, 0),
        _ if wide => (UTF_16BE, 0),
        _ if std::str::from_utf8(bytes).is_ok() => (UTF_8, 0),
        _ => (WINDOWS_1252, 0),
    });
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Old DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let line_of = |at: usize| text[..at].matches('\n').count() + 1;
    if let Some(at) = text.find(|c: char| (c.is_control() && !c.is_whitespace()) || (malformed && c == '\u{fffd}')) {
        return Err(Diagnostic::new("this is not text in UTF-8, UTF-16 or Windows-1252")
            .on_line(line_of(at))
            .hint(SAVE_AS));
    }
    if encoding == WINDOWS_1252 {
        // Western words have a few accents. Whole words of them are another alphabet's code page, or damaged UTF-8.
        let foreign = |word: &&str| word.chars().count() >= 4 && !word.chars().any(|c| c.is_ascii());
        let has_utf8 =
            bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count()).sum::<usize>() > 2;
        let word = text.split(|c: char| !c.is_alphabetic()).find(foreign);
        if word.is_some() || has_utf8 {
            let at = word.and_then(|word| text.find(word)).or(text.find(|c: char| !c.is_ascii())).unwrap_or(0);
            return Err(Diagnostic::new("this text mixes encodings, or is in one that cannot be told for sure")
                .on_line(line_of(at))
                .hint(SAVE_AS));
        }
    }
    Ok(text.to_owned())
}
