//! Bytes as text.
//!
//! `chardetng` does not know UTF-16 without a byte order mark, so such a file is refused. The
//! detectors that do know it take many short French and Spanish lists for Baltic or Polish ones.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::base::diagnostic::{Diagnostic, Kind, Warned};

const SAVE_AS: &str = "save it as \"CSV UTF-8\", or as plain text in UTF-8";

/// What to expect of a file that is not Unicode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    AnyLanguage,
    /// For stored decks, which have always been read as Windows-1252 and must keep their letters.
    Western,
}

/// The text, with a line feed for every line end. A warning names an encoding that was guessed.
pub fn decode(bytes: &[u8], expected: Expected) -> Result<Warned<String>, Diagnostic> {
    let documents: [&[u8]; 3] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"];
    if documents.iter().any(|start| bytes.starts_with(start)) {
        return Err(Diagnostic::of(
            Kind::Unsupported,
            "this is a spreadsheet or a document, not plain text",
        )
        .hint(SAVE_AS));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The detector takes its hint as a country's domain.
    let country = (expected == Expected::Western).then_some(&b"fr"[..]);
    // A byte order mark overrules the guess.
    let (text, encoding, malformed) = detector.guess(country, Utf8Detection::Allow).decode(bytes);

    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Old DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let is_unreadable =
        |c: char| (c.is_control() && !c.is_whitespace()) || (malformed && c == '\u{fffd}');
    if let Some(at) = text.find(is_unreadable) {
        let problem = Diagnostic::of(
            Kind::Unsupported,
            "this is not plain text, or it is UTF-16 with no byte order mark",
        );
        return Err(problem.on_line(line_of(text, at)).hint(SAVE_AS));
    }
    // Text in UTF-16 is written out as UTF-8, so this holds for every form of Unicode.
    let is_unicode = encoding.output_encoding() == UTF_8;
    let warnings = if is_unicode { Vec::new() } else { vec![guessed(text, encoding)] };
    Ok(Warned::new(text.to_owned(), warnings))
}

fn line_of(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

/// Shows the words that depend on the guess, so that a wrong one is seen at once.
fn guessed(text: &str, encoding: &'static Encoding) -> Diagnostic {
    let words = text.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
    let samples: Vec<String> = words
        .filter(|word| !word.is_ascii())
        .take(5)
        .map(|word| word.chars().take(20).collect())
        .collect();
    let message = format!(
        "this file is not Unicode, and was read as {}, which gives: {}",
        encoding.name(),
        samples.join(", ")
    );
    let first = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
    Diagnostic::of(Kind::Guessed, message)
        .on_line(line_of(text, first))
        .hint(format!("if the letters look wrong, {SAVE_AS}"))
}
