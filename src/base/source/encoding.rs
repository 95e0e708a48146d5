//! Bytes as text.
//!
//! `chardetng` does not know UTF-16 without a byte order mark, so such a file is refused. The
//! detectors that do know it take many short French and Spanish lists for Baltic or Polish ones.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::base::diagnostic::{Diagnostic, Warned, problem};

/// The detector takes its hint as a country's domain. These are for the languages that Windows-1252
/// does not serve.
const COUNTRIES: [(&str, &[&str]); 19] = [
    ("tw", &["zh-tw", "zh-hk", "zh-hant"]),
    ("cn", &["zh"]),
    ("jp", &["ja"]),
    ("kr", &["ko"]),
    ("th", &["th"]),
    ("vn", &["vi"]),
    ("ru", &["ru", "uk", "be", "bg", "mk", "kk", "ky", "mn", "tg"]),
    ("rs", &["sr"]),
    ("ba", &["bs"]),
    ("cz", &["cs", "sk", "hr", "ro"]),
    ("pl", &["pl"]),
    ("hu", &["hu", "sl"]),
    ("gr", &["el"]),
    ("tr", &["tr", "az"]),
    ("il", &["he", "yi"]),
    ("sa", &["ar", "fa", "ur", "ps"]),
    ("lt", &["lt"]),
    ("lv", &["lv"]),
    ("is", &["is", "fo"]),
];

/// What to expect of a file that is not Unicode.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Expected {
    #[default]
    AnyLanguage,
    /// For stored decks, which have always been read as Windows-1252 and must keep their letters.
    Western,
    /// The code pages that are usual under this domain.
    Country(&'static str),
}

impl Expected {
    /// For the setting `language`, which is a code such as `fr`, or a file such as `pt-BR.ftl`.
    pub fn of_language(language: &str) -> Self {
        let code = Path::new(language).file_stem().unwrap_or_default().to_string_lossy();
        let code = code.to_lowercase().replace('_', "-") + "-";
        let is_meant = |known: &&str| code.starts_with(&format!("{known}-"));
        let found = COUNTRIES.iter().find(|(_, languages)| languages.iter().any(is_meant));
        found.map_or(Self::Western, |(country, _)| Self::Country(country))
    }
}

fn detect(bytes: &[u8], expected: Expected) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // The detector would say the same, but takes seconds over a large file.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let country = match expected {
        Expected::AnyLanguage => None,
        Expected::Western => Some("fr"),
        Expected::Country(country) => Some(country),
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(country.map(str::as_bytes), Utf8Detection::Allow)
}

/// Text in UTF-16 is written out as UTF-8, so this holds for every form of Unicode.
fn is_unicode(encoding: &'static Encoding) -> bool {
    encoding.output_encoding() == UTF_8
}

/// The name of the encoding that [`decode`] takes, unless that is Unicode and so no guess.
pub fn guess(bytes: &[u8], expected: Expected) -> Option<&'static str> {
    Some(detect(bytes, expected)).filter(|encoding| !is_unicode(encoding)).map(Encoding::name)
}

/// The text, with a line feed for every line end. A warning names an encoding that was guessed.
pub fn decode(bytes: &[u8], expected: Expected) -> Result<Warned<String>, Diagnostic> {
    let documents: [&[u8]; 3] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"];
    if documents.iter().any(|start| bytes.starts_with(start)) {
        return Err(problem!(Unsupported, "text-is-document"));
    }
    let (text, encoding, malformed) = detect(bytes, expected).decode(bytes);

    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Old DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let is_unreadable =
        |c: char| (c.is_control() && !c.is_whitespace()) || (malformed && c == '\u{fffd}');
    if let Some(at) = text.find(is_unreadable) {
        return Err(problem!(Unsupported, "text-not-plain").on_line(line_of(text, at)));
    }
    let warnings = if is_unicode(encoding) { Vec::new() } else { vec![guessed(text, encoding)] };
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
    let first = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
    problem!(
        Guessed,
        "text-encoding-guessed",
        encoding = encoding.name(),
        samples = samples.join(", ")
    )
    .on_line(line_of(text, first))
}
